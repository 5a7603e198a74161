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
	// weighsAtATime is the number of moves that are weighed in one step of a review.
	weighsAtATime = 1
)

// option is a move that the player could have made.
type option struct {
	tetrobot.Placement
	result
	rating int32
}

// inquiry is the judging of one turn. So that no frame is held up, it may weigh only a few moves at a time. If it needs
// more, it is cut short, and begins again the next time with the ratings that it has.
type inquiry struct {
	*coach
	*turn
	later   []turn   // the turns after this one
	options []option // best first at a glance; nil until they are needed
	rating  int32    // what the adviser makes of the move that was played; known once there are options

	ratings    map[tetrobot.Placement]int32
	weighsLeft int
	cutShort   bool
}

func newInquiry(c *coach, i int) *inquiry {
	return &inquiry{coach: c, turn: &c.log.turns[i], later: c.log.turns[i+1:], ratings: map[tetrobot.Placement]int32{}}
}

// goOn tries to judge the turn, and reports whether it has. It gives the coach the gravest fault of the turn, if there
// is one, or else any praise.
func (q *inquiry) goOn() (finished bool) {
	q.weighsLeft = weighsAtATime
	q.cutShort = false
	finders := []func() (finding.Verdict, bool){
		q.toppingOut, q.missingCancel, q.missingSpin, q.wastingWell, q.leavingHole, q.deservingPraise,
	}
	for _, find := range finders {
		verdict, found := find()
		switch {
		case q.cutShort:
			return false
		case !found:
		case verdict.Kind.Good():
			q.praise = append(q.praise, verdict)
			return true
		default:
			q.faults = append(q.faults, verdict)
			return true
		}
	}
	return true
}

// weigh rates a move with the previews, or cuts the inquiry short.
func (q *inquiry) weigh(p tetrobot.Placement) int32 {
	if rating, known := q.ratings[p]; known {
		return rating
	}
	if q.weighsLeft == 0 {
		q.cutShort = true
		return 0
	}
	q.weighsLeft--
	q.ratings[p] = q.adviser.Weigh(p)
	return q.ratings[p]
}

// listOptions asks the adviser for the turn's moves, unless that has been done.
func (q *inquiry) listOptions() {
	if q.options != nil {
		return
	}
	q.adviser.Look(q.rules, &q.seen.state, q.seen.tray)
	q.rating = q.adviser.Weigh(q.played)
	q.ratings[q.played] = q.rating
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
		o.rating = q.weigh(o.Placement)
		if o.rating > best.rating {
			best = o
			found = true
		}
	}
	return best, found && !q.cutShort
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
	v.SetOdds(other.odds, played.odds)
	v.Tetro.Played = played.outcome
	v.Tetro.Better = other.outcome
	return v, !other.toppedOut && !v.IsDisputed()
}
