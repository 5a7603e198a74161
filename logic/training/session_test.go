package training

import (
	"testing"

	"rensa/logic"
	"rensa/logic/match"
)

func TestASmallChildTrainsWithTheRulesOfTheDial(t *testing.T) {
	setup := &match.Setup{Mode: match.Training, FirstTo: 1}
	setup.Seats[0] = match.Seat{Rules: match.Puyo.DefaultRules(match.Training), Who: match.Idle, Dial: match.Little}
	s := New(setup, 1, func(_ *match.Setup, round *match.Round) match.Runner { return match.Runner{Round: round} })
	s.Begin(new(logic.Events))
	s.SetGravity(true)

	got := s.board.Visible().Rules
	want := setup.RulesInPlay(0).Puyo
	if got.Colours != want.Colours || got.FallTicks != want.FallTicks {
		t.Errorf("%d colours and %d ticks a row, want %d and %d", got.Colours, got.FallTicks, want.Colours, want.FallTicks)
	}
}
