package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// otherGameLinks is the chain to fire at a rival whose board cannot be read.
const otherGameLinks = 7

// nextProblem describes the first move that has not been decided, with the field and
// the garbage as they are likely to be by then.
func (b *bot) nextProblem(view logic.View) problem {
	s := &b.state
	pr := problemOf(s, view.Rival != nil)
	pr.turnTicks = b.timer.turnTicks
	pr.liking = b.level.liking
	pr.patient = b.level.patient && (view.Rival == nil || b.rival.readable)
	pr.horizon = b.horizon()
	unsent, wait, midTurn := b.finishTurn(&pr)

	// lead is the garbage that will wait for the rival once both chains have run.
	lead := view.RivalTray.Total() + unsent - view.OwnTray.Total() - b.rival.unsent
	if b.level.defends && lead < 0 {
		incoming := min(-lead, hopeless)
		due := min(max(view.OwnTray.Due-unsent, 0), incoming)
		slowTurn := pr.turnTicks + pr.turnTicks/8
		pr.threat = threat{due: due, pending: incoming - due, grace: max(b.rival.busy-wait, 0) / slowTurn}
		if midTurn {
			falling := min(due, s.Rules.MaxGarbage)
			bury(&pr.field, falling)
			pr.threat.due -= falling
		}
	}
	pr.goal = b.goal(&pr.valuation, min(max(lead, 0), hopeless)) + pr.threat.total()*pr.valuation.unit
	if stirred := pr.threat.total() > 0 || pr.field.Holding(puyo.Garbage).Count() >= puyo.Width; b.level.counters && stirred {
		pr.patient, pr.goal = false, min(pr.goal, (pr.threat.total()+2*puyo.Width)*pr.valuation.unit)
	}
	return pr
}

// horizon is how many pairs to search: up to the next that is due to fire, if it has a schedule.
func (b *bot) horizon() int {
	placed := b.state.Pieces
	if b.hand.busy(&b.state) {
		placed++
	}
	if b.level.schedule == 0 {
		return b.level.depth
	}
	// Once it is late, it takes the best that the pairs in sight can fire.
	left := b.level.schedule - int(placed-b.fired)
	if left <= 0 {
		left = visiblePairs
	}
	return min(left, b.level.depth)
}

// finishTurn plays the rest of a decided turn on the problem's field. It returns
// the garbage that this will make, the ticks that it will take, and whether due
// garbage falls at its end.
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

// goal is the worth of the chain to fire: the level's own, or a smaller one that
// the rival cannot withstand on top of the garbage that it already faces.
func (b *bot) goal(t *valuation, lead int32) int32 {
	links := b.level.chainLinks(t.rules)
	switch {
	case t.versus && !b.rival.readable:
		links = min(links, otherGameLinks)
	case t.versus && b.level.finishes:
		built, room := b.rival.strength()
		for n := int32(1); n < links; n++ {
			if needed := b.rival.reply(built, n*linkTicks(t.rules)) + room - lead; t.garbage(t.plain(n)) >= needed {
				return max(needed, 1) * t.unit
			}
		}
	}
	return t.worth(t.plain(links))
}
