package replay

import (
	"rensa/logic"
	"rensa/logic/match"
)

// checkpointInterval is the ticks from one checkpoint of a recording to the next.
const checkpointInterval = logic.TicksPerSecond

// A checkpoint is what a viewer could see after a tick. It is not a hash of memory, so a replay
// outlives any change to how the state is kept.
type checkpoint struct {
	seats   [logic.MaxSeats]figures
	verdict int // 0 while the round runs, and then 1 + its Winner
}

// figures are one seat's part of a checkpoint.
type figures struct {
	score   int64
	garbage int32 // waiting on the tray, held or not; in Swap it counts puyos
	pieces  int32
}

// observe takes a checkpoint of a round as it stands.
func observe(r *match.Round) checkpoint {
	var c checkpoint
	for seat := range r.Boards() {
		status := &r.Status[seat]
		c.seats[seat] = figures{score: status.Score, garbage: r.ExactTray(seat).WithHeld(), pieces: status.Pieces}
	}
	if r.Over {
		c.verdict = 1 + r.Winner
	}
	return c
}

// Mismatch says where a replay's buttons stop giving what it recorded.
type Mismatch struct { //nolint:errname // a mismatch is an error by its very name
	Round int   // counted from 1
	Tick  int32 // the first checked tick that differs
	error
}

func (m *Mismatch) Unwrap() error { return m.error }

// Verify plays every round again, and compares it with its checkpoints. Its error is a *Mismatch.
func (rp *Replay) Verify() error {
	for i, rec := range rp.Rounds {
		r := match.NewRound(&rp.Setup, rec.Seed)
		for r.Tick < rec.Ticks {
			rec.step(r, nil)
			if err := rec.check(r); err != nil {
				return newMismatch(i+1, r.Tick, err)
			}
		}
	}
	return nil
}

func newMismatch(round int, tick int32, cause error) *Mismatch {
	err := logic.Errorf("mismatch.round", "round %d differs from its recording at tick %d: %w", round, tick, cause)
	return &Mismatch{Round: round, Tick: tick, error: err}
}

// check says how the round now differs from the recording, if it does.
func (rec *Recording) check(r *match.Round) error {
	switch {
	case r.Tick == rec.Ticks:
		return difference(observe(r), rec.last)
	case r.Over:
		return logic.Errorf("mismatch.end", "the round ends here, not at tick %d", rec.Ticks)
	case r.Tick%checkpointInterval == 0:
		return difference(observe(r), rec.checkpoints[r.Tick/checkpointInterval-1])
	}
	return nil
}

// difference describes the first way in which two checkpoints differ, or is nil.
func difference(played, recorded checkpoint) error {
	for seat, got := range played.seats {
		want := recorded.seats[seat]
		switch {
		case got.score != want.score:
			return logic.Errorf("mismatch.score", "P%d has %d points, not %d", seat+1, got.score, want.score)
		case got.garbage != want.garbage:
			return logic.Errorf("mismatch.garbage", "P%d has %d garbage waiting, not %d", seat+1, got.garbage, want.garbage)
		case got.pieces != want.pieces:
			return logic.Errorf("mismatch.pieces", "P%d has placed %d pieces, not %d", seat+1, got.pieces, want.pieces)
		}
	}
	if played.verdict != recorded.verdict {
		return logic.Errorf("mismatch.outcome", "the round has another outcome")
	}
	return nil
}
