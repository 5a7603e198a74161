package versus

import (
	"rensa/logic/app/view"
	"rensa/logic/match"
)

// OpenSample shows the set-up for a screenshot, with CPUs added until there are as many cards as given. Four rivals
// play in teams.
func (s *Screen) OpenSample(cards int) {
	s.Open()
	for len(s.cards) < cards {
		s.addCPU()
	}

	last := s.cards[len(s.cards)-1]
	s.mode.games[last.seat] = match.Tetro
	if cards%2 == 0 && s.offersTeams() {
		s.setTeams(s.halves())
	}
	s.menu.MoveCursor(s.cards[1].seat, view.CastItem(s.characterOf(s.cards[0])))
	s.Shell.Refresh()
}
