package puyobot

import (
	"math"
	"testing"

	"rensa/logic"
	"rensa/logic/puyo"
)

// mostByPlainSearch tries every line, with the field's own placing.
func mostByPlainSearch(f puyo.Field, pairs []puyo.Colours, t *valuation) (most int32) {
	var h puyo.Heights
	h.Measure(&f)
	for m := range h.Moves(pairs[0]).All {
		next := f
		next.Place(m.Pair(pairs[0]))
		switch chain := next.Resolve(&t.rules.Scoring); {
		case !next.HasRoom():
		case chain.Links > 0:
			most = max(most, t.garbage(chain))
		case len(pairs) > 1:
			most = max(most, mostByPlainSearch(next, pairs[1:], t))
		}
	}
	return most
}

func TestTheFinderMissesNoChain(t *testing.T) {
	rules, hands, large := puyo.Tsu(), levelOf(strongest).pace, 0
	value := valuation{rules: &rules, perGarbage: rules.TargetPoints, versus: true}
	for seed := range uint64(60) {
		random := logic.NewRand(seed, logic.PieceStream)
		colour := func() puyo.Cell { return puyo.Red + puyo.Cell(random.Intn(4)) }
		var f puyo.Field
		for range 20 + seed {
			f.Drop(random.Intn(puyo.Width), colour())
			f.Resolve(&rules.Scoring)
		}
		var h puyo.Heights
		h.Measure(&f)
		a := chainFinder{pace: &hands, valuation: &value, safeTicks: math.MaxInt32, pairs: []puyo.Colours{{colour(), colour()}, {colour(), colour()}, {colour(), colour()}}}
		a.find(&f, h.Moves(a.pairs[0]))
		for pairs := 1; pairs <= visiblePieces; pairs++ {
			if got, want := a.most(int32(pairs), lengths), mostByPlainSearch(f, a.pairs[:pairs], &value); got != want {
				t.Fatalf("%d garbage with %v, not %d, in%s", got, a.pairs[:pairs], want, pictureOf(f))
			} else if want > 30 {
				large++
			}
		}
	}
	if large < 5 {
		t.Errorf("only %d fields had a large shot", large)
	}
}

func TestASideKnowsHowLongItHas(t *testing.T) {
	rules := puyo.Tsu()
	for _, c := range []struct {
		why                          string
		midTurn                      bool
		until                        int32
		pairsToAnswer, fallen, waits int32
	}{
		{"the chain ends during its third turn", true, 100 + 2*50 + 10, 3, 0, 40},
		{"it ends before its own does", true, 99, 1, 30, 10},
		{"it ends while a pair is in the air", false, 99, 1, 0, 40},
	} {
		f := sideState{valuation: valuation{rules: &rules}, pending: 40, turnEnds: 100, midTurn: c.midTurn, turnTicks: 50}
		f.takeGarbage(c.until)
		if f.pairsToAnswer != c.pairsToAnswer || int32(f.field.Filled().Count()) != c.fallen || f.incoming() != c.waits {
			t.Errorf("%s: %+v", c.why, f)
		}
	}
}
