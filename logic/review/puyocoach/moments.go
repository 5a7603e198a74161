package puyocoach

import (
	"cmp"
	"slices"

	"rensa/logic/puyo"
)

const (
	// leastHeld is the shortest chain whose loss is worth pointing out.
	leastHeld = 2
	// leastGarbage is the least garbage that is worth pointing out, which is one row.
	leastGarbage = puyo.Width
	// rebuildPairs is the number of pairs within which a player may build a chain up again, and not
	// count as having lost it.
	rebuildPairs = 4
)

// moments judges every turn. What came later decides whether a move mattered, but never which was better.
func (ts turns) moments(lost bool) []Moment {
	ts = slices.DeleteFunc(ts, func(t turn) bool { return !t.locked })
	if len(ts) == 0 {
		return nil
	}
	return append(ts.faults(lost), ts.praise()...)
}

// faults returns the worst faults, with at most one for each move.
func (ts turns) faults(lost bool) []Moment {
	unfired := func(i int) (Moment, bool) { return ts.unfired(i, lost) }
	finders := []func(i int) (Moment, bool){ts.cut, ts.uncancelled, unfired}

	var faults []Moment
	for _, find := range finders {
		for i := range ts {
			m, found := find(i)
			if found && !slices.ContainsFunc(faults, m.repeats) {
				faults = append(faults, m)
			}
		}
	}

	// Losing the round outweighs anything else that was wrong with the last move.
	if lost {
		if m, found := ts.toppedOut(); found {
			faults = slices.DeleteFunc(faults, m.repeats)
			faults = append(faults, m)
		}
	}

	slices.SortStableFunc(faults, func(a, b Moment) int { return cmp.Compare(b.severity, a.severity) })
	return faults[:min(len(faults), 4)]
}

// regained is the longest chain that stands ready or is fired in the few turns after turn i.
func (ts turns) regained(i int) (links int32) {
	end := min(i+1+rebuildPairs, len(ts))
	for _, t := range ts[i+1 : end] {
		links = max(links, t.held, t.links)
	}
	return links
}

// isLoss reports whether a chain has become so much shorter that it matters: by two links, and by a third.
func isLoss(from, to int32) bool { return from-to >= 2 && 3*to <= 2*from }

// cut finds whether turn i shortened a chain that another move would have kept.
func (ts turns) cut(i int) (Moment, bool) {
	t := &ts[i]
	rules := t.seen.Rules

	// Under a heavy attack, a quick small chain may be the best that there is.
	if t.held < leastHeld || t.tray.Total() >= 2*leastGarbage {
		return Moment{}, false
	}

	played := t.try(t.played.Move())
	left := max(played.chain.Links, HeldLinks(&played.after, rules))
	if !isLoss(t.held, left) || !rules.HasRoom(&played.after) {
		return Moment{}, false
	}

	better, kept := t.bestKeeping()
	kept = min(kept, t.held)
	if !isLoss(kept, left) {
		return Moment{}, false
	}

	// A good player may cover a trigger because the pairs in sight make a longer chain of it.
	next := t.seen.Next[:]
	inSight := max(left, reach(&played.after, rules, next))
	if inSight > t.held && inSight >= reach(&better.after, rules, next) && ts.regained(i) > t.held {
		return Moment{}, false
	}

	severity := 4*(kept-left) + 6*max(kept-inSight, 0)
	m := t.fault(Cut, better.move, kept, severity)
	m.Left = left
	return m, true
}

// uncancelled finds whether turn i was the last chance to answer an attack that then fell.
func (ts turns) uncancelled(i int) (Moment, bool) {
	t := &ts[i]
	best, saved := t.bestAnswer()
	if saved < leastGarbage {
		return Moment{}, false
	}

	fallen := t.fallen
	for j := i + 1; j < len(ts) && ts[j].tray.Total() > 0; j++ {
		later := &ts[j]
		// If a later turn could cancel half as much, this one was not the last chance.
		_, savedLater := later.bestAnswer()
		if 2*(savedLater+later.cancelled) >= saved {
			return Moment{}, false
		}
		fallen += later.fallen
	}

	severity := min(saved, fallen, 60)
	m := t.fault(Uncancelled, best.move, best.chain.Links, severity)
	m.Garbage = saved + t.cancelled
	return m, fallen >= leastGarbage
}

// unfired finds whether turn i was the last chance to fire a chain that was then lost.
func (ts turns) unfired(i int, lost bool) (Moment, bool) {
	t := &ts[i]
	if t.held < leastHeld || t.links >= t.held-1 {
		return Moment{}, false
	}

	best := t.strongest()
	links := best.chain.Links
	if links < leastHeld || !isLoss(links, t.links) {
		return Moment{}, false
	}

	severity := 5 * links
	m := t.fault(Unfired, best.move, links, severity)
	for j := i + 1; j < len(ts); j++ {
		later := &ts[j]
		fired := !isLoss(links, later.links)
		stillHeld := !isLoss(links, later.held)
		if fired || stillHeld && !isLoss(links, later.strongest().chain.Links) {
			return Moment{}, false
		}
		if !stillHeld && isLoss(links, ts.regained(j)) {
			return m, true
		}
	}

	// The chain was still unfired at the end, which is a fault only in a round that was lost.
	return m, lost
}

// toppedOut finds whether the last move lost the round, when another would have left room to go on.
func (ts turns) toppedOut() (Moment, bool) {
	t := &ts[len(ts)-1]
	best, room := t.roomiest()

	// Only garbage that was due counts. What came after the pair had appeared is nobody's fault.
	played := t.try(t.played.Move())
	height := played.heightUnder(t.tray.Due)
	if room <= 0 || height < puyo.VisibleRows {
		return Moment{}, false
	}

	severity := 25 + 4*min(room, 5)
	return t.fault(ToppedOut, best.move, best.chain.Links, severity), true
}

// praise picks from the longest chain, the best answer to an attack and the first all clear, in that order.
func (ts turns) praise() []Moment {
	var good []Moment
	longest := slices.MaxFunc(ts, func(a, b turn) int { return cmp.Compare(a.links, b.links) })
	if longest.links > 1 {
		good = append(good, longest.moment(BestChain))
	}

	answer := slices.MaxFunc(ts, func(a, b turn) int { return cmp.Compare(a.cancelled, b.cancelled) })
	if answer.cancelled >= leastGarbage/2 && 2*answer.cancelled >= answer.tray.Total() {
		m := answer.moment(Cancelled)
		m.Garbage = answer.cancelled
		good = slices.DeleteFunc(good, m.repeats)
		good = append(good, m)
	}

	if i := slices.IndexFunc(ts, func(t turn) bool { return t.allClear }); i >= 0 {
		good = append(good, ts[i].moment(AllClear))
	}
	return good[:min(len(good), 2)]
}
