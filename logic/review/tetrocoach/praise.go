package tetrocoach

import (
	"slices"

	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// These are the kinds of praise.
var (
	bestClear  = finding.Kind{Name: "best_clear", Title: text.BlocksBestClear}
	goodCancel = finding.Kind{Name: "cancelled", Title: text.BlocksGoodCancel}
	allClear   = finding.Kind{Name: "all_clear", Title: text.BlocksAllClear}
)

// leastPraised is the smallest attack that deserves praise, in lines.
const leastPraised = 2

// mayDeservePraise is a quick test that every move passes that is praised.
func (t *turn) mayDeservePraise() bool { return t.result.clear.Attack >= leastPraised }

// deservingPraise finds a strong clear, if the adviser knows no clearly better move and the chance to win rose.
func (q *inquiry) deservingPraise() (finding.Verdict, bool) {
	if !q.mayDeservePraise() || q.toppedOut {
		return finding.Verdict{}, false
	}

	v := finding.Verdict{Moment: q.asPlayed(q.seat), Weight: q.result.clear.Attack * tenths}
	v.Kind, v.Sentence = q.merit()
	outdoes := func(other finding.Verdict) bool { return other.Kind == v.Kind && other.Weight >= v.Weight }
	if slices.ContainsFunc(q.praise, outdoes) {
		return finding.Verdict{}, false
	}
	if _, found := q.clearlyBetter(func(*option) bool { return true }); found || q.cutShort {
		return finding.Verdict{}, false
	}

	v.SetOdds(q.oddsIn(q.turn, q.seen.round), q.rehearse(q.turn, q.played).odds)
	return v, q.judge == nil || v.Stake < 0
}

// merit says what was good about a strong clear.
func (t *turn) merit() (finding.Kind, finding.Sentence) {
	made := t.result.clear
	switch {
	case made.Perfect:
		return allClear, finding.Say(text.BlocksEmptied)
	case t.cancelled >= leastCancel && t.seen.tray.Total() >= leastCancel:
		return goodCancel, finding.Say(text.BlocksCancelled, t.cancelled)
	case t.result.isSpinClear():
		return bestClear, finding.Say(text.BlocksSpun, made.Lines)
	case made.Lines > leastPraised || made.Combo == 0:
		return bestClear, finding.Say(text.BlocksClearedMany, made.Lines)
	default:
		return bestClear, finding.Say(text.BlocksKeptCombo, made.Combo+1)
	}
}
