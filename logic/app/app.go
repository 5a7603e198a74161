// Package app wires the game together. It takes one tick's input, and leaves state to draw and events
// to hear. The packages below it hold the screens, and none of them sees the App: screens.go hands
// each the parts that it needs. Start with App.Tick.
package app

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/app/clips"
	"rensa/logic/app/editor"
	"rensa/logic/app/reviews"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/system"
	"rensa/logic/app/view"
	"rensa/logic/app/wardrobe"
	"rensa/logic/input"
	"rensa/logic/netplay"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// Config is what an App starts from.
type Config struct {
	Settings settings.Settings
	Saved    settings.Saved
	Storage  system.Storage  // nil to store nothing
	Desktop  system.Desktop  // nil without a window
	Album    system.Album    // nil to save no pictures
	Network  netplay.Network // nil to play offline only
	Release  string          // the program's version
	Locale   string          // the system's, which decides the language unless the settings do
	Seed     uint64          // decides the games that are started from the menus
	Warn     func(string)    // is told of each problem that is shown; may be nil
}

// App is the whole game as a state machine. No screen sees it: screens.go hands each its parts.
type App struct {
	shell.Shell
	Settings settings.Settings
	Debug    bool // the debugging overlay is shown
	Quit     bool // the user has asked to end the program

	storage system.Storage
	network netplay.Network
	release string
	seats   *seating.Seats
	roster  *seating.Roster
	herald  *wardrobe.Herald
	clips   *clips.Clips
	desk    *reviews.Desk
	shelf   editor.Shelf // the saved positions

	random      logic.Rand  // gives each new game its seed
	comingStage logic.Stage // the next match's stage, unless one is chosen
	heardCount  int         // how many of the tick's events make sound; the rest are a demo's
	hidden      bool        // the window cannot be seen
	frame       view.Frame  // kept here so that drawing allocates nothing
}

// New returns the game at its title screen.
func New(c Config) *App {
	a := &App{
		Settings:    c.Settings,
		storage:     cmp.Or[system.Storage](c.Storage, system.None{}),
		network:     cmp.Or[netplay.Network](c.Network, system.None{}),
		release:     c.Release,
		random:      logic.NewRand(c.Seed, logic.PieceStream),
		comingStage: logic.Festival,
	}
	a.seats = seating.New(&a.Shell, seating.Config{
		Settings:    &a.Settings,
		Saved:       &c.Saved,
		Storage:     a.storage,
		Desktop:     cmp.Or[system.Desktop](c.Desktop, system.None{}),
		BlocksRules: a.blocksRulesInUse,
	})
	a.Shell = shell.New(shell.Config{
		Language:  &a.Settings.Language,
		Locale:    text.ForLocale(c.Locale),
		Prompt:    a.seats.Prompt,
		PadNumber: a.seats.PadNumber,
		Warn:      c.Warn,
	})
	a.roster = a.seats.Roster
	a.herald = wardrobe.NewHerald(a.roster)
	a.clips = clips.New(a.seats, cmp.Or[system.Album](c.Album, &system.NoAlbum{}))
	a.desk = reviews.NewDesk(a.roster)
	a.shelf = editor.NewShelf(c.Saved.Positions, a.storage)

	a.newTitle(a.screens()).Open()
	a.roster.Open()
	return a
}

// Tick plays one sixtieth of a second.
func (a *App) Tick(devices *input.Devices) {
	a.BeginTick()
	a.keepUpWithStorage()
	a.clips.Tick(a.piecesFall())

	if devices.Dropped != "" {
		a.openDropped(devices.Dropped)
	}

	in := a.seats.Read(devices)
	a.Steer(in)
	if m := a.TopMenu(); m == nil || !m.Capturing {
		a.handleGlobalKeys(in)
	}
	a.Update(in)
	a.herald.Tick()
	a.reviewWhenIdle(in.Deadline)

	// A demo is silent, so it steps after the events that are heard have been counted.
	a.heardCount = len(a.Events.List)
	a.hidden = in.Hidden
	if !in.Hidden {
		a.StepDemo()
	}
	a.saveWhenDue()
}

// Frame returns what is to be drawn now.
func (a *App) Frame() *view.Frame {
	a.frame = view.Frame{
		Ticks:    a.Ticks,
		Events:   a.Events.List,
		Sound:    a.Sound(),
		Look:     a.Settings.Look,
		Language: a.Language(),
		Debug:    a.Debug,
		Stage:    a.Stage(),
		Arena:    a.Arena(),
		Menu:     a.Menu(),
		Prompts:  a.Prompts(),
		Notices:  a.Notices(),
	}
	if a.frame.Menu != nil {
		a.frame.Cast = a.Cast()
		a.frame.Outfits = a.outfits(a.frame.Cast)
		a.frame.Sofa = a.seats.Sofa()
	}
	return &a.frame
}

// Cast is the character of whoever has each seat.
func (a *App) Cast() (cast [logic.MaxSeats]logic.Character) {
	for seat := range cast {
		cast[seat] = a.roster.SeatKit(seat).Character
	}
	return cast
}

// outfits returns what whoever has each seat wears with that seat's character.
func (a *App) outfits(cast [logic.MaxSeats]logic.Character) [logic.MaxSeats]logic.Outfit {
	var wanted [logic.MaxSeats]logic.Outfit
	for seat, who := range cast {
		wanted[seat] = a.roster.Outfit(a.roster.Occupant(seat).Player, who)
	}
	return logic.Outfits(cast, wanted)
}

// handleGlobalKeys handles the keys that work on every screen.
func (a *App) handleGlobalKeys(in *input.Tick) {
	if in.Pressed(logic.Mute) {
		sound := &a.Settings.Sound
		sound.On = !sound.On
		a.SettingsChanged()
		if sound.On {
			a.Notify(text.SoundOn)
		} else {
			a.Notify(text.SoundOff)
		}
	}
	if in.Pressed(logic.FullScreen) {
		a.Settings.FullScreen = !a.Settings.FullScreen
		a.SettingsChanged()
	}
	if in.Screenshot {
		a.clips.AskForScreenshot()
	}
	if in.Pressed(logic.Debug) {
		a.Debug = !a.Debug
	}
}

// Heard returns the last tick's events that are to be heard and logged.
func (a *App) Heard() []logic.Event { return a.Events.List[:a.heardCount] }

// Sound is what should be playing.
func (a *App) Sound() logic.Sound {
	sound := logic.Sound{Levels: a.Settings.Sound, Track: logic.MenuTrack, Paused: a.hidden}
	if a.TopGame() == nil {
		if talk := view.TalkOf(a.Menu()); talk != nil {
			sound.Track = talk.Track()
		}
		return sound
	}

	arena := a.TopGame().Shown()
	arena.DescribeSound(&sound)

	// Not every menu pauses the music. The options keep it going, so that its level can be set by ear.
	top := a.TopMenu()
	pausedByMenu := top != nil && top.PausesMusic
	if pausedByMenu || arena.Resuming > 0 {
		sound.Paused = true
	}
	return sound
}

// WindowOptions is how the window and the devices should behave.
func (a *App) WindowOptions() input.WindowOptions {
	options := input.WindowOptions{Bindings: &a.Settings.Bindings, FullScreen: a.Settings.FullScreen}
	options.TypingArea, options.Typing = a.TextInput()
	return options
}
