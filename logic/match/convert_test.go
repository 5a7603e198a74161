package match_test

import (
	"flag"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

var mixedRounds = flag.Int("mixed", 0, "rounds of CPU against CPU by which the conversion tables are judged")

func TestPuyoCancelsFirstAndItsLinesWaitForTheChain(t *testing.T) {
	r := newRig(t, setupOf(match.Versus, "puyo:classic", "tetro:modern"))
	r.AddGarbage(0, 1)
	r.setField(0, twoLinks()...)
	r.until(logic.EventSend, 0, down, 0)
	r.wantAmounts(logic.EventOffset, 0, 1)
	r.wantTrays(logic.Tray{}, logic.Tray{Pending: 1})
	r.until(logic.EventSpawn, 0, 0, 0)
	r.wantTrays(logic.Tray{}, logic.Tray{Due: 1})
}

func TestAtMostSevenLinesRiseAgainstPuyo(t *testing.T) {
	for rival, want := range map[string]int32{"puyo:tsu": 7, "tetro:modern": 9} {
		r := newRig(t, setupOf(match.Versus, "tetro:modern", rival))
		r.AddGarbage(0, 9)
		wantEqual(t, "lines against "+rival, r.until(logic.EventGarbage, 0, down, 0).N, want)
	}
}

func TestGaugeIsSentByTheFirstLockThatClearsNothing(t *testing.T) {
	setup := setupOf(match.Versus, "tetro:modern", "puyo:tsu")
	setup.Seats[0].Who, setup.Seats[1].Who = match.CPU(3), match.Idle
	r := newRig(t, setup)
	r.board(1).SetFallTicks(0)
	runner := runnerOf(setup, r.Round)
	for sends := 0; sends < 5; {
		if r.Over || r.Tick > 20_000 {
			t.Fatalf("only %d gauges were sent", sends)
		}
		gauge, due := r.Gauge(0), r.Tray(1).Due
		r.events.Reset()
		runner.Step(&r.events)
		switch {
		case r.events.Has(logic.EventLineClear):
			gauge += match.GaugeFor(r.Board[0].(*tetro.Board).LastClear())
		case r.events.Has(logic.EventLock) && gauge > 0:
			due, gauge = due+match.PuyosFor(gauge), 0
			sends++
		}
		wantEqual(t, "gauge", r.Gauge(0), gauge)
		r.wantTrays(logic.Tray{}, logic.Tray{Due: due})
	}
}

func TestLinkCancelsAGaugeOfItsOwnTickFromEitherSeat(t *testing.T) {
	for seat, setup := range []*match.Setup{setupOf(match.Versus, "puyo:classic", "tetro:modern"), setupOf(match.Versus, "tetro:modern", "puyo:classic")} {
		r := newRig(t, setup)
		r.setField(seat, oneLink(3)...)
		r.wait(puyo.HardDropGuard)
		r.SetGauge(1-seat, 2)
		var pads [2]logic.Pad
		pads[seat] = logic.Tap(logic.HardDrop)
		r.step(pads[0], pads[1])
		wantEqual(t, "puyos", r.Tray(seat), logic.Tray{Due: 8 - 3})
		wantEqual(t, "lines", r.Tray(1-seat), logic.Tray{})
	}
}

// untilFourLines lets a CPU play the first seat up to the tick before it clears
// four lines, and returns the buttons that do it.
func untilFourLines(t *testing.T, rival string) (*rig, match.Pads) {
	setup := setupOf(match.Versus, "tetro:modern", rival)
	setup.Seats[0].Who, setup.Seats[1].Who = match.CPU(5), match.Idle
	setup.Seats[1].Rules.Puyo.FallTicks, setup.Seats[1].Rules.Tetro.LockDelay = 600, 300
	r := newRig(t, setup)
	for runner := runnerOf(setup, r.Round); !r.Over; {
		before := r.Clone()
		pads := runner.Step(nil)
		if r.Board[0].(*tetro.Board).LastClear().Lines == 4 {
			r.CopyFrom(before)
			return r, pads
		}
	}
	t.Fatal("the CPU never cleared four lines")
	return nil, match.Pads{}
}

func TestLinesThatCancelDoNotFillTheGauge(t *testing.T) {
	r, pads := untilFourLines(t, "puyo:tsu")
	ahead, gauge := r.Clone(), r.Gauge(0)
	ahead.Step(pads, nil)
	r.AddGarbage(0, ahead.Status[0].Attack-1)
	r.step(pads[0], pads[1])
	wantEqual(t, "gauge", r.Gauge(0), gauge+1)
	wantEqual(t, "tray", r.Tray(0), logic.Tray{})
}

func TestLinesAgainstBlocksAreDueWhileTheComboRuns(t *testing.T) {
	r, pads := untilFourLines(t, "tetro:modern")
	due := r.Tray(1).Due
	r.step(pads[0], pads[1])
	r.wantTrays(logic.Tray{}, logic.Tray{Due: due + r.Status[0].Attack})
}

func TestNeitherGameIsFavouredInAMixedMatch(t *testing.T) {
	if *mixedRounds == 0 {
		t.Skip("slow: run it with -mixed 200")
	}
	setup := setupOf(match.Versus, "puyo:tsu", "tetro:modern")
	setup.Seats[0].Who, setup.Seats[1].Who = match.CPU(3), match.CPU(3)
	var tally match.Tally
	for seed := range uint64(*mixedRounds) {
		_, r := record(setup, seed, match.MaxRoundTicks)
		tally.Add(r)
	}
	puyos, blocks := tally.Seats[0].Wins, tally.Seats[1].Wins
	t.Logf("Puyo %d, Blocks %d, in %d s a round", puyos, blocks, tally.Ticks/tally.Rounds/logic.TicksPerSecond)
	if 100*max(puyos, blocks) > 65*(puyos+blocks) {
		t.Error("one game wins more than 65 rounds in 100")
	}
}
