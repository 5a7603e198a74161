package chance

import (
	"math"
	"testing"
)

func TestWeightsFallExponentially(t *testing.T) {
	for gap := range int32(8 * Unit) {
		exact := fullWeight * math.Exp(-float64(gap)/Unit)
		if got := float64(weightBehind(gap)); math.Abs(got/exact-1) > 0.02 {
			t.Fatalf("a gap of %d has the weight %v, not %v", gap, got, exact)
		}
	}
	if got := weightBehind(math.MaxInt32); got != 0 {
		t.Errorf("the widest gap has the weight %d", got)
	}
}

func TestSquareRootsAreRoundedDown(t *testing.T) {
	for _, root := range []int32{1, 2, 3, 4, 255, 256, 1_000_000} {
		square := int64(root) * int64(root)
		if squareRoot(square) != root || squareRoot(square-1) != root-1 {
			t.Errorf("the roots of %d and the number before are %d and %d", square, squareRoot(square), squareRoot(square-1))
		}
	}
}
