package puyocoach

import (
	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// This file explains a loss that no single move decided. The rival's deciding chain had more puyos than the player's
// answer, and each missing puyo went somewhere: it was never placed, or was popped earlier, or lay loose in the field, or
// was in a chain that did not fire. The largest of these shortfalls is the cause.

// shortfall is one place where puyos went missing.
type shortfall struct {
	puyos   int32
	verdict *verdict
}

// yardstick is what the player's use of time and puyos is compared with.
type yardstick struct {
	tally
	loose int32 // the puyos in the field that are no part of the main chain
}

const (
	// slowPercent is how long a player must take over a pair, in percent of the yardstick's time, to be called slow.
	slowPercent = 115
	// parSteering is the ticks in which a fair player steers and drops a pair.
	parSteering = logic.TicksPerSecond
	// parLoosePercent is the part of a fair player's field that is no part of the main chain.
	parLoosePercent = 25
)

// blameShortfall finds why the player had no answer to the deciding attack.
func (c *coach) blameShortfall(b *blow) *verdict {
	par := c.yardstick(b)
	shortfalls := []shortfall{
		c.unfiredPuyos(b),
		c.unplacedPuyos(b, &par),
		c.chainedPuyos(b, &par),
		c.singledPuyos(b, &par),
		c.loosePuyos(b, &par),
	}

	var largest shortfall
	for _, s := range shortfalls {
		if s.verdict != nil && (largest.verdict == nil || s.puyos > largest.puyos) {
			largest = s
		}
	}
	return largest.verdict
}

// yardstick returns the rival's own figures. A rival who plays Blocks has none, so those of a fair player stand in.
func (c *coach) yardstick(b *blow) yardstick {
	if b.chain.Links > 0 {
		rival := yardstick{tally: b.tallies[b.sender], loose: b.left}
		if b.chain.Links == 1 {
			rival.inSingle -= b.chain.Cleared
		} else {
			rival.inChains -= b.chain.Cleared
		}
		return rival
	}

	seen := &b.turns[0].seen
	var par yardstick
	par.ticks = b.tallies[c.seat].ticks
	par.pairs = par.ticks / (parSteering + seen.Rules.SpawnTicks + seen.Rules.BounceTicks)
	par.loose = colouredIn(&seen.Field) * parLoosePercent / 100
	for i := range b.first {
		if chain := c.turns[i].played.chain; chain.Links >= mainLinks {
			par.inChains += chain.Cleared
		}
	}
	return par
}

// unfiredPuyos counts the puyos of a chain that would have met the attack, and was not fired.
func (c *coach) unfiredPuyos(b *blow) shortfall {
	t := b.best()
	var fired, threat int32
	for i := range b.turns {
		fired = max(fired, b.turns[i].played.chain.Links)
		threat = max(threat, b.turns[i].threat, b.turns[i].fallen)
	}
	if !isLoss(t.held.Links, fired) || 2*t.attackOf(t.held) < threat {
		return shortfall{}
	}

	s := shortfall{puyos: t.heldPuyos()}
	missed := c.lastChanceToFire(b, t.held.Links)
	switch {
	case missed == nil && t.trigger.Keys == 1:
		s.verdict = verdictAt(t, cause.BuriedTrigger, text.LostWaitingForKey, t.held.Links)
	case missed == nil:
		s.verdict = verdictAt(t, cause.BuriedTrigger, text.LostWaitingForKeys, t.held.Links, int32(t.trigger.Keys))
	case missed.threat >= leastGarbage:
		s.verdict = verdictAt(missed, cause.IgnoredAttack, text.Uncancelled, missed.firing.chain.Links, missed.threat)
	default:
		s.verdict = verdictAt(missed, cause.FiredTooLate, text.Unfired, missed.firing.chain.Links)
	}
	return s
}

// lastChanceToFire returns the last turn, in the blow or just before it, that passed over a chain of about so many
// links. It returns nil if there is none.
func (c *coach) lastChanceToFire(b *blow, links int32) *turn {
	for i := b.first + len(b.turns) - 1; i >= max(b.first-rebuildPairs, 0); i-- {
		t := &c.turns[i]
		if t.passedOver() && !isLoss(links, t.firing.chain.Links) {
			return t
		}
		if t.played.chain.Links > 1 {
			break
		}
	}
	return nil
}

// unplacedPuyos counts the puyos that the player would have had at the yardstick's pace.
func (c *coach) unplacedPuyos(b *blow, par *yardstick) shortfall {
	own := b.tallies[c.seat]
	missing := min(own.ticks/par.pace(), par.pairs) - own.pairs
	if 100*own.pace() < slowPercent*par.pace() || missing < sparePairs {
		return shortfall{}
	}

	s := shortfall{puyos: 2 * missing}
	if b.chain.Links > 0 {
		s.verdict = verdictAt(&b.turns[0], cause.BuiltSlowly, text.LostSlowly, own.pairs, par.pairs)
	} else {
		s.verdict = verdictAt(&b.turns[0], cause.BuiltSlowly, text.LostSlowlyToBlocks, own.pairs, own.ticks/logic.TicksPerSecond)
	}
	return s
}

// chainedPuyos counts the puyos that went into chains before the attack came, and those that the player could still have
// added to an answer.
func (c *coach) chainedPuyos(b *blow, par *yardstick) shortfall {
	if t := b.best(); t.played.chain.Links > 1 && t.start.Tick > b.tick {
		spare := c.pairsToSpare(t)
		if spare >= sparePairs && t.threat > t.played.attack && freeCells(&t.seen.Field) >= spareCells {
			v := verdictAt(t, cause.FiredTooSoon, text.AnsweredEarly, t.played.chain.Links, t.threat, spare)
			return shortfall{puyos: 2 * spare, verdict: v}
		}
	}

	t := c.lastChainBefore(b.tick)
	if t == nil {
		return shortfall{}
	}
	links := t.played.chain.Links
	s := shortfall{puyos: b.tallies[c.seat].inChains - par.inChains}
	switch {
	case links >= mainLinks && t.threat > 0 && t.threat < heavyGarbage && overkill*t.threat <= t.played.attack:
		s.verdict = verdictAt(t, cause.Overspent, text.Overspent, links, t.threat)
	case b.chain.Links > links:
		s.verdict = verdictAt(t, cause.FiredTooSoon, text.LostOutgunned, links, b.chain.Links)
	default:
		s.verdict = verdictAt(t, cause.FiredTooSoon, text.LostSpent, links)
	}
	return s
}

// lastChainBefore returns the last turn that fired a chain before a tick, or nil.
func (c *coach) lastChainBefore(tick int32) *turn {
	for i := c.turnAt(tick); i >= 0; i-- {
		if t := &c.turns[i]; t.played.chain.Links > 1 && t.lockedAt <= tick {
			return t
		}
	}
	return nil
}

// singledPuyos counts the puyos that popped in chains of one link.
func (c *coach) singledPuyos(b *blow, par *yardstick) shortfall {
	popped := b.tallies[c.seat].inSingle
	if popped < 2*puyo.PopSize {
		return shortfall{}
	}
	v := verdictAt(&b.turns[0], cause.WastedPuyos, text.LostToSingles, popped)
	return shortfall{puyos: popped - par.inSingle, verdict: v}
}

// loosePuyos counts the puyos of the field that were no part of the player's chain. If they had been, until a move
// shortened that chain, the move is blamed.
func (c *coach) loosePuyos(b *blow, par *yardstick) shortfall {
	t := b.best()
	puyos := colouredIn(&t.seen.Field)
	loose := puyos - max(t.heldPuyos(), t.played.chain.Cleared-2)
	if loose < puyo.PopSize {
		return shortfall{}
	}

	s := shortfall{puyos: loose - par.loose}
	f := c.latestFault(b.first+len(b.turns), cut, covered)
	switch {
	case f != nil && c.turns[f.turn].held.Links > t.longest() && c.lastChainBefore(t.start.Tick).isBefore(&c.turns[f.turn]):
		s.verdict = c.verdictOn(f)
	case t.held.Links == 0:
		s.verdict = verdictAt(t, cause.WastedPuyos, text.LostUnready, puyos)
	default:
		s.verdict = verdictAt(t, cause.WastedPuyos, text.LostToLoosePuyos, t.held.Links, t.heldPuyos(), puyos)
	}
	return s
}

// isBefore reports whether a turn came before another. A nil turn comes before all.
func (t *turn) isBefore(other *turn) bool { return t == nil || t.start.Tick < other.start.Tick }
