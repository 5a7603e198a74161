package replay

import (
	"encoding/binary"
	"math"
	"slices"

	"rensa/logic"
	"rensa/logic/match"
)

// A round is packed as varints. They stand in columns of like values, because those compress far
// better than records do, and most are stored as the difference from the value before.

var errDamagedRounds = logic.Errorf("replay.damaged_rounds", "the replay's rounds are damaged")

// appendTo packs the round.
func (rec *Recording) appendTo(b []byte, boards int) []byte {
	b = binary.AppendUvarint(b, rec.Seed)
	b = binary.AppendUvarint(b, uint64(rec.Ticks))
	b = binary.AppendUvarint(b, uint64(rec.last.verdict))

	checkpoints := slices.Concat(rec.checkpoints, []checkpoint{rec.last})
	for seat := range boards {
		b = appendChanges(b, rec.inputs[seat])
		b = appendFigures(b, checkpoints, seat)
	}
	return b
}

// appendChanges packs a seat's buttons: the number of changes, the ticks between them,
// and then two bytes for each.
func appendChanges(b []byte, changes []change) []byte {
	b = binary.AppendUvarint(b, uint64(len(changes)))

	tick := int32(-1)
	for _, c := range changes {
		b = binary.AppendUvarint(b, uint64(c.tick-tick-1))
		tick = c.tick
	}

	var held uint8
	for _, c := range changes {
		// Most presses are just the buttons that went down, and so are stored as 0.
		wentDown := c.held &^ held
		b = append(b, c.held^held, c.pressed^wentDown)
		held = c.held
	}
	return b
}

// appendFigures packs one seat's part of each checkpoint, by which a replay is verified.
func appendFigures(b []byte, checkpoints []checkpoint, seat int) []byte {
	var before figures
	for _, c := range checkpoints {
		now := c.seats[seat]
		b = binary.AppendVarint(b, now.score-before.score)
		b = binary.AppendVarint(b, int64(now.garbage-before.garbage))
		b = binary.AppendVarint(b, int64(now.pieces-before.pieces))
		before = now
	}
	return b
}

// unpacker reads numbers until the first error, and zeros from then on.
type unpacker struct {
	rest []byte
	err  error
}

func decodeRounds(data []byte, boards int) ([]*Recording, error) {
	u := unpacker{rest: data}
	rounds := make([]*Recording, u.count(MaxRounds, errTooLong))
	ticksLeft := MaxTicks
	for i := range rounds {
		rounds[i] = u.round(boards, min(ticksLeft, match.MaxRoundTicks))
		ticksLeft -= int(rounds[i].Ticks)
	}

	if len(u.rest) > 0 || len(rounds) == 0 {
		u.fail(errDamagedRounds)
	}
	return rounds, u.err
}

// round reads what Recording.appendTo wrote.
func (u *unpacker) round(boards, maxTicks int) *Recording {
	rec := new(Recording)
	rec.Seed = u.number()
	rec.Ticks = int32(u.count(maxTicks, errTooLong))
	verdict := u.count(1+boards, errDamagedRounds)

	regular := rec.Ticks / checkpointInterval
	checkpoints := make([]checkpoint, regular+1)
	for seat := range boards {
		rec.inputs[seat] = u.changes(rec.Ticks)
		u.figures(checkpoints, seat)
	}

	rec.checkpoints = checkpoints[:regular]
	rec.last = checkpoints[regular]
	rec.last.verdict = verdict
	return rec
}

// changes reads what appendChanges wrote for a round of the given ticks.
func (u *unpacker) changes(ticks int32) []change {
	// Each change of buttons takes a tick and more than a byte, so a damaged count cannot ask for much memory.
	most := min(int(ticks), len(u.rest))
	changes := make([]change, u.count(most, errDamagedRounds))

	tick := int32(-1)
	for i := range changes {
		gap := u.count(math.MaxInt32/2, errDamagedRounds)
		tick += 1 + int32(gap)
		if tick >= ticks {
			u.fail(errDamagedRounds)
		}
		changes[i].tick = tick
	}

	if len(u.rest) < 2*len(changes) {
		u.fail(errDamagedRounds)
		return nil
	}
	var held uint8
	for i := range changes {
		c := &changes[i]
		c.held = held ^ u.rest[2*i]
		wentDown := c.held &^ held
		c.pressed = wentDown ^ u.rest[2*i+1]
		held = c.held
	}
	u.rest = u.rest[2*len(changes):]
	return changes
}

// figures reads what appendFigures wrote into the checkpoints.
func (u *unpacker) figures(checkpoints []checkpoint, seat int) {
	var sum figures
	for i := range checkpoints {
		sum.score += u.signed()
		sum.garbage += int32(u.signed())
		sum.pieces += int32(u.signed())
		checkpoints[i].seats[seat] = sum
	}
}

func (u *unpacker) number() uint64 {
	n, size := binary.Uvarint(u.rest)
	return u.advance(n, size)
}

func (u *unpacker) signed() int64 {
	n, size := binary.Varint(u.rest)
	return int64(u.advance(uint64(n), size))
}

// advance moves past a varint that package binary has read, and returns its value.
func (u *unpacker) advance(n uint64, size int) uint64 {
	if size <= 0 {
		u.fail(errDamagedRounds)
		return 0
	}
	u.rest = u.rest[size:]
	return n
}

// count reads a number, and fails with the given error if it is beyond the limit.
func (u *unpacker) count(limit int, beyond error) int {
	n := u.number()
	if n > uint64(limit) {
		u.fail(beyond)
		return 0
	}
	return int(n)
}

// fail keeps the first error, and drops what is left to read.
func (u *unpacker) fail(err error) {
	if u.err == nil {
		u.err = err
	}
	u.rest = nil
}
