package layout

import (
	"math"
	"testing"

	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
)

func TestTheTwoSeatsMirrorEachOther(t *testing.T) {
	layouts := Seats(2)
	for name, pair := range map[string][2]Seat{
		"wells":  {layouts[0], layouts[1]},
		"shafts": {layouts[0].WithShaft(), layouts[1].WithShaft()},
	} {
		left, right := pair[0], pair[1]
		for what, sum := range map[string]float32{
			"well":  left.Well.X + right.Well.Right(),
			"tray":  left.Tray.X + right.Tray.Right(),
			"next":  left.Next + right.Next,
			"outer": left.Outer + right.Outer,
			"actor": left.Actor.Feet.X + right.Actor.Feet.X,
			"race":  left.Shaft.Race.X + right.Shaft.Race.Right(),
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
			l := Seat{Cell: cell}
			pixels := float64(l.WholeCell(screen)) * scale
			lost := float64(cell)*scale - pixels
			if math.Abs(pixels-math.Round(pixels)) > 0.001 || lost < -0.002 || lost >= 1 {
				t.Errorf("in %v a cell of %v is %v pixels", window, cell, pixels)
			}
		}
	}
}

func overlaps(a, b canvas.Rect) bool {
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}

// parties returns the layouts of the seats of each kind of party.
func parties() map[string][]Seat {
	all := map[string][]Seat{}
	for name, seats := range map[string]int{"three": 3, "four": 4} {
		layouts := Seats(seats)
		for _, l := range layouts[:seats] {
			all[name] = append(all[name], l)
			all[name+" racers"] = append(all[name+" racers"], l.WithShaft())
		}
	}
	return all
}

// extent is all that a seat of a party takes up, from its tray to its plate.
func extent(l *Seat) canvas.Rect {
	left := l.Well.X - l.Frame
	return rect(left, l.Tray.Y, l.Party.Pockets.Right()-left, l.Party.Plate.Bottom()-l.Tray.Y).Grown(kit.EdgeWidth)
}

func TestTheColumnsOfAPartyAreCentredAndApart(t *testing.T) {
	for name, layouts := range parties() {
		left := extent(&layouts[0]).X
		right := logic.ScreenWidth - extent(&layouts[len(layouts)-1]).Right()
		if left != right || left < 0 {
			t.Errorf("%s: the margins are %v and %v", name, left, right)
		}
		for seat := 1; seat < len(layouts); seat++ {
			if overlaps(extent(&layouts[seat-1]), extent(&layouts[seat])) {
				t.Errorf("%s: seat %d overlaps the seat before it", name, seat)
			}
		}
	}
}

func TestThePartsOfAFightStandApartAndOnTheScreen(t *testing.T) {
	screen := rect(0, 0, logic.ScreenWidth, logic.ScreenHeight)
	timeline := kit.Box(view.Timeline)
	transport := rect(timeline.X-18, 8, timeline.W+36, 56)
	for seats := 1; seats <= logic.MaxSeats; seats++ {
		f := NewFight(seats, min(seats, 2)).UnderTransport()
		parts := []canvas.Rect{f.Gauge, f.Hearts, f.Health, f.Giant, f.Card, transport}
		for _, seat := range f.Seats[:seats] {
			parts = append(parts, seat.Well.Grown(seat.Frame), seat.Tray, seat.Party.Pockets, seat.Party.Plate)
		}

		for i, a := range parts {
			if !screen.Holds(pt(a.X, a.Y)) || !screen.Holds(pt(a.Right(), a.Bottom())) {
				t.Errorf("of %d seats, %v leaves the screen", seats, a)
			}
			for _, b := range parts[:i] {
				if a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom() {
					t.Errorf("of %d seats, %v overlaps %v", seats, a, b)
				}
			}
		}
	}
}
