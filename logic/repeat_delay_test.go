package logic

import "testing"

// Two fingers go up and down at random. A step that no press made is a repeat.
func TestNoButtonRepeatsBeforeItHasBeenDownForTheDelay(t *testing.T) {
	resumed := 0
	for seed := range uint64(300) {
		random := NewRand(seed, PieceStream)
		timing := Repeat{Delay: int32(1 + random.Intn(15)), Every: int32(random.Intn(4))}
		repeater := Repeater{Recharges: random.Chance(20)}
		pressedAt := map[Buttons]int32{}
		var held Buttons
		for tick := range int32(300) {
			var pressed Buttons
			for _, button := range []Buttons{Left, Right} {
				if random.Chance(12) {
					held ^= button
					pressed |= held & button
					pressedAt[button] = tick
				}
			}
			step := repeater.Step(Pad{Held: held, Pressed: pressed}, Left, Right, timing)
			stepped := Left.If(step < 0) | Right.If(step > 0)
			if stepped == 0 || pressed.Has(stepped) {
				continue
			}
			if down := tick - pressedAt[stepped]; down < timing.Delay {
				t.Fatalf("seed %d, tick %d: a button repeats after %d ticks, with a delay of %d", seed, tick, down, timing.Delay)
			}
			if pressedAt[Sideways&^stepped] > pressedAt[stepped] {
				resumed++
			}
		}
	}
	if resumed == 0 {
		t.Error("no button ever went on after the other was released")
	}
}
