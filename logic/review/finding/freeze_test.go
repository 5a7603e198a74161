package finding_test

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/finding"
)

func TestAFrozenPairDoesNotLockOnATallColumn(t *testing.T) {
	setup := &match.Setup{Mode: match.Solo, FirstTo: 1}
	setup.Seats[0].Rules = match.Puyo.DefaultRules(match.Solo)
	round := match.NewRound(setup, 1)
	tower, err := puyo.ParseRows(slices.Repeat([]string{"..R...", "..G..."}, 6)[1:]...)
	if err != nil {
		t.Fatal(err)
	}
	board := round.Board[0].(*puyo.Board)
	board.SetField(tower)

	finding.PlayFrozen(round, setup.Countdown()+10*logic.TicksPerSecond)
	if seen := board.Visible(); seen.Phase != puyo.Steering || seen.Field != tower {
		t.Errorf("%d pairs have locked", seen.Pieces)
	}
}
