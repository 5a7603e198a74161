package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// otherGameLinks is the longest chain to build against a rival who plays another game, whose board the bot cannot read.
const otherGameLinks = 7

// nextProblem describes the first move that has not been decided, with the field and
// the garbage as they are likely to be by then.
func (b *bot) nextProblem(view logic.View) problem {
	s := &b.state
	pr := problemOf(s, view.Rival != nil)
	pr.turnTicks = b.timer.turnTicks
	pr.preferences = b.level.preferences
	pr.patient = b.level.patient && (view.Rival == nil || b.rival.readable)
	pr.horizon = b.horizon()
	unsent, wait, midTurn := b.finishTurn(&pr)

	incoming, lead := b.outlook(&view, unsent)
	if b.level.defends && incoming > 0 {
		incoming = min(incoming, garbageLimit)
		due := min(max(view.OwnTray.Due-unsent, 0), incoming)
		slowTurn := pr.turnTicks + pr.turnTicks/8
		grace := max(b.rival.busy-wait, 0) / slowTurn
		pr.threat = threat{due: due, pending: incoming - due, grace: grace}
		if midTurn {
			falling := min(due, s.Rules.MaxGarbage)
			dropGarbage(&pr.field, falling)
			pr.threat.due -= falling
		}
	}

	// A chain must cancel the threat before any of it reaches the rival.
	pr.goal = b.goal(&pr.valuation, min(lead, garbageLimit), view.OwnShare)
	pr.goal += pr.threat.total() * pr.valuation.perGarbage
	if b.level.counters && pr.underAttack() {
		pr.patient = false
		counter := pr.threat.total() + 2*puyo.Width
		pr.goal = min(pr.goal, counter*pr.valuation.perGarbage)
	}
	return pr
}

// underAttack reports whether garbage is on its way, or a row's worth lies in the field.
func (pr *problem) underAttack() bool {
	return pr.threat.total() > 0 || pr.field.Holding(puyo.Garbage).Count() >= puyo.Width
}

// horizon is how many pairs to search. A character that fires after a fixed number of pairs, its schedule, looks no
// further than the pair that is due to fire.
func (b *bot) horizon() int {
	if b.level.schedule == 0 {
		return b.level.depth
	}

	placed := b.state.Pieces
	if b.hand.busy(&b.state) {
		placed++
	}
	left := b.level.schedule - int(placed-b.firedAt)
	if left <= 0 {
		// The schedule has been missed, so the bot takes the best chain that the pairs in sight can fire.
		left = visiblePairs
	}
	return min(left, b.level.depth)
}

// finishTurn plays the rest of a turn whose move is already decided on the problem's field. It returns the
// garbage that the turn has yet to make, the ticks that it will take, and whether there was such a turn.
func (b *bot) finishTurn(pr *problem) (unsent, ticks int32, midTurn bool) {
	s := &b.state
	var soFar, whole puyo.Chain
	switch {
	case b.hand.busy(s):
		pr.field.Place(b.hand.move.Pair(pr.pairs[0]))
		pr.skipPair()
		whole = pr.field.Resolve(&s.Rules.Scoring)
		ticks = max(pr.turnTicks-s.Control.Age, 0) + whole.Links*linkTicks(s.Rules)
	case s.Phase == puyo.Settling || s.Phase == puyo.Popping:
		soFar = s.Chain
		pr.field, whole, ticks = s.Outlook()
	default:
		return 0, 0, false
	}

	unsent = pr.valuation.unsent(soFar, whole)
	if whole.Links > 0 {
		pr.valuation.bonus = 0
		pr.valuation.carried = 0
	}
	return unsent, ticks, true
}

// goal is the worth of the chain to fire. That is the level's usual chain, or a smaller one if the
// rival could not withstand it on top of the lead, the garbage that already waits for the rival.
func (b *bot) goal(v *valuation, lead int32, share logic.Share) int32 {
	links := b.level.chainLinks(v.rules)
	switch {
	case v.versus && !b.rival.readable:
		links = min(links, otherGameLinks)
	case v.versus && b.level.finishes:
		built, room := b.rival.strength()
		for n := int32(1); n < links; n++ {
			reply := b.rival.reply(built, n*linkTicks(v.rules))
			needed := share.Needed(reply + room - lead)
			if v.garbage(v.plainChain(n)) >= needed {
				return max(needed, 1) * v.perGarbage
			}
		}
	}
	return v.worth(v.plainChain(links))
}
