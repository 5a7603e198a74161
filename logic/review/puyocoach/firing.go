package puyocoach

import (
	"rensa/logic/puyo"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// This file finds the faults of firing at the wrong time, or not at all.

const (
	// leastGarbage is the least garbage that needs an answer, which is one row.
	leastGarbage = puyo.Width
	// mainLinks is the shortest chain that is too good to spend on a small attack.
	mainLinks = 4
	// overkill is by how many times a chain must outweigh an attack to be too much for it.
	overkill = 3
	// sparePairs is so many pairs that a player could have added a link with them.
	sparePairs = 3
	// exposedPairs is for how many pairs a player who has fired the main chain is without one.
	exposedPairs = 10
)

// answer is the garbage that the turn's largest chain would have cancelled.
func (t *turn) answer() int32 {
	if t.firing == nil {
		return 0
	}
	return min(t.firing.attack, t.threat)
}

// passedOver reports whether the player could have fired a chain, and fired nothing like it.
func (t *turn) passedOver() bool {
	return t.firing != nil && isLoss(t.firing.chain.Links, t.played.chain.Links)
}

// findUncancelled finds the last good chance to answer an attack that then fell.
func (c *coach) findUncancelled(i int) (fault, bool) {
	t := &c.turns[i]
	if !t.passedOver() || t.answer()-t.played.attack < leastGarbage {
		return fault{}, false
	}

	fallen := t.fallen
	for j := i + 1; j < len(c.turns) && c.turns[j].threat > 0; j++ {
		later := &c.turns[j]
		if 2*max(later.answer(), later.played.attack) >= t.answer() {
			return fault{}, false
		}
		fallen += later.fallen
	}
	if fallen < leastGarbage {
		return fault{}, false
	}

	links := t.firing.chain.Links
	sentence := finding.Say(text.Uncancelled, links, t.threat)
	return fault{kind: uncancelled, sentence: sentence, better: t.firing}, true
}

// findUnfired finds the last chance to fire a chain that was then lost, while no attack was coming.
func (c *coach) findUnfired(i int) (fault, bool) {
	t := &c.turns[i]
	if !t.passedOver() || t.firing.chain.Links < c.level.links || t.threat >= leastGarbage {
		return fault{}, false
	}
	links := t.firing.chain.Links
	if !c.neverFires(i, links) {
		return fault{}, false
	}
	return fault{kind: unfired, sentence: finding.Say(text.Unfired, links), better: t.firing}, true
}

// neverFires reports whether the chain that turn i could have fired was lost, before any later turn could fire it.
func (c *coach) neverFires(i int, links int32) bool {
	for j := i + 1; j < len(c.turns); j++ {
		later := &c.turns[j]
		couldFire := later.firing != nil && !isLoss(links, later.firing.chain.Links)
		if couldFire || !isLoss(links, later.played.chain.Links) {
			return false
		}
		if isLoss(links, later.held.Links) && isLoss(links, c.regained(j)) {
			return true
		}
	}
	return c.turns[len(c.turns)-1].toppedOut
}

// spendsMainChain reports whether the move fired the player's main chain, with room left to build on.
// A short attack that leaves a chain as long as itself is deliberate, and so is an all clear.
func (t *turn) spendsMainChain() bool {
	links := t.played.chain.Links
	if links < 2 || t.played.held >= links || t.allClear || t.building == nil {
		return false
	}
	return t.building.held >= links && freeCells(&t.seen.Field) >= spareCells
}

// overspends reports whether the move answered a small attack with a chain that was far too large for it.
func (t *turn) overspends() bool {
	small := t.threat > 0 && t.threat < heavyGarbage
	return small && t.played.chain.Links >= mainLinks && overkill*t.threat <= t.played.attack
}

// findOverspent finds a main chain that went on a small attack, while the rival kept a chain as long.
func (c *coach) findOverspent(i int) (fault, bool) {
	t := &c.turns[i]
	links := t.played.chain.Links
	if !c.level.timing || !t.overspends() || !t.spendsMainChain() || !c.isOutgunned(i) {
		return fault{}, false
	}
	return fault{kind: overspent, sentence: finding.Say(text.Overspent, links, t.threat), better: t.building}, true
}

// findTooSoon finds a main chain that was fired while there was time to make it longer, and that a longer one then beat.
func (c *coach) findTooSoon(i int) (fault, bool) {
	t := &c.turns[i]
	links := t.played.chain.Links
	if !c.level.timing || !t.spendsMainChain() || t.digs() {
		return fault{}, false
	}

	f := fault{kind: tooSoon, better: t.building}
	spare := c.pairsToSpare(t)
	switch {
	case t.threat == 0 && t.rivalHeld >= links && c.isOutgunned(i):
		f.sentence = finding.Say(text.FiredFirst, links, t.rivalHeld)
	case t.threat-t.played.attack >= heavyGarbage && spare >= sparePairs:
		f.sentence = finding.Say(text.AnsweredEarly, links, t.threat, spare)
	default:
		return fault{}, false
	}
	return f, true
}

// pairsToSpare is how many more pairs the player could have placed before the rivals' running chains ended.
func (c *coach) pairsToSpare(t *turn) int32 { return t.grace / c.tallies[c.seat].pace() }

// isOutgunned reports whether a heavy attack came soon after the chain of turn i, before the player had another like it.
func (c *coach) isOutgunned(i int) bool {
	links := c.turns[i].played.chain.Links
	for j := i + 1; j < min(i+1+exposedPairs, len(c.turns)); j++ {
		later := &c.turns[j]
		switch {
		case later.held.Links >= links:
			return false
		case later.threat >= heavyGarbage || later.fallen >= heavyGarbage:
			return true
		}
	}
	return false
}
