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
	{X: 70, Y: 284, W: 426, H: 300}, tileAt(0, 0), tileAt(3, 0), tileAt(0, 1), tileAt(3, 1), tileAt(1, 0), tileAt(1, 1), tileAt(2, 1), tileAt(2, 0),
}

func tileAt(column, row int32) menu.Box {
	return menu.Box{X: 520 + 178*column, Y: 284 + 162*row, W: 156, H: 138}
}

// Open starts on the way to play that was last chosen. Its other items are not
// remembered, so that a game is always two presses away.
func Open(sh *shell.Shell, seats *seating.Seats, prefs *settings.Settings, open map[string]func(), newSeed func() uint64, quit *bool) {
	choose := func(mode uint8, screen string) {
		if prefs.Mode != mode || !prefs.Welcomed {
			prefs.Mode = mode
			prefs.Welcomed = true
			sh.SettingsChanged()
		}
		sh.TopMenu().Cursor = int(mode)
		open[screen]()
	}
	firstLesson := func() { choose(uint8(slices.Index(appearance.Modes[:], "school")), "lesson") }
	m := sh.NewMenu(nil, func(m *shell.MenuScene) {
		m.Shape = menu.UnderLogo
		m.Cards = seats.Cards()
		m.Home = int(prefs.Mode)
		for mode, label := range [...]*text.Phrase{text.Versus, text.VersusCPU, text.Adventure, text.Solo, text.Training, text.TakeTurns, text.School, text.Puzzles, text.Online} {
			m.Add(menu.Item{Label: sh.Say(label), Look: menu.Tile, Box: tiles[mode], Picture: int32(mode), Choose: func() {
				choose(uint8(mode), appearance.Modes[mode])
			}})
		}
		if !prefs.Welcomed {
			m.Button(text.Offer, firstLesson).Place(menu.MainPill, 730, 220, 330, 44)
			m.Actions = []shell.Action{{Label: text.FirstLesson, Buttons: logic.Extra}}
		}
		m.Button(text.People, open["people"])
		m.Button(text.Replays, open["replays"])
		m.Button(text.HowToPlay, open["help1"])
		m.Button(text.Options, open["options"])
		m.Button(text.Quit, func() { *quit = true })
		m.PillRow(5, 146)
		if !seats.OnPad() {
			m.Actions = append(m.Actions, shell.Action{Label: text.Mute, Buttons: logic.Mute}, shell.Action{Label: text.FullScreen, Buttons: logic.FullScreen})
		}
	})
	idle := 0
	m.Cursor = int(prefs.Mode)
	// There is no screen to go back to, so Back takes the cursor to where it began.
	m.OnBack = func() { m.Cursor = m.Home }
	m.Hook = func(in *input.Tick) bool {
		// Anything that changes the cards, such as a pad joining, ends the demo too.
		idle++
		if sh.Outdated() {
			hidden := m.Demo != nil
			m.Demo = nil
			idle = 0
			if !hidden && !prefs.Welcomed && in.Pressed(logic.Extra) {
				firstLesson()
				return true
			}
			return hidden // a press that brings the menu back does nothing in it
		} else if idle == DemoDelay {
			m.Demo = titleDemo(sh, newSeed)
			sh.Invalidate()
		}
		return false
	}
	sh.Push(m)
}

func titleDemo(sh *shell.Shell, newSeed func() uint64) *shell.Demo {
	// Equal CPUs would build the same board from the same pairs.
	rules := match.Puyo.DefaultRules(match.Versus)
	seats := [logic.MaxSeats]match.Seat{{Rules: rules, Who: match.CPU(3)}, {Rules: rules, Who: match.CPU(4), GarbageRows: 2}}
	setup := &match.Setup{FirstTo: match.DefaultFirstTo, Seats: seats, Stage: logic.Festival}
	return shell.NewDemo(sh, setup, 0, func() match.Runner { return cpu.NewRunner(setup, match.NewRound(setup, newSeed())) })
}
