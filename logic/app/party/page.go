package party

import (
	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// This file has the page between two matches, and what its buttons do.

// startItem is the index of the page's first item.
const startItem = 0

func (s *Screen) page(m *shell.MenuScene) {
	state := s.roster.Evening().State()
	m.Shape = menu.Standings
	m.Content = &view.Evening{}
	if state.Over() {
		s.ceremonyPage(m, state)
		return
	}

	m.Wallpaper = appearance.PinkWallpaper
	m.Note = s.formatNote(s.roster.Evening())
	start := m.Button(text.Start, s.startMatch)
	if missing := missingEntrants(state); missing > 0 {
		start.Disabled = true
		s.askForEntrants(m, missing)
	} else {
		start.Disabled = !s.addNextUp(m, state)
	}
	s.addStandings(view.EveningOf(&m.Menu), state)

	m.Button(text.JoinOrLeave, s.ShowEntrants)
	m.Button(text.Rules, s.openRules)
	s.addUndo(m)
	if state.Format != turns.Knockout {
		end := m.Button(text.EndEvening, s.askEnd)
		end.Disabled = !state.CanEnd()
	}
	m.BackButton()
	placeButtons(m)
}

// placeButtons makes a row of a page's items, of which the first starts play.
func placeButtons(m *shell.MenuScene) {
	const widest, rowWidth = 222, 1130
	m.PillRow(len(m.Items), min(widest, rowWidth/int32(len(m.Items))))
	if !m.Items[startItem].Disabled {
		m.Items[startItem].Look = menu.MainPill
	}
}

// missingEntrants is how many more have to enter before the evening can begin.
func missingEntrants(state *turns.State) int {
	if state.Matches > 0 {
		return 0
	}
	return max(turns.LeastPresent-len(state.Present()), 0)
}

// askForEntrants shows how to enter, in the place of the next match.
func (s *Screen) askForEntrants(m *shell.MenuScene, missing int) {
	view.EveningOf(&m.Menu).Vacancy = &view.Vacancy{
		Box:   view.NextUpBox,
		Words: s.Shell.Say(text.MoreEntrants, text.Number(missing)),
		Hint:  s.Shell.Say(text.HowToEnter),
	}
}

// nextSetup returns the set-up and the sides of a match between some entrants.
func (s *Screen) nextSetup(entrants []int) (setup match.Setup, sides [logic.MaxSeats]seating.Side) {
	copy(sides[:], s.sides(entrants))
	setup = s.SetupOf(sides[:len(entrants)], s.games(entrants))
	s.roster.FitDials(&setup, sides)
	return setup, sides
}

func (s *Screen) startMatch() {
	entrants := s.nextUp(s.roster.Evening().State())
	setup, sides := s.nextSetup(entrants)
	s.start(setup, sides, turn{roster: s.roster, entrants: entrants})
}

// addUndo adds the button that takes back the last result, or else the ending of an evening that was ended early.
func (s *Screen) addUndo(m *shell.MenuScene) {
	if s.roster.Evening().EndedEarly() {
		m.Button(text.PlayOnAfterEnd, func() {
			s.keep(s.roster.Evening().Reopened())
			m.Cursor = startItem
		})
		return
	}
	undo := m.Button(text.UndoResult, s.askUndo)
	undo.Disabled = !s.roster.CanUndo()
}

// askUndo offers to take back the last result.
func (s *Screen) askUndo() {
	evening := s.roster.Evening()
	result := evening.Steps[evening.LastResult()].Result()
	winner := s.name(result[0].Entrant)
	summary := s.Shell.Say(text.CameFirst, winner)
	if len(result) == turns.LeastSeats {
		summary = s.Shell.Say(text.Beat, winner, s.name(result[1].Entrant))
	}

	s.ask(text.UndoQuestion, summary, text.UndoResult, func() {
		s.roster.Commit(s.roster.Undoing(s.roster.NewID())...)
		s.roster.Save()
	})
}

// askEnd offers to end the evening now, and to give the trophy to whoever leads.
func (s *Screen) askEnd() {
	end := func() { s.take(turns.Step{End: true}) }
	s.ask(text.EndQuestion, s.Shell.Say(text.EndExplained), text.EndEvening, end)
}

// askRestart offers a new evening.
func (s *Screen) askRestart() { s.ask(text.RestartQuestion, "", text.NewEvening, s.restart) }

// ask opens a question that closes once it is answered. After a yes, the cursor below is on its page's first item.
func (s *Screen) ask(question *text.Phrase, subject string, answer *text.Phrase, do func()) {
	below := s.Shell.TopMenu()
	s.Shell.AskAbout(question, subject, answer, func() {
		do()
		below.Cursor = 0
		s.Shell.Pop()
	})
}
