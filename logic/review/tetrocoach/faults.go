package tetrocoach

import (
	"slices"

	"rensa/logic/cause"
	"rensa/logic/cpu/tetrobot"
	"rensa/logic/review/finding"
	"rensa/logic/tetro"
	"rensa/logic/text"
)

// These are the kinds of fault.
var (
	topOut       = finding.Kind{Name: "top_out", Title: text.BlocksToppedOut, Practise: cause.BlockedEntry}
	missedCancel = finding.Kind{Name: "uncancelled", Title: text.BlocksUncancelled, Practise: cause.MissedCancel}
	missedSpin   = finding.Kind{Name: "missed_spin", Title: text.BlocksMissedSpin, Practise: cause.MissedSpin}
	wastedWell   = finding.Kind{Name: "wasted_well", Title: text.BlocksWastedWell, Practise: cause.WastedWell}
	hole         = finding.Kind{Name: "hole", Title: text.BlocksHole, Practise: cause.LeftHoles}
)

const (
	// leastCancel is the fewest lines whose cancelling is worth pointing out.
	leastCancel = 2
	// leastSpinRows is the fewest rows of a T-spin that is worth pointing out.
	leastSpinRows = 2
	// crowdedRows is the height, with the waiting garbage, from which a move may lose the round.
	crowdedRows = 15
	// lastPieces is the number of moves before a top-out that can be blamed for it.
	lastPieces = 3
	// mendingPieces is the number of pieces within which a later move may show that this one had a purpose.
	mendingPieces = 4
	// arrivalPieces is the number of pieces that are placed while a long chain of a rival runs.
	arrivalPieces = 10
	// setupPieces is the number of pieces within which a hole may turn out to be part of a T-spin. It is two bags.
	setupPieces = 14
)

// mayBeFault is a quick test that every fault passes.
func (t *turn) mayBeFault() bool {
	return t.isCrowded() || t.leavesGarbage() || t.passesOverSpin() || t.passesOverWell() || t.result.makesHoles()
}

func (t *turn) isCrowded() bool {
	return int32(t.seen.state.Grid.Top())+t.seen.tray.Total() >= crowdedRows
}

// leavesGarbage reports whether the move left enough of the waiting garbage for another to do better.
func (t *turn) leavesGarbage() bool {
	return t.seen.tray.Total()-t.cancels(t.result.clear) >= leastCancel
}

func (t *turn) allowsSpins() bool { return t.rules.Spins && !t.rules.Pieces.Custom() }

// passesOverSpin reports whether a T-spin stood ready, and the move spoiled its slot or spent a T elsewhere.
func (t *turn) passesOverSpin() bool {
	if !t.allowsSpins() || t.result.isBigClear() || spinRows(&t.seen.state.Grid) < leastSpinRows {
		return false
	}
	return t.played.Piece.Kind == tetro.T || spinRows(&t.result.after) < leastSpinRows
}

// passesOverWell reports whether a well stood ready, and the move spoiled it or spent an I elsewhere.
func (t *turn) passesOverWell() bool {
	if t.rules.Pieces.Custom() || t.result.isBigClear() || !hasReadyWell(&t.seen.state.Grid) {
		return false
	}
	return t.played.Piece.Kind == tetro.I || !hasReadyWell(&t.result.after)
}

// toppingOut finds a move that left no room to go on, when another would have.
func (q *inquiry) toppingOut() (finding.Verdict, bool) {
	soon := q.later[:min(len(q.later), lastPieces-1)]
	followed := slices.ContainsFunc(soon, func(t turn) bool { return t.toppedOut })
	if !q.isCrowded() || !q.toppedOut && !followed {
		return finding.Verdict{}, false
	}

	better, found := q.best(func(*option) bool { return true })
	switch {
	case !found:
		return finding.Verdict{}, false
	case q.toppedOut && q.rehearse(q.turn, q.played).toppedOut:
		return q.fault(topOut, &better, finding.Say(text.BlocksLostByMove))
	case q.rating <= tetrobot.Doomed:
		return q.fault(topOut, &better, finding.Say(text.BlocksLeftNoRoom))
	default:
		return finding.Verdict{}, false
	}
}

// missingCancel finds a move after which garbage rose that another would have cancelled.
func (q *inquiry) missingCancel() (finding.Verdict, bool) {
	risen := q.risenUnanswered()
	if !q.leavesGarbage() || risen < leastCancel {
		return finding.Verdict{}, false
	}
	cancelsMore := func(o *option) bool { return q.cancels(o.clear)-q.cancels(q.result.clear) >= leastCancel }
	better, found := q.best(cancelsMore)
	if !found || better.rating <= q.rating {
		return finding.Verdict{}, false
	}

	// A handicap saves fractions of a line up, so the figure is taken from the round itself.
	cancelled := q.rehearse(q.turn, better.Placement).cancelled
	sentence := finding.Say(text.BlocksCouldCancel, better.clear.Lines, cancelled, risen)
	v, found := q.fault(missedCancel, &better, sentence)
	v.Weight = max(v.Weight, (cancelled-q.cancelled)*tenths)
	return v, found && cancelled-q.cancelled >= leastCancel
}

// risenUnanswered is the garbage that rose after the move. If the move threw a ready well away while the garbage was
// still on its way, that includes what rose after the next few pieces.
func (q *inquiry) risenUnanswered() int32 {
	risen := q.risen()
	if q.passesOverWell() && !q.clearsBigSoon() {
		for i := range q.later[:min(len(q.later), arrivalPieces)] {
			risen += q.later[i].risen()
		}
	}
	return risen
}

// missingSpin finds a move that threw a T-spin away. Only a player who spins is told.
func (q *inquiry) missingSpin() (finding.Verdict, bool) {
	if !q.habits.Spins || !q.passesOverSpin() || q.spinsSoon() {
		return finding.Verdict{}, false
	}
	spins := func(o *option) bool { return o.isSpinClear() && o.clear.Lines >= leastSpinRows }
	if better, found := q.clearlyBetter(spins); found {
		return q.fault(missedSpin, &better, finding.Say(text.BlocksCouldSpin, better.clear.Lines))
	}

	keepsSlot := func(o *option) bool { return spinRows(&o.after) >= leastSpinRows }
	if better, found := q.clearlyBetter(keepsSlot); found && spinRows(&q.result.after) < leastSpinRows {
		return q.fault(missedSpin, &better, finding.Say(text.BlocksSpoiledSlot))
	}
	return finding.Verdict{}, false
}

// spinsSoon reports whether one of the next few pieces made a T-spin, so that the move only put it off.
func (q *inquiry) spinsSoon() bool {
	soon := q.later[:min(len(q.later), mendingPieces)]
	return slices.ContainsFunc(soon, func(t turn) bool { return t.result.isSpinClear() })
}

// wastingWell finds a move that threw a clear of four rows away.
func (q *inquiry) wastingWell() (finding.Verdict, bool) {
	if !q.passesOverWell() || q.clearsBigSoon() || q.usesHoles() {
		return finding.Verdict{}, false
	}
	if better, found := q.clearlyBetter(func(o *option) bool { return o.clear.Lines >= wellRows }); found {
		return q.fault(wastedWell, &better, finding.Say(text.BlocksCouldClearFour))
	}

	better, found := q.clearlyBetter(func(o *option) bool { return hasReadyWell(&o.after) && !o.makesHoles() })
	switch {
	case !found || hasReadyWell(&q.result.after):
		return finding.Verdict{}, false
	case q.result.clear.Lines > 0:
		return q.fault(wastedWell, &better, finding.Say(text.BlocksSpentWell, q.result.clear.Lines))
	default:
		return q.fault(wastedWell, &better, finding.Say(text.BlocksCoveredWell))
	}
}

// clearsBigSoon reports whether one of the next few pieces made a big clear after all.
func (q *inquiry) clearsBigSoon() bool {
	soon := q.later[:min(len(q.later), mendingPieces)]
	return slices.ContainsFunc(soon, func(t turn) bool { return t.result.isBigClear() })
}

// leavingHole finds a move that covered empty cells for no purpose, when another would have covered none.
func (q *inquiry) leavingHole() (finding.Verdict, bool) {
	if !q.result.makesHoles() || q.result.isBigClear() || q.buildsSlot() || q.usesHoles() {
		return finding.Verdict{}, false
	}
	better, found := q.clearlyBetter(func(o *option) bool { return !o.makesHoles() })
	// A player who spins may be building a slot that takes longer than the adviser looks ahead.
	if !found || q.habits.Spins && better.rating-q.rating < leastGainOverSpinner {
		return finding.Verdict{}, false
	}

	rows := int32(q.result.holes.rows().Count())
	if q.coversGarbage() {
		return q.fault(hole, &better, finding.Say(text.BlocksCoveredGap, rows))
	}
	return q.fault(hole, &better, finding.Say(text.BlocksMadeHole, rows))
}

// buildsSlot reports whether the move's overhang makes a slot for a T-spin. The plainest slot has one cell under its
// roof, and only a player who spins is trusted with a larger one.
func (q *inquiry) buildsSlot() bool {
	isPlain := q.result.holes.count() == 1
	return q.allowsSpins() && (isPlain || q.habits.Spins) && spinRows(&q.result.after) > spinRows(&q.seen.state.Grid)
}

// coversGarbage reports whether all the move's holes are the gaps of rows of garbage.
func (q *inquiry) coversGarbage() bool {
	garbage := q.seen.position.Cells.GarbageRows()
	return q.result.full == 0 && q.result.holes.rows()&^garbage == 0
}

// usesHoles follows the move's holes through the later turns, and reports whether they were made on purpose: a piece
// was soon slid into them, or a T-spin filled or opened them.
func (q *inquiry) usesHoles() bool {
	holes := q.result.holes.shifted(0, q.risen())
	before := q.turn
	for i := range q.later[:min(len(q.later), setupPieces)] {
		t := &q.later[i]
		count := holes.count()
		if count == 0 || !t.follows(before) {
			break
		}

		holes = holes.shifted(t.result.full, 0)
		holes.keepOnly(holesOf(&t.result.after))
		slidIn := t.result.tucked && i < mendingPieces
		if holes.count() < count && (slidIn || t.result.isSpinClear()) {
			return true
		}
		holes = holes.shifted(0, t.risen())
		before = t
	}
	return false
}
