package fevercoach

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// These are the kinds of fault, and then those of praise.
var (
	topOut      = finding.Kind{Name: "top_out", Title: text.FeverToppedOut, Practise: cause.ToppedOut}
	uncancelled = finding.Kind{Name: "uncancelled", Title: text.FeverUncancelled, Practise: cause.IgnoredAttack}
	missedSeed  = finding.Kind{Name: "missed_seed", Title: text.FeverMissedSeed, Practise: cause.MissedSeeds}
	unfiredSeed = finding.Kind{Name: "unfired_seed", Title: text.FeverUnfiredSeed, Practise: cause.SlowFever}

	wholeSeed  = finding.Kind{Name: "best_chain", Title: text.FeverWholeSeed}
	goodAnswer = finding.Kind{Name: "cancelled", Title: text.FeverGoodAnswer}
)

const (
	// leastGarbage is the least garbage that is worth pointing out, which is one row.
	leastGarbage = puyo.Width
	// leastShortfall is the fewest links by which a chain must fall short of its seed to be a fault.
	leastShortfall = 2
	// longestRehearsal is more than the ticks of the longest chain.
	longestRehearsal = 40 * logic.TicksPerSecond
)

// findFault returns the gravest thing that was wrong with a turn, if anything was. Its weight is in garbage.
func (c *coach) findFault(i int) (finding.Verdict, bool) {
	t := &c.log.turns[i]
	options := t.options()
	if fault, found := c.toppingOut(t, options); found {
		return fault, true
	}
	if fault, found := c.missingSeed(t, options, c.log.turns[i+1:]); found {
		return fault, true
	}
	return c.lettingGarbageFall(t, options)
}

// fault makes the verdict on a turn. There is none if the judge disputes it.
func (c *coach) fault(t *turn, kind finding.Kind, better *option, says finding.Sentence) (finding.Verdict, bool) {
	v := finding.Verdict{Moment: t.asPlayed(c.seat), Weight: max(better.attack-t.played.attack, t.fallen)}
	v.Kind = kind
	v.Sentence = says
	v.SetOdds(c.oddsAfter(t, better), c.oddsAfter(t, &t.played))
	v.Puyo.Better = t.outcome(better, new(c.rehearse(t, better)))
	return v, !v.IsDisputed()
}

// oddsAfter asks the judge about a move, as if the piece had locked as soon as it appeared.
func (c *coach) oddsAfter(t *turn, o *option) finding.Odds {
	round := t.round.Clone()
	round.Board[c.seat].(*puyo.Board).LockAs(o.piece)
	return c.oddsIn(t, round)
}

// rehearse plays a move on a copy of the round until the next piece appears, and returns what came of it. The move is
// made when the real piece locked, and the rivals start nothing new.
func (c *coach) rehearse(t *turn, o *option) (after result) {
	round := t.round.Clone()
	board := round.Board[c.seat].(*puyo.Board)
	finding.PlayFrozen(round, t.lockedAt-1)
	board.LockAs(o.piece)

	var events logic.Events
	for range longestRehearsal {
		events.Reset()
		round.Step(match.Pads{}, &events)
		for _, event := range events.List {
			if int(event.Seat) == c.seat+1 && !event.Back {
				after.noteAfterLock(event, board)
			}
		}
		swapped := round.FrontGame(c.seat) != match.Puyo
		if round.Over || after.toppedOut || swapped || board.Visible().Phase == puyo.Steering {
			break
		}
	}
	return after
}

// toppingOut finds a move that lost the round to the garbage in sight, or to none, when another would not have.
func (c *coach) toppingOut(t *turn, options []option) (finding.Verdict, bool) {
	if !t.toppedOut || len(options) == 0 || !c.rehearse(t, &t.played).toppedOut {
		return finding.Verdict{}, false
	}
	better := slices.MaxFunc(options, func(a, b option) int {
		return cmp.Or(cmp.Compare(t.roomAfter(&a), t.roomAfter(&b)), cmp.Compare(a.attack, b.attack))
	})
	if t.roomAfter(&better) <= 0 || c.rehearse(t, &better).toppedOut {
		return finding.Verdict{}, false
	}
	v, _ := c.fault(t, topOut, &better, finding.Say(text.FeverLostByMove))
	v.SetOdds(c.oddsAfter(t, &better), finding.Odds{})
	return v, true
}

// roomAfter is the rows that are left below the cells that lose the round, once the move has been made and all the
// garbage that it does not cancel has fallen.
func (t *turn) roomAfter(o *option) int32 {
	return t.seen.Rules.RoomUnder(&o.after, t.tray.Total()-o.attack)
}

// missingSeed finds the move that threw away a seed which was never fired whole.
func (c *coach) missingSeed(t *turn, options []option, later []turn) (finding.Verdict, bool) {
	if t.seed == 0 || !t.fallsShort(t.played.links) {
		return finding.Verdict{}, false
	}
	last, laterChance := t.followSeed(later)
	roundEnded := last.played.links == 0 && !last.endsFever && !last.toppedOut
	if laterChance || roundEnded || !t.fallsShort(last.played.links) {
		return finding.Verdict{}, false
	}

	left := t.held(&t.played.after)
	spoiled := t.played.links == 0 && t.fallsShort(left) && !t.fallsShort(t.held(&t.seen.Field))
	if better, found := t.firesWhole(options); found {
		switch {
		case t.played.links > 0:
			return c.fault(t, missedSeed, &better, finding.Say(text.FeverFiredShort, t.played.links, better.links))
		case !spoiled && last.endsFever:
			return c.fault(t, unfiredSeed, &better, finding.Say(text.FeverTimeRanOut, better.links))
		default:
			return c.fault(t, missedSeed, &better, finding.Say(text.FeverPassedOver, better.links))
		}
	}

	// With garbage waiting or the time up, a short chain may be better than none.
	better, found := t.parks(options)
	if !found || t.played.links == 0 && !spoiled || t.tray.Total() > 0 || t.endsFever {
		return finding.Verdict{}, false
	}
	return c.fault(t, missedSeed, &better, finding.Say(text.FeverSpoiledSeed, t.held(&better.after)))
}

// fallsShort reports whether a chain is much shorter than the turn's seed.
func (t *turn) fallsShort(links int32) bool { return t.seedLinks-links >= leastShortfall }

// followSeed returns the last turn of this turn's seed, and whether any after this one could have fired it whole.
func (t *turn) followSeed(later []turn) (last *turn, couldFire bool) {
	last = t
	for i := 0; i < len(later) && later[i].seed == t.seed; i++ {
		last = &later[i]
		_, found := last.firesWhole(last.options())
		couldFire = couldFire || found
	}
	return last, couldFire
}

// firesWhole finds the strongest of the moves, if it fires the whole seed.
func (t *turn) firesWhole(options []option) (option, bool) {
	best := strongest(options)
	return best, best.links >= t.seedLinks
}

func strongest(options []option) (best option) {
	for _, o := range options {
		if cmp.Or(cmp.Compare(o.attack, best.attack), cmp.Compare(o.links, best.links)) > 0 {
			best = o
		}
	}
	return best
}

// parks finds the move that leaves the most room, of those that pop nothing and keep the seed whole.
func (t *turn) parks(options []option) (best option, found bool) {
	for _, o := range options {
		roomier := !found || t.roomAfter(&o) > t.roomAfter(&best)
		if o.links == 0 && roomier && t.held(&o.after) >= t.seedLinks {
			best = o
			found = true
		}
	}
	return best, found
}

// lettingGarbageFall finds a move that popped nothing while garbage waited, when another would have cancelled it or
// held it off.
func (c *coach) lettingGarbageFall(t *turn, options []option) (finding.Verdict, bool) {
	if t.played.links > 0 || t.endsFever || min(t.fallen, t.tray.Total()) < leastGarbage {
		return finding.Verdict{}, false
	}

	best := strongest(options)
	switch {
	case best.links == 0:
		return finding.Verdict{}, false
	case 2*best.attack >= t.tray.Total() && best.attack >= leastGarbage:
		return c.fault(t, uncancelled, &best, finding.Say(text.FeverCouldCancel, best.links, t.fallen))
	case t.seen.Rules.ContinuousOffset && t.seed == 0:
		thriftiest := t.thriftiestPop(options)
		return c.fault(t, uncancelled, &thriftiest, finding.Say(text.FeverCouldHoldOff, t.fallen))
	default:
		return finding.Verdict{}, false
	}
}

// thriftiestPop is the move that leaves the longest chain, and then the most puyos, of those that pop anything.
func (t *turn) thriftiestPop(options []option) option {
	pops := slices.DeleteFunc(slices.Clone(options), func(o option) bool { return o.links == 0 })
	return slices.MaxFunc(pops, func(a, b option) int {
		morePuyos := cmp.Compare(a.after.Filled().Count(), b.after.Filled().Count())
		return cmp.Or(cmp.Compare(t.held(&a.after), t.held(&b.after)), morePuyos)
	})
}

// findPraise praises a seed that was fired whole, or a chain that cancelled most of a large attack without being
// far larger than it. The judge must see the chance to win rise.
func (c *coach) findPraise(t *turn) (finding.Verdict, bool) {
	const mostOverspent = 3 // how many times the attack a chain may be worth

	v := finding.Verdict{Moment: t.asPlayed(c.seat), Weight: t.played.attack}
	waiting := t.tray.Total()
	switch {
	case t.toppedOut:
		return v, false
	case t.seed > 0 && t.played.links > t.seedLinks:
		v.Kind = wholeSeed
		v.Sentence = finding.Say(text.FeverExtended, t.played.links, t.seedLinks)
	case t.seed > 0 && t.played.links == t.seedLinks:
		v.Kind = wholeSeed
		v.Sentence = finding.Say(text.FeverFiredWhole, t.played.links)
	case min(t.cancelled, waiting) >= 2*leastGarbage && 2*t.cancelled >= waiting && t.played.attack <= mostOverspent*t.cancelled:
		v.Kind = goodAnswer
		v.Sentence = finding.Say(text.FeverAnswered, t.played.links, t.cancelled)
	default:
		return v, false
	}
	v.SetOdds(c.oddsIn(t, t.round), c.oddsAfter(t, &t.played))
	return v, c.judge == nil || v.Stake < 0
}
