package app

import (
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/settings"
	"rensa/logic/text"
)

func openSolo(sh *shell, seats *seats, book rulebook, c *settings.SoloChoice, scores *scoreBook, start func(match.Setup)) {
	sh.open(text.Solo, func(m *menuScene) {
		rules := book.find(c.Game, match.Solo, c.Rules[c.Game])
		setup := match.Setup{Mode: match.Solo, FirstTo: 1, Seats: [2]match.Seat{{Rules: rules}}}
		m.Shape, m.Stage = menu.Cards, setup.Scenery()
		m.Button(text.Start, func() { start(setup) }).Place(menu.MainPill, 470, pillTop-4, 340, pillHeight+6)
		m.gameChoice(sh.say(text.Game), &c.Game, match.Solo).Place(menu.Picker, 716, 384, 340, pickerHeight)
		book.choice(m, sh.say(text.Rules), c.Game, match.Solo, &c.Rules[c.Game]).Place(menu.Picker, 716, 476, 340, pickerHeight)
		m.addCard(seats, seats.card(0, seats.slotIn(&setup, 0), &rules), 210, nil)
		m.backButton().Place(menu.Pill, 240, pillTop, 200, pillHeight)
		m.Button(text.BestScores, func() { scores.open(&rules) }).Place(menu.Pill, 840, pillTop, 200, pillHeight)
		who := seats.roster.personAt(0)
		if c.Game == match.Tetro {
			m.Button(text.HandlingOf, func() { openHandling(seats, who) }).Place(menu.Pill, 20, pillTop, 200, pillHeight)
		}
		m.Button(text.Progress, func() { openProgress(seats.roster, who.Person, c.Game) }).Place(menu.Pill, 1060, pillTop, 200, pillHeight)
	})
}
