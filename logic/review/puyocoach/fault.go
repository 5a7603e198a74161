package puyocoach

import (
	"slices"

	"rensa/logic/review/chance"
	"rensa/logic/review/finding"
)

const (
	// judgesError is about how far the judge may be out when it compares two moves.
	judgesError chance.Chance = 30
	// openChance is the least real chance with which a round is still open.
	openChance chance.Chance = 200
	// believedCost is the least even chance that a slight fault must throw away in an open round.
	believedCost chance.Chance = 100
	// rebuildPairs is the number of pairs within which a player may build a chain up again, and not have lost it.
	rebuildPairs = 4
)

// fault is a move for which there was a better one.
type fault struct {
	kind     finding.Kind
	sentence finding.Sentence
	turn     int // its index
	better   *option

	// These members are the judge's word on the fault.
	kept, left finding.Odds // after the better move, and after the one that was played
	// weight is the even chance that was thrown away. For a fault in building, the chance in the mirror may stand in.
	weight chance.Chance

	told finding.Moment
}

// cost is the even chance that the fault threw away.
func (f *fault) cost() chance.Chance { return f.kept.Even - f.left.Even }

// A finder proposes a fault in the turn that has the given index.
type finder func(i int) (f fault, found bool)

// findFault returns the first fault of a turn to which the judge agrees. The finders of graver faults come first.
func (c *coach) findFault(i int) (fault, bool) {
	finders := []finder{
		c.findTopOut, c.findUncancelled, c.findOverspent, c.findTooSoon,
		c.findCut, c.findUnfired, c.findSinglePop, c.findMissedLink, c.findTallColumn, c.findScattered,
	}
	for _, find := range finders {
		f, proposed := find(i)
		if !proposed {
			continue
		}
		f.turn = i
		c.weigh(&f)
		if f.weight >= c.leastWeight(f.kind) {
			return f, true
		}
	}
	return fault{}, false
}

// leastWeight is what a fault of a kind must throw away to be told. A lost chain is plain to see, so below an expert's
// level the judge need only agree that it was a loss.
func (c *coach) leastWeight(kind finding.Kind) chance.Chance {
	if (kind == cut || kind == covered) && !c.level.detours {
		return judgesError
	}
	return c.level.leastWeight
}

// weigh asks the judge what a fault threw away.
func (c *coach) weigh(f *fault) {
	t := &c.turns[f.turn]
	f.kept = c.oddsAfter(t, f.better)
	if f.kind != topOut {
		f.left = c.oddsAfter(t, &t.played)
	}
	if f.left.Real-f.kept.Real >= judgesError/2 {
		return // The other move may suit another rival, but not this one.
	}
	f.kept.Real = max(f.kept.Real, f.left.Real)

	f.weight = f.cost()
	switch f.kind {
	case cut, covered:
		f.weight = max(f.weight, c.mirroredCost(t, f.better))
	case singlePop, missedLink, scattered, tallColumn:
		// These faults are slight, and the judge overrates them. Where the round is open, only a large cost is believed.
		if f.kept.Real < openChance {
			f.weight = max(f.weight, c.mirroredCost(t, f.better))
		} else if f.weight < believedCost {
			f.weight = 0
		}
	case topOut:
		// Any chance is better than none, but a move that would only have put the end off is no help.
		if c.judge == nil || f.weight >= judgesError {
			f.weight = max(f.weight, c.level.leastWeight)
		}
	case unfired:
		if c.judge == nil {
			f.weight = c.level.leastWeight // With no rival to wait for, a chain that was never fired is simply lost.
		}
	}
}

// keep adds a fault to those that may be told. Of two faults of one kind in a few pairs, it keeps only the costlier.
func (c *coach) keep(f fault) {
	f.told = c.tell(&f)
	earlier := c.latestFault(f.turn, f.kind)
	switch {
	case earlier == nil || f.turn-earlier.turn > rebuildPairs:
		c.faults = append(c.faults, f)
	case f.weight > earlier.weight:
		repeated := earlier.turn
		c.faults = slices.DeleteFunc(c.faults, func(other fault) bool { return other.turn == repeated })
		c.faults = append(c.faults, f)
	}
}

// tell describes a fault for the report.
func (c *coach) tell(f *fault) finding.Moment {
	t := &c.turns[f.turn]
	m := t.moment(c.seat)
	m.Kind = f.kind
	m.Sentence = f.sentence
	m.Stake = f.kept.Real - f.left.Real
	if f.kind != topOut {
		m.After = c.shownAfter(t, &t.played)
	}
	m.Before = max(c.shownAfter(t, f.better), m.After)
	m.Puyo.Better = t.outcome(f.better, new(c.rehearse(t, f.better)))
	return m
}

// isLoss reports whether a chain has become so much shorter that it matters: by two links, and by a third.
func isLoss(from, to int32) bool { return from-to >= 2 && 3*to <= 2*from }

// regained is the longest chain that is held or fired in the few turns after turn i.
func (c *coach) regained(i int) int32 { return c.longestAfter(i, rebuildPairs) }

// longestAfter is the longest chain that is held or fired in so many turns after turn i.
func (c *coach) longestAfter(i, turns int) (links int32) {
	for j := i + 1; j < min(i+1+turns, len(c.turns)); j++ {
		links = max(links, c.turns[j].longest())
	}
	return links
}
