package app

import (
	"slices"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// demoDelay is how long the title screen waits before the CPUs play in its place.
const demoDelay = 12 * logic.TicksPerSecond

// tiles are where the ways to play stand, in the order of settings.Modes.
var tiles = [len(settings.Modes)]menu.Box{
	{X: 70, Y: 284, W: 426, H: 300}, tileAt(0, 0), tileAt(3, 0), tileAt(0, 1), tileAt(3, 1), tileAt(1, 0), tileAt(1, 1), tileAt(2, 1), tileAt(2, 0),
}

func tileAt(column, row int32) menu.Box {
	return menu.Box{X: 520 + 178*column, Y: 284 + 162*row, W: 156, H: 138}
}

// openTitle starts on the way to play that was last chosen. Its other items are not
// remembered, so that a game is always two presses away.
func openTitle(sh *shell, seats *seats, prefs *settings.Settings, open map[string]func(), newSeed func() uint64, quit *bool) {
	choose := func(mode uint8, screen string) {
		if prefs.Mode != mode || !prefs.Welcomed {
			prefs.Mode = mode
			prefs.Welcomed = true
			sh.changed()
		}
		sh.topMenu().Cursor = int(mode)
		open[screen]()
	}
	firstLesson := func() { choose(uint8(slices.Index(settings.Modes[:], "school")), "lesson") }
	m := sh.newMenu(nil, func(m *menuScene) {
		m.Shape = menu.UnderLogo
		m.Cards = seats.cards()
		m.Home = int(prefs.Mode)
		for mode, label := range [...]*text.Phrase{text.Versus, text.VersusCPU, text.Adventure, text.Solo, text.Training, text.TakeTurns, text.School, text.Puzzles, text.Online} {
			m.Add(menu.Item{Label: sh.say(label), Look: menu.Tile, Box: tiles[mode], Picture: int32(mode), Choose: func() {
				choose(uint8(mode), settings.Modes[mode])
			}})
		}
		if !prefs.Welcomed {
			m.Button(text.Offer, firstLesson).Place(menu.MainPill, 730, 220, 330, 44)
			m.actions = []action{{text.FirstLesson, logic.Extra}}
		}
		m.Button(text.People, open["people"])
		m.Button(text.Replays, open["replays"])
		m.Button(text.HowToPlay, open["help1"])
		m.Button(text.Options, open["options"])
		m.Button(text.Quit, func() { *quit = true })
		m.pillRow(5, 146)
		if !seats.onPad() {
			m.actions = append(m.actions, action{text.Mute, logic.Mute}, action{text.FullScreen, logic.FullScreen})
		}
	})
	idle := 0
	m.Cursor = int(prefs.Mode)
	// There is no screen to go back to, so Back takes the cursor to where it began.
	m.back = func() { m.Cursor = m.Home }
	m.hook = func(in *input.Tick) bool {
		// Anything that changes the cards, such as a pad joining, ends the demo too.
		idle++
		if sh.stale {
			hidden := m.demo != nil
			m.demo = nil
			idle = 0
			if !hidden && !prefs.Welcomed && in.Pressed(logic.Extra) {
				firstLesson()
				return true
			}
			return hidden // a press that brings the menu back does nothing in it
		} else if idle == demoDelay {
			m.demo = titleDemo(sh, newSeed)
			sh.stale = true
		}
		return false
	}
	sh.push(m)
}

func titleDemo(sh *shell, newSeed func() uint64) *demo {
	// Equal CPUs would build the same board from the same pairs.
	rules := match.Puyo.DefaultRules(match.Versus)
	seats := [2]match.Seat{{Rules: rules, Who: match.CPU(3)}, {Rules: rules, Who: match.CPU(4), GarbageRows: 2}}
	setup := &match.Setup{FirstTo: match.DefaultFirstTo, Seats: seats, Stage: logic.Festival}
	return newDemo(sh, setup, 0, func() match.Runner { return cpu.NewRunner(setup, match.NewRound(setup, newSeed())) })
}
