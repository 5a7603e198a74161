package puyocoach

import (
	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/puyo"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// This file explains a loss that no single move decided. The player's answer to the deciding attack had too few puyos,
// and each missing puyo went somewhere: it was never placed, or was popped earlier, or lay loose in the field, or was in
// a chain that did not fire. The cause is the habit that shrank the answer by the largest factor.

// shortfall is one way in which puyos went missing. The zero value is a way in which none did.
type shortfall struct {
	// growth is the size that the player's answer would have had otherwise, in percent of its real size.
	growth int32
	cause  *finding.Cause
}

const (
	// slowPercent is how long a player must take over a pair, in percent of the yardstick's time, to be called slow.
	slowPercent = 115
	// fewestPuyos is the size of the smallest chain. A smaller answer counts as that large, so that factors stay fair.
	fewestPuyos = 2 * puyo.PopSize
)

// growthBy is the size of some puyos and the missing ones together, in percent of the first.
func growthBy(missing, puyos int32) int32 { return 100 + 100*missing/max(puyos, fewestPuyos) }

// blameShortfall finds why the player had no answer to the deciding attack.
func (c *coach) blameShortfall(b *blow) *finding.Cause {
	par := c.yardstickOf(b)
	shortfalls := []shortfall{
		c.unfiredPuyos(b),
		c.unplacedPuyos(b, &par),
		c.hurriedAnswer(b),
		c.chainedPuyos(b, &par),
		c.singledPuyos(b, &par),
		c.loosePuyos(b, &par),
	}

	var largest shortfall
	for _, s := range shortfalls {
		if s.growth > largest.growth {
			largest = s
		}
	}
	return largest.cause
}

// unfiredPuyos weighs a chain that the player held, that would have met the attack, and that no pair in time could fire.
func (c *coach) unfiredPuyos(b *blow) shortfall {
	t := b.best()
	fired := b.answer()
	if !isLoss(t.held.Links, fired.Links) || !b.isMetBy(t.attackOf(t.held)) {
		return shortfall{}
	}

	s := shortfall{growth: growthBy(t.held.Cleared-fired.Cleared, fired.Cleared)}
	if t.trigger.Keys == 1 {
		s.cause = causeAt(t, cause.BuriedTrigger, text.LostWaitingForKey, t.held.Links)
	} else {
		s.cause = causeAt(t, cause.BuriedTrigger, text.LostWaitingForKeys, t.held.Links, int32(t.trigger.Keys))
	}
	return s
}

// unplacedPuyos weighs the pairs that the player would have placed at the yardstick's pace.
func (c *coach) unplacedPuyos(b *blow, par *yardstick) shortfall {
	own := b.tallies[c.seat]
	missing := min(own.ticks/par.pace(), par.pairs) - own.pairs
	if 100*own.pace() < slowPercent*par.pace() || missing < sparePairs {
		return shortfall{}
	}

	s := shortfall{growth: growthBy(2*missing, 2*own.pairs)}
	t := &b.turns[0]
	if b.chain.Links > 0 {
		s.cause = causeAt(t, cause.BuiltSlowly, text.LostSlowly, own.pairs, par.pairs)
	} else {
		s.cause = causeAt(t, cause.BuiltSlowly, text.LostSlowlyToBlocks, own.pairs, own.ticks/logic.TicksPerSecond)
	}
	return s
}

// hurriedAnswer weighs the pairs that the player could still have added to an answer that was too small.
func (c *coach) hurriedAnswer(b *blow) shortfall {
	t := b.best()
	chain := t.played.chain
	spare := c.pairsToSpare(t)
	wasEnough := max(t.played.attack, t.cancelled) >= t.threat
	if chain.Links < 2 || spare < sparePairs || wasEnough || freeCells(&t.seen.Field) < spareCells {
		return shortfall{}
	}
	found := causeAt(t, cause.FiredTooSoon, text.AnsweredEarly, chain.Links, t.threat, spare)
	return shortfall{growthBy(2*spare, colouredIn(&t.seen.Field)), found}
}

// chainedPuyos weighs the puyos that went into chains before the attack came.
func (c *coach) chainedPuyos(b *blow, par *yardstick) shortfall {
	i, found := c.lastChainBefore(b.tick)
	if !found {
		return shortfall{}
	}

	// Whatever the rival has fired, a player who was caught just after firing lacked the puyos of that chain.
	t := &c.turns[i]
	missing := b.tallies[c.seat].inChains - par.inChains
	if b.first-i <= exposedPairs {
		missing = max(missing, t.played.chain.Cleared)
	}

	links := t.played.chain.Links
	s := shortfall{growth: growthBy(missing, b.puyos())}
	switch {
	case t.overspends() && b.best().longest() < links:
		s.cause = causeAt(t, cause.Overspent, text.Overspent, links, t.threat)
	case t.threat >= heavyGarbage:
		return shortfall{} // The chain was needed as an answer.
	case b.chain.Links > links:
		s.cause = causeAt(t, cause.FiredTooSoon, text.LostOutgunned, links, b.chain.Links)
	default:
		s.cause = causeAt(t, cause.FiredTooSoon, text.LostSpent, links)
	}
	return s
}

// lastChainBefore returns the index of the last turn that fired a chain before a tick.
func (c *coach) lastChainBefore(tick int32) (i int, found bool) {
	for i = c.turnAt(tick); i >= 0; i-- {
		if t := &c.turns[i]; t.played.chain.Links > 1 && t.lockedAt <= tick {
			return i, true
		}
	}
	return 0, false
}

// singledPuyos weighs the puyos that popped in chains of one link.
func (c *coach) singledPuyos(b *blow, par *yardstick) shortfall {
	popped := b.tallies[c.seat].inSingle
	if popped < 2*puyo.PopSize {
		return shortfall{}
	}
	found := causeAt(&b.turns[0], cause.WastedPuyos, text.LostToSingles, popped)
	return shortfall{growthBy(popped-par.inSingle, b.puyos()), found}
}

// loosePuyos weighs the puyos of the field that were no part of the player's chain.
func (c *coach) loosePuyos(b *blow, par *yardstick) shortfall {
	t := b.best()
	puyos := colouredIn(&t.seen.Field)
	used := max(t.heldPuyos(), t.played.chain.Cleared, fewestPuyos)
	if puyos-used < puyo.PopSize {
		return shortfall{}
	}

	s := shortfall{growth: par.usedPercent * puyos / used, cause: c.blameLostChain(b)}
	switch {
	case s.cause != nil:
	case t.played.chain.Links > max(t.held.Links, 1):
		chain := t.played.chain
		s.cause = causeAt(t, cause.WastedPuyos, text.LostToLoosePuyos, chain.Links, chain.Cleared, puyos+2)
	case t.held.Links == 0:
		s.cause = causeAt(t, cause.WastedPuyos, text.LostUnready, puyos)
	default:
		s.cause = causeAt(t, cause.WastedPuyos, text.LostToLoosePuyos, t.held.Links, t.heldPuyos(), puyos)
	}
	return s
}

// blameLostChain finds a much longer chain that the player had held before the blow, and lost to a move or to garbage.
// It returns nil if there was none.
func (c *coach) blameLostChain(b *blow) *finding.Cause {
	longest := b.best().longest()
	for i := b.end() - 2; i >= 0 && c.turns[i].played.chain.Links < 2; i-- {
		t := &c.turns[i]
		if t.held.Links < c.level.links || !isLoss(t.held.Links, longest) {
			continue
		}
		if f := c.latestFault(i+1, cut, covered); f != nil && f.turn == i {
			return f.asCause()
		}
		neverCameBack := isLoss(t.held.Links, c.longestAfter(i, len(c.turns)))
		if t.fallen > 0 && t.played.held >= t.held.Links && neverCameBack {
			return causeAt(t, cause.BuriedTrigger, text.LostUndug, t.held.Links)
		}
	}
	return nil
}
