package cpu_test

import (
	"testing"

	"rensa/logic/allocs"
	"rensa/logic/cpu"
	"rensa/logic/match"
)

func TestEachLevelOfSwapBeatsTheOneTwoBelow(t *testing.T) {
	t.Parallel()
	for _, duel := range [][2]string{{"cpu:3", "cpu:1"}, {"cpu:4", "cpu:2"}} {
		figures := measureSwap(swapDuel(t, "tsu", duel[0], duel[1]), 2)
		if figures.firstWins != figures.rounds {
			t.Errorf("%v: %s", duel, &figures)
		}
	}
}

func TestLevelThreeLeavesClearsOnBothBoardsForTheSwap(t *testing.T) {
	t.Parallel()
	figures := measureSwap(swapDuel(t, "tsu", "cpu:3", "cpu:3"), 4)
	if figures.backClears[match.Puyo] == 0 || figures.backClears[match.Tetro] < int(figures.swaps)/3 || figures.clears == 0 {
		t.Error(&figures)
	}
}

func TestTheCPUsOfSwapAllocateNothing(t *testing.T) {
	setup := swapDuel(t, "tsu", "cpu:3", "gekka:3.5")
	for seat := range setup.Boards() {
		setup.Seats[seat].Rules.Swap.Seconds = 5
	}
	runner := cpu.NewRunner(setup, match.NewRound(setup, 1))
	count := allocs.In(func() {
		for range 700 {
			runner.Step(nil)
		}
	})
	if count > 0 {
		t.Errorf("two swaps took %d allocations", count)
	}
}
