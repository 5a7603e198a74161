package app

import (
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/school"
	"rensa/logic/settings"
	"rensa/logic/text"
)

func openTrainingSetup(seats *seats, book rulebook, c *settings.TrainingChoice, shelf *positionShelf, start func(match.Setup)) {
	sh := seats.sh
	sh.open(text.Training, func(m *menuScene) {
		setup := match.Setup{Mode: match.Training, FirstTo: 1}
		rules := map[match.Game]*string{match.Puyo: &c.Rules, match.Tetro: &c.BlocksRules}[c.Game]
		setup.Seats[0].Rules = book.find(c.Game, match.Training, *rules)
		m.Button(text.StartEmpty, func() { start(setup) }).Starts = true
		m.Button(text.FromClipboard, func() {
			if c.Game == match.Tetro {
				if pages, found := seats.pastedFumen(&setup.Seats[0].Rules); found {
					setup.StartFromPages(pages)
					start(setup)
				}
			} else if position, err := pasted(seats.desktop); !sh.failed(text.BadClipboard, err) {
				setup.StartFrom(position)
				start(setup)
			}
		})
		m.Button(text.Positions, func() {
			openPositions(seats, shelf, nil, func(position puyo.Position) {
				sh.popTo(m)
				setup.StartFrom(position)
				start(setup)
			})
		}).Disabled = c.Game != match.Puyo
		m.gameChoice(sh.say(text.Game), &c.Game, match.Training)
		book.choice(m, sh.say(text.Rules), c.Game, match.Training, rules)
		if c.Game == match.Tetro {
			stackingSwitches(m, c)
		} else {
			trainingSwitches(m, c)
		}
		m.backButton()
	})
}

func trainingSwitches(m *menuScene, c *settings.TrainingChoice) {
	m.Toggle(text.Gravity, &c.Gravity)
	m.Toggle(text.StepChains, &c.StepChains)
	m.Toggle(text.Hint, &c.Hint)
	m.Toggle(text.ShowTrigger, &c.Trigger)
	menu.Choice(&m.Menu, m.sh.say(text.ShowForm), &c.Form, menu.Span(0, uint8(len(school.Forms)-1)), func(form uint8) string { return m.sh.say(school.Forms[form].Name) })
	m.Number(m.sh.say(text.Previews), &c.Previews, menu.Span[int32](settings.LeastPreviews, settings.MostPreviews), nil)
}

func stackingSwitches(m *menuScene, c *settings.TrainingChoice) {
	m.Toggle(text.Gravity, &c.Gravity)
	m.Toggle(text.Hint, &c.Hint)
	menu.Named(&m.Menu, text.ShowOpener, &c.Opener, text.Openers[:]...)
}
