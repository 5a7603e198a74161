package puyocoach

import (
	"slices"

	"rensa/logic/puyo"
)

// blow is the attack that decided a lost round, with the turns in which the player could have met it.
type blow struct {
	attack
	first int    // the index of the first turn that could have answered it
	turns []turn // from that turn to the one in which the field was buried
}

// findBlow finds the attack that buried the player's field for good. It is given the field as the round ended, and
// reports false if garbage had little part in the loss.
func (c *coach) findBlow(ended *puyo.Field) (b blow, found bool) {
	last := len(c.turns) - 1
	if c.turns[last].sentGarbageIn(ended) < heavyGarbage {
		return blow{}, false
	}

	for last > 0 && c.turns[last].isBuried() {
		last--
	}
	for last > 0 && c.turns[last].fallen == 0 {
		last--
	}
	calm := last
	for calm > 0 && c.turns[calm].threat > 0 {
		calm--
	}

	for _, a := range c.attacks {
		inTime := a.tick >= c.turns[calm].start.Tick && c.turnAt(a.tick) <= last
		if inTime && a.garbage > b.garbage {
			b.attack = a
		}
	}
	if b.garbage == 0 {
		return blow{}, false
	}
	b.first = c.turnAt(b.tick)
	if t := &c.turns[b.first]; t.lockedAt <= b.tick && !t.played.quiet() && b.first < last {
		b.first++ // That turn's chain was fired before the attack, and so was no answer to it.
	}
	b.turns = c.turns[b.first : last+1]
	return b, true
}

// turnAt returns the index of the turn that was under way in a tick.
func (c *coach) turnAt(tick int32) int {
	next := slices.IndexFunc(c.turns, func(t turn) bool { return t.start.Tick > tick })
	if next < 0 {
		next = len(c.turns)
	}
	return max(next-1, 0)
}

// best returns the turn of the blow in which the player held or fired the longest chain. Of equal turns it is the last.
func (b *blow) best() *turn {
	best := &b.turns[0]
	for i := range b.turns {
		if t := &b.turns[i]; t.longest() >= best.longest() {
			best = t
		}
	}
	return best
}

// longest is the length of the longest chain that the turn held or fired.
func (t *turn) longest() int32 { return max(t.held.Links, t.played.chain.Links) }

// end is the index of the turn after the blow.
func (b *blow) end() int { return b.first + len(b.turns) }

// puyos is the most coloured puyos that the player had in the field during the blow.
func (b *blow) puyos() (most int32) {
	for i := range b.turns {
		most = max(most, colouredIn(&b.turns[i].seen.Field))
	}
	return most
}

// answer is the longest chain that the player fired during the blow.
func (b *blow) answer() (longest puyo.Chain) {
	for i := range b.turns {
		if chain := b.turns[i].played.chain; chain.Links > longest.Links {
			longest = chain
		}
	}
	return longest
}

// isMetBy reports whether an answer of so much garbage would have mattered. It must cancel half of the blow, or at
// least a row of it and so much that the rest buries nobody.
func (b *blow) isMetBy(answer int32) bool {
	var threat int32
	for i := range b.turns {
		threat = max(threat, b.turns[i].threat, b.turns[i].fallen)
	}
	return 2*answer >= threat || answer >= leastGarbage && threat-answer < buryingGarbage
}
