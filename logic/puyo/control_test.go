package puyo

import (
	"testing"

	"pgregory.net/rapid"

	"rensa/logic"
)

const (
	left, right, down = logic.Left, logic.Right, logic.Down
	cw, acw, drop     = logic.Clockwise, logic.Anticlockwise, logic.HardDrop
)

func TestPairTurnsAboutItsPivot(t *testing.T) {
	underBoth(t, func(t *testing.T, rules Rules) {
		r := newRig(t, rules, "RG")
		r.wantPair(2, 11, FacingUp)
		for _, want := range [][2]int8{{3, 11}, {2, 10}, {1, 11}, {2, 12}} {
			r.tap(cw)
			x, y := r.control.Piece.Partner()
			wantEqual(t, "partner", [2]int8{x, y}, want)
		}
		r.tap(acw)
		r.wantPair(2, 11, FacingLeft)
	})
}

func TestBlockedMovesAndTurns(t *testing.T) {
	type presses = []logic.Buttons
	for _, c := range []struct {
		name    string
		rows    []string
		presses presses
		want    Piece
	}{
		{"the left wall stops a move", nil, presses{left, left, left}, Piece{X: 0, Y: 11}},
		{"the right wall stops the partner", nil, presses{cw, right, right, right}, Piece{X: 4, Y: 11, Facing: FacingRight}},
		{"a puyo stops a move", stack(12, ".O...."), presses{left}, Piece{X: 2, Y: 11}},
		{"the left wall pushes", nil, presses{left, left, acw}, Piece{X: 1, Y: 11, Facing: FacingLeft}},
		{"the right wall pushes", nil, presses{right, right, right, cw}, Piece{X: 4, Y: 11, Facing: FacingRight}},
		{"a puyo pushes sideways", stack(12, "...O.."), presses{cw}, Piece{X: 1, Y: 11, Facing: FacingRight}},
		{"the ground pushes up", stack(11, "..O..."), presses{cw, cw}, Piece{X: 2, Y: 12, Facing: FacingDown}},
		{"one press does nothing in a well", stack(12, ".O.O.."), presses{cw}, Piece{X: 2, Y: 11}},
		{"two flip the pair", stack(12, ".O.O.."), presses{cw, cw}, Piece{X: 2, Y: 12, Facing: FacingDown}},
		{"whichever buttons they are", stack(12, ".O.O.."), presses{cw, acw}, Piece{X: 2, Y: 12, Facing: FacingDown}},
		{"a third only begins the next flip", stack(13, ".O.O.."), presses{cw, cw, cw}, Piece{X: 2, Y: 12, Facing: FacingDown}},
		{"a fourth flips it back", stack(13, ".O.O.."), presses{cw, cw, cw, cw}, Piece{X: 2, Y: 11}},
		{"the turn comes before the move", stack(12, "...O.."), presses{cw | left}, Piece{X: 0, Y: 11, Facing: FacingRight}},
	} {
		t.Run(c.name, func(t *testing.T) {
			underBoth(t, func(t *testing.T, rules Rules) {
				r := newRig(t, rules, "RG", c.rows...)
				r.tap(c.presses...)
				r.wantPair(c.want.X, c.want.Y, c.want.Facing)
			})
		})
	}
}

func TestSecondPressFlipsWithinTwentyTicks(t *testing.T) {
	underBoth(t, func(t *testing.T, rules Rules) {
		for gap, want := range map[int]Facing{20: FacingDown, 21: FacingUp} {
			r := newRig(t, rules, "RG", stack(12, ".O.O..")...)
			r.tap(cw)
			r.wait(gap - 1)
			r.tap(cw)
			wantEqual(t, "facing", r.control.Piece.Facing, want)
		}
	})
}

func TestFallingPace(t *testing.T) {
	for _, c := range []struct {
		preset string
		held   logic.Buttons
		ticks  int
	}{
		{"classic", 0, 30}, {"classic", down, 2}, {"classic", down | left, 2},
		{"tsu", 0, 16}, {"tsu", down, 2}, {"tsu", down | left, 16},
		{"solo", 0, 60}, {"solo", down, 3},
	} {
		rules, _ := Preset(c.preset)
		r := newRig(t, rules, "RG")
		for tick := 1; tick <= 11*c.ticks; tick++ {
			r.hold(c.held, 1)
			if int(r.control.Piece.Y) != SpawnY-tick/c.ticks {
				t.Fatalf("%s, holding %b: row %d after %d ticks", c.preset, c.held, r.control.Piece.Y, tick)
			}
		}
	}
}

func TestHoldingADirectionRepeats(t *testing.T) {
	for preset, want := range map[string][]int32{"classic": {1, 11, 13}, "tsu": {1, 9, 11}} {
		rules, _ := Preset(preset)
		r := newRig(t, rules, "RG")
		r.step(logic.Push(right))
		r.hold(right, 30)
		r.wantTimes(logic.EventMove, want...)
	}
}

func TestHeldDirectionResumesAfterATap(t *testing.T) {
	r := newRig(t, Classic(), "RG")
	r.step(logic.Push(right))
	r.hold(right, 20)
	r.step(logic.Pad{Held: right, Pressed: left})
	r.wantPair(4, 11, FacingUp)
	r.hold(right, 11)
	r.wantPair(5, 10, FacingUp)
}

func TestAutoRepeatChargesInTheCountdownAndBetweenPairs(t *testing.T) {
	r := &rig{Board: New(Classic(), logic.Start{Countdown: 120}), t: t}
	r.step(logic.Push(left))
	r.until(logic.EventSpawn, left)
	for range 2 {
		r.hold(left, 4)
		r.wantPair(0, 11, FacingUp)
		r.until(logic.EventSpawn, left|down)
	}
}

func TestPressJustBeforeAPairCountsOnce(t *testing.T) {
	r := newRig(t, Classic(), "RG")
	r.place()
	r.tap(left, cw)
	r.until(logic.EventSpawn, 0)
	r.wait(20)
	r.wantPair(1, 11, FacingRight)
}

func TestEarlyPressAndItsRepeatAreOneMoveInATick(t *testing.T) {
	r := newRig(t, Tsu(), "RG")
	spawn := r.place() + 32
	r.wait(32 - 8)
	r.step(logic.Push(right))
	r.hold(right, 10)
	r.wantTimes(logic.EventMove, spawn+1, spawn+3)
}

func TestTapInTheCountdownIsForgottenUnlessInItsLastTick(t *testing.T) {
	r := &rig{Board: New(Classic(), logic.Start{Countdown: 2}), t: t}
	r.tap(cw, left, 0)
	r.wantPair(1, 11, FacingUp)
}

func TestHardDrop(t *testing.T) {
	t.Run("is ignored for six ticks, then lands and locks at once", func(t *testing.T) {
		r := newRig(t, Classic(), "RG", "..B...")
		r.tap(drop, drop, drop, drop, drop, drop, drop)
		r.wantTimes(logic.EventLock, 7)
		r.wantField("..G...", "..R...", "..B...")
	})
	t.Run("needs a fresh press", func(t *testing.T) {
		r := newRig(t, Classic(), "RG")
		r.wait(6)
		r.step(logic.Push(drop))
		r.hold(drop, 100)
		r.wantTimes(logic.EventLock, 7)
	})
	t.Run("is never kept for the next pair", func(t *testing.T) {
		r := newRig(t, Classic(), "RG")
		lock := r.place()
		for range 8 + HardDropGuard {
			r.tap(drop)
		}
		r.wait(100)
		r.wantTimes(logic.EventLock, lock)
	})
	t.Run("lands where the pair was, and leaves a move of its tick to the next", func(t *testing.T) {
		r := newRig(t, Classic(), "RG")
		r.wait(6)
		r.tap(drop | right)
		r.wantField("..G...", "..R...")
		r.until(logic.EventSpawn, 0)
		r.wait(1)
		r.wantPair(3, 11, FacingUp)
	})
	t.Run("is off in tsu", func(t *testing.T) {
		r := newRig(t, Tsu(), "RG")
		r.wait(10)
		r.tap(drop)
		r.wantPair(2, 11, FacingUp)
	})
}

func TestNoGravityLeavesOnlySoftDrop(t *testing.T) {
	r := newRig(t, Classic(), "RG")
	r.SetFallTicks(0)
	r.wait(1000)
	r.wantPair(2, 11, FacingUp)
	r.hold(down, 6)
	r.wantPair(2, 8, FacingUp)
}

func TestFallenShowsTheWayToTheNextRow(t *testing.T) {
	r := newRig(t, Classic(), "RG", stack(10, "..O...")...)
	r.wait(10)
	part, whole := r.control.Fallen(&r.rules)
	wantEqual(t, "thirds of a row", 3*part, whole)
	r.wait(25)
	part, _ = r.control.Fallen(&r.rules)
	wantEqual(t, "on the ground", part, 0)
}

// Whatever short pattern of buttons is repeated, on whatever ground, the pair
// stays clear of walls and puyos, and it locks, on the ground.
func TestNoButtonsKeepAPairUpOrPassThroughAnything(t *testing.T) {
	underBoth(t, func(t *testing.T, rules Rules) {
		rapid.Check(t, func(t *rapid.T) {
			var f Field
			for x := range Width {
				tallest := Height
				if x == SpawnX {
					tallest = SpawnY
				}
				for range rapid.IntRange(0, tallest).Draw(t, "height") {
					f.Drop(x, Garbage)
				}
			}
			buttons := rapid.SampledFrom([]logic.Buttons{0, left, right, cw, acw, left | cw, left | acw, right | cw, right | acw})
			for range 30 {
				steerUntilLocked(t, &rules, &f, rapid.SliceOfN(buttons, 1, 8).Draw(t, "pattern"))
			}
		})
	})
}

func steerUntilLocked(t *rapid.T, rules *Rules, f *Field, pattern []logic.Buttons) {
	var c Control
	c.Begin(NewPair(Colours{Red, Green}), rules.FallTicks)
	for tick := range 20 * logic.TicksPerSecond {
		locks := c.Step(rules, f, logic.Tap(pattern[tick%len(pattern)]), nil)
		partnerX, partnerY := c.Piece.Partner()
		supported := false
		for _, at := range []Spot{{int(c.Piece.X), int(c.Piece.Y)}, {int(partnerX), int(partnerY)}} {
			if at.X < 0 || at.X >= Width || at.Y < f.Top(at.X) || at.Y > Height {
				t.Fatalf("tick %d: a puyo is at %v", tick, at)
			}
			supported = supported || at.Y == f.Top(at.X)
		}
		if locks && !supported {
			t.Fatalf("tick %d: locked in the air at %+v", tick, c.Piece)
		} else if locks {
			return
		}
	}
	t.Fatal("the pair is still up after 20 seconds")
}
