package evolve

import (
	"io"
	"math"
	"testing"
)

func TestItClimbsANoisyHill(t *testing.T) {
	o := Options{Generations: 60, Trials: 20, Spread: 10, Rate: 2}
	got := o.Run([]int32{0, 0}, io.Discard, func(w []int32, seed uint64) float64 {
		return float64(seed%1000) - math.Hypot(float64(w[0]-120), float64(w[1]+40))
	})
	if math.Hypot(float64(got[0]-120), float64(got[1]+40)) > 10 {
		t.Errorf("it ended at %v, and the top is at [120 -40]", got)
	}
}
