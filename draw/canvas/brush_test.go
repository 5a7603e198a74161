package canvas

import (
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"
)

// inked is the area that a drawing covers on a sheet that reaches 200 from its origin.
func inked(draw func(Brush)) (area float64) {
	s := newSheet(image.Rect(-200, -200, 200, 200))
	draw(Brush{sheet: s, transform: identity})
	for _, p := range s.pixels {
		area += float64(p>>24) / 255
	}
	return area
}

func TestShapesCoverTheirAreaHoweverTheyLie(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		turn, mirror := rapid.Float32Range(0, 360).Draw(t, "turn"), rapid.SampledFrom([]float32{-1, 1}).Draw(t, "mirror")
		for name, c := range map[string]struct {
			shape Shape
			area  float64
		}{
			"circle":                       {Circle(9, 9, 60), math.Pi * 3600},
			"grown square":                 {Box(-40, -40, 80, 80, 0).Grown(10), 6400 + 3200 + math.Pi*100},
			"stroke":                       {Path("M-50 0 L50 0").Line(20), 2000 + math.Pi*100},
			"ring":                         {Circle(0, 0, 50).Line(10), math.Pi * 1000},
			"a stroke wider than its bend": {Circle(0, 0, 8).Line(64), math.Pi * 1600},
			"opposed and overlapping":      {Path("M0 0 L60 0 60 60 0 60 M30 0 L30 60 90 60 90 0"), 5400},
			"parabola":                     {Path("M-60 0 Q0 120 60 0"), 4800},
			"far beyond the sheet":         {Polygon(-6e4, 0, 6e4, 0, 6e4, 6e4, -6e4, 6e4), 80_000},
		} {
			if got := inked(func(b Brush) { b.Turned(turn).Stretched(mirror, 1).Fill(c.shape, White) }); math.Abs(got/c.area-1) > 0.02 {
				t.Fatalf("%s covers %.0f, want %.0f", name, got, c.area)
			}
		}
	})
}

func TestClipsNest(t *testing.T) {
	got := inked(func(b Brush) {
		b.Inside(Box(0, 0, 100, 100, 0)).Inside(Box(50, -50, 100, 100, 0)).Fill(Circle(0, 0, 190), White)
	})
	if math.Abs(got-2500) > 25 {
		t.Errorf("%.0f is covered, want 2500", got)
	}
}
