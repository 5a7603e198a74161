package match_test

import (
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/match"
)

// busySwap is a round of Swap between CPUs, with many swaps and combos in a short time.
func busySwap(seats int, lag int32) trial {
	setup := setupOf(match.Versus, repeatTo(seats, "swap:classic")...)
	setup.Lag = lag
	changeSwap(setup, func(rules *match.Rules) { rules.Swap.Seconds = 5 })
	for seat := range seats {
		setup.Seats[seat].Who = match.Rival(logic.Mofu, logic.GradeOf(4)+logic.Grade(2*seat))
	}
	return trialOf(setup, 1, 40*logic.TicksPerSecond)
}

func TestASnapshotOfSwapIsRestoredFromEitherSideOfASwap(t *testing.T) {
	played := busySwap(3, 0)
	end := played.end()
	round := played.start.Clone()
	restored := played.start.Clone()
	for round.Tick < end.Tick {
		round.Step(played.pads[round.Tick], nil)
		if round.Tick%217 != 0 {
			continue
		}

		restored.CopyFrom(round)
		for restored.Tick < end.Tick {
			restored.Step(played.pads[restored.Tick], nil)
		}
		for seat := range end.Boards() {
			if !sameSeat(restored, end, seat) || restored.Ledger(seat) != end.Ledger(seat) {
				t.Fatalf("P%d ends differently after a snapshot of tick %d", seat+1, round.Tick)
			}
		}
	}
}

func TestASplicedSwapShowsTheTrueOwnBoardsAndOneGameInFront(t *testing.T) {
	const lag = 20
	played := busySwap(2, lag)
	truth := played.start.Clone()
	known := played.start.Clone()
	ahead := played.start.Clone()
	shown := played.start.Clone()
	for int(truth.Tick) < len(played.pads) && !truth.Over {
		truth.Step(played.pads[truth.Tick], nil)
		if truth.Tick > lag {
			known.Step(played.pads[known.Tick], nil)
		}
		ahead.CopyFrom(known)
		for ahead.Tick < truth.Tick {
			ahead.StepAhead(match.Pads{played.pads[ahead.Tick][0]}, nil)
		}

		shown.Splice(known, ahead, 0)
		if !sameSeat(shown, truth, 0) || shown.SwapClock() != truth.SwapClock() || shown.FrontGame(1) != shown.FrontGame(0) {
			t.Fatalf("tick %d is shown wrongly", truth.Tick)
		}
	}
	if truth.SwapCombo(0).Total == 0 || truth.Ledger(0).Fallen == 0 {
		t.Errorf("the round shows nothing, with the combo %+v and the ledger %+v", truth.SwapCombo(0), truth.Ledger(0))
	}
}

func TestASeatOfSwapFollowsItsPastAgainstAnIdleRival(t *testing.T) {
	played := busySwap(2, 0)
	past := played.start.Clone()
	round := played.start.Clone()
	for _, pads := range played.pads {
		round.Follow(0, past)
		round.StepAhead(match.Pads{pads[0]}, nil)
		past.Step(pads, nil)
	}
	if !sameSeat(round, past, 0) || past.Ledger(0).Fallen == 0 {
		t.Errorf("the seat has not played as it did, when %d garbage fell", past.Ledger(0).Fallen)
	}
}

func TestSwapIsPlayedAndCopiedWithoutAllocating(t *testing.T) {
	played := busySwap(4, 8)
	round := played.start.Clone()
	shown := played.start.Clone()
	events := logic.Events{List: make([]logic.Event, 0, 1024)}
	count := allocs.In(func() {
		round.CopyFrom(played.start)
		for _, pads := range played.pads[:1000] {
			events.Reset()
			round.Step(pads, &events)
			shown.Splice(played.start, round, 0)
		}
	})
	wantEqual(t, "allocations", count, 0)
}
