package review

import (
	"rensa/logic/match"
	"rensa/logic/review/fevercoach"
	"rensa/logic/review/finding"
	"rensa/logic/review/modecoach"
	"rensa/logic/review/puyocoach"
	"rensa/logic/review/tetrocoach"
)

// newCoach returns the coach that suits a seat's game and the mode.
func newCoach(setup *match.Setup, seat int) finding.Coach {
	switch {
	case setup.Seats[seat].Rules.Game == match.Drill:
		return modecoach.Drill(seat)
	case setup.Mode == match.Boss:
		return modecoach.Fight(coachOfBoards(setup, seat))
	case setup.Boards() > match.MinVersusSeats:
		return modecoach.Party(setup, seat, coachOfBoards(setup, seat))
	default:
		return coachOfBoards(setup, seat)
	}
}

// coachOfBoards returns the coach that judges the moves on a seat's board, or on both if it has two.
func coachOfBoards(setup *match.Setup, seat int) finding.Coach {
	rules := &setup.Seats[seat].Rules
	switch {
	case rules.Game == match.Swap:
		return modecoach.Swap(seat, fevercoach.New(setup, seat), tetrocoach.New(setup, seat))
	case rules.Game == match.Tetro:
		return tetrocoach.New(setup, seat)
	case rules.PlainPairs() && setup.Mode != match.Boss:
		return puyocoach.New(setup, seat)
	default:
		return fevercoach.New(setup, seat)
	}
}
