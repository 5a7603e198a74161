package party

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// formatNote explains an evening's format in a line.
func (s *Screen) formatNote(evening *people.Evening) string {
	state := evening.State()
	if state.InPairs() {
		return s.Shell.Say(text.FormatNotes[state.Format], text.Number(state.Goal))
	}
	count := state.Goal
	if state.ByPoints() {
		count = max(state.Quota(), turns.LeastPresent)
	}
	return s.Shell.Say(text.GroupFormatNotes[state.Format], text.Number(count))
}

func (s *Screen) openRules() { s.Shell.OpenMenu(text.Rules, s.rulesPage) }

// rulesPage offers the evening's format, which is fixed once a match has been played, and the matches' rules.
func (s *Screen) rulesPage(m *shell.MenuScene) {
	state := s.roster.Evening().State()
	begun := state.Matches > 0
	s.addFormat(m, begun)

	games := s.games(state.Present())
	if len(games) == 0 {
		games = append(games, s.Settings.Versus.Games[0])
	}
	slices.Sort(games)
	games = slices.Compact(games)
	game := widgets.AddGameForAll(m, games, s.giveAll)
	game.Note = s.Shell.Say(text.GameForAll)
	if !games[0].FacesOthers() {
		game.Note = s.Shell.Say(text.Together[games[0].String()].OnCards)
	}
	s.AddTermsOf(m, games)
	moveDial := m.Toggle(text.MoveDial, &s.Settings.Versus.MoveDial)
	moveDial.Note = s.Shell.Say(text.MoveDialNote)

	newEvening := m.Button(text.NewEvening, s.askRestart)
	newEvening.Disabled = !begun
	m.BackButton()
}

// addFormat adds the items that say how the evening is played and won.
func (s *Screen) addFormat(m *shell.MenuScene, begun bool) {
	draft := s.roster.Evening().Clone()
	note := s.formatNote(draft)
	redraw := func() { s.keep(draft.Drawn(draft.Present())) }

	format := menu.Named(&m.Menu, text.Format, &draft.Format, text.Formats[:]...)
	format.Then(redraw)
	format.Disabled = begun
	format.Note = note

	draft.Seats = max(draft.Seats, turns.LeastSeats)
	sizes := menu.Span[int32](turns.LeastSeats, logic.MaxSeats)
	seats := m.Number(s.Shell.Say(text.AtATime), &draft.Seats, sizes, text.None)
	seats.Then(func() { draft.FollowsPads = false })
	seats.Then(redraw)
	seats.Disabled = begun
	seats.Note = note

	goal := m.Number(s.Shell.Say(text.WinsToEnd), &draft.Goal, menu.Span[int32](1, turns.MaxGoal), text.None)
	goal.Then(redraw)
	goal.Disabled = begun || draft.Format != turns.WinnerStays
}

// giveAll gives a game to all entrants, and to whoever enters later.
func (s *Screen) giveAll(game match.Game) {
	for seat := range s.Settings.Versus.Games {
		s.Settings.Versus.Games[seat] = game
	}
	s.setGame(game, s.roster.Evening().State().Present()...)
}
