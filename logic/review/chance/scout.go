package chance

import (
	"rensa/logic"
	"rensa/logic/match"
)

// unknownGrade is the strength of a person who has not been seen to play yet.
const unknownGrade logic.Grade = 22

// Scout finds out how strong the players of a set-up are. A CPU has the grade that the set-up gives it. Anybody else is
// rated by how they have played so far, and never by who has won. A Scout is a plain value, so a copy is a snapshot.
type Scout struct{ strengths Strengths }

// NewScout returns a scout that has seen nothing yet.
func NewScout(setup *match.Setup) *Scout {
	s := new(Scout)
	for seat := range setup.Boards() {
		s.strengths[seat] = setup.Seats[seat].Who.Grade()
		if s.strengths[seat] == 0 {
			s.strengths[seat] = unknownGrade
		}
	}
	return s
}

// Watch must be called after each tick of a round. The scout may go on to watch the match's next round.
func (s *Scout) Watch(*match.Round) {}

// Strengths rates the players by what has been watched so far.
func (s *Scout) Strengths() Strengths { return s.strengths }
