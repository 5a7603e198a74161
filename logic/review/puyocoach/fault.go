package puyocoach

import (
	"cmp"
	"slices"

	"rensa/logic/review/chance"
	"rensa/logic/review/finding"
)

const (
	// leastCost is the least even chance that a move must throw away to be a fault. Less is within the judge's error.
	leastCost chance.Chance = 40
	// soloLinkCost is what a lost link counts for in a solo game, which has no chance to win.
	soloLinkCost chance.Chance = 40
	// mostOfAKind is how often a review tells one kind of fault.
	mostOfAKind = 2
	// rebuildPairs is the number of pairs within which a player may build a chain up again, and not have lost it.
	rebuildPairs = 4
)

// fault is a move for which there was a better one.
type fault struct {
	kind     finding.Kind
	sentence finding.Sentence
	turn     int // its index
	better   *option
	links    int32 // how many links of a chain the move lost

	// These members are the judge's word on the fault.
	kept, left odds          // after the better move, and after the one that was played
	cost       chance.Chance // the even chance that was thrown away
}

// A finder proposes a fault in the turn that has the given index.
type finder func(i int) (f fault, found bool)

// findFault returns the costliest fault of a turn, if the judge agrees to any.
func (c *coach) findFault(i int) (worst fault, found bool) {
	finders := []finder{
		c.findTopOut, c.findUncancelled, c.findUnfired, c.findOverspent, c.findTooSoon,
		c.findCut, c.findSinglePop, c.findMissedLink, c.findTallColumn,
	}
	for _, find := range finders {
		f, proposed := find(i)
		if !proposed {
			continue
		}
		f.turn = i
		c.price(&f)
		if f.cost >= leastCost && f.cost > worst.cost {
			worst = f
			found = true
		}
	}
	return worst, found
}

// price asks the judge what a fault cost.
func (c *coach) price(f *fault) {
	t := &c.turns[f.turn]
	f.kept = c.oddsAfter(t, f.better)
	if f.kind != topOut {
		f.left = c.oddsAfter(t, &t.played)
	}

	switch {
	case c.judge != nil:
		f.cost = f.kept.even - f.left.even
	case f.kind == topOut:
		f.cost = chance.Certain
	default:
		f.cost = soloLinkCost * chance.Chance(f.links)
	}
	if f.kept.real < f.left.real {
		f.cost = 0 // The other move would have suited an equal rival, but not this one.
	}
}

// faultsToTell picks the faults for the report, the costliest first. One that is blamed for the loss is always among them.
func (c *coach) faultsToTell(blamed *verdict) (told []fault) {
	if blamed != nil && blamed.fault != nil {
		told = append(told, *blamed.fault)
	}

	byCost := slices.SortedStableFunc(slices.Values(c.faults), func(a, b fault) int { return cmp.Compare(b.cost, a.cost) })
	for _, f := range byCost {
		if len(told) < finding.MostFaults && f.isNewsAfter(told) {
			told = append(told, f)
		}
	}

	slices.SortStableFunc(told, func(a, b fault) int {
		return cmp.Or(cmp.Compare(b.realCost(), a.realCost()), cmp.Compare(b.cost, a.cost))
	})
	return told
}

// realCost is the chance that the fault threw away against the rivals as they are.
func (f *fault) realCost() chance.Chance { return f.kept.real - f.left.real }

// isNewsAfter reports whether a fault adds anything to those that are told already.
func (f *fault) isNewsAfter(told []fault) bool {
	sameKind := 0
	for _, other := range told {
		if other.kind != f.kind {
			continue
		}
		sameKind++
		if apart := max(f.turn-other.turn, other.turn-f.turn); apart <= rebuildPairs {
			return false
		}
	}
	return sameKind < mostOfAKind
}

// tell describes a fault for the report.
func (c *coach) tell(f *fault) finding.Moment {
	t := &c.turns[f.turn]
	m := t.moment(c.seat)
	m.Kind = f.kind
	m.Sentence = f.sentence
	m.Before = f.kept.real
	m.After = f.left.real
	m.Puyo.Better = t.outcome(f.better, new(c.rehearse(t, f.better)))
	return m
}

// isLoss reports whether a chain has become so much shorter that it matters: by two links, and by a third.
func isLoss(from, to int32) bool { return from-to >= 2 && 3*to <= 2*from }

// regained is the longest chain that is held or fired in the few turns after turn i.
func (c *coach) regained(i int) (links int32) {
	end := min(i+1+rebuildPairs, len(c.turns))
	for j := i + 1; j < end; j++ {
		later := &c.turns[j]
		links = max(links, later.held.Links, later.played.chain.Links)
	}
	return links
}
