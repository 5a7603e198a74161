package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// otherGameLinks is the chain to fire at a rival whose board cannot be read.
const otherGameLinks = 7

// question describes the first move that has not been decided, with the field and
// the garbage as they are likely to be by then.
func (b *bot) question(view logic.View) question {
	s := &b.sight
	q := questionOf(s, view.Rival != nil)
	q.turnTicks = b.stopwatch.turnTicks
	unsent, wait, midTurn := b.finishTurn(&q)

	// lead is the garbage that will wait for the rival once both chains have run.
	lead := view.RivalTray.Total() + unsent - view.OwnTray.Total() - b.rival.unsent
	if b.level.defends && lead < 0 {
		incoming := min(-lead, hopeless)
		due := min(max(view.OwnTray.Due-unsent, 0), incoming)
		slowTurn := q.turnTicks + q.turnTicks/8
		q.threat = threat{due: due, pending: incoming - due, grace: max(b.rival.busy-wait, 0) / slowTurn}
		if midTurn {
			falling := min(due, s.Rules.MaxGarbage)
			bury(&q.field, falling)
			q.threat.due -= falling
		}
	}
	q.goal = b.goal(&q.tariff, min(max(lead, 0), hopeless)) + q.threat.total()*q.tariff.unit
	return q
}

// finishTurn plays the rest of a decided turn on the question's field. It returns
// the garbage that this will make, the ticks that it will take, and whether due
// garbage falls at its end.
func (b *bot) finishTurn(q *question) (unsent, ticks int32, midTurn bool) {
	s := &b.sight
	var soFar, whole puyo.Chain
	switch {
	case b.hand.busy(s):
		q.field.Place(b.hand.move.pair(q.pairs[0]))
		q.skipPair()
		whole = q.field.Resolve(&s.Rules.Scoring)
		ticks = max(q.turnTicks-s.Control.Age, 0) + whole.Links*linkTicks(s.Rules)
	case s.Phase == puyo.Settling || s.Phase == puyo.Popping:
		soFar = s.Chain
		q.field, whole, ticks = s.Outlook()
	default:
		return 0, 0, false
	}
	unsent = q.tariff.unsent(soFar, whole)
	if whole.Links > 0 {
		q.tariff.bonus = 0
	}
	return unsent, ticks, true
}

// goal is the worth of the chain to fire: the level's own, or a smaller one that
// the rival cannot withstand on top of the garbage that it already faces.
func (b *bot) goal(t *tariff, lead int32) int32 {
	links := b.level.chainLinks(t.rules)
	switch {
	case t.versus && !b.rival.readable:
		links = min(links, otherGameLinks)
	case t.versus && b.level.finishes:
		for n := int32(1); n < links; n++ {
			if needed := b.rival.withstands(n*linkTicks(t.rules)) - lead; t.garbage(t.plain(n)) >= needed {
				return max(needed, 1) * t.unit
			}
		}
	}
	return t.worth(t.plain(links))
}
