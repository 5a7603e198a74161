package review

import (
	"testing"

	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
)

// In this position of a game between two CPUs, the move leaves ten links that only
// the third of three yellows in the fifth column touches.
func TestAMoveThatLeavesAHighTriggerHasCutNothing(t *testing.T) {
	position, err := notation.ParsePosition("https://ishikawapuyo.net/simu/ps.html?R00a00l01aR4cO6ym6yC19eNGGNi9RFFlFJ9Fix_c1G1G1")
	if err != nil {
		t.Fatal(err)
	}
	rules := puyo.Tsu()
	next := [2]puyo.Colours{position.Steps[1].Pair, position.Steps[2].Pair}
	played := turn{
		seen:   puyo.VisibleState{Rules: &rules, Field: position.Field, Next: next},
		held:   heldLinks(&position.Field, &rules),
		played: puyo.Piece{X: 5, Facing: puyo.FacingLeft, Colours: position.Steps[0].Pair},
		locked: true,
	}
	after := played.try(played.played.Move()).after
	if links := heldLinks(&after, &rules); links != 10 {
		t.Errorf("%d links are held after the move, want 10", links)
	}
	for _, moment := range (turns{played}).moments(false) {
		t.Errorf("the move is called %q", moment.Kind)
	}
}
