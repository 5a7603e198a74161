package puyo

import (
	"slices"
	"testing"

	"rensa/logic"
)

func dealPuyos(rules Rules, seed uint64, count int) (puyos []Cell) {
	for d := newDealer(&rules, seed); len(puyos) < count; {
		pair := d.deal(&rules)
		puyos = append(puyos, pair[:]...)
	}
	return puyos
}

func countColours(puyos []Cell) map[Cell]int {
	counts := map[Cell]int{}
	for _, c := range puyos {
		counts[c]++
	}
	return counts
}

func TestRandomSequenceDealsItsColoursEvenly(t *testing.T) {
	rules := Classic()
	wantEqual(t, "colours by default", rules.Colours, 5)
	for rules.Colours = 3; rules.Colours <= 5; rules.Colours++ {
		counts := countColours(dealPuyos(rules, 1, 10_000*int(rules.Colours)))
		for c := range Cell(rules.Colours) {
			if n := counts[Red+c]; n < 9_700 || n > 10_300 {
				t.Errorf("of %d colours: %v", rules.Colours, counts)
			}
		}
	}
}

func TestPoolSequence(t *testing.T) {
	rules, missing := Tsu(), map[Cell]bool{}
	wantEqual(t, "colours by default", rules.Colours, 4)
	for seed := range uint64(300) {
		var smaller []Cell
		for colours := 3; colours <= 5; colours++ {
			rules.Colours = int32(colours)
			puyos := dealPuyos(rules, seed, 2*256)
			pool, borrowed := puyos[:256], 4*(colours-3)
			counts := countColours(pool)
			wantEqual(t, "colours", len(counts), colours)
			wantEqual(t, "repeats after 128 pairs", slices.Equal(pool, puyos[256:]), true)
			wantEqual(t, "opens like the smaller pool", slices.Equal(pool[:borrowed], smaller[:borrowed]), true)
			wantEqual(t, "two pairs have at most three colours", len(countColours(pool[:4])) <= 3, true)
			for c := Red; c <= Purple; c++ {
				n := counts[c]
				even := 256 / colours
				if n == 0 && colours == 4 {
					missing[c] = true
				} else if n > 0 && (n < even-borrowed || n > even+1+borrowed) {
					t.Fatalf("seed %d: the pool holds %v", seed, counts)
				}
			}
			smaller = pool
		}
	}
	wantEqual(t, "colours that some round of four leaves out", len(missing), MaxColours)
}

func TestGarbageDoesNotChangeThePairs(t *testing.T) {
	underBoth(t, func(t *testing.T, rules Rules) {
		calm, buried := newRig(t, rules, "RG"), newRig(t, rules, "RG")
		seen := map[Colours]bool{}
		for i := range int32(50) {
			buried.due = 1 + i%11
			for _, r := range []*rig{calm, buried} {
				r.SetField(Field{})
				r.until(logic.EventSpawn, down)
			}
			wantEqual(t, "pair", buried.control.Piece.Colours, calm.control.Piece.Colours)
			seen[calm.control.Piece.Colours] = true
		}
		wantEqual(t, "the pairs vary", len(seen) > 10, true)
	})
}
