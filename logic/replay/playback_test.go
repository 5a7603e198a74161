package replay

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
)

func TestMismatchNamesTheRoundAndTheFirstBadTick(t *testing.T) {
	setup := versus("puyo:classic")
	for _, c := range []struct {
		spoil func(*Recording)
		want  string
	}{
		{func(rec *Recording) { rec.checkpoints[1].seats[1].score, rec.checkpoints[5].seats[1].score = 7, 7 }, "at tick 120: P2 has 0 points, not 7"},
		{func(rec *Recording) { rec.checkpoints[0].seats[0].garbage = 3 }, "at tick 60: P1 has 0 garbage waiting, not 3"},
		{func(rec *Recording) { rec.inputs[0] = nil }, "P1 has placed 0 pieces, not 1"},
		{func(rec *Recording) { rec.last.verdict = 1 }, "the round has another outcome"},
		{func(rec *Recording) { rec.Ticks++ }, "the round ends here"},
	} {
		rp := replayOf(setup, 1, match.MaxRoundTicks)
		second, _ := record(setup, 2, match.MaxRoundTicks)
		c.spoil(second)
		rp.Rounds = append(rp.Rounds, second)
		err := rp.Verify()
		wantError(t, err, c.want)
		if mismatch, ok := errors.AsType[*Mismatch](err); !ok || mismatch.Round != 2 {
			t.Errorf("got %v, want a mismatch in round 2", err)
		}
	}
}

func TestRoundCutShortVerifies(t *testing.T) {
	for _, ticks := range []int32{0, 1, 59, 60, 61, 600} {
		read := must(Decode(must(replayOf(versus("puyo:tsu"), 1, ticks).Encode())))
		if _, over, _ := read.Rounds[0].Result(); over || read.Rounds[0].Ticks != ticks || read.Verify() != nil {
			t.Errorf("%d ticks came back as %d, over %v: %v", ticks, read.Rounds[0].Ticks, over, read.Verify())
		}
	}
}

func TestTicksAfterTheEndAreNotRecorded(t *testing.T) {
	rec, r := record(versus("puyo:classic"), 1, match.MaxRoundTicks)
	pads := match.Pads{logic.Push(logic.Left)}
	changes := len(rec.inputs[0])
	r.Step(pads, nil)
	rec.Note(r, pads)
	wantEqual(t, "ticks", rec.Ticks, r.Tick)
	wantEqual(t, "changes", len(rec.inputs[0]), changes)
}

func TestSeekGivesWhatPlayingGives(t *testing.T) {
	const length = 3*keyframeInterval + 100
	setup := setupOf(match.Training, "puyo:tsu")
	rec, _ := record(setup, 1, length)
	p := NewPlayback(setup, rec)
	for _, tick := range []int32{
		500, 499, 2*keyframeInterval + 1, keyframeInterval, keyframeInterval - 1, 0, length + 50, -5, 3 * keyframeInterval, 3 * keyframeInterval,
	} {
		_, want := record(setup, 1, min(tick, length))
		p.Seek(tick)
		if !same(p.Round, want) || p.Ended() != (tick >= length) {
			t.Errorf("seeking tick %d gave another state, in tick %d", tick, p.Round.Tick)
		}
	}
}

func TestStepByPiece(t *testing.T) {
	setup := setupOf(match.Versus, "puyo:tsu", "tetro:modern")
	rec, _ := record(setup, 1, match.MaxRoundTicks)
	p := NewPlayback(setup, rec)
	stops := []int32{0}
	for !p.Ended() {
		var events logic.Events
		p.Step(&events)
		if events.Has(logic.EventSpawn) || p.Ended() {
			stops = append(stops, p.Round.Tick)
		}
	}
	for _, want := range slices.Backward(stops[:len(stops)-1]) {
		p.PreviousPiece()
		wantEqual(t, "going back", p.Round.Tick, want)
	}
	p.PreviousPiece()
	for _, want := range append(stops[1:], rec.Ticks) {
		p.NextPiece()
		wantEqual(t, "going on", p.Round.Tick, want)
	}
}

func TestBranchIsAReplayOfItsOwn(t *testing.T) {
	setup := versus("puyo:classic")
	for _, tick := range []int32{0, 359, 360, 361} {
		rec, _ := record(setup, 1, match.MaxRoundTicks)
		p := NewPlayback(setup, rec)
		p.Seek(tick)
		r, branch := p.Round.Clone(), rec.Branch(p.Round)
		for !r.Over {
			pads := match.Pads{{Held: logic.Down}, rec.Pad(1, r.Tick)}
			r.Step(pads, nil)
			branch.Note(r, pads)
		}
		if err := must(Decode(must((&Replay{Setup: *setup, Rounds: []*Recording{branch}}).Encode()))).Verify(); err != nil {
			t.Errorf("from tick %d: %v", tick, err)
		}
		wantEqual(t, "the branch's ticks", branch.Ticks, r.Tick)
		original, _ := record(setup, 1, match.MaxRoundTicks)
		wantEqual(t, "the original is untouched", reflect.DeepEqual(rec, original), true)
	}
}
