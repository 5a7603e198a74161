package finding_test

import (
	"slices"
	"testing"

	"rensa/logic/match"
	"rensa/logic/review/finding"
)

func TestADrawIsALossOnlyForThoseWhoWentOutEarlier(t *testing.T) {
	for _, game := range []match.Game{match.Puyo, match.Tetro, match.Swap} {
		setup := &match.Setup{Mode: match.Versus, FirstTo: 1, Count: 3}
		for seat := range setup.Boards() {
			setup.Seats[seat].Rules = game.DefaultRules(match.Versus)
		}
		round := match.NewRound(setup, 1)
		round.Step(match.Pads{}, nil)
		round.Concede(2, nil)
		wantLosers := func(want ...bool) {
			t.Helper()
			got := []bool{finding.HasLost(round, 0), finding.HasLost(round, 1), finding.HasLost(round, 2)}
			if !slices.Equal(got, want) {
				t.Errorf("%v at tick %d: the losers are %v, want %v", game, round.Tick, got, want)
			}
		}
		wantLosers(false, false, true)

		// Two players who press nothing fill their boards in the same tick.
		for !round.Over {
			round.Step(match.Pads{}, nil)
		}
		if round.Winner != 0 {
			t.Fatalf("%v: the round is no draw", game)
		}
		wantLosers(false, false, true)
	}
}
