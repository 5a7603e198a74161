package match_test

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/puyo"
)

const down = logic.Down

func TestEachPairMovesByItself(t *testing.T) {
	underBoth(t, func(t *testing.T, r *rig) {
		r.step(logic.Push(logic.Left), logic.Push(logic.Right))
		r.until(logic.EventLock, 0, logic.Left, logic.Right)
		r.wantAmounts(logic.EventMove, 0, -1, -1)
		r.wantAmounts(logic.EventMove, 1, 1, 1, 1)
		wantEqual(t, "P1's first column", r.state(0).Field.Top(0), 2)
		wantEqual(t, "P2's last column", r.state(1).Field.Top(5), 2)
	})
}

func TestSoftDropLocksSoonerOnTopOfWhatIsThere(t *testing.T) {
	underBoth(t, func(t *testing.T, r *rig) {
		for seat := range 2 {
			r.setField(seat, "..O...", "..O...")
		}
		pair := r.state(0).Control.Piece
		r.until(logic.EventLock, 0, down, 0)
		field := r.state(0).Field
		wantEqual(t, "third and fourth row", puyo.Colours{field.At(2, 2), field.At(2, 3)}, pair.Colours)
		wantEqual(t, "pairs that P2 has locked", r.Status[1].Pieces, 0)
	})
}

func TestChainShowsOnTheOtherTrayLinkByLink(t *testing.T) {
	for seat, totals := range map[string][]int32{"puyo:classic": {1, 4}, "puyo:tsu": {0, 5}} {
		r := newRig(t, versus(seat))
		r.setField(0, twoLinks()...)
		for _, total := range totals {
			r.until(logic.EventPop, 0, down, 0)
			r.wantTrays(logic.Tray{}, logic.Tray{Pending: total})
		}
		r.wait(int(r.state(0).Rules.PopTicks) - 1)
		r.wantTrays(logic.Tray{}, logic.Tray{Pending: totals[1]})
		r.wait(1)
		r.wantTrays(logic.Tray{}, logic.Tray{Due: totals[1]})
	}
}

func TestAttacksOfFiveAndThreeLeaveTwo(t *testing.T) {
	for name, late := range map[string][2]int{"in one tick": {}, "five first": {0, 1}, "three first": {1, 0}} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, versus("puyo:classic"))
			r.setField(0, oneLink(5)...)
			r.setField(1, oneLink(3)...)
			r.wait(puyo.HardDropGuard)
			var pads [2][2]logic.Pad
			pads[late[0]][0], pads[late[1]][1] = logic.Tap(logic.HardDrop), logic.Tap(logic.HardDrop)
			r.step(pads[0][0], pads[0][1])
			r.step(pads[1][0], pads[1][1])
			r.wantTrays(logic.Tray{}, logic.Tray{Pending: 2})
		})
	}
}

func TestGarbageIsInTheFieldAtTheLockAndPlayGoesOn(t *testing.T) {
	for _, due := range []int32{10, 30} {
		r := newRig(t, versus("puyo:classic"))
		r.AddGarbage(1, due)
		r.until(logic.EventLock, 1, 0, down)
		locked := r.Tick
		wantEqual(t, "garbage", r.state(1).Field.Holding(puyo.Garbage).Count(), int(due))
		r.wantTrays(logic.Tray{}, logic.Tray{})
		r.until(logic.EventSpawn, 1, 0, 0)
		if r.Tick-locked > 10 {
			t.Errorf("the next pair came after %d ticks", r.Tick-locked)
		}
	}
}

func TestGarbageBesideAPopGoesToo(t *testing.T) {
	underBoth(t, func(t *testing.T, r *rig) {
		r.setField(0,
			"....OO",
			"...ORR",
			"O..ORR",
		)
		r.until(logic.EventSpawn, 0, down, 0)
		wantEqual(t, "garbage left", r.state(0).Field.Holding(puyo.Garbage), puyo.MaskAt(0, 0))
	})
}

func TestFullBoardLosesAndControlStops(t *testing.T) {
	for loser := range 2 {
		underBoth(t, func(t *testing.T, r *rig) {
			r.setField(loser, slices.Repeat([]string{"OOOOOO"}, 10)...)
			r.until(logic.EventRoundEnd, 1-loser, 0, 0)
			wantEqual(t, "winner", r.Winner, 2-loser)

			before, events := r.Clone(), len(r.events.List)
			r.step(logic.Push(logic.Left), logic.Push(logic.Left))
			wantEqual(t, "the round stands still", same(r.Round, before), true)
			wantEqual(t, "events", len(r.events.List), events)
		})
	}
}
