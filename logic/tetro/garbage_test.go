package tetro

import (
	"math/bits"
	"testing"

	"rensa/logic"
)

func TestGarbageRisesBetweenPiecesTenAtATime(t *testing.T) {
	g := newGame(t, modern(), "OO")
	g.Step(logic.Tap(logic.HardDrop), 13, nil)
	equal(t, "taken in the tick of the lock", g.Status().Taken, 0)
	equal(t, "taken before the next piece", g.await(13), 10)
	g.wantEvents(logic.EventGarbage, 10)
	equal(t, "the lifted piece", g.Cell(4, 10), O)
	for y := range 10 {
		equal(t, "cells in a line", bits.OnesCount16(g.grid.Row(y)), Width-1)
	}
}

func TestGarbageCanWaitForACombo(t *testing.T) {
	for waits, want := range map[bool]int32{false: 2, true: 0} {
		rules := modern()
		rules.GarbageWaits = waits
		g := newGame(t, rules, "I", well)
		g.dropUpright()
		equal(t, "taken after a clear", g.await(2), want)
	}
}

func TestGarbageThroughTheCeilingLoses(t *testing.T) {
	for _, rules := range []Rules{modern(), classic(600)} {
		for due, spilled := range map[int32]int32{3: 0, 5: 2} {
			g := newGame(t, rules, "OO", repeated("#.........", rules.Ceiling()-3)...)
			g.drop()
			g.Step(logic.Pad{}, due, nil)
			equal(t, "taken", g.Status().Taken, due)
			equal(t, "spilled", g.Status().Spilled, spilled)
			equal(t, "lost", g.Status().Outcome == logic.Lost, spilled > 0)
		}
	}
}

func TestHolesMoveInAbout27PercentOfLines(t *testing.T) {
	moves := 0
	for seed := range uint64(1000) {
		b := New(modern(), logic.Start{Seed: seed, GarbageRows: 11})
		for y := range 10 {
			if b.grid.Row(y) != b.grid.Row(y+1) {
				moves++
			}
		}
	}
	if moves < 2550 || moves > 2850 {
		t.Errorf("the hole moved in %d of 10000 lines", moves)
	}
}

func TestFloodComesOnlyInVersus(t *testing.T) {
	rules := modern()
	rules.FloodAfter, rules.FloodEvery = 1, 100
	for versus, want := range map[bool][]int32{false: nil, true: {3}} {
		g := waitingGame(t, rules, logic.Start{Versus: versus}, "O")
		g.idle(1 + 60 + 100 + 95)
		equal(t, "flooding", g.Flooding(), versus)
		g.drop()
		equal(t, "taken from the tray", g.await(0), 0)
		g.wantEvents(logic.EventGarbage, want...)
	}
}
