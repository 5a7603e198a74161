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

// verdict is the cause of a loss.
type verdict struct {
	finding.Cause
	fault *fault // the move that is blamed, or nil if no single move is
}

// verdictAt blames something that shows in a turn.
func verdictAt(t *turn, kind cause.Kind, phrase *text.Phrase, figures ...int32) *verdict {
	return &verdict{Cause: finding.Cause{Kind: kind, Tick: t.start.Tick, Sentence: finding.Say(phrase, figures...)}}
}

// verdictOn blames one move.
func (c *coach) verdictOn(f *fault) *verdict {
	tick := c.turns[f.turn].start.Tick
	return &verdict{Cause: finding.Cause{Kind: f.kind.Practise, Tick: tick, Sentence: f.sentence}, fault: f}
}

// blame finds why the seat lost. It returns nil if nothing true can be said.
func (c *coach) blame(ended *match.Round) *verdict {
	field := boardOf(ended, c.seat).Visible().Field
	blow, struck := c.findBlow(&field)
	if v := c.blameTallColumn(&field); v != nil {
		return v
	}
	if f := c.decisiveFault(); f != nil && (struck || f.kind != topOut) {
		return c.verdictOn(f)
	}
	if v := c.blameNoChain(); v != nil {
		return v
	}
	if struck {
		return c.blameShortfall(&blow)
	}
	return c.blameFullField()
}

// blameTallColumn finds a round that the player's own pairs ended in the column where they appear, with much room
// elsewhere.
func (c *coach) blameTallColumn(field *puyo.Field) *verdict {
	last := &c.turns[len(c.turns)-1]
	own := field.Filled().Without(field.Holding(puyo.Garbage))
	ownInColumn := int32(bits.OnesCount16(own.Column(puyo.SpawnX)))
	free := freeCells(field)
	if free < spareCells || ownInColumn < tallRows {
		return nil
	}

	v := verdictAt(last, cause.ToppedOut, text.LostToTallColumn, free)
	v.fault = c.latestFault(len(c.turns), topOut, tallColumn)
	if v.fault != nil {
		v.Tick = c.turns[v.fault.turn].start.Tick
	}
	return v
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

	fair := c.oddsIn(c.turns[0].start).even
	for i := range c.faults {
		f := &c.faults[i]
		lostBefore := fair - f.kept.even
		if f.cost < max(decisiveCost, lostBefore) || c.recovers(f) {
			continue
		}
		if worst == nil || f.cost > worst.cost {
			worst = f
		}
	}
	return worst
}

// recovers reports whether the player later had the chance again that a fault had thrown away.
func (c *coach) recovers(f *fault) bool {
	return slices.ContainsFunc(c.turns[f.turn+1:], func(later turn) bool { return later.even >= f.kept.even })
}

// blameNoChain finds a player who popped group after group, and never fired a chain.
func (c *coach) blameNoChain() *verdict {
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
	if singles < manySingles || longest.held.Links > 2 {
		return nil
	}
	return verdictAt(lastSingle, cause.NoChain, text.LostWithoutChain, singles)
}

// blameFullField explains a field that filled up with the player's own puyos.
func (c *coach) blameFullField() *verdict {
	if f := c.latestFault(len(c.turns), unfired, covered, cut); f != nil && !c.firesAfter(f.turn) {
		return c.verdictOn(f)
	}

	last := &c.turns[len(c.turns)-1]
	puyos := colouredIn(&last.seen.Field)
	if last.held.Links == 0 {
		return verdictAt(last, cause.WastedPuyos, text.LostToClutter, puyos)
	}
	if last.heldPuyos() < puyos/2 {
		return verdictAt(last, cause.WastedPuyos, text.LostToLoosePuyos, last.held.Links, last.heldPuyos(), puyos)
	}
	return verdictAt(last, cause.FiredTooLate, text.LostWithFullField, last.held.Links)
}

// firesAfter reports whether any turn after turn i fired a chain.
func (c *coach) firesAfter(i int) bool {
	return slices.ContainsFunc(c.turns[i+1:], func(later turn) bool { return later.played.chain.Links > 1 })
}

// heldPuyos is how many of the field's puyos are part of the held chain.
func (t *turn) heldPuyos() int32 { return t.held.Cleared - int32(t.trigger.Keys) }
