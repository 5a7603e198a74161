// Package solo is the set-up of a game that is played alone, its Stakes and its best scores. Start with Open.
package solo

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// Open shows the set-up of a solo game.
func Open(seats *seating.Seats, book widgets.Rulebook, start func(match.Setup), progress func(people.ID, match.Game)) {
	sh := seats.Shell
	c := &seats.Settings.Solo
	sh.OpenMenu(text.Solo, func(m *shell.MenuScene) {
		rules := book.Find(c.Game, match.Solo, c.Rules[c.Game])
		setup := match.Setup{Mode: match.Solo, FirstTo: 1, Seats: [logic.MaxSeats]match.Seat{{Rules: rules}}}
		m.Shape, m.Stage = menu.Cards, setup.Scenery()
		m.Button(text.Start, func() { start(setup) }).Place(menu.MainPill, 470, shell.PillTop-4, 340, shell.PillHeight+6)
		m.GameChoice(sh.Say(text.Game), &c.Game, match.Solo).Place(menu.Picker, 716, 384, 340, shell.PickerHeight)
		book.Choice(m, sh.Say(text.Rules), c.Game, match.Solo, &c.Rules[c.Game]).Place(menu.Picker, 716, 476, 340, shell.PickerHeight)
		widgets.AddCard(m, seats, seats.Card(0, seats.SlotIn(&setup, 0), &rules), 210, nil)
		m.BackButton().Place(menu.Pill, 240, shell.PillTop, 200, shell.PillHeight)
		m.Button(text.BestScores, func() { openScores(seats.Roster.Scores, sh, &rules) }).Place(menu.Pill, 840, shell.PillTop, 200, shell.PillHeight)
		who := seats.Roster.PersonAt(0)
		if c.Game == match.Tetro {
			m.Button(text.HandlingOf, func() { widgets.OpenHandling(seats, who) }).Place(menu.Pill, 20, shell.PillTop, 200, shell.PillHeight)
		}
		m.Button(text.Progress, func() { progress(who.Person, c.Game) }).Place(menu.Pill, 1060, shell.PillTop, 200, shell.PillHeight)
	})
}
