// Package title is the first screen, with the demo that plays in its place. Start with Open.
package title

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/appearance"
	"rensa/logic/cpu"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// DemoDelay is how long the title screen waits before the CPUs play in its place.
const DemoDelay = 12 * logic.TicksPerSecond

// tiles are where the ways to play stand, in the order of appearance.Modes.
var tiles = [len(appearance.Modes)]menu.Box{
	{X: 70, Y: 284, W: 426, H: 300},
	tileAt(0, 0), tileAt(3, 0), tileAt(0, 1), tileAt(3, 1), tileAt(1, 0), tileAt(1, 1), tileAt(2, 1), tileAt(2, 0),
}

// tileLabels name the ways to play, in the same order as the tiles.
var tileLabels = [len(appearance.Modes)]*text.Phrase{
	text.Versus, text.VersusCPU, text.Adventure, text.Solo, text.Training,
	text.TakeTurns, text.School, text.Puzzles, text.Online,
}

// tileAt returns the box of a small tile, in the grid to the right of the large one.
func tileAt(column, row int32) menu.Box {
	return menu.Box{X: 520 + 178*column, Y: 284 + 162*row, W: 156, H: 138}
}

// screen is the title menu.
type screen struct {
	*shell.MenuScene
	seats   *seating.Seats
	prefs   *settings.Settings
	open    map[string]func() // opens each of the other screens, by name
	newSeed func() uint64
	quit    *bool
	idle    int // ticks since anything happened
}

// Open shows the title menu, with the cursor on the way to play that was last chosen. The other
// items are not remembered, so that a game is always two presses away.
func Open(
	sh *shell.Shell, seats *seating.Seats, prefs *settings.Settings,
	open map[string]func(), newSeed func() uint64, quit *bool,
) {
	s := &screen{seats: seats, prefs: prefs, open: open, newSeed: newSeed, quit: quit}
	s.MenuScene = sh.NewMenu(nil, s.page)
	s.Cursor = int(prefs.Mode)
	s.Hook = s.update
	// There is no screen to go back to, so Back takes the cursor to where it began.
	s.OnBack = func() { s.Cursor = s.Home }
	sh.Push(s.MenuScene)
}

func (s *screen) page(m *shell.MenuScene) {
	m.Shape = menu.UnderLogo
	m.Cards = s.seats.Cards()
	m.Home = int(s.prefs.Mode)

	for mode, label := range tileLabels {
		m.Add(menu.Item{
			Label:   m.Shell.Say(label),
			Look:    menu.Tile,
			Box:     tiles[mode],
			Picture: int32(mode),
			Choose:  func() { s.choose(uint8(mode), appearance.Modes[mode]) },
		})
	}
	if !s.prefs.Welcomed {
		m.Button(text.Offer, s.openFirstLesson).Place(menu.MainPill, 730, 220, 330, 44)
		m.Actions = []shell.Action{{Label: text.FirstLesson, Buttons: logic.Extra}}
	}

	m.Button(text.People, s.open["people"])
	m.Button(text.Replays, s.open["replays"])
	m.Button(text.HowToPlay, s.open["help1"])
	m.Button(text.Options, s.open["options"])
	m.Button(text.Quit, func() { *s.quit = true })
	m.PillRow(5, 146)

	if !s.seats.OnPad() {
		m.Actions = append(m.Actions,
			shell.Action{Label: text.Mute, Buttons: logic.Mute},
			shell.Action{Label: text.FullScreen, Buttons: logic.FullScreen},
		)
	}
}

// choose remembers a way to play for the next launch, and opens the named screen.
func (s *screen) choose(mode uint8, name string) {
	if s.prefs.Mode != mode || !s.prefs.Welcomed {
		s.prefs.Mode = mode
		s.prefs.Welcomed = true
		s.Shell.SettingsChanged()
	}
	s.Shell.TopMenu().Cursor = int(mode)
	s.open[name]()
}

func (s *screen) openFirstLesson() {
	school := slices.Index(appearance.Modes[:], "school")
	s.choose(uint8(school), "lesson")
}

// update starts and ends the demo, and reports whether it has used the input up.
func (s *screen) update(in *input.Tick) bool {
	s.idle++
	if !s.Shell.Outdated() {
		if s.idle == DemoDelay {
			s.Demo = newDemo(s.Shell, s.newSeed)
			s.Shell.Invalidate()
		}
		return false
	}

	// Anything that changes the page ends the demo, be it a press or a pad that joins.
	showedDemo := s.Demo != nil
	s.Demo = nil
	s.idle = 0
	if showedDemo {
		return true // A press that brings the menu back does nothing in it.
	}

	if !s.prefs.Welcomed && in.Pressed(logic.Extra) {
		s.openFirstLesson()
		return true
	}
	return false
}

// newDemo returns a match between two CPUs.
func newDemo(sh *shell.Shell, newSeed func() uint64) *shell.Demo {
	// Equal CPUs would build the same board from the same pairs.
	rules := match.Puyo.DefaultRules(match.Versus)
	seats := [logic.MaxSeats]match.Seat{
		{Rules: rules, Who: match.CPU(3)},
		{Rules: rules, Who: match.CPU(4), GarbageRows: 2},
	}
	setup := &match.Setup{FirstTo: match.DefaultFirstTo, Seats: seats, Stage: logic.Festival}
	return shell.NewDemo(sh, setup, 0, func() match.Runner {
		return cpu.NewRunner(setup, match.NewRound(setup, newSeed()))
	})
}
