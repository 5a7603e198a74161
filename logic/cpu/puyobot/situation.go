package puyobot

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// otherGameLinks is the longest chain to build against a giant, or against a rival who plays another game and whose
// board the bot cannot read.
const otherGameLinks = 7

// nextProblem describes the first move that has not been decided, with the field and the garbage as they are likely
// to be by then. It reports false if that field is a seed which has yet to be dealt.
func (b *bot) nextProblem(view logic.View) (pr problem, foreseen bool) {
	s := &b.state
	alone := view.Rival == nil && !view.Fight.On
	pr = problemOf(s, !alone)
	pr.turnTicks = b.timer.turnTicks
	pr.preferences = b.level.preferences
	pr.patient = b.level.patient && (alone || b.rival.readable)
	pr.horizon = b.horizon()
	rest := b.finishTurn(&pr)
	if s.Phase == puyo.EnteringFever || s.Fever.Active && rest.links > 0 {
		return pr, false
	}

	incoming, lead := b.outlook(&view, rest.unsent)
	// Where any pop holds garbage off, even a player who plans nothing sees that.
	if (b.level.defends || s.Rules.ContinuousOffset) && incoming > 0 {
		b.expectGarbage(&pr, view.OwnTray, min(incoming, garbageLimit), rest)
	}

	if s.Fever.Active {
		pr.aimAtSeed(s, b.level.seeds)
		pr.seed.owes = view.OwnTray.Held > 0
		if s.Fever.Timed {
			pr.mindTimer(s.Fever.TicksLeft - rest.ticks + b.steeredTicks())
		}
		return pr, true
	}
	b.mindTask(&pr, rest)
	if hasGauge(s) && pr.threat.total() > 0 {
		lit := pr.valuation.cancellingLinks(view.OwnTray.Total(), rest.unpopped)
		pr.gauge = gaugeOf(s, max(unlitLamps(s)-lit, 0), pr.turnTicks)
	}

	// A chain must cancel the threat before any of it reaches the rival.
	pr.goal = b.goal(&pr.valuation, min(lead, garbageLimit), view.OwnShare)
	pr.goal += pr.threat.total() * pr.valuation.perGarbage
	if b.level.counters && pr.underAttack() {
		pr.patient = false
		counter := pr.threat.total() + 2*puyo.Width
		pr.goal = min(pr.goal, counter*pr.valuation.perGarbage)
	}
	return pr, true
}

// steeredTicks is the age of the piece in the air if its move is still to be decided, and otherwise 0.
func (b *bot) steeredTicks() int32 {
	if b.state.Phase != puyo.Steering || b.hand.busy(&b.state) {
		return 0
	}
	return b.state.Control.Age
}

// expectGarbage gives the problem its threat, and drops on its field what falls at the end of the running turn.
func (b *bot) expectGarbage(pr *problem, tray logic.Tray, incoming int32, rest turnRest) {
	due := min(max(tray.Due-rest.unsent, 0), incoming)
	slowTurn := pr.turnTicks + pr.turnTicks/8
	grace := max(b.rival.busy-rest.ticks, 0) / slowTurn
	pr.threat = threat{due: due, pending: incoming - due, grace: grace}

	if rest.takesGarbage {
		falling := min(due, b.state.Rules.MaxGarbage)
		dropGarbage(&pr.field, falling)
		pr.threat.due -= falling
	}
}

// underAttack reports whether garbage is on its way, or a row's worth lies in the field.
func (pr *problem) underAttack() bool {
	return pr.threat.total() > 0 || pr.field.Holding(puyo.Garbage).Count() >= puyo.Width
}

// horizon is how many pieces to search. A character that fires after a fixed number of pieces, its schedule, looks no
// further than the piece that is due to fire.
func (b *bot) horizon() int {
	if b.level.schedule == 0 || b.state.Fever.Active {
		return b.level.depth
	}

	placed := b.state.Pieces
	if b.hand.busy(&b.state) {
		placed++
	}
	left := b.level.schedule - int(placed-b.firedAt)
	if left <= 0 {
		// The schedule has been missed, so the bot takes the best chain that the pieces in sight can fire.
		left = visiblePieces
	}
	return min(left, b.level.depth)
}

// turnRest is what is left of a turn whose move is already decided.
type turnRest struct {
	unsent       int32 // the garbage that it has yet to make
	ticks        int32 // the time that it will take
	links        int32 // the length of its whole chain
	unpopped     int32 // the links of that chain that have yet to pop
	takesGarbage bool  // due garbage falls at its end
}

// finishTurn plays the rest of a turn whose move is already decided on the problem's field. Between turns it returns
// the zero value.
func (b *bot) finishTurn(pr *problem) (rest turnRest) {
	s := &b.state
	var soFar, whole puyo.Chain
	switch {
	case b.hand.busy(s):
		pr.field.Place(b.hand.move.Of(pr.pieces[0]))
		pr.skipPiece()
		whole = pr.field.Resolve(&s.Rules.Scoring)
		rest.ticks = max(pr.turnTicks-s.Control.Age, 0) + whole.Links*linkTicks(s.Rules)
	case s.Phase == puyo.Settling || s.Phase == puyo.Popping:
		soFar = s.Chain
		pr.field, whole, rest.ticks = s.Outlook()
	default:
		return rest
	}

	rest.unsent = pr.valuation.unsent(soFar, whole)
	rest.links = whole.Links
	rest.unpopped = whole.Links - soFar.Links
	rest.takesGarbage = whole.Links == 0 || !s.Rules.ContinuousOffset
	if whole.Links > 0 {
		pr.valuation.bonus = 0
		pr.valuation.carried = 0
	}
	return rest
}

// finishes reports whether the bot fires by what the rival can withstand. One who would leave that to the tactician does
// so under rules that have no judge.
func (b *bot) finishes() bool { return b.level.finishes || b.level.fights && !b.judged() }

// goal is the worth of the chain to fire. That is the level's usual chain, or a smaller one if the
// rival could not withstand it on top of the lead, the garbage that already waits for the rival.
func (b *bot) goal(v *valuation, lead int32, share logic.Share) int32 {
	links := b.level.chainLinks(v.rules)
	switch {
	case v.versus && !b.rival.readable:
		links = min(links, otherGameLinks)
	case v.versus && b.finishes():
		if b.rival.nearFever() {
			// The rival's fever would swallow the usual chain, so the bot holds it back until it is large enough.
			links = levelOf(strongest).links
		}
		built, room := b.rival.strength()
		room += b.rival.feverReply(built)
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
