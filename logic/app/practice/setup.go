package practice

import (
	"rensa/logic/app/editor"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/school"
	"rensa/logic/settings"
	"rensa/logic/text"
)

// OpenSetup shows the set-up of training.
func OpenSetup(seats *seating.Seats, book widgets.Rulebook, c *settings.TrainingChoice, shelf *editor.Shelf, start func(match.Setup)) {
	sh := seats.Shell
	sh.OpenMenu(text.Training, func(m *shell.MenuScene) {
		setup := match.Setup{Mode: match.Training, FirstTo: 1}
		rules := map[match.Game]*string{match.Puyo: &c.Rules, match.Tetro: &c.BlocksRules}[c.Game]
		setup.Seats[0].Rules = book.Find(c.Game, match.Training, *rules)
		m.Button(text.StartEmpty, func() { start(setup) }).Starts = true
		m.Button(text.FromClipboard, func() {
			if c.Game == match.Tetro {
				if pages, found := editor.PastedFumen(seats, &setup.Seats[0].Rules); found {
					setup.StartFromPages(pages)
					start(setup)
				}
			} else if position, err := editor.Pasted(seats.Desktop); !sh.Failed(text.BadClipboard, err) {
				setup.StartFrom(position)
				start(setup)
			}
		})
		m.Button(text.Positions, func() {
			editor.OpenPositions(seats, shelf, nil, func(position puyo.Position) {
				sh.PopTo(m)
				setup.StartFrom(position)
				start(setup)
			})
		}).Disabled = c.Game != match.Puyo
		m.GameChoice(sh.Say(text.Game), &c.Game, match.Training)
		book.Choice(m, sh.Say(text.Rules), c.Game, match.Training, rules)
		if c.Game == match.Tetro {
			stackingSwitches(m, c)
		} else {
			trainingSwitches(m, c)
		}
		m.BackButton()
	})
}

func trainingSwitches(m *shell.MenuScene, c *settings.TrainingChoice) {
	m.Toggle(text.Gravity, &c.Gravity)
	m.Toggle(text.StepChains, &c.StepChains)
	m.Toggle(text.Hint, &c.Hint)
	m.Toggle(text.ShowTrigger, &c.Trigger)
	menu.Choice(&m.Menu, m.Shell.Say(text.ShowForm), &c.Form, menu.Span(0, uint8(len(school.Forms)-1)), func(form uint8) string { return m.Shell.Say(school.Forms[form].Name) })
	m.Number(m.Shell.Say(text.Previews), &c.Previews, menu.Span[int32](settings.LeastPreviews, settings.MostPreviews), nil)
}

func stackingSwitches(m *shell.MenuScene, c *settings.TrainingChoice) {
	m.Toggle(text.Gravity, &c.Gravity)
	m.Toggle(text.Hint, &c.Hint)
	menu.Named(&m.Menu, text.ShowOpener, &c.Opener, text.Openers[:]...)
}
