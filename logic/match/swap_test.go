package match_test

import (
	"fmt"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

func TestAThreeChainAtTheBackAndTwoDoublesMakeFourteenPuyosAndFourLines(t *testing.T) {
	r := newSwapRig(t, match.PuyoFirst)
	r.giveRensa(threeLinksForRed()...)
	r.throughSwap()
	r.until(logic.EventPop, 0, 0, 0)
	wantEqual(t, "lines of the first double", r.clearDouble()/puyo.Width, 2)
	wantEqual(t, "lines of the second double", r.clearDouble()/puyo.Width, 2)
	r.wantAmounts(logic.EventSwapCombo, 0, 1, 2)

	for r.Status[0].Chaining {
		wantEqual(t, "due garbage while the chain runs", r.Tray(1).Due, 0)
		r.wait(1)
	}
	wantEqual(t, "sends from the back", fmt.Sprint(r.backEvents(logic.EventSend)), "[5 9]")
	wantEqual(t, "the tray in puyos", r.ExactTray(1), logic.Tray{Due: 14 + 4*puyo.Width})
	wantEqual(t, "the tray in lines", r.Tray(1), logic.Tray{Due: 6})
}

func TestAllSeatsBeginOnTheBoardThatTheSeedDraws(t *testing.T) {
	var drawn [2]int
	for seed := range uint64(100) {
		round := match.NewRound(quickSwap(match.EitherFirst, 4), seed)
		drawn[round.FrontGame(0)]++
		for seat := range round.Boards() {
			wantEqual(t, "the game in front", round.FrontGame(seat), round.FrontGame(0))
		}
	}
	if min(drawn[match.Puyo], drawn[match.Tetro]) < 35 {
		t.Errorf("Rensa and Blocks began %v rounds", drawn)
	}
}

func TestTheSwapTimerShortensEveryFourSwapsDownToFifteenSeconds(t *testing.T) {
	setup := versus("swap:tsu")
	changeSwap(setup, func(rules *match.Rules) {
		// Nobody presses a button for ten minutes, so nothing may fill a board.
		rules.Puyo.FallTicks = 600
		rules.Tetro.Gravity[0] = 5_000_000
		rules.Tetro.FloodAfter = 3600
	})
	r := swapRig{newRig(t, setup)}

	var seconds []int32
	for range 26 {
		began := r.Clock()
		r.toLastTick()
		seconds = append(seconds, (r.Clock()+1-began)/logic.TicksPerSecond)
		r.throughSwap()
	}
	want := []int32{25, 25, 25, 25, 23, 23, 23, 23, 21, 21, 21, 21, 19, 19, 19, 19, 17, 17, 17, 17, 15, 15, 15, 15, 15, 15}
	wantEqual(t, "seconds on a board", fmt.Sprint(seconds), fmt.Sprint(want))
	wantEqual(t, "Rensa's clock, by which margin time goes", r.rensa().Visible().Ticks, r.Clock())
	wantEqual(t, "the clock of Blocks", r.blocks().Ticks(), r.Clock())
	wantEqual(t, "the generation", r.Generation, 0)
}

func TestASwapIsCountedDownAndTakesThirtyTicksInWhichNoPieceMoves(t *testing.T) {
	r := newSwapRig(t, match.TetroFirst)
	r.toLastTick()
	r.wantAmounts(logic.EventTimerBeat, -1, 3, 2, 1)
	hanging, _ := r.blocks().Falling()

	for tick := range int32(30) {
		r.step(logic.Push(logic.Left|logic.Clockwise|logic.HardDrop), logic.Pad{})
		passed, _ := r.SwapProgress(0)
		piece, _ := r.blocks().Falling()
		wantEqual(t, "progress", passed, tick+1)
		wantEqual(t, "the game in front", r.FrontGame(0), match.Puyo)
		wantEqual(t, "the piece that leaves", piece, hanging)
		wantEqual(t, "the phase of the board that comes", r.rensa().Visible().Phase, puyo.Waiting)
	}
	r.wait(1)
	passed, _ := r.SwapProgress(0)
	wantEqual(t, "progress afterwards", passed, 0)
	r.wantAmounts(logic.EventSwap, -1, 1)
}

func TestAPairThatPopsNothingAtTheBackVanishes(t *testing.T) {
	r := newSwapRig(t, match.PuyoFirst)
	r.giveRensa("..G...")
	before := r.rensa().Visible()
	r.throughSwap()
	wantEqual(t, "puyos that vanished", len(r.backEvents(logic.EventShatter)), 2)

	r.throughSwap()
	r.until(logic.EventSpawn, 0, 0, 0)
	after := r.rensa().Visible()
	wantEqual(t, "the field", after.Field, before.Field)
	wantEqual(t, "the pair on return", after.Control.Piece.Colours, before.Next[0])
}

func TestBlocksKeepsItsQueueAndHoldAtTheBack(t *testing.T) {
	r := newSwapRig(t, match.TetroFirst)
	r.step(logic.Tap(logic.Hold), logic.Pad{})
	before := r.blocks().Visible()
	r.throughSwap()
	r.throughSwap()
	r.until(logic.EventSpawn, 0, 0, 0)

	after := r.blocks().Visible()
	wantEqual(t, "the stack", after.Grid, before.Grid)
	wantEqual(t, "the held piece", after.Held, before.Held)
	wantEqual(t, "the piece on return", after.Fall.Kind, before.Next[0])
	wantEqual(t, "whether it can be held", after.CanHold, true)
}

func TestLinesThatClearAtTheBackAttackAndRaiseTheLinksInFront(t *testing.T) {
	r := newSwapRig(t, match.TetroFirst)
	r.giveBlocks(doubleForO()...)
	r.throughSwap()
	wantEqual(t, "lines cleared at the back", fmt.Sprint(r.backEvents(logic.EventLineClear)), "[2]")
	wantEqual(t, "the rival's tray", r.Tray(1), logic.Tray{Due: puyo.Width})
	wantEqual(t, "the combo", r.SwapCombo(0), match.SwapCombo{TicksLeft: 360})

	r.until(logic.EventSpawn, 0, 0, 0)
	r.giveRensa(threeLinksForRed()...)
	for _, bonus := range []int32{3, 6, 9} {
		r.until(logic.EventPop, 0, logic.Down, 0)
		wantEqual(t, "the link's bonus", r.comboBonus(), bonus)
		wantEqual(t, "the bonus on show", r.SwapBonus(0), bonus)
	}
	wantEqual(t, "the height of the stack at the back", r.stackHeight(), 1)
}

func TestASwapComboHitsHarderUpToItsFifthClearAndEndsOnTime(t *testing.T) {
	setup := quickSwap(match.PuyoFirst, 2)
	changeSwap(setup, func(rules *match.Rules) { rules.Swap.Seconds = 10 })
	r := swapRig{newRig(t, setup)}
	r.giveRensa("...R..", "Y..R..")
	r.throughSwap()
	r.until(logic.EventPop, 0, 0, 0)
	opened := r.Tick

	var lines []int32
	for range 6 {
		lines = append(lines, r.clearDouble()/puyo.Width)
	}
	wantEqual(t, "lines of six doubles", fmt.Sprint(lines), "[2 2 3 3 4 4]")
	wantEqual(t, "the lines of bonus on show", r.SwapBonus(0), 3)

	r.wait(int(opened + 359 - r.Tick))
	wantEqual(t, "the combo in its last tick", r.SwapCombo(0), match.SwapCombo{Count: 6, TicksLeft: 1, Best: 6, Total: 1})
	wantEqual(t, "lines of a late double", r.clearDouble()/puyo.Width, 1)
	wantEqual(t, "the combo afterwards", r.SwapCombo(0), match.SwapCombo{Best: 6, Total: 1})
}

func TestAChainThatRunsAsTheSwapComesPlaysOutAndCancels(t *testing.T) {
	r := newSwapRig(t, match.PuyoFirst)
	r.wait(200)
	r.giveRensa(threeLinksForRed()...)
	r.until(logic.EventPop, 0, logic.Down, 0)
	r.AddGarbage(0, 20)
	r.throughSwap()
	r.wait(200)

	wantEqual(t, "the best chain", r.Status[0].BestChain, 3)
	wantEqual(t, "what was cancelled", r.Ledger(0).Cancelled, 14)
	wantEqual(t, "what is left at the back", r.rensa().Visible().Field, must(puyo.ParseRows("Y.....")))
	wantEqual(t, "the tray", r.Tray(0), logic.Tray{Due: 1})
}

func TestNoLinesRiseWhileTheSeatsChainRunsAtTheBack(t *testing.T) {
	r := newSwapRig(t, match.PuyoFirst)
	r.giveRensa(threeLinksForRed()...)
	r.AddGarbage(0, 14+2*puyo.Width)
	r.throughSwap()
	r.until(logic.EventSpawn, 0, 0, 0)
	r.step(logic.Push(logic.Down), logic.Pad{})
	r.until(logic.EventGarbage, 0, logic.Down, 0)

	wantEqual(t, "whether the chain still runs", r.Status[0].Chaining, false)
	wantEqual(t, "whether pieces locked meanwhile", r.blocks().Status().Pieces > 1, true)
	r.wantAmounts(logic.EventGarbage, 0, 2)
}

func TestATrayNeitherGainsNorLosesBySwapping(t *testing.T) {
	for _, puyos := range []int32{1, 5, 6, 17, 100} {
		r := newSwapRig(t, match.PuyoFirst)
		r.AddGarbage(0, puyos)
		for range 3 {
			r.throughSwap()
			wantEqual(t, "lines", r.Tray(0), logic.Tray{Due: puyos / puyo.Width})
			r.throughSwap()
			wantEqual(t, "puyos", r.Tray(0), logic.Tray{Due: puyos})
		}
	}
}

func TestGarbageLandsOnlyInFrontAndOnlyAfterAPieceHasBeenPlayed(t *testing.T) {
	r := newSwapRig(t, match.PuyoFirst)
	r.AddGarbage(0, 15)
	r.throughSwap()
	r.until(logic.EventSpawn, 0, 0, 0)
	r.wantAmounts(logic.EventGarbage, 0)
	r.until(logic.EventLock, 0, logic.Down, 0)
	r.wait(1)
	r.wantAmounts(logic.EventGarbage, 0, 2)

	r.throughSwap()
	r.until(logic.EventSpawn, 0, 0, 0)
	wantEqual(t, "the Rensa field on its return", r.rensa().Visible().Field, puyo.Field{})
	r.until(logic.EventGarbage, 0, logic.Down, 0)
	r.wantAmounts(logic.EventGarbage, 0, 2, 3)
	wantEqual(t, "the ledger", r.Ledger(0), match.Ledger{Received: 15, Fallen: 15})
}

func TestABoardThatFillsAtTheSwapLosesOnlyOnItsReturn(t *testing.T) {
	r := newSwapRig(t, match.PuyoFirst)
	r.wait(290)
	r.giveRensa(slices.Repeat([]string{"..O..."}, 10)...)
	r.until(logic.EventLock, 0, logic.Down, 0)
	r.throughSwap()
	r.toLastTick()
	wantEqual(t, "whether the round is over before the return", r.Over, false)

	r.until(logic.EventTopOut, 0, 0, 0)
	wantEqual(t, "swaps", r.SwapClock().Swaps, 2)
	wantEqual(t, "the winner", r.Winner, 2)
}

func TestASeatThatTopsOutKeepsThatBoardInFront(t *testing.T) {
	r := swapRig{newRig(t, quickSwap(match.TetroFirst, 3))}
	for !r.IsOut(0) {
		r.step(logic.Tap(logic.HardDrop), logic.Pad{})
	}
	r.throughSwap()
	wantEqual(t, "the loser's game", r.FrontGame(0), match.Tetro)
	wantEqual(t, "the others' game", r.FrontGame(1), match.Puyo)
	wantEqual(t, "whether the round is over", r.Over, false)
}

func TestASeatThatConcedesInASwapStandsStillOnBothBoards(t *testing.T) {
	r := swapRig{newRig(t, quickSwap(match.PuyoFirst, 3))}
	r.giveRensa(threeLinksForRed()...)
	r.toLastTick()
	r.wait(10)
	r.Concede(0, nil)
	before := r.Clone()
	r.throughSwap()

	wantEqual(t, "whether its boards are as they were", sameSeat(r.Round, before, 0), true)
	wantEqual(t, "what it has sent", r.Ledger(0).Sent, 0)
	wantEqual(t, "its place", r.Place(0), 3)
}

func TestButtonsFromBeforeASwapLeaveTheNextBoardAlone(t *testing.T) {
	const all = logic.Left | logic.Down | logic.HardDrop | logic.Clockwise | logic.Hold
	for _, first := range []match.FirstBoard{match.PuyoFirst, match.TetroFirst} {
		setup := quickSwap(first, 2)
		changeSwap(setup, func(rules *match.Rules) {
			rules.Puyo.HardDrop = true
			rules.Tetro.EarlyTurn = tetro.IfHeld
			rules.Tetro.EarlyHold = tetro.IfHeld
		})
		r := swapRig{newRig(t, setup)}
		r.toLastTick()
		for range 10 {
			r.step(logic.Push(all), logic.Pad{})
		}
		for range 120 {
			r.step(logic.Pad{Held: all}, logic.Pad{})
		}
		if !sameState(r.Board[0], r.Board[1]) {
			t.Errorf("held buttons have changed the board of %s", r.FrontGame(0))
		}

		r.step(logic.Push(logic.Left), logic.Pad{})
		r.wantAmounts(logic.EventMove, 0, -1)
	}
}

func TestADirectionThatIsPressedLateInASwapMovesTheFirstPiece(t *testing.T) {
	r := newSwapRig(t, match.TetroFirst)
	r.toLastTick()
	r.wait(25)
	r.step(logic.Push(logic.Right), logic.Pad{})
	r.until(logic.EventMove, 0, logic.Right, 0)
	r.wantAmounts(logic.EventMove, 0, 1)
}

func TestTheDialWorksOnBothBoardsOfSwap(t *testing.T) {
	for _, dial := range match.Dials {
		setup := quickSwap(match.TetroFirst, 2)
		setup.Seats[0].Dial = dial
		step := match.DialStep(dial)
		r := swapRig{newRig(t, setup)}
		rensa := r.rensa().Visible()
		wantEqual(t, "rows of Rensa", rensa.Field.Top(0), int(step.Rows))
		wantEqual(t, "rows of Blocks", r.stackHeight(), int(step.Rows))
		wantEqual(t, "whether Rensa has three colours", rensa.Rules.Colours == 3, step.Gentle)
		wantEqual(t, "whether every line attacks", r.blocks().Rules().Scoring.Attack.Least > 0, step.Gentle)

		r.clearDouble()
		wantEqual(t, "puyos of a double", r.ExactTray(1).Total(), puyo.Width*step.Attack/100)
	}
}

func TestSwapRefusesOtherGamesOtherTimersAndFever(t *testing.T) {
	wantEqual(t, "against Rensa", setupOf(match.Versus, "swap:tsu", "puyo:tsu").Check(), match.ErrSwapAlone)
	wantEqual(t, "after Blocks", setupOf(match.Versus, "tetro:modern", "swap:tsu").Check(), match.ErrSwapAlone)

	setup := setupOf(match.Versus, "swap:tsu", "swap:classic")
	wantEqual(t, "two presets", setup.Check(), nil)
	setup.Seats[1].Rules.Swap.Seconds++
	wantEqual(t, "two timers", setup.Check(), match.ErrSwapDiffers)

	wantError(t, setup.Seats[0].Rules.Set("puyo_fever", logic.Text("gauge")), "unknown key")
	_, err := match.Preset(match.Swap, "fever")
	wantError(t, err, "swap has no preset")
}
