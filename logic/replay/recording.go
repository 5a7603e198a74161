// Package replay records rounds as their buttons, plays them back, and reads and
// writes the replay file.
package replay

import (
	"slices"
	"sort"

	"rensa/logic"
	"rensa/logic/match"
)

// checkpointInterval is how often a recording notes what a viewer could see.
const checkpointInterval = logic.TicksPerSecond

// Replay is a set-up and the rounds that were played with it.
type Replay struct {
	Setup  match.Setup
	Rounds []*Recording
}

// Add appends a round, unless it was played under other terms than the earlier ones. It reports whether it did.
func (rp *Replay) Add(setup *match.Setup, rec *Recording) bool {
	if len(rp.Rounds) == 0 {
		rp.Setup = *setup
	} else if rp.Setup.Bare() != setup.Bare() {
		return false
	}
	rp.Rounds = append(rp.Rounds, rec)
	return true
}

// Recording is one round as its seed and buttons, with checkpoints to check them by.
type Recording struct {
	Seed  uint64
	Ticks int32

	inputs      [logic.MaxSeats][]change
	checkpoints []checkpoint // one each checkpointInterval
	last        checkpoint   // after the last tick
}

// change says that a seat's pad is this from a tick on, counted from 0.
type change struct {
	tick          int32
	held, pressed uint8
}

// checkpoint is what could be seen after a tick. It is no hash of memory, so a replay
// outlives any change to how the state is kept.
type checkpoint struct {
	score   [logic.MaxSeats]int64
	garbage [logic.MaxSeats]int32
	pieces  [logic.MaxSeats]int32
	verdict int // 0 while playing, else 1 + Winner
}

func observe(r *match.Round) checkpoint {
	var c checkpoint
	for seat := range r.Boards() {
		c.score[seat], c.garbage[seat], c.pieces[seat] = r.Status[seat].Score, r.Tray(seat).Total(), r.Status[seat].Pieces
	}
	if r.Over {
		c.verdict = 1 + r.Winner
	}
	return c
}

// NewRecording starts to record a round with the given seed.
func NewRecording(seed uint64) *Recording {
	rec := &Recording{Seed: seed}
	// Room for several minutes, so that recording allocates nothing in play.
	rec.checkpoints = make([]checkpoint, 0, 512)
	for seat := range rec.inputs {
		rec.inputs[seat] = make([]change, 0, 4096)
	}
	return rec
}

// Note records the tick that the round has just played with the given pads.
func (rec *Recording) Note(r *match.Round, pads match.Pads) {
	if r.Tick != rec.Ticks+1 || r.Tick > match.MaxRoundTicks {
		return
	}
	for seat := range r.Boards() {
		now := change{rec.Ticks, uint8(pads[seat].Held), uint8(pads[seat].Pressed)}
		var before change
		if n := len(rec.inputs[seat]); n > 0 {
			before = rec.inputs[seat][n-1]
		}
		if now.held != before.held || now.pressed != 0 {
			rec.inputs[seat] = append(rec.inputs[seat], now)
		}
	}
	rec.Ticks, rec.last = r.Tick, observe(r)
	if rec.Ticks%checkpointInterval == 0 {
		rec.checkpoints = append(rec.checkpoints, rec.last)
	}
}

// Pad returns a seat's buttons for the tick after the given number of ticks.
func (rec *Recording) Pad(seat int, played int32) logic.Pad {
	i := rec.changesBefore(seat, played+1)
	if i == 0 || played >= rec.Ticks {
		return logic.Pad{}
	}
	c := rec.inputs[seat][i-1]
	if c.tick < played {
		c.pressed = 0
	}
	return logic.Pad{Held: logic.Buttons(c.held), Pressed: logic.Buttons(c.pressed)}
}

func (rec *Recording) changesBefore(seat int, tick int32) int {
	changes := rec.inputs[seat]
	return sort.Search(len(changes), func(i int) bool { return changes[i].tick >= tick })
}

// Branch returns the recording as far as the round has come, to be played on from there.
func (rec *Recording) Branch(r *match.Round) *Recording {
	branch := &Recording{Seed: rec.Seed, Ticks: r.Tick, last: observe(r), checkpoints: slices.Clone(rec.checkpoints[:r.Tick/checkpointInterval])}
	for seat := range branch.inputs {
		branch.inputs[seat] = slices.Clone(rec.inputs[seat][:rec.changesBefore(seat, r.Tick)])
	}
	return branch
}

// Result is how the recorded round ended; over is false if it was cut short.
func (rec *Recording) Result() (winner int, over bool, score [logic.MaxSeats]int64) {
	return max(rec.last.verdict-1, 0), rec.last.verdict > 0, rec.last.score
}

// Mismatch says where a replay's buttons stop giving what it recorded.
type Mismatch struct { //nolint:errname // a mismatch is an error by its very name
	Round int   // from 1
	Tick  int32 // the first checked tick that differs
	error
}

func (m *Mismatch) Unwrap() error { return m.error }

// Verify plays every round again. Its error is a *Mismatch.
func (rp *Replay) Verify() error {
	for i, rec := range rp.Rounds {
		r := match.NewRound(&rp.Setup, rec.Seed)
		for r.Tick < rec.Ticks {
			rec.step(r, nil)
			if err := rec.check(r); err != nil {
				return &Mismatch{i + 1, r.Tick, logic.Errorf("mismatch.round", "round %d differs from its recording at tick %d: %w", i+1, r.Tick, err)}
			}
		}
	}
	return nil
}

func (rec *Recording) step(r *match.Round, out *logic.Events) {
	var pads match.Pads
	for seat := range r.Boards() {
		pads[seat] = rec.Pad(seat, r.Tick)
	}
	r.Step(pads, out)
}

// check says how the round now differs from the recording, if it does.
func (rec *Recording) check(r *match.Round) error {
	switch {
	case r.Tick == rec.Ticks:
		return observe(r).differs(rec.last)
	case r.Over:
		return logic.Errorf("mismatch.end", "the round ends here, not at tick %d", rec.Ticks)
	case r.Tick%checkpointInterval == 0:
		return observe(r).differs(rec.checkpoints[r.Tick/checkpointInterval-1])
	}
	return nil
}

func (c checkpoint) differs(recorded checkpoint) error {
	for seat := range c.score {
		switch {
		case c.score[seat] != recorded.score[seat]:
			return logic.Errorf("mismatch.score", "P%d has %d points, not %d", seat+1, c.score[seat], recorded.score[seat])
		case c.garbage[seat] != recorded.garbage[seat]:
			return logic.Errorf("mismatch.garbage", "P%d has %d garbage waiting, not %d", seat+1, c.garbage[seat], recorded.garbage[seat])
		case c.pieces[seat] != recorded.pieces[seat]:
			return logic.Errorf("mismatch.pieces", "P%d has placed %d pieces, not %d", seat+1, c.pieces[seat], recorded.pieces[seat])
		}
	}
	if c.verdict != recorded.verdict {
		return logic.Errorf("mismatch.outcome", "the round has another outcome")
	}
	return nil
}
