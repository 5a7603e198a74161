package puyo

import (
	"slices"
	"testing"

	"rensa/logic"
)

// triggersByDropping is the plain search: it drops up to three puyos of each colour on each column.
func triggersByDropping(f Field, s *Scoring) (found []Trigger) {
	for c := Red; c <= Purple; c++ {
		for x := range Width {
			keys, cells, _ := engineKeys(f, x, c, s)
			if keys > 0 {
				found = append(found, Trigger{Cells: cells, X: int8(x), Keys: keys, Colour: c})
			}
		}
	}
	return found
}

func TestTriggersEqualThoseOfAPlainSearch(t *testing.T) {
	random := logic.NewRand(3, logic.TerrainStream)
	scoring := TsuScoring()
	for range 10_000 {
		f := engineRandomField(&random)
		f.Resolve(&scoring)
		got := f.Triggers(0, Width-1, new(Triggers))
		want := triggersByDropping(f, &scoring)
		if !slices.Equal(got, want) {
			t.Fatalf("found %+v, want %+v in%s", got, want, enginePicture(f))
		}
	}
}

func TestPotentialIsTheLongestChainOfAPlainSearch(t *testing.T) {
	random := logic.NewRand(4, logic.TerrainStream)
	scoring := TsuScoring()
	for range 10_000 {
		f := engineRandomField(&random)
		f.Resolve(&scoring)
		var heights Heights
		heights.Measure(&f)
		first, last := heights.Span()
		var want int32
		for x := first; x <= last; x++ {
			for c := Red; c <= Purple; c++ {
				_, _, chain := engineKeys(f, x, c, &scoring)
				if chain.Links > 1 {
					want = max(want, chain.Links)
				}
			}
		}
		got, _ := f.Potential(&scoring, 3)
		if got.Links != want {
			t.Fatalf("found %d links, want %d in%s", got.Links, want, enginePicture(f))
		}
	}
}

func TestATriggerThatOnlyItsThirdKeyTouchesIsFound(t *testing.T) {
	f := engineField(
		".B....",
		".Y....",
		".BO...",
		".BB...",
	)
	scoring := TsuScoring()
	chain, trigger := f.Potential(&scoring, 3)
	if chain.Links != 2 || trigger.X != 0 || trigger.Keys != 3 || trigger.Colour != Yellow {
		t.Errorf("found %+v by %+v", chain, trigger)
	}
}
