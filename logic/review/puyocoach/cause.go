package puyocoach

import (
	"math/bits"
	"slices"

	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/chance"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

const (
	// decisiveCost is the least even chance that one move must throw away to be the cause of a loss.
	decisiveCost chance.Chance = 150
	// buryingGarbage is so much garbage in a field that it has been buried.
	buryingGarbage = 3 * puyo.Width
	// manySingles is so many pops of one link that they are a habit.
	manySingles = 3
)

// causeAt blames something that shows in a turn.
func causeAt(t *turn, kind cause.Kind, phrase *text.Phrase, figures ...int32) *finding.Cause {
	return &finding.Cause{Kind: kind, Tick: t.start.Tick, Sentence: finding.Say(phrase, figures...)}
}

// asCause blames one move.
func (f *fault) asCause() *finding.Cause {
	return &finding.Cause{Kind: f.kind.Practise, Tick: f.told.Tick, Sentence: f.sentence}
}

// blame finds why the seat lost. It returns nil if nothing true can be said.
func (c *coach) blame(ended *match.Round) *finding.Cause {
	field := boardOf(ended, c.seat).Visible().Field
	blow, struck := c.findBlow(&field)
	if found := c.blameTallColumn(&field); found != nil {
		return found
	}
	if found := c.blameNoChain(); found != nil {
		return found
	}
	if f := c.decisiveFault(); f != nil && (struck || f.kind != topOut) {
		return f.asCause()
	}
	if !struck {
		return c.blameFullField()
	}
	if found := c.blameHoldingBack(&blow); found != nil {
		return found
	}
	return c.blameShortfall(&blow)
}

// blameHoldingBack finds the last turn, in a blow or just before it, that passed over a chain which would have met it.
func (c *coach) blameHoldingBack(b *blow) *finding.Cause {
	for i := b.end() - 1; i >= max(b.first-rebuildPairs, 0); i-- {
		t := &c.turns[i]
		if !t.passedOver() || !isLoss(t.firing.chain.Links, b.answer().Links) || !b.isMetBy(t.firing.attack) {
			continue
		}
		switch {
		case t.threat >= leastGarbage:
			return causeAt(t, cause.IgnoredAttack, text.Uncancelled, t.firing.chain.Links, t.threat)
		case c.neverFires(i, t.firing.chain.Links):
			return causeAt(t, cause.FiredTooLate, text.Unfired, t.firing.chain.Links)
		}
	}
	return nil
}

// blameTallColumn finds a round that the player's own pairs ended in a column under a cross, with much room elsewhere.
func (c *coach) blameTallColumn(field *puyo.Field) *finding.Cause {
	last := &c.turns[len(c.turns)-1]
	free := freeCells(field)
	if free < spareCells {
		return nil
	}

	filledCrosses := field.Filled().And(last.seen.Rules.DeathCells)
	own := field.Filled().Without(field.Holding(puyo.Garbage))
	for x := range puyo.Width {
		if filledCrosses.Column(x) != 0 && bits.OnesCount16(own.Column(x)) >= tallRows {
			return causeAt(last, cause.ToppedOut, text.LostToTallColumn, free)
		}
	}
	return nil
}

// latestFault returns the last fault of one of some kinds before a turn, or nil.
func (c *coach) latestFault(before int, kinds ...finding.Kind) *fault {
	for i := len(c.faults) - 1; i >= 0; i-- {
		if f := &c.faults[i]; f.turn < before && slices.Contains(kinds, f.kind) {
			return f
		}
	}
	return nil
}

// decisiveFault returns the costliest move that decided the round, or nil. Such a move threw away more than the player
// had lost before it, and the player never won that back.
func (c *coach) decisiveFault() (worst *fault) {
	if c.judge == nil {
		return nil
	}

	fair := c.turns[0].before.Even
	for i := range c.faults {
		f := &c.faults[i]
		lostBefore := fair - f.kept.Even
		if f.cost() < max(decisiveCost, lostBefore) || c.recovers(f) {
			continue
		}
		if worst == nil || f.cost() > worst.cost() {
			worst = f
		}
	}
	return worst
}

// recovers reports whether the player later had the chance again that a fault had thrown away.
func (c *coach) recovers(f *fault) bool {
	return slices.ContainsFunc(c.turns[f.turn+1:], func(later turn) bool { return later.before.Even >= f.kept.Even })
}

// blameNoChain finds a player who popped group after group, and never fired a chain.
func (c *coach) blameNoChain() *finding.Cause {
	var singles int32
	var lastSingle *turn
	for i := range c.turns {
		switch t := &c.turns[i]; t.played.chain.Links {
		case 0:
		case 1:
			singles++
			lastSingle = t
		default:
			return nil
		}
	}

	longest := &c.turns[c.turnWithMost(func(t *turn) int32 { return t.held.Links })]
	if singles < manySingles || longest.held.Links >= mainLinks {
		return nil
	}
	return causeAt(lastSingle, cause.NoChain, text.LostWithoutChain, singles)
}

// blameFullField explains a field that filled up with the player's own puyos.
func (c *coach) blameFullField() *finding.Cause {
	if f := c.latestFault(len(c.turns), unfired, covered, cut); f != nil && !c.firesAfter(f.turn) {
		return f.asCause()
	}

	last := &c.turns[len(c.turns)-1]
	puyos := colouredIn(&last.seen.Field)
	if last.held.Links == 0 {
		return causeAt(last, cause.WastedPuyos, text.LostToClutter, puyos)
	}
	if last.heldPuyos() < puyos/2 {
		return causeAt(last, cause.WastedPuyos, text.LostToLoosePuyos, last.held.Links, last.heldPuyos(), puyos)
	}
	return causeAt(last, cause.FiredTooLate, text.LostWithFullField, last.held.Links)
}

// firesAfter reports whether any turn after turn i fired a chain.
func (c *coach) firesAfter(i int) bool {
	return slices.ContainsFunc(c.turns[i+1:], func(later turn) bool { return later.played.chain.Links > 1 })
}

// heldPuyos is how many of the field's puyos are part of the held chain.
func (t *turn) heldPuyos() int32 { return t.held.Cleared - int32(t.trigger.Keys) }
