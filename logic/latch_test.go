package logic

import (
	"math/bits"
	"testing"

	"pgregory.net/rapid"
)

func TestLatchHandsOutPresses(t *testing.T) {
	for _, c := range []struct {
		name    string
		presses []Buttons
		held    Buttons
		want    []Pad
	}{
		{"a tap shorter than a tick is not lost", []Buttons{Left}, 0, []Pad{Tap(Left), {}}},
		{"a held button is pressed once", []Buttons{Left}, Left, []Pad{Push(Left), {Held: Left}}},
		{"two taps get a tick each", []Buttons{Left, Left}, 0, []Pad{Tap(Left), Tap(Left), {}}},
		{"a move and a turn share a tick", []Buttons{Left, Clockwise}, 0, []Pad{Tap(Left | Clockwise), {}}},
		{"opposed turns do not cancel", []Buttons{Clockwise, Anticlockwise}, 0, []Pad{Tap(Clockwise), Tap(Anticlockwise)}},
		{"a button is not held before its press", []Buttons{Left, Right}, Sideways, []Pad{Push(Left), {Held: Sideways, Pressed: Right}}},
		{"a move comes before its drop", []Buttons{Right, HardDrop}, 0, []Pad{Tap(Right), Tap(HardDrop)}},
		{"a move comes after its drop", []Buttons{HardDrop, Right}, 0, []Pad{Tap(HardDrop), Tap(Right)}},
		{"a turn before hold is the old piece's", []Buttons{Clockwise, Hold}, 0, []Pad{Tap(Clockwise), Tap(Hold)}},
		{"a turn after hold is the new piece's", []Buttons{Hold, Clockwise}, 0, []Pad{Tap(Hold | Clockwise)}},
		{"meaningless buttons delay nothing", []Buttons{Other, Other | Left}, 0, []Pad{Tap(Other | Left), {}}},
	} {
		t.Run(c.name, func(t *testing.T) {
			var l Latch
			for _, press := range c.presses {
				l.Press(press)
			}
			l.Hold(c.held)
			for tick, want := range c.want {
				if got := l.Take(); got != want {
					t.Errorf("tick %d: got %+v, want %+v", tick, got, want)
				}
			}
		})
	}
}

func TestLatchWithdrawsOnlyFromTheNamedPresses(t *testing.T) {
	var l Latch
	l.Press(Up | HardDrop)
	l.Press(HardDrop)
	l.Withdraw(HardDrop, Up)
	if first, second := l.Take(), l.Take(); first != Tap(Up) || second != Tap(HardDrop) {
		t.Errorf("got %+v, then %+v", first, second)
	}
}

func TestLatchCountsEveryPressExactlyOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var l Latch
		var owed [8]int
		take := func() {
			for pressed := l.Take().Pressed; pressed != 0; pressed &= pressed - 1 {
				owed[bits.TrailingZeros32(uint32(pressed))]--
			}
		}
		for _, button := range rapid.SliceOfN(rapid.IntRange(0, 7), 0, latchDepth).Draw(t, "presses") {
			l.Press(1 << button)
			owed[button]++
			if rapid.Bool().Draw(t, "a tick passes") {
				take()
			}
		}
		for range latchDepth {
			take()
		}
		if owed != [8]int{} {
			t.Fatalf("presses not handed out, by button: %v", owed)
		}
	})
}

func TestLatchDropsPressesBeyondItsDepth(t *testing.T) {
	var l Latch
	for range 10 * latchDepth {
		l.Press(Left)
	}
	ticks := 0
	for l.Take().Pressed != 0 {
		ticks++
	}
	if ticks != latchDepth {
		t.Errorf("a flood of presses lasted %d ticks, want %d", ticks, latchDepth)
	}
}
