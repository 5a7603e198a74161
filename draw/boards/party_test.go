package boards

import (
	"math"
	"testing"

	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

func overlaps(a, b canvas.Rect) bool {
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}

// parties returns the layouts of the seats of each kind of party.
func parties() map[string][]seatLayout {
	all := map[string][]seatLayout{}
	for name, seats := range map[string]int{"three": 3, "four": 4} {
		layouts := layout(seats)
		for _, l := range layouts[:seats] {
			all[name] = append(all[name], l)
			all[name+" racers"] = append(all[name+" racers"], l.withShaft())
		}
	}
	return all
}

// extent is all that a seat of a party takes up, from its tray to its plate.
func extent(l *seatLayout) canvas.Rect {
	left := l.well.X - l.frame
	return rect(left, l.tray.Y, l.party.pockets.Right()-left, l.party.plate.Bottom()-l.tray.Y).Grown(kit.EdgeWidth)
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

func TestTheCellsOfAPartyAreWholePixels(t *testing.T) {
	for _, window := range [][2]int32{{640, 360}, {1001, 777}, {1366, 768}, {1920, 1080}} {
		screen, err := canvas.NewOffscreen(window[0], window[1])
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(screen.Close)
		screen.Begin(false)
		p := New(kit.New(screen), nil)
		scale := float64(logic.Fit(window[0], window[1]).Cell) / logic.CellSize

		for _, l := range layout(logic.MaxSeats) {
			for _, g := range []kit.Grid{puyoGrid(p, &seatView{layout: l}, l.well), blocksGrid(p, l.well)} {
				for _, length := range []float32{g.Size, g.Corner.X, g.Corner.Y} {
					if pixels := float64(length) * scale; math.Abs(pixels-math.Round(pixels)) > 0.01 {
						t.Errorf("in %v the grid %v has a length of %v pixels", window, g, pixels)
					}
				}
			}
		}
	}
}

// An attack may start in any corner of the sender's well.
func TestAnArcCrossesNoTrayButItsTargetAndNoOtherWell(t *testing.T) {
	const reach = 14 // of the comet's solid middle
	for _, seats := range []int{3, 4} {
		layouts := layout(seats)
		for sender := range seats {
			for target := range logic.FirstSeats(seats).Without(sender).All() {
				well := layouts[sender].well.Grown(-partyCell / 2)
				corners := []canvas.Point{
					pt(well.X, well.Y), pt(well.Right(), well.Y), pt(well.X, well.Bottom()), pt(well.Right(), well.Bottom()),
				}
				for _, from := range corners {
					one := particle{from: from, gate: layouts[sender].gateTo(target), to: layouts[target].tray.Centre()}
					for step := range 101 {
						at := arcPoint(&one, float32(step)/100)
						head := rect(at.X, at.Y, 0, 0).Grown(reach)
						for seat, l := range layouts[:seats] {
							if seat != target && overlaps(head, l.tray) || seat != sender && overlaps(head, l.well) {
								t.Fatalf("of %d seats, an arc from %d to %d crosses seat %d at %v", seats, sender, target, seat, at)
							}
						}
					}
				}
			}
		}
	}
}

func TestANumberOfColoursShowsOnlyAsAHandicap(t *testing.T) {
	for _, c := range []struct{ colours, want [3]int32 }{
		{colours: [3]int32{4, 4, 4}},
		{colours: [3]int32{3, 3, 3}},
		{colours: [3]int32{4, 3, 5}, want: [3]int32{0, 3, 5}},
	} {
		setup := match.Setup{Count: 3}
		for seat, colours := range c.colours {
			setup.Seats[seat].Rules = match.Rules{Preset: "tsu", Puyo: puyo.Tsu()}
			setup.Seats[seat].Rules.Puyo.Colours = colours
		}
		for seat, want := range c.want {
			if got := handicapColours(&setup, seat); got != want {
				t.Errorf("with %v colours, seat %d shows %d", c.colours, seat, got)
			}
		}
	}
}
