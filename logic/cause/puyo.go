package cause

// These are the reasons for losing with a board of puyos.
const (
	FiredTooSoon  Kind = "fired_too_soon" // the chain was fired while it was too small to win
	FiredTooLate  Kind = "fired_too_late" // a chain stood ready, and the player built on until it was lost
	NoChain       Kind = "no_chain"       // the player built no chain at all
	BuiltSlowly   Kind = "built_slowly"   // the rival had placed many more pairs in the same time
	WastedPuyos   Kind = "wasted_puyos"   // many puyos went into small pops, or were no part of any chain
	BuriedTrigger Kind = "buried_trigger" // a move or garbage covered the place from which the chain would start
	CutChain      Kind = "cut_chain"      // a move shortened the chain that the player held
	IgnoredAttack Kind = "ignored_attack" // the player went on building while the rival's chain ran
	Overspent     Kind = "overspent"      // the main chain went on cancelling a small attack
	ToppedOut     Kind = "topped_out"     // the player filled a column that loses the round, with room elsewhere
)

var puyoKinds = []Kind{
	FiredTooSoon, BuiltSlowly, WastedPuyos, BuriedTrigger, CutChain, IgnoredAttack, Overspent, ToppedOut,
	FiredTooLate, NoChain,
}
