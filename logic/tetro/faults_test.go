package tetro

import (
	"slices"
	"testing"

	"rensa/logic"
)

// Each test here guards against a fault that players have met in other games.

func TestHeldDirectionResumesAfterATapTheOtherWay(t *testing.T) {
	g := newGame(t, modern(), "T")
	g.step(logic.Push(logic.Right))
	g.step(logic.Pad{Held: logic.Sideways, Pressed: logic.Left})
	g.keep(logic.Sideways, 9)
	g.wantEvents(logic.EventMove, 1, -1, -1)
	g.keep(logic.Right, 5)
	g.wantEvents(logic.EventMove, 1, -1, -1, 1, 1)
}

func TestRepeatChargesBeforeThePiece(t *testing.T) {
	g := waitingGame(t, modern(), logic.Start{Countdown: 60}, "TT")
	g.step(logic.Push(logic.Left))
	g.keep(logic.Left, 58)
	g.wantEvents(logic.EventSpawn)
	g.keep(logic.Left, 5)
	equal(t, "column five ticks after the countdown", g.fall.X, 0)

	g.step(logic.Pad{Held: logic.Left, Pressed: logic.HardDrop})
	g.keep(logic.Left, 7+5)
	equal(t, "column five ticks after the entry delay", g.fall.X, 0)
}

func TestLastResetNeverLocksInTheAir(t *testing.T) {
	g := newGame(t, modern(), "O", repeated("#####.....", 3)...)
	g.land()
	for range 7 {
		g.tap(logic.Left, logic.Right)
	}
	g.tap(logic.Clockwise | logic.Right)
	equal(t, "phase over the edge", g.Phase(), Falling)
	g.ticksToLock(nothing)
	g.wantStack(
		"#####.....",
		"#####OO...",
		"#####OO...",
	)
}

func TestSlidingOverAGapCannotStall(t *testing.T) {
	g := newGame(t, modern(), "O", repeated("#####..###", 2)...)
	g.land()
	ticks := g.ticksToLock(func(tick int) logic.Buttons { return [...]logic.Buttons{logic.Right, 0, logic.Left, 0}[tick%4] })
	equal(t, "ticks until the 16th shift finds ground", ticks, 31)
}

func TestSpinningAtAWallDoesNotStopGravity(t *testing.T) {
	g := newGame(t, modern(), "T")
	g.tap(logic.Left, logic.Left, logic.Left)
	for range 300 {
		g.tap(logic.Clockwise | logic.Left)
	}
	equal(t, "row after five seconds", g.bottom(), 14)
	g.ticksToLock(func(int) logic.Buttons { return logic.Clockwise | logic.Left })
	equal(t, "row at the lock", g.bottom(), 0)
}

func TestLateHardDropSparesTheNextPiece(t *testing.T) {
	for _, rules := range []Rules{modern(), classic(600)} {
		g := newGame(t, rules, "OO")
		g.ticksToLock(nothing)
		for range rules.EntryDelay - 1 + rules.LateDropGuard {
			g.tap(logic.HardDrop)
		}
		g.keep(logic.HardDrop, 1)
		equal(t, "pieces after presses within the guard", g.Status().Pieces, 1)
		g.tap(logic.HardDrop)
		equal(t, "pieces after a fresh press", g.Status().Pieces, 2)
	}
}

func TestBouncingHardDropDropsOnePiece(t *testing.T) {
	for _, rules := range []Rules{modern(), classic(600)} {
		g := newGame(t, rules, "OO")
		g.tap(slices.Repeat([]logic.Buttons{logic.HardDrop}, 7)...)
		g.keep(logic.HardDrop, 30)
		equal(t, "pieces", g.Status().Pieces, 1)
	}
}

func TestTurnWithOrAfterHoldTurnsTheNewPiece(t *testing.T) {
	for _, buttons := range [][]logic.Buttons{{logic.Hold | logic.Clockwise}, {logic.Hold, logic.Clockwise}} {
		g := newGame(t, modern(), "ST")
		g.tap(buttons...)
		equal(t, "piece", g.fall.Piece, Piece{Kind: T, State: 1, X: 3, Y: 18})
	}
}

func TestHoldWithATurnTurnsOnce(t *testing.T) {
	g := newGame(t, modern(), "OST")
	g.drop()
	g.step(logic.Push(logic.Hold | logic.Clockwise))
	g.keep(logic.Hold|logic.Clockwise, 20)
	g.wantEvents(logic.EventRotate, 1)
	equal(t, "piece", g.fall.Piece, Piece{Kind: T, State: 1, X: 3, Y: 18})
}

func TestHoldWithAFullSlotLeavesTheQueueAlone(t *testing.T) {
	g := newGame(t, modern(), "STIO")
	g.drop(logic.Hold)
	g.await(0)
	before := g.queue
	g.tap(logic.Hold)
	equal(t, "queue", g.queue, before)
	equal(t, "piece", g.fall.Piece, Piece{Kind: S, X: 3, Y: 18})
	equal(t, "held", g.held, I)
}

func TestShiftWithHardDropMovesTheNextPiece(t *testing.T) {
	g := newGame(t, modern(), "OT")
	ghost, _ := g.Ghost()
	g.tap(logic.HardDrop | logic.Left)
	equal(t, "locked piece", g.fall.Piece, ghost)
	g.drop()
	g.wantStack(
		"...T......",
		"..TTT.....",
		"....OO....",
		"....OO....",
	)
}
