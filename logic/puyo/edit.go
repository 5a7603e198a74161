package puyo

import (
	"math"

	"rensa/logic"
)

// This file has what may be done to a board from outside the rules, as in training.

// SetField replaces the field, letting floating puyos fall. A piece in the air
// starts again from the top, and a running chain from its first link.
func (b *Board) SetField(f Field) {
	f.Settle()
	b.replaceField(f)
	switch b.phase {
	case Steering:
		b.control.Begin(b.pieceOf(b.control.Piece.Colours), b.control.fallTicks)
	case Settling, Popping:
		b.phase = Settling
		b.chain = Chain{}
		b.status.Chaining = false
	}
}

// ForgetEarlierPlay drops what earlier moves would add to the next ones: an all-clear
// bonus, points that have made no garbage yet, the speed of a level, and the gauge with its fever.
func (b *Board) ForgetEarlierPlay() {
	b.attack = attackState{}
	b.lastAllClear = 0
	b.cleared = 0
	b.forgetFever()
	b.SetFallTicks(b.rules.FallTicks)
}

// SetFallTicks changes the ticks in which a piece falls a row, also for the piece in the air. With 0, pieces hang.
func (b *Board) SetFallTicks(ticks int32) {
	b.rules.FallTicks = ticks
	b.control.fallTicks = b.rules.fallTicksAt(b.level())
	b.control.progress = 0
}

// Freeze makes pieces hang, and keeps even one that appears on top of a column from locking by itself.
func (b *Board) Freeze() {
	b.SetFallTicks(0)
	b.rules.LockTicks = math.MaxInt32
	b.rules.Touchdowns = 0
}

// Fire lets a field that was set by hand pop after the given ticks, without a
// lock. The piece in the air goes back to the head of the queue. That pushes the
// last coming piece out, so call DealAs when the piece has appeared again.
func (b *Board) Fire(ticks int32) {
	if b.phase == Steering {
		b.next = [2]Colours{b.control.Piece.Colours, b.next[0]}
		b.chain = Chain{}
		b.enter(Settling, max(ticks, 1))
	}
}

// DealAs gives the board the coming pieces of another, and all that follow them.
func (b *Board) DealAs(other *Board) {
	b.next = other.next
	b.dealer = other.dealer
}

// SetPairs gives the piece in the air and the coming ones the colours of the pairs in steps, until steps runs out.
// Their shapes stay those of the drop set.
func (b *Board) SetPairs(steps []Step) {
	inSight := b.pairsInSight()
	slots := inSight[:]
	for _, step := range steps {
		if len(slots) == 0 {
			return
		}
		if !step.IsGarbage() {
			*slots[0] = step.Pair
			slots = slots[1:]
		}
	}
}

// Play locks a step's pair at once where the step places it, instead of the piece in the air.
func (b *Board) Play(step Step) {
	b.field.Apply(step)
	b.chain = Chain{}
	b.falls = Falls{}
	b.status.Pieces++
	b.enter(Settling, 1)
}

// LockAs locks the piece in the air at once, as if it had been steered to the column and the facing of the given one.
func (b *Board) LockAs(piece Piece) {
	b.control.Piece = piece.Dropped(&b.field, &b.rules)
	b.lock(nil)
}

// Peek fills pairs with the colours of the piece in the air and of those that will follow it.
func (b *Board) Peek(pairs []Colours) {
	inSight := copy(pairs, []Colours{b.control.Piece.Colours, b.next[0], b.next[1]})
	dealer := b.dealer // a copy, so that the board still deals the same colours
	for i := inSight; i < len(pairs); i++ {
		pairs[i] = dealer.deal(&b.rules)
	}
}

// Rain drops a step's garbage between two pieces.
func (b *Board) Rain(step Step, out *logic.Events) {
	b.falls = Falls{}
	b.chain = Chain{}

	var fallen int32
	for x, count := range step.Garbage {
		for row := range int(count) {
			if fits := b.dropOneGarbage(x, row); !fits {
				break
			}
			fallen++
		}
	}

	b.falls.Ticks = b.rules.GarbageTicks.For(b.falls.Longest)
	b.enter(Settling, b.falls.Ticks+1)
	out.Add(logic.EventGarbage, fallen)
}
