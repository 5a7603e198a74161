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

// findPraise praises a strong clear, if the adviser knows no clearly better move and the chance to win did not fall.
func (c *coach) findPraise(i int) (finding.Verdict, bool) {
	t := &c.log.turns[i]
	if !t.mayDeservePraise() || t.toppedOut {
		return finding.Verdict{}, false
	}

	v := finding.Verdict{Moment: t.asPlayed(c.seat), Weight: t.result.clear.Attack * tenths}
	v.Kind, v.Sentence = t.praise()
	outdone := slices.ContainsFunc(c.praise, func(other finding.Verdict) bool { return other.Kind == v.Kind && other.Weight >= v.Weight })
	if outdone {
		return finding.Verdict{}, false
	}

	q := inquiry{coach: c, turn: t}
	if _, found := q.clearlyBetter(func(*option) bool { return true }); found {
		return finding.Verdict{}, false
	}
	v.Before = c.chanceIn(t.seen.round)
	v.After = c.rehearse(t, t.played).chance
	return v, c.judge == nil || v.After > v.Before
}

// praise says what was good about a strong clear.
func (t *turn) praise() (finding.Kind, finding.Sentence) {
	made := t.result.clear
	switch {
	case made.Perfect:
		return allClear, finding.Say(text.BlocksEmptied)
	case t.cancelled >= leastCancel && t.seen.tray.Total() >= leastCancel:
		return goodCancel, finding.Say(text.BlocksCancelled, t.cancelled)
	case t.result.isSpinClear():
		return bestClear, finding.Say(text.BlocksSpun, made.Lines)
	case made.Lines > leastPraised:
		return bestClear, finding.Say(text.BlocksClearedMany, made.Lines)
	default:
		return bestClear, finding.Say(text.BlocksKeptCombo, made.Combo+1)
	}
}
