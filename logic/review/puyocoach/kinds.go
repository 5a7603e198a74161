package puyocoach

import (
	"rensa/logic/cause"
	"rensa/logic/review/finding"
	"rensa/logic/text"
)

// These are the kinds of fault. A covered trigger is one way to cut a chain, so the two share a name.
var (
	cut         = finding.Kind{Name: "cut", Title: text.CutTitle, Practise: cause.CutChain}
	covered     = finding.Kind{Name: "cut", Title: text.CoveredTitle, Practise: cause.BuriedTrigger}
	singlePop   = finding.Kind{Name: "single_pop", Title: text.SinglePopTitle, Practise: cause.WastedPuyos}
	missedLink  = finding.Kind{Name: "missed_link", Title: text.MissedLinkTitle, Practise: cause.WastedPuyos}
	scattered   = finding.Kind{Name: "scattered", Title: text.ScatteredTitle, Practise: cause.WastedPuyos}
	tallColumn  = finding.Kind{Name: "tall_column", Title: text.TallColumnTitle, Practise: cause.ToppedOut}
	topOut      = finding.Kind{Name: "top_out", Title: text.TopOutTitle, Practise: cause.ToppedOut}
	unfired     = finding.Kind{Name: "unfired", Title: text.UnfiredTitle, Practise: cause.FiredTooLate}
	uncancelled = finding.Kind{Name: "uncancelled", Title: text.UncancelledTitle, Practise: cause.IgnoredAttack}
	tooSoon     = finding.Kind{Name: "too_soon", Title: text.TooSoonTitle, Practise: cause.FiredTooSoon}
	overspent   = finding.Kind{Name: "overspent", Title: text.OverspentTitle, Practise: cause.Overspent}
)

// These are the kinds of praise.
var (
	bestChain  = finding.Kind{Name: "best_chain", Title: text.BestChainTitle}
	goodAnswer = finding.Kind{Name: "cancelled", Title: text.GoodAnswerTitle}
	allClear   = finding.Kind{Name: "all_clear", Title: text.AllClearTitle}
)
