package tetrocoach

import (
	"cmp"
	"slices"

	"rensa/logic/cpu/tetrobot"
	"rensa/logic/review/finding"
)

const (
	// ratingPerLine is about what a line of attack adds to the adviser's rating of a move.
	ratingPerLine = 110
	// leastGain is by how much the adviser must prefer another move before the one that was played is a fault.
	leastGain = 2 * ratingPerLine
	// leastGainOverSpinner is the same for a hole, if the player builds for T-spins.
	leastGainOverSpinner = 5 * ratingPerLine
	// mostLines bounds what one fault counts for, since the adviser rates a loss far below anything else.
	mostLines = 6 * tenths
	// shortlist is the number of moves that are weighed with the previews, out of those that look best at a glance.
	shortlist = 4
)

// option is a move that the player could have made.
type option struct {
	tetrobot.Placement
	result
	rating int32
}

// inquiry is the search for a fault in one turn.
type inquiry struct {
	*coach
	*turn
	later   []turn   // the turns after this one
	options []option // best first at a glance; nil until they are needed
	rating  int32    // what the adviser makes of the move that was played; known once there are options
}

// findFault returns the gravest thing that was wrong with a turn, if anything was.
func (c *coach) findFault(i int) (finding.Verdict, bool) {
	q := inquiry{coach: c, turn: &c.log.turns[i], later: c.log.turns[i+1:]}
	finders := []func() (finding.Verdict, bool){q.toppingOut, q.missingCancel, q.missingSpin, q.wastingWell, q.leavingHole}
	for _, find := range finders {
		if fault, found := find(); found {
			return fault, true
		}
	}
	return finding.Verdict{}, false
}

// listOptions asks the adviser for the turn's moves, unless that has been done.
func (q *inquiry) listOptions() {
	if q.options != nil {
		return
	}
	q.adviser.Look(q.rules, &q.seen.state, q.seen.tray)
	q.rating = q.adviser.Weigh(q.played)
	for _, p := range q.adviser.Placements() {
		q.options = append(q.options, option{p, resultOf(q.rules, &q.seen.state, p), q.adviser.Glance(p)})
	}
	slices.SortStableFunc(q.options, func(a, b option) int { return cmp.Compare(b.rating, a.rating) })
}

// best returns the best of the moves that pass a test, and whether there is one that does not lose the round.
func (q *inquiry) best(passes func(o *option) bool) (best option, found bool) {
	q.listOptions()
	best.rating = tetrobot.Doomed
	weighed := 0
	for _, o := range q.options {
		if weighed == shortlist || !passes(&o) {
			continue
		}
		weighed++
		o.rating = q.adviser.Weigh(o.Placement)
		if o.rating > best.rating {
			best = o
			found = true
		}
	}
	return best, found
}

// clearlyBetter is like best, but finds only a move that the adviser clearly prefers to the one that was played.
func (q *inquiry) clearlyBetter(passes func(o *option) bool) (option, bool) {
	best, found := q.best(passes)
	return best, found && best.rating-q.rating >= leastGain
}

// fault rehearses both moves, and makes the verdict. There is none if the better move turns out to lose the round, or
// if the judge disputes it.
func (q *inquiry) fault(kind finding.Kind, better *option, sentence finding.Sentence) (finding.Verdict, bool) {
	played := q.rehearse(q.turn, q.played)
	other := q.rehearse(q.turn, better.Placement)

	v := finding.Verdict{Moment: q.asPlayed(q.seat), Weight: min((better.rating-q.rating)/(ratingPerLine/tenths), mostLines)}
	v.Kind = kind
	v.Sentence = sentence
	v.Before = other.chance
	v.After = played.chance
	v.Tetro.Played = played.outcome
	v.Tetro.Better = other.outcome
	return v, !other.toppedOut && !v.IsDisputed()
}
