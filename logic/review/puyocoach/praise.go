package puyocoach

import (
	"slices"

	"rensa/logic/review/chance"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// fairChance is the even chance that a move must leave to be praised, in a duel.
const fairChance chance.Chance = 450

// praise picks from the best answer to an attack, the longest chain and the first all clear, in that order.
func (c *coach) praise(lost *finding.Cause) (good []finding.Moment) {
	add := func(i int, kind finding.Kind, sentence finding.Sentence) {
		t := &c.turns[i]
		isTold := func(m finding.Moment) bool { return m.Tick == t.start.Tick }
		isBlamed := lost != nil && lost.Tick == t.start.Tick
		if len(good) == finding.MostPraise || slices.ContainsFunc(good, isTold) || isBlamed || !c.deservesPraise(i) {
			return
		}

		m := t.moment(c.seat)
		m.Kind = kind
		m.Sentence = sentence
		m.Stake = t.before.Real - c.oddsAfter(t, &t.played).Real
		m.Before = finding.OddsIn(c.judge, t.start, c.seat, t.known, c.grade).Real
		m.After = max(c.shownAfter(t, &t.played), m.Before)
		good = append(good, m)
	}

	answer := c.turnWithMost(func(t *turn) int32 { return t.cancelled })
	if t := &c.turns[answer]; t.isGoodAnswer() {
		add(answer, goodAnswer, finding.Say(text.GoodAnswer, t.played.chain.Links, t.cancelled))
	}
	longest := c.turnWithMost(func(t *turn) int32 { return t.played.chain.Links })
	if links := c.turns[longest].played.chain.Links; links >= c.level.links {
		add(longest, bestChain, finding.Say(text.BestChainFired, links))
	}
	if i := slices.IndexFunc(c.turns, func(t turn) bool { return t.allClear }); i >= 0 {
		add(i, allClear, finding.Say(text.ClearedAll))
	}
	return good
}

// turnWithMost returns the index of the first turn that has the most of something.
func (c *coach) turnWithMost(measure func(*turn) int32) (best int) {
	for i := range c.turns {
		if measure(&c.turns[i]) > measure(&c.turns[best]) {
			best = i
		}
	}
	return best
}

// isGoodAnswer reports whether a chain cancelled nearly all of an attack that was worth it.
func (t *turn) isGoodAnswer() bool {
	worthIt := t.cancelled >= leastGarbage && overkill*t.cancelled > t.played.attack
	return worthIt && t.played.chain.Links > 1 && t.threat-t.cancelled < leastGarbage
}

// deservesPraise reports whether the judge agrees with the chain of turn i: it lost no chance, it left a fair one, and
// building on would have been no better.
func (c *coach) deservesPraise(i int) bool {
	if slices.ContainsFunc(c.faults, func(f fault) bool { return f.turn == i }) {
		return false
	}
	if c.judge == nil {
		return true
	}

	t := &c.turns[i]
	after := c.oddsAfter(t, &t.played)
	left := after.Even
	if after.Real < t.before.Real {
		return false
	}
	if t.building != nil && c.oddsAfter(t, t.building).Even-left >= judgesError {
		return false
	}
	sides := chance.Chance(1 + t.start.Rivals(c.seat).Count())
	return sides*left >= 2*fairChance
}
