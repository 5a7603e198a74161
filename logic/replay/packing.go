package replay

import (
	"encoding/binary"
	"math"
	"slices"

	"rensa/logic"
	"rensa/logic/match"
)

// A round is packed as varints, in columns of like values, because those
// compress far better than records do.

var errDamagedRounds = logic.Errorf("replay.damaged_rounds", "the replay's rounds are damaged")

func (rec *Recording) appendTo(b []byte, boards int) []byte {
	b = binary.AppendUvarint(b, rec.Seed)
	b = binary.AppendUvarint(b, uint64(rec.Ticks))
	b = binary.AppendUvarint(b, uint64(rec.last.verdict))
	checkpoints := slices.Concat(rec.checkpoints, []checkpoint{rec.last})
	for seat := range boards {
		changes := rec.inputs[seat]
		b = binary.AppendUvarint(b, uint64(len(changes)))
		tick := int32(-1)
		for _, c := range changes {
			b = binary.AppendUvarint(b, uint64(c.tick-tick-1))
			tick = c.tick
		}
		var held uint8
		for _, c := range changes {
			// Most presses are just the buttons that went down, and store as 0.
			b = append(b, c.held^held, c.pressed^(c.held&^held))
			held = c.held
		}
		var before checkpoint
		for _, c := range checkpoints {
			b = binary.AppendVarint(b, c.score[seat]-before.score[seat])
			b = binary.AppendVarint(b, int64(c.garbage[seat]-before.garbage[seat]))
			b = binary.AppendVarint(b, int64(c.pieces[seat]-before.pieces[seat]))
			before = c
		}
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

func (u *unpacker) round(boards, maxTicks int) *Recording {
	rec := &Recording{Seed: u.number(), Ticks: int32(u.count(maxTicks, errTooLong))}
	verdict := u.count(1+boards, errDamagedRounds)
	checkpoints := make([]checkpoint, rec.Ticks/checkpointInterval+1)
	for seat := range boards {
		rec.inputs[seat] = u.changes(rec.Ticks)
		var sum checkpoint
		for i := range checkpoints {
			sum.score[seat] += u.signed()
			sum.garbage[seat] += int32(u.signed())
			sum.pieces[seat] += int32(u.signed())
			checkpoints[i].score[seat] = sum.score[seat]
			checkpoints[i].garbage[seat] = sum.garbage[seat]
			checkpoints[i].pieces[seat] = sum.pieces[seat]
		}
	}
	rec.checkpoints, rec.last = checkpoints[:len(checkpoints)-1], checkpoints[len(checkpoints)-1]
	rec.last.verdict = verdict
	return rec
}

func (u *unpacker) changes(ticks int32) []change {
	changes := make([]change, u.count(min(int(ticks), len(u.rest)), errDamagedRounds))
	tick := int32(-1)
	for i := range changes {
		tick += 1 + int32(u.count(math.MaxInt32/2, errDamagedRounds))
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
		c.pressed = u.rest[2*i+1] ^ (c.held &^ held)
		held = c.held
	}
	u.rest = u.rest[2*len(changes):]
	return changes
}

func (u *unpacker) number() uint64 {
	n, size := binary.Uvarint(u.rest)
	return u.advance(n, size)
}

func (u *unpacker) signed() int64 {
	n, size := binary.Varint(u.rest)
	return int64(u.advance(uint64(n), size))
}

func (u *unpacker) advance(n uint64, size int) uint64 {
	if size <= 0 {
		u.fail(errDamagedRounds)
		return 0
	}
	u.rest = u.rest[size:]
	return n
}

func (u *unpacker) count(limit int, beyond error) int {
	n := u.number()
	if n > uint64(limit) {
		u.fail(beyond)
		return 0
	}
	return int(n)
}

func (u *unpacker) fail(err error) {
	if u.err == nil {
		u.err = err
	}
	u.rest = nil
}
