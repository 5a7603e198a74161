package puyo

import (
	"testing"

	"rensa/logic"
)

// platform is ground on which a pair stands from its first tick.
func platform() []string { return stack(11, "OOOOOO") }

func TestLockDelayCountsTicksNotFalls(t *testing.T) {
	for _, c := range []struct {
		preset string
		held   logic.Buttons
		want   int32
	}{
		{"classic", 0, 11*30 + 12},
		{"classic", down, 11*2 + 12},
		{"solo", 0, 11*60 + 12},
		{"tsu", 0, 11*16 + 32},
		{"tsu", down, 11 * 2},
	} {
		rules, _ := Preset(c.preset)
		wantEqual(t, c.preset, newRig(t, rules, "RG").until(logic.EventLock, c.held), c.want)
	}
}

func TestMovesAndTurnsRestartTheLockEightTimes(t *testing.T) {
	for name, buttons := range map[string][2]logic.Buttons{"moves": {left, right}, "turns": {cw, acw}} {
		for presses, want := range map[int]int32{0: 13, 1: 10 + 12, 8: 80 + 12, 9: 80 + 12} {
			r := newRig(t, Classic(), "RG", platform()...)
			for i := range presses {
				r.wait(9)
				r.tap(buttons[i%2])
			}
			wantEqual(t, name, r.until(logic.EventLock, 0), want)
		}
	}
}

func TestRefusedMovesAndTurnsRestartNothing(t *testing.T) {
	r := newRig(t, Classic(), "RG", stack(11, "OOOOOO", ".O.O..")...)
	r.wait(8)
	r.tap(left, right, cw)
	wantEqual(t, "lock", r.until(logic.EventLock, 0), 13)
}

func TestPairWithNoRestartsLeftDoesNotLockInTheAir(t *testing.T) {
	r := newRig(t, Classic(), "RG", stack(11, "OOO...")...)
	r.tap(0, left, right, left, right, left, right, left, right)
	r.wait(11)
	r.tap(right)
	r.until(logic.EventLock, 0)
	r.wantPair(3, 0, FacingUp)
}

func TestSpinningAgainstAWallDoesNotSlowTheFall(t *testing.T) {
	underBoth(t, func(t *testing.T, rules Rules) {
		r := newRig(t, rules, "RG")
		for range 5 * rules.FallTicks {
			r.tap(left | cw)
		}
		wantEqual(t, "row", r.control.Piece.Y, SpawnY-5)
	})
}

func TestOverhangingHalfFalls(t *testing.T) {
	underBoth(t, func(t *testing.T, rules Rules) {
		r := newRig(t, rules, "RG", stack(3, "..O...")...)
		r.tap(cw)
		r.place()
		r.wantField(
			"..R...",
			"..O...",
			"..O...",
			"..OG..",
		)
		rows, landed := r.Falls().At(3, 0)
		wantEqual(t, "rows fallen", rows, 3)
		wantEqual(t, "landed", landed, true)
	})
}

func TestOverhangingHalfFallsBeforeAnythingPops(t *testing.T) {
	r := newRig(t, Classic(), "RR",
		".R....",
		".RO...",
		".BO...",
	)
	r.tap(cw)
	r.until(logic.EventSpawn, 0)
	r.wantField(
		".RR...",
		".RO...",
		".BOR..",
	)
}

func TestTsuMovesRestartNothing(t *testing.T) {
	r := newRig(t, Tsu(), "RG", platform()...)
	for range 20 {
		r.tap(left, right)
	}
	r.wantTimes(logic.EventLock, 33)
}

func TestTsuLocksAtTheEighthTouchdown(t *testing.T) {
	r := newRig(t, Tsu(), "RG", stack(11, "..O...")...)
	r.wait(1)
	for range 7 {
		r.tap(right, left)
	}
	r.wantTimes(logic.EventLock, 15)
}

func TestTsuFloorKickLeavesHalfARowToFall(t *testing.T) {
	r := newRig(t, Tsu(), "RG", platform()...)
	r.tap(cw, cw, cw)
	r.wait(6)
	r.wantPair(2, 12, FacingLeft)
	r.wait(1)
	r.wantPair(2, 11, FacingLeft)
}

func TestOnlyTsuHasAFourteenthRow(t *testing.T) {
	for preset, want := range map[string]Facing{"classic": FacingLeft, "tsu": FacingUp} {
		rules, _ := Preset(preset)
		r := newRig(t, rules, "RG", platform()...)
		r.tap(cw, cw, cw, cw)
		r.wantPair(2, 12, want)
	}
}

func TestTsuLosesWhatLocksInTheFourteenthRow(t *testing.T) {
	r := newRig(t, Tsu(), "RG", stack(11, "OOOOOO", "O.....")...)
	r.tap(cw, cw, left, left, cw, cw)
	r.wantPair(1, 12, FacingUp)
	r.tap(left)
	r.until(logic.EventSpawn, 0)
	r.wantField(stack(11, "OOOOOO", "R.....", "O.....")...)
}

func TestTsuNeverLiftsThePivotToTheFourteenthRow(t *testing.T) {
	rules := Tsu()
	ledge, well := fieldOf(t, stack(12, "OO....")...), fieldOf(t, stack(13, "O.O...")...)
	if p, ok := (Piece{X: 0, Y: 12, Facing: FacingRight}).turned(&ledge, &rules, 1); ok {
		t.Errorf("kicked to %+v", p)
	}
	if p, ok := (Piece{X: 1, Y: 12}).flipped(&well, &rules); ok {
		t.Errorf("flipped to %+v", p)
	}
}

func TestReach(t *testing.T) {
	for _, c := range []struct {
		name       string
		rows       []string
		placements int
	}{
		{"an open field", nil, 22},
		{"a column of 13 cannot be crossed", stack(13, "...O.."), 10},
		{"nor one of 12 without a lift", stack(12, "...O.."), 10},
		{"a kick off a column of 11 is one", stack(11, "..OO..", "...O.."), 21},
		{"so is a flip in a well", stack(12, ".O.O.."), 20},
	} {
		rules, f := Tsu(), fieldOf(t, c.rows...)
		seen, placements := map[Piece]bool{}, map[Piece]bool{}
		var visit func(Piece, bool)
		visit = func(p Piece, allowed bool) {
			if !allowed || seen[p] || !p.Fits(&f, &rules) {
				return
			}
			seen[p], placements[Piece{X: p.X, Facing: p.Facing}] = true, true
			for _, direction := range []int8{-1, 1} {
				visit(p.Moved(direction, 0), true)
				turned, ok := p.turned(&f, &rules, direction)
				if !ok {
					turned, ok = p.flipped(&f, &rules)
				}
				visit(turned, ok)
			}
			visit(p.Moved(0, -1), true)
		}
		visit(NewPair(Colours{}), true)
		wantEqual(t, c.name, len(placements), c.placements)
	}
}
