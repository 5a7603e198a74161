// Package solo is the set-up of a game that is played alone, its Stakes and its best scores. Start with Open.
package solo

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
)

// screen is the set-up of a solo game.
type screen struct {
	seats    *seating.Seats
	book     widgets.Rulebook
	start    func(match.Setup)
	progress func(people.ID, match.Game)
}

// Open shows the set-up of a solo game. It calls start to play, and progress to plot the player's recent results.
func Open(seats *seating.Seats, book widgets.Rulebook, start func(match.Setup), progress func(people.ID, match.Game)) {
	s := &screen{seats: seats, book: book, start: start, progress: progress}
	seats.Shell.OpenMenu(text.Solo, s.page)
}

func (s *screen) page(m *shell.MenuScene) {
	choice := &s.seats.Settings.Solo
	rules := s.book.Find(choice.Game, match.Solo, choice.Rules[choice.Game])
	setup := match.Setup{Mode: match.Solo, FirstTo: 1, Seats: [logic.MaxSeats]match.Seat{{Rules: rules}}}
	m.Shape = menu.Cards
	m.Stage = setup.Scenery()

	start := m.Button(text.Start, func() { s.start(setup) })
	start.Place(menu.MainPill, 470, shell.PillTop-4, 340, shell.PillHeight+6)
	game := m.GameChoice(m.Shell.Say(text.Game), &choice.Game, match.Solo)
	game.Place(menu.Picker, 716, 384, 340, shell.PickerHeight)
	ruleSet := s.book.Choice(m, m.Shell.Say(text.Rules), choice.Game, match.Solo, &choice.Rules[choice.Game])
	ruleSet.Place(menu.Picker, 716, 476, 340, shell.PickerHeight)

	card := s.seats.Card(s.seats.Roster.SoloSeat(), s.seats.SlotIn(&setup, 0), &rules)
	kit := widgets.AddOwnCard(m, s.seats, card, 210)
	var builds view.Builds
	builds[card.Seat] = widgets.BuildOf(m.Shell, match.Seat{Rules: rules, Character: kit.Character})
	m.Content = builds
	s.addPills(m, &rules)
}

// addPills adds the buttons that stand to either side of Start.
func (s *screen) addPills(m *shell.MenuScene, rules *match.Rules) {
	pill := func(x int32, label *text.Phrase, choose func()) {
		m.Button(label, choose).Place(menu.Pill, x, shell.PillTop, 200, shell.PillHeight)
	}
	choice := &s.seats.Settings.Solo
	who := s.seats.Roster.Alone(match.Human)

	pill(240, text.Back, m.GoBack)
	pill(840, text.BestScores, func() { openScores(s.seats.Roster.Scores, m.Shell, rules) })
	if choice.Game == match.Tetro {
		pill(20, text.HandlingOf, func() { widgets.OpenHandling(s.seats, who) })
	}
	pill(1060, text.Progress, func() { s.progress(who.Person, choice.Game) })
}
