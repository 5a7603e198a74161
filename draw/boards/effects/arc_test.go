package effects

import (
	"testing"

	"rensa/draw/boards/layout"
	"rensa/draw/canvas"
	"rensa/logic"
)

// An attack may start in any corner of the sender's well.
func TestAnArcCrossesNoTrayButItsTargetAndNoOtherWell(t *testing.T) {
	const reach = 14 // of the comet's solid middle
	for _, seats := range []int{3, 4} {
		layouts := layout.Seats(seats)
		for sender := range seats {
			for target := range logic.FirstSeats(seats).Without(sender).All() {
				well := layouts[sender].Well.Grown(-layouts[sender].Cell / 2)
				corners := []canvas.Point{
					pt(well.X, well.Y), pt(well.Right(), well.Y), pt(well.X, well.Bottom()), pt(well.Right(), well.Bottom()),
				}
				for _, from := range corners {
					one := Particle{From: from, Gate: layouts[sender].GateTo(target), To: layouts[target].Tray.Centre()}
					for step := range 101 {
						at := arcPoint(&one, float32(step)/100)
						head := canvas.Rect{X: at.X, Y: at.Y}.Grown(reach)
						for seat, l := range layouts[:seats] {
							if seat != target && overlaps(head, l.Tray) || seat != sender && overlaps(head, l.Well) {
								t.Fatalf("of %d seats, an arc from %d to %d crosses seat %d at %v", seats, sender, target, seat, at)
							}
						}
					}
				}
			}
		}
	}
}

func overlaps(a, b canvas.Rect) bool {
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}
