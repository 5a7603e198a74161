package tetrocoach

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/review/finding"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// A round of Blocks is lost for want of rows. So each possible cause is weighed by the rows that it cost, in tenths,
// and the heaviest is given.

const (
	// finalSeconds is the length of the end of a round, in which the garbage counts as its last attack.
	finalSeconds = 10
	// staleSeconds is the time in which a row of garbage ought to be dug away.
	staleSeconds = 20
	// recentSeconds is the time before the end in which a fault counts in full. An earlier one counts half.
	recentSeconds = 45
	// safeRows is the height up to which a stack can take a large attack.
	safeRows = 8
	// briskPace is the pieces a minute that keep up with a rival who plays another game.
	briskPace = 45
)

// suspect is a possible cause of a loss.
type suspect struct {
	finding.Cause
	weight int32 // in tenths of a row; 0 if the cause does not hold
}

func suspectOf(kind cause.Kind, tick, weight int32, sentence finding.Sentence) suspect {
	return suspect{finding.Cause{Kind: kind, Tick: tick, Sentence: sentence}, weight}
}

// findCause says why the board topped out. It returns nil if it did not, as when a seat of Swap lost its other board.
func (c *coach) findCause() *finding.Cause {
	if c.tally.endTick == 0 {
		return nil
	}
	suspects := []suspect{
		c.lastAttack(),
		c.blockedEntry(),
		c.leftHoles(),
		c.repeatedFault(wastedWell, text.BlocksLostToWells),
		c.repeatedFault(missedSpin, text.BlocksLostToSpins),
		c.repeatedFault(missedCancel, text.BlocksLostToCancels),
		c.slowPace(),
		c.smallClears(),
		c.slowDigging(),
	}
	heaviest := slices.MaxFunc(suspects, func(a, b suspect) int { return cmp.Compare(a.weight, b.weight) })
	return &heaviest.Cause
}

// faultsOf returns the number of faults of a kind, their weight, and the costliest.
func (c *coach) faultsOf(kind finding.Kind) (count, weight int32, worst finding.Verdict) {
	for _, fault := range c.faults {
		if fault.Kind == kind {
			weight += c.faded(fault.Tick, fault.Weight)
		}
	}
	worst, count = finding.Costliest(c.faults, kind)
	return count, weight, worst
}

// faded is what is left at the end of the round of the weight of something that happened at a tick.
func (c *coach) faded(tick, weight int32) int32 {
	if tick < c.ticksBeforeEnd(recentSeconds) {
		return weight / 2
	}
	return weight
}

func (c *coach) ticksBeforeEnd(seconds int32) int32 {
	return c.tally.endTick - seconds*logic.TicksPerSecond
}

// repeatedFault blames the faults of a kind, with a phrase that counts them.
func (c *coach) repeatedFault(kind finding.Kind, phrase *text.Phrase) suspect {
	count, weight, worst := c.faultsOf(kind)
	return suspectOf(kind.Practise, worst.Tick, weight, finding.Say(phrase, count))
}

// blockedEntry blames a needless top-out, for the rows that a level stack would have left free under all the garbage.
func (c *coach) blockedEntry() suspect {
	worst, count := finding.Costliest(c.faults, topOut)
	if count == 0 {
		return suspect{}
	}
	i := slices.IndexFunc(c.log.turns, func(t turn) bool { return t.seen.tick == worst.Tick })
	seen := &c.log.turns[i].seen
	spare := tetro.VisibleRows - bulk(&seen.state.Grid) - seen.tray.Total()

	// Rows that were thrown away count double, because nothing else had to go wrong.
	return suspectOf(cause.BlockedEntry, worst.Tick, 2*spare*tenths, finding.Say(text.BlocksLostToEntry))
}

// leftHoles blames holes that could have been avoided, if some were still there at the end.
func (c *coach) leftHoles() suspect {
	count, weight, worst := c.faultsOf(hole)
	holes := holesOf(&c.tally.endGrid)
	rows := int32((holes.rows() &^ c.tally.endCells.GarbageRows()).Count())
	if count == 0 || rows < 2 {
		return suspect{}
	}
	// Holes that were dug out again cost some time, but what counts most is the rows that stayed.
	weight = min(weight*2/3, rows*tenths*5/4)
	return suspectOf(cause.LeftHoles, worst.Tick, weight, finding.Say(text.BlocksLostToHoles, count, rows))
}

// slowPace blames the pace, for the share of the garbage that the rival's extra pieces made.
func (c *coach) slowPace() suspect {
	t := &c.tally
	rival, found := t.fiercestRival()
	if !found || !t.playsBlocks.Has(c.seat) {
		return suspect{}
	}

	own := t.pieces[c.seat]
	wanted := t.pieces[rival]
	sentence := finding.Say(text.BlocksLostToPace, own, wanted, int32(rival+1))
	if !t.playsBlocks.Has(rival) {
		wanted = briskPace * t.seconds / 60
		sentence = finding.Say(text.BlocksLostToOwnPace, own, t.seconds)
	}
	if 5*own > 4*wanted {
		return suspect{}
	}
	risen, first := t.risenSince(0)
	return suspectOf(cause.StackedSlowly, first.tick, risen*tenths*(wanted-own)/wanted, sentence)
}

// smallClears blames clears that sent little, for the lines that larger ones would have sent or cancelled. It leaves out
// the clears that dug garbage, which are small of necessity.
func (c *coach) smallClears() suspect {
	const (
		mostSmall  = 2
		calmRows   = tetro.VisibleRows / 2 // above this, any clear is welcome
		fairAttack = 8                     // the tenths of a line that each line sends when a fair player clears it
	)

	var lines, small, missing int32
	var example *turn // the last small clear that no danger called for
	for i := range c.log.turns {
		t := &c.log.turns[i]
		made := t.result.clear
		if made.Lines == 0 || t.result.full&t.seen.position.Cells.GarbageRows() != 0 {
			continue
		}
		lines += made.Lines
		if made.Lines > mostSmall || made.Spin != tetro.NoSpin {
			continue
		}
		small += made.Lines
		if int32(t.seen.state.Grid.Top())+t.seen.tray.Total() <= calmRows {
			example = t
			missing += c.faded(t.seen.tick, made.Lines*fairAttack-made.Attack*tenths)
		}
	}
	if _, attacked := c.tally.fiercestRival(); !attacked || 2*small <= lines || small < wellRows || example == nil {
		return suspect{}
	}

	risen, _ := c.tally.risenSince(0)
	missing = min(missing, risen*tenths*2/3)
	sentence := finding.Say(text.BlocksLostToSmallClears, lines, small)
	return suspectOf(cause.SmallClears, example.seen.tick, missing, sentence)
}

// slowDigging blames the garbage that had lain under the stack for a long time. Garbage is dug from the top, and the
// newest is at the bottom, so the old rows are those by which the garbage at the end exceeds the new.
func (c *coach) slowDigging() suspect {
	t := &c.tally
	fresh, _ := t.risenSince(c.ticksBeforeEnd(staleSeconds))
	stale := int32(t.endCells.GarbageRows().Count()) - fresh
	if stale < 2 || t.seconds < staleSeconds {
		return suspect{}
	}
	weight := stale * tenths * 2 / 3 // Even a good digger leaves some.
	sentence := finding.Say(text.BlocksLostToOldGarbage, stale, staleSeconds)
	return suspectOf(cause.DugSlowly, c.ticksBeforeEnd(staleSeconds), weight, sentence)
}

// lastAttack describes how the round ended. That always holds, so it is the cause where nothing weighs more.
func (c *coach) lastAttack() suspect {
	lines, first := c.tally.risenSince(c.ticksBeforeEnd(finalSeconds))
	switch {
	case lines < leastCancel:
		return c.slowClimb()
	case first.onto > safeRows:
		sentence := finding.Say(text.BlocksLostToHeight, lines, first.onto)
		return suspectOf(cause.StackedHigh, first.tick, (first.onto-safeRows)*tenths/2, sentence)
	default:
		return c.unansweredAttack(lines, first)
	}
}

// unansweredAttack blames the last attack on a low stack. It is a missed cancel only if a move passed an answer over.
func (c *coach) unansweredAttack(lines int32, first rise) suspect {
	weight := lines * tenths / 4
	isEarlier := func(v finding.Verdict) bool { return v.Tick < first.tick-finalSeconds*logic.TicksPerSecond }
	recent := slices.DeleteFunc(slices.Clone(c.faults), isEarlier)
	if worst, count := finding.Costliest(recent, missedCancel); count > 0 {
		return suspectOf(cause.MissedCancel, worst.Tick, weight, finding.Say(text.BlocksLostToCancels, count))
	}
	return suspectOf(cause.NoAnswer, first.tick, weight, finding.Say(text.BlocksLostToAttack, lines, finalSeconds))
}

// slowClimb describes an end that garbage had little part in, from when the stack was last at a safe height.
func (c *coach) slowClimb() suspect {
	var pieces int32
	since := c.tally.endTick
	for _, t := range slices.Backward(c.log.turns) {
		if t.seen.state.Grid.Top() <= safeRows {
			break
		}
		since = t.seen.tick
		pieces++
	}
	return suspectOf(cause.StackedHigh, since, 1, finding.Say(text.BlocksLostToClimb, max(pieces, 1), safeRows))
}
