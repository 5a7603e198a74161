package puyo

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// firstColours is so many colours, from Red on.
func firstColours(count int) (set ColourSet) {
	for c := range Cell(count) {
		set = set.with(Red + c)
	}
	return set
}

func TestEachShapeHasItsNumberOfMovesOnAnOpenField(t *testing.T) {
	for _, c := range []struct {
		shape   Shape
		colours Colours
		inPlay  int
		want    int
	}{
		{Pair, Colours{Red, Blue}, 4, 22},
		{Pair, Colours{Red, Red}, 4, 11},
		{TripleL, Colours{Red, Blue}, 4, 20},
		{TripleJ, Colours{Red, Red}, 4, 20},
		{Square, Colours{Red, Blue}, 4, 20},
		{Big, Colours{Red, Red}, 3, 15},
		{Big, Colours{Red, Red}, 5, 25},
	} {
		piece := NewPiece(c.shape, c.colours, firstColours(c.inPlay))
		moves := slices.Collect(new(Heights).MovesOf(piece).All)
		if len(moves) != c.want || int(slices.Max(moves)) >= MoveCount {
			t.Errorf("%+v has the moves %v, want %d", piece, moves, c.want)
		}
	}
}

func TestAMoveOfAnyShapeLandsAndPopsAsOnABoard(t *testing.T) {
	scoring := TsuScoring()
	rapid.Check(t, func(t *rapid.T) {
		inPlay := rapid.IntRange(3, MaxColours).Draw(t, "colours")
		colour := rapid.SampledFrom([]Cell{Red, Green, Blue, Yellow, Purple}[:inPlay])
		var f Field
		for x := range Width {
			for range rapid.IntRange(0, Height).Draw(t, "height") {
				f.Drop(x, colour.Draw(t, "puyo"))
			}
		}
		f.Resolve(&scoring)
		shape := rapid.SampledFrom([]Shape{Pair, TripleL, TripleJ, Square, Big}).Draw(t, "shape")
		piece := NewPiece(shape, Colours{colour.Draw(t, "a"), colour.Draw(t, "b")}, firstColours(inPlay))

		var h Heights
		h.Measure(&f)
		popping := f.PoppingOf(piece)
		for m := range h.MovesOf(piece).All {
			got := f
			h.PlacePiece(&got, m, piece)
			want := f
			want.Place(m.Of(piece))
			if got != want || m.Of(piece).Move() != m {
				t.Fatalf("%+v made %v, want %v", m.Of(piece), got.Rows(), want.Rows())
			}
			if got.Resolve(&scoring).Links > 0 && !popping.Has(m) {
				t.Fatalf("%+v pops in %v, but is not listed", m.Of(piece), f.Rows())
			}
		}
	})
}
