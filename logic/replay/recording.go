package replay

import (
	"slices"
	"sort"

	"rensa/logic"
	"rensa/logic/match"
)

// A new recording has room for several minutes of play, so that recording a tick allocates nothing.
const (
	reservedCheckpoints = 512
	reservedChanges     = 4096
)

// Recording is one round as its seed and buttons, with checkpoints to verify them by.
type Recording struct {
	Seed  uint64
	Ticks int32

	inputs      [logic.MaxSeats][]change
	checkpoints []checkpoint // one for each checkpointInterval
	last        checkpoint   // taken after the last tick
}

// A change is a tick in which a seat pressed a button or let one go. The held buttons stay
// as they are until the next change.
type change struct {
	tick          int32 // counted from 0
	held, pressed uint8
}

// NewRecording starts to record a round with the given seed.
func NewRecording(seed uint64) *Recording {
	rec := &Recording{Seed: seed, checkpoints: make([]checkpoint, 0, reservedCheckpoints)}
	for seat := range rec.inputs {
		rec.inputs[seat] = make([]change, 0, reservedChanges)
	}
	return rec
}

// Note records the tick that the round has just played with the given pads. It does nothing
// if the round has not moved on by one tick, or has outlasted the longest recording.
func (rec *Recording) Note(r *match.Round, pads match.Pads) {
	if r.Tick != rec.Ticks+1 || r.Tick > match.MaxRoundTicks {
		return
	}
	for seat := range r.Boards() {
		rec.notePad(seat, pads[seat])
	}

	rec.Ticks = r.Tick
	rec.last = observe(r)
	if rec.Ticks%checkpointInterval == 0 {
		rec.checkpoints = append(rec.checkpoints, rec.last)
	}
}

func (rec *Recording) notePad(seat int, pad logic.Pad) {
	changes := rec.inputs[seat]
	var heldBefore uint8
	if len(changes) > 0 {
		heldBefore = changes[len(changes)-1].held
	}

	now := change{tick: rec.Ticks, held: uint8(pad.Held), pressed: uint8(pad.Pressed)}
	if now.held != heldBefore || now.pressed != 0 {
		rec.inputs[seat] = append(changes, now)
	}
}

// Pad returns a seat's buttons for the tick after the given number of ticks.
func (rec *Recording) Pad(seat int, played int32) logic.Pad {
	count := rec.changesBefore(seat, played+1)
	if count == 0 || played >= rec.Ticks {
		return logic.Pad{}
	}

	latest := rec.inputs[seat][count-1]
	pad := logic.Pad{Held: logic.Buttons(latest.held)}
	if latest.tick == played {
		pad.Pressed = logic.Buttons(latest.pressed)
	}
	return pad
}

// changesBefore counts a seat's changes before a tick.
func (rec *Recording) changesBefore(seat int, tick int32) int {
	changes := rec.inputs[seat]
	return sort.Search(len(changes), func(i int) bool { return changes[i].tick >= tick })
}

// step plays a round's next tick with the recorded buttons.
func (rec *Recording) step(r *match.Round, out *logic.Events) {
	var pads match.Pads
	for seat := range r.Boards() {
		pads[seat] = rec.Pad(seat, r.Tick)
	}
	r.Step(pads, out)
}

// Branch returns a copy of the recording as far as the round has come, to be played on from there.
func (rec *Recording) Branch(r *match.Round) *Recording {
	branch := &Recording{
		Seed:        rec.Seed,
		Ticks:       r.Tick,
		checkpoints: slices.Clone(rec.checkpoints[:r.Tick/checkpointInterval]),
		last:        observe(r),
	}
	for seat := range branch.inputs {
		count := rec.changesBefore(seat, r.Tick)
		branch.inputs[seat] = slices.Clone(rec.inputs[seat][:count])
	}
	return branch
}

// Result says how the recorded round ended, without playing it. The winner is counted from 1,
// with 0 for none, and over is false if the round was cut short.
func (rec *Recording) Result() (winner int, over bool, score [logic.MaxSeats]int64) {
	for seat, figures := range rec.last.seats {
		score[seat] = figures.score
	}
	if rec.last.verdict == 0 {
		return 0, false, score
	}
	return rec.last.verdict - 1, true, score
}
