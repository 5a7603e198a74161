package boards

import (
	"math"
	"testing"

	"rensa/draw/canvas"
	"rensa/logic"
)

func TestTheTwoSeatsMirrorEachOther(t *testing.T) {
	layouts := layout(2)
	for name, pair := range map[string][2]seatLayout{
		"wells":  {layouts[0], layouts[1]},
		"shafts": {layouts[0].withShaft(), layouts[1].withShaft()},
	} {
		left, right := pair[0], pair[1]
		for what, sum := range map[string]float32{
			"well":  left.well.X + right.well.Right(),
			"tray":  left.tray.X + right.tray.Right(),
			"next":  left.next + right.next,
			"outer": left.outer + right.outer,
			"actor": left.actor.feet.X + right.actor.feet.X,
			"race":  left.shaft.race.X + right.shaft.race.Right(),
		} {
			if sum != logic.ScreenWidth {
				t.Errorf("%s: %s is off by %v", name, what, sum-logic.ScreenWidth)
			}
		}
	}
}

func TestACellOfAnySizeIsWholePixels(t *testing.T) {
	for _, window := range [][2]int32{{640, 360}, {1001, 777}, {1366, 768}} {
		screen, err := canvas.NewOffscreen(window[0], window[1])
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(screen.Close)
		screen.Begin(false)
		scale := float64(logic.Fit(window[0], window[1]).Cell) / logic.CellSize

		for _, cell := range []float32{23, 31, 44, logic.CellSize, soloShaftCell} {
			l := seatLayout{cell: cell}
			pixels := float64(l.wholeCell(screen)) * scale
			lost := float64(cell)*scale - pixels
			if math.Abs(pixels-math.Round(pixels)) > 0.001 || lost < -0.002 || lost >= 1 {
				t.Errorf("in %v a cell of %v is %v pixels", window, cell, pixels)
			}
		}
	}
}
