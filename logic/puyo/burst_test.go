package puyo

import (
	"testing"

	"rensa/logic"
)

// playMark presses the keys that turn the next piece, move it to its mark and drop it.
func (r *rig) playMark() {
	r.until(logic.EventSpawn, 0)
	state := r.Visible()
	mark, _ := state.Mark()
	for range mark.Piece.Facing {
		r.tap(logic.Clockwise)
	}
	for range Width {
		r.tap(logic.Left.If(r.control.Piece.X > mark.Piece.X) | logic.Right.If(r.control.Piece.X < mark.Piece.X))
	}
	r.until(logic.EventLock, logic.Down)
	for r.Resolving() {
		r.wait(1)
	}
}

func TestTheMarkFiresABurstsSeedsByItsKeys(t *testing.T) {
	underBoth(t, func(t *testing.T, rules Rules) {
		var seeds, whole int
		for number := range int32(60) {
			rules.Colours = 3 + number%3
			r := newRig(t, rules, "RG")
			r.BeginBurst(number)
			for range 6 {
				links := r.fever.SeedLinks
				wantEqual(t, "the trigger's colour", r.fever.Trigger.Colour, r.next[0][0])
				r.playMark()
				seeds++
				if r.chain.Links >= links {
					whole++
				}
				for r.burst.misses > 0 {
					r.playMark()
				}
			}
		}
		t.Logf("%d of %d seeds are fired whole by their first piece", whole, seeds)
		wantEqual(t, "seeds that the first piece fires whole", whole, seeds)
	})
}

func TestABurstCannotBeLost(t *testing.T) {
	r := newRig(t, Classic(), "RG")
	r.BeginBurst(1)
	r.hold(logic.Down, 60*logic.TicksPerSecond)
	wantEqual(t, "outcome", r.Status().Outcome, logic.Playing)
	if seeds := len(r.times(logic.EventSeed)); int32(seeds) < r.Status().Pieces/burstTries {
		t.Errorf("%d pieces were dealt only %d seeds", r.Status().Pieces, seeds)
	}
}

func TestACaveInRaisesWholeRowsAndDropsTheRest(t *testing.T) {
	board := New(Classic(), logic.Start{})
	board.SetField(fieldOf(t, "R.....", "GB...."))
	board.SetCavingIn(true)
	board.takeGarbage(2*Width+1, nil)

	wantEqual(t, "the two lowest rows", board.field.Holding(Garbage).And(Rows(2)), Rows(2))
	wantEqual(t, "garbage", board.field.Holding(Garbage).Count(), 2*Width+1)
	wantEqual(t, "the raised puyos", [...]Cell{board.field.At(0, 2), board.field.At(0, 3), board.field.At(1, 2)}, [...]Cell{Green, Red, Blue})
	wantEqual(t, "rows that are shown rising", board.Falls().Risen, 2)
	wantEqual(t, "taken", board.Status().Taken, 2*Width+1)
}
