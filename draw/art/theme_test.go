package art

import (
	"math"
	"testing"

	"rensa/logic/appearance"
)

type matrix [3][3]float64

func (m matrix) times(v [3]float64) (product [3]float64) {
	for row := range m {
		product[row] = m[row][0]*v[0] + m[row][1]*v[1] + m[row][2]*v[2]
	}
	return product
}

// visions turn linear RGB into what somebody sees. They are those of Machado, Oliveira and Fernandes (2009) at full
// severity.
var visions = map[string]matrix{
	"full colour":  {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
}

// toXYZ turns linear RGB into CIE XYZ, scaled so that white is 1 on each axis.
var toXYZ = matrix{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}

// seenAs returns a colour in CIELAB, as somebody with the given vision sees it.
func seenAs(c colour, vision matrix) (lab [3]float64) {
	linear := func(level uint8) float64 { return math.Pow(float64(level)/255, 2.2) }
	xyz := toXYZ.times(vision.times([3]float64{linear(c.R), linear(c.G), linear(c.B)}))
	x := math.Cbrt(xyz[0])
	y := math.Cbrt(xyz[1])
	z := math.Cbrt(xyz[2])
	return [3]float64{116*y - 16, 500 * (x - y), 200 * (y - z)}
}

// nearestSeats is the least distance in CIELAB between the colours of two seats.
func nearestSeats(look appearance.Look, vision matrix) float64 {
	fills := NewTheme(look).SeatFills
	nearest := math.Inf(1)
	for i, fill := range fills {
		for _, other := range fills[:i] {
			a := seenAs(fill, vision)
			b := seenAs(other, vision)
			nearest = min(nearest, math.Hypot(a[0]-b[0], math.Hypot(a[1]-b[1], a[2]-b[2])))
		}
	}
	return nearest
}

func TestTheColourBlindPaletteTellsTheSeatsApart(t *testing.T) {
	const clearlyApart = 30
	for name, vision := range visions {
		distance := nearestSeats(appearance.Look{ColourBlind: true}, vision)
		t.Logf("%s: %.0f, and %.0f in the usual palette", name, distance, nearestSeats(appearance.Look{}, vision))
		if distance < clearlyApart {
			t.Errorf("with %s, two seats are only %.0f apart", name, distance)
		}
	}
}
