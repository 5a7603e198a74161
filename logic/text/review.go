package text

// These are the words of the review of a round.
var (
	Review      = New("review.review")
	NoMoments   = New("review.no_moments")
	Waiting     = New("review.waiting")
	SameAttacks = New("review.same_attacks")
	SameKeys    = New("review.same_keys")
)

// These are the titles of the moments in a review of Rensa.
var (
	CutTitle         = New("rensa_moment.cut")
	CoveredTitle     = New("rensa_moment.covered")
	SinglePopTitle   = New("rensa_moment.single_pop")
	MissedLinkTitle  = New("rensa_moment.missed_link")
	ScatteredTitle   = New("rensa_moment.scattered")
	TallColumnTitle  = New("rensa_moment.tall_column")
	TopOutTitle      = New("rensa_moment.top_out")
	UnfiredTitle     = New("rensa_moment.unfired")
	UncancelledTitle = New("rensa_moment.uncancelled")
	TooSoonTitle     = New("rensa_moment.too_soon")
	OverspentTitle   = New("rensa_moment.overspent")
	BestChainTitle   = New("rensa_moment.best_chain")
	GoodAnswerTitle  = New("rensa_moment.good_answer")
	AllClearTitle    = New("rensa_moment.all_clear")
)

// These explain the moments in a review of Rensa. A move that decided the round is explained by its moment's sentence.
var (
	Cut                = New("rensa_move.cut", "links", "left", "kept")
	CutWhole           = New("rensa_move.cut_whole", "links", "kept")
	Covered            = New("rensa_move.covered", "links", "kept")
	SinglePop          = New("rensa_move.single_pop", "puyos", "kept")
	SinglePopOnly      = New("rensa_move.single_pop_only", "puyos")
	Scattered          = New("rensa_move.scattered")
	MissedLink         = New("rensa_move.missed_link", "kept")
	TallColumn         = New("rensa_move.tall_column", "rows", "cells")
	TopOut             = New("rensa_move.top_out")
	TopOutUnderGarbage = New("rensa_move.top_out_under_garbage", "garbage")
	Unfired            = New("rensa_move.unfired", "links")
	Uncancelled        = New("rensa_move.uncancelled", "links", "garbage")
	FiredFirst         = New("rensa_move.fired_first", "links", "rival")
	AnsweredEarly      = New("rensa_move.answered_early", "links", "garbage", "pairs")
	Overspent          = New("rensa_move.overspent", "links", "garbage")
	BestChainFired     = New("rensa_move.best_chain", "links")
	GoodAnswer         = New("rensa_move.good_answer", "links", "garbage")
	ClearedAll         = New("rensa_move.all_clear")
)

// These say why a round of Rensa was lost, where no single move decided it.
var (
	LostToTallColumn   = New("rensa_loss.tall_column", "cells")
	LostWithoutChain   = New("rensa_loss.no_chain", "pops")
	LostToClutter      = New("rensa_loss.clutter", "puyos")
	LostWithFullField  = New("rensa_loss.full_field", "links")
	LostToLoosePuyos   = New("rensa_loss.loose_puyos", "links", "used", "puyos")
	LostUnready        = New("rensa_loss.unready", "puyos")
	LostToSingles      = New("rensa_loss.singles", "puyos")
	LostWaitingForKey  = New("rensa_loss.waiting_for_key", "links")
	LostWaitingForKeys = New("rensa_loss.waiting_for_keys", "links", "keys")
	LostUndug          = New("rensa_loss.undug", "links")
	LostSlowly         = New("rensa_loss.slowly", "count", "rival_pairs")
	LostSlowlyToBlocks = New("rensa_loss.slowly_to_blocks", "count", "seconds")
	LostOutgunned      = New("rensa_loss.outgunned", "links", "rival")
	LostSpent          = New("rensa_loss.spent", "links")
)
