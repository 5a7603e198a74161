package fevercoach

import (
	"slices"

	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/puyo"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

const (
	// finalSeconds is the length of the end of a round, in which the garbage counts as its last attack.
	finalSeconds = 20
	// recentSeconds is the time before the end in which a fever still counts as a cause.
	recentSeconds = 45
	// leastPieces is the fewest pieces in fever by which a pace can be told.
	leastPieces = 6
	// slowPieceTicks is the time for each piece from which play in a fever is slow.
	slowPieceTicks = 3 * logic.TicksPerSecond / 2
)

// findCause says why the board topped out, or returns nil if it did not. It gives the first reason that holds, and
// tries those first that the player could mend most easily.
func (c *coach) findCause() *finding.Cause {
	if c.tally.endTick == 0 {
		return nil
	}
	reasons := []func() *finding.Cause{
		c.needlessTopOut, c.missedSeeds, c.ignoredAttack, c.slowFever, c.slowPace, c.fedFever, c.noSmallPops,
	}
	for _, reason := range reasons {
		if found := reason(); found != nil {
			return found
		}
	}
	return c.filledUp()
}

func causeOf(kind cause.Kind, tick int32, phrase *text.Phrase, figures ...int32) *finding.Cause {
	return &finding.Cause{Kind: kind, Tick: tick, Sentence: finding.Say(phrase, figures...)}
}

// lastTurns returns the turns of the round's last seconds.
func (c *coach) lastTurns(seconds int32) []turn {
	isEarlier := func(t turn) bool { return t.tick < c.tally.endTick-seconds*logic.TicksPerSecond }
	return slices.DeleteFunc(slices.Clone(c.log.turns), isEarlier)
}

// lastFaults returns the faults of the round's last seconds.
func (c *coach) lastFaults(seconds int32) []finding.Verdict {
	isEarlier := func(v finding.Verdict) bool { return v.Tick < c.tally.endTick-seconds*logic.TicksPerSecond }
	return slices.DeleteFunc(slices.Clone(c.faults), isEarlier)
}

// finalGarbage is the garbage that fell at the end of the round, and the tick of the turn after which most did.
func (c *coach) finalGarbage() (fallen, tick int32) {
	var most int32
	for _, t := range c.lastTurns(finalSeconds) {
		fallen += t.fallen
		if t.fallen > most {
			most = t.fallen
			tick = t.tick
		}
	}
	return fallen, tick
}

// needlessTopOut blames the last move, unless the better one would only have put the end off.
func (c *coach) needlessTopOut() *finding.Cause {
	const leastRoom = 2
	worst, count := finding.Costliest(c.faults, topOut)
	if count == 0 {
		return nil
	}
	last := &c.log.turns[len(c.log.turns)-1]
	if better := last.try(worst.Puyo.Better.Piece); last.roomAfter(&better) < leastRoom {
		return nil
	}
	return causeOf(cause.ToppedOut, worst.Tick, text.FeverLostToTopOut)
}

// seedsOf counts the seeds that some turns played on, and those that they fired whole.
func seedsOf(turns []turn) (dealt, whole int32) {
	var latest int32
	for _, t := range turns {
		if t.seed > latest {
			latest = t.seed
			dealt++
		}
		if t.seed > 0 && t.played.links >= t.seedLinks {
			whole++
		}
	}
	return dealt, whole
}

// missedSeeds blames the seeds, if a quarter of the recent ones were thrown away.
func (c *coach) missedSeeds() *finding.Cause {
	worst, missed := finding.Costliest(c.lastFaults(recentSeconds), missedSeed)
	dealt, whole := seedsOf(c.lastTurns(recentSeconds))
	if missed == 0 || 4*missed < dealt {
		return nil
	}
	return causeOf(cause.MissedSeeds, worst.Tick, text.FeverLostToSeeds, dealt, whole)
}

// ignoredAttack blames the moves that let garbage fall, if a third of the last garbage fell after them.
func (c *coach) ignoredAttack() *finding.Cause {
	faults := c.lastFaults(finalSeconds)
	var avoidable int32
	for _, fault := range faults {
		if fault.Kind == uncancelled {
			avoidable += fault.Puyo.Played.Fallen
		}
	}
	if fallen, _ := c.finalGarbage(); avoidable == 0 || 3*avoidable < fallen {
		return nil
	}
	worst, _ := finding.Costliest(faults, uncancelled)
	return causeOf(cause.IgnoredAttack, worst.Tick, text.FeverLostToIgnoring, avoidable)
}

// slowFever blames a recent fever in which the pieces were slow, or the time ran out on a seed that could be fired.
func (c *coach) slowFever() *finding.Cause {
	if worst, count := finding.Costliest(c.lastFaults(recentSeconds), unfiredSeed); count > 0 {
		return causeOf(cause.SlowFever, worst.Tick, text.FeverLostToTimer, worst.Puyo.Better.Links)
	}

	inFever := slices.DeleteFunc(slices.Clone(c.log.turns), func(t turn) bool { return t.seed == 0 })
	recent, _ := seedsOf(c.lastTurns(recentSeconds))
	pieces := int32(len(inFever))
	if recent == 0 || pieces < leastPieces || c.tally.feverTicks < pieces*slowPieceTicks {
		return nil
	}
	seconds := c.tally.feverTicks / logic.TicksPerSecond
	return causeOf(cause.SlowFever, inFever[0].tick, text.FeverLostToSlowFever, pieces, seconds)
}

// lastAttacker is the rival who sent the most at the end of the round, and how much of that came from a fever.
func (c *coach) lastAttacker() (rival int, garbage, fromFever int32) {
	var sent, inFever [logic.MaxSeats]int32
	for _, a := range c.tally.arrivals {
		if a.Tick < c.tally.endTick-recentSeconds*logic.TicksPerSecond {
			continue
		}
		sent[a.Sender] += a.Garbage
		if a.InFever {
			inFever[a.Sender] += a.Garbage
		}
		if sent[a.Sender] > sent[rival] {
			rival = a.Sender
		}
	}
	return rival, sent[rival], inFever[rival]
}

// slowPace blames the pace, if the last attacker had placed a third more pieces.
func (c *coach) slowPace() *finding.Cause {
	rival, garbage, _ := c.lastAttacker()
	own := c.tally.pieces[c.seat]
	theirs := c.tally.pieces[rival]
	if garbage == 0 || 4*own > 3*theirs {
		return nil
	}
	_, tick := c.finalGarbage()
	return causeOf(cause.BuiltSlowly, max(tick, c.firstTick()), text.FeverLostToPace, own, theirs, int32(rival+1))
}

// firstTick is the tick of the first turn of the round's end.
func (c *coach) firstTick() int32 {
	if last := c.lastTurns(finalSeconds); len(last) > 0 {
		return last[0].tick
	}
	return c.tally.endTick
}

// fedFever blames the rival's fever, if that sent most of the last garbage.
func (c *coach) fedFever() *finding.Cause {
	rival, garbage, fromFever := c.lastAttacker()
	fallen, tick := c.finalGarbage()
	if fallen < leastGarbage || 2*fromFever <= garbage {
		return nil
	}
	if c.tally.mode == puyo.EndlessFever {
		return causeOf(cause.SlowFever, tick, text.FeverLostToRace, fromFever, int32(rival+1))
	}
	attack, found := c.bestAttack(c.tally.feverStarts[rival])
	if !found {
		return nil
	}
	return causeOf(cause.FedFever, attack.tick, text.FeverLostToFever, fromFever, int32(rival+1), attack.played.links)
}

// bestAttack is the turn that fired the strongest chain in the time before a tick, if any sent garbage.
func (c *coach) bestAttack(before int32) (best turn, found bool) {
	for _, t := range c.log.turns {
		recent := t.tick < before && t.tick >= before-recentSeconds*logic.TicksPerSecond
		if recent && t.played.links > 1 && t.played.attack > max(t.cancelled, best.played.attack) {
			best = t
			found = true
		}
	}
	return best, found
}

// noSmallPops blames the lack of an answer to the last garbage.
func (c *coach) noSmallPops() *finding.Cause {
	fallen, tick := c.finalGarbage()
	switch {
	case fallen < 2*leastGarbage:
		return nil
	case c.log.rules.ContinuousOffset:
		return causeOf(cause.NoSmallPops, tick, text.FeverLostToNoPops, fallen, finalSeconds)
	default:
		return causeOf(cause.NoAnswer, tick, text.FeverLostToAttack, fallen, finalSeconds)
	}
}

// filledUp describes an end that no new garbage brought about.
func (c *coach) filledUp() *finding.Cause {
	if c.tally.garbage >= 2*leastGarbage {
		return causeOf(cause.ToppedOut, c.firstTick(), text.FeverLostToOldGarbage, c.tally.garbage)
	}

	var pieces, pops int32
	for _, t := range c.lastTurns(finalSeconds) {
		pieces++
		pops += min(t.played.links, 1)
	}
	return causeOf(cause.ToppedOut, c.firstTick(), text.FeverLostToOwnPieces, pieces, pops)
}
