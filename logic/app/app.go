// Package app is the game around the games: a stack of screens, and the seats. It
// takes one tick's input, and leaves state to draw and events to hear.
package app

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/menu"
	"rensa/logic/netplay"
	"rensa/logic/people"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// Config is what an App starts from.
type Config struct {
	Settings settings.Settings
	Saved    settings.Saved
	Storage  Storage         // nil to store nothing
	Desktop  Desktop         // nil without a window
	Network  netplay.Network // nil to play offline only
	Release  string
	Locale   string
	Seed     uint64       // of the games that are started from the menus
	Warn     func(string) // hears of each problem that is shown; may be nil
}

// App is the whole game as a state machine. No screen sees it: screens.go hands each its parts.
type App struct {
	shell
	Settings    settings.Settings
	Debug, Quit bool

	storage Storage
	network netplay.Network
	release string
	seats   seats
	roster  roster
	scores  scoreBook
	shelf   positionShelf
	random  logic.Rand
	tour    logic.Stage // of the next match, unless one is chosen
	heard   int         // Events after this many are a demo's, and silent
}

// New returns the game at its title screen.
func New(c Config) *App {
	a := &App{Settings: c.Settings, storage: cmp.Or[Storage](c.Storage, nullHost{}), tour: logic.Festival, random: logic.NewRand(c.Seed, logic.PieceStream)}
	a.network = cmp.Or[netplay.Network](c.Network, nullHost{})
	a.release = c.Release
	a.shell = shell{language: &a.Settings.Language, locale: text.ForLocale(c.Locale), prompt: a.seats.prompt, warn: c.Warn}
	a.roster = roster{Roster: c.Saved.People, sh: &a.shell, prefs: &a.Settings, storage: a.storage, scores: &a.scores, guests: [2]int{1, 2}}
	a.roster.ids = people.IDSource{Run: a.storage.RunID()}
	a.seats = seats{sh: &a.shell, prefs: &a.Settings, roster: &a.roster, desktop: cmp.Or[Desktop](c.Desktop, nullHost{}), device: input.SharedKeys}
	a.scores = scoreBook{sh: &a.shell, all: c.Saved.Scores, roster: &a.roster, storage: a.storage}
	a.shelf = positionShelf{Positions: c.Saved.Positions, storage: a.storage}
	a.seats.blocksRules = a.blocksRulesInUse
	a.Events.List = make([]logic.Event, 0, 256)
	openTitle(&a.shell, &a.seats, &a.Settings, a.screens(), a.newSeed, &a.Quit)
	a.roster.open()
	return a
}

// Tick plays one sixtieth of a second.
func (a *App) Tick(devices *input.Devices) {
	a.Ticks++
	a.Events.Reset()
	a.ageNotices()
	a.keepUpWithStorage()
	in := a.seats.read(devices)
	m := a.topMenu()
	// A direction still held from play, or from the menu before, moves no cursor.
	if in.Pressed(logic.Directions) {
		a.steered = m
	}
	in.Steer(a.steered == m)
	if m == nil || !m.capturing {
		a.globalKeys(in)
	}
	a.top().update(in)
	if a.meanwhile != nil {
		a.meanwhile(in)
	}
	if a.stale {
		a.refresh()
	}
	a.heard = len(a.Events.List)
	if m := a.topMenu(); m != nil && m.demo != nil && !m.demo.still && !in.Hidden {
		m.demo.step(&a.Events)
	}
	a.saveWhenDue()
}

// Cast is the character of whoever has each seat.
func (a *App) Cast() [2]logic.Character {
	return [2]logic.Character{a.roster.seatKit(0).Character, a.roster.seatKit(1).Character}
}

func (a *App) globalKeys(in *input.Tick) {
	if sound := &a.Settings.Sound; in.Pressed(logic.Mute) {
		sound.On = !sound.On
		a.changed()
		if sound.On {
			a.notify(text.SoundOn)
		} else {
			a.notify(text.SoundOff)
		}
	}
	if in.Pressed(logic.FullScreen) {
		a.Settings.FullScreen = !a.Settings.FullScreen
		a.changed()
	}
	a.Debug = a.Debug != in.Pressed(logic.Debug)
}

// Menu returns the menu on top, or nil in play.
func (a *App) Menu() *menu.Menu {
	if m := a.topMenu(); m != nil {
		return &m.Menu
	}
	return nil
}

// Arena returns the boards to show, which a menu may cover, or nil.
func (a *App) Arena() *Arena {
	if m := a.topMenu(); m != nil && m.demo != nil {
		return &m.demo.Arena
	}
	if a.game != nil {
		return a.game.arena()
	}
	return nil
}

// Stage returns the scenery: that of the boards, or of the topmost menu that has any.
func (a *App) Stage() logic.Stage {
	if arena := a.Arena(); arena != nil {
		return arena.Setup.Scenery()
	}
	for _, s := range slices.Backward(a.scenes) {
		if m, ok := s.(*menuScene); ok && m.Stage != logic.AnyStage {
			return m.Stage
		}
	}
	return logic.Harbour
}

// Prompts returns the top scene's controls, for the device last used.
func (a *App) Prompts() []menu.Prompt { return a.prompts }

// Heard returns the last tick's events that are to be heard and logged.
func (a *App) Heard() []logic.Event { return a.Events.List[:a.heard] }

// Sound is what should be playing.
func (a *App) Sound() logic.Sound {
	sound := logic.Sound{Levels: a.Settings.Sound, Track: logic.MenuTrack, Paused: a.seats.in.Hidden}
	if a.game != nil {
		arena := a.game.arena()
		m := a.topMenu()
		sound.Track, sound.Tense = arena.music()
		sound.Panned, sound.Voices = arena.Round.Boards() == 2, arena.Setup.Cast()
		sound.MatchPoint = arena.AtMatchPoint(0) || arena.AtMatchPoint(1)
		// The options keep the music going, so that its level can be set by ear.
		sound.Paused = sound.Paused || arena.Resuming > 0 || m != nil && m.pausesMusic
	}
	return sound
}

// WindowOptions is how the window and the devices should behave.
func (a *App) WindowOptions() input.WindowOptions {
	options := input.WindowOptions{Bindings: &a.Settings.Bindings, FullScreen: a.Settings.FullScreen}
	if m := a.topMenu(); m != nil && m.typing {
		options.Typing, options.TypingArea = true, typingArea(m.Geometry.Title)
	}
	return options
}
