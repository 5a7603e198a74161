package puyobot

import "rensa/logic/puyo"

// front is one side of a fight. Times are in ticks from now.
type front struct {
	field        puyo.Field
	valuation    valuation // of its next chain
	due, pending int32
	free         int32 // when its last decided turn ends, which may be past
	midTurn      bool  // due garbage falls then, before it has another pair
	turnTicks    int32
	window       int32 // pairs that it can place before garbage falls, if any is coming
}

func (f *front) incoming() int32 { return f.due + f.pending }

// attack cancels the front's own garbage, and sends the rest to the other.
func (f *front) attack(garbage int32, other *front) {
	due := min(garbage, f.due)
	pending := min(garbage-due, f.pending)
	f.due = f.due - due
	f.pending = f.pending - pending
	other.pending += garbage - due - pending
}

// finishChain records that a chain has spent the bonuses, and may have earned one.
func (f *front) finishChain() {
	f.valuation.bonus = 0
	f.valuation.carried = 0
	if f.field == (puyo.Field{}) {
		f.valuation.bonus = f.valuation.rules.AllClearGarbage
	}
}

// brace lets fall what can no longer be answered, given when the pending garbage becomes due.
func (f *front) brace(until int32) {
	if until <= f.free {
		f.due = f.incoming()
		f.pending = 0
	}
	if f.midTurn && f.due > 0 {
		falling := min(f.due, f.valuation.rules.MaxGarbage)
		bury(&f.field, falling)
		f.due -= falling
		if rules := f.valuation.rules; !rules.Brisk {
			f.free += rules.GarbageTicks.For(puyo.Height / 2)
		}
	}
	switch {
	case f.due > 0:
		f.window = 1
	case f.pending > 0:
		f.window = 1 + max(until-f.free, 0)/f.turnTicks
	}
}
