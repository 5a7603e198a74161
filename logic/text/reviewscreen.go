package text

import "rensa/logic/cause"

// These are the words of the review's screen.
var (
	Reviewing        = New("review_screen.reviewing")
	RoundOf          = New("review_screen.round_of", "number", "rounds")
	WinChance        = New("review_screen.win_chance")
	WhyLost          = New("review_screen.why_lost")
	TurningPoint     = New("review_screen.turning_point", "number", "points")
	TurningPoints    = New("review_screen.turning_points")
	MoveTitle        = New("review_screen.move_title", "number")
	RoundEnded       = New("review_screen.round_ended")
	AlreadyOut       = New("review_screen.already_out")
	NoTurningPoint   = New("review_screen.no_turning_point")
	SeeTheMarks      = New("review_screen.see_the_marks")
	NothingStandsOut = New("review_screen.nothing_stands_out")
	DepthAndAir      = New("review_screen.depth_and_air", "depth", "air")
	BetterHolds      = New("review_screen.hold_first")
	YouPlayed        = New("review_screen.you_played")
	BetterMove       = New("review_screen.better")
	TryMoment        = New("review_screen.try_it")
	PractiseThis     = New("review_screen.practise_this")
	PracticeOffer    = New("review_screen.practice_offer", "title")
	PracticeOfferTo  = New("review_screen.practice_offer_to", "title", "name")
	MoreActions      = New("review_screen.more")
	SendToTraining   = New("review_screen.send_to_training")
	WhoseReview      = New("review_screen.whose")
	BackToReview     = New("review_screen.back_to_review")
)

// These say what came of a move.
var (
	CameChain         = New("review_outcome.chain", "count")
	CameChainSent     = New("review_outcome.chain_sent", "count", "garbage")
	CameGarbage       = New("review_outcome.garbage", "count")
	CameNoRoom        = New("review_outcome.no_room")
	CameHeld          = New("review_outcome.held", "count")
	CameNoChain       = New("review_outcome.no_chain")
	CameSpin          = New("review_outcome.spin", "count")
	CameLines         = New("review_outcome.lines", "count")
	CameLinesAndHoles = New("review_outcome.lines_and_holes", "lines", "count")
	CameRisen         = New("review_outcome.risen", "count")
	CameHoles         = New("review_outcome.holes", "count")
	CameNoHoles       = New("review_outcome.no_holes")
)

// These tell of a cause of a loss outside the review.
var (
	CauseOnResults = New("causes.on_results", "cause")
	CommonestCause = New("causes.commonest", "cause", "rounds", "count")
	PractiseAs     = New("causes.practise_as", "title", "name")
	PractiseCause  = New("causes.practise")
)

var causeNames = map[cause.Kind]*Phrase{
	cause.FiredTooSoon:  New("causes.name.fired_too_soon"),
	cause.FiredTooLate:  New("causes.name.fired_too_late"),
	cause.NoChain:       New("causes.name.no_chain"),
	cause.BuiltSlowly:   New("causes.name.built_slowly"),
	cause.WastedPuyos:   New("causes.name.wasted_puyos"),
	cause.BuriedTrigger: New("causes.name.buried_trigger"),
	cause.CutChain:      New("causes.name.cut_chain"),
	cause.IgnoredAttack: New("causes.name.ignored_attack"),
	cause.Overspent:     New("causes.name.overspent"),
	cause.ToppedOut:     New("causes.name.topped_out"),
	cause.LeftHoles:     New("causes.name.left_holes"),
	cause.WastedWell:    New("causes.name.wasted_well"),
	cause.MissedSpin:    New("causes.name.missed_spin"),
	cause.MissedCancel:  New("causes.name.missed_cancel"),
	cause.StackedSlowly: New("causes.name.stacked_slowly"),
	cause.SmallClears:   New("causes.name.small_clears"),
	cause.StackedHigh:   New("causes.name.stacked_high"),
	cause.DugSlowly:     New("causes.name.dug_slowly"),
	cause.BlockedEntry:  New("causes.name.blocked_entry"),
	cause.MissedSeeds:   New("causes.name.missed_seeds"),
	cause.SlowFever:     New("causes.name.slow_fever"),
	cause.NoSmallPops:   New("causes.name.no_small_pops"),
	cause.FedFever:      New("causes.name.fed_fever"),
	cause.NoAnswer:      New("causes.name.no_answer"),
	cause.GangedUp:      New("causes.name.ganged_up"),
	cause.LostOnPuyo:    New("causes.name.lost_on_puyo"),
	cause.LostOnTetro:   New("causes.name.lost_on_tetro"),
	cause.Crushed:       New("causes.name.crushed"),
	cause.OutOfAir:      New("causes.name.out_of_air"),
	cause.DrilledSlowly: New("causes.name.drilled_slowly"),
	cause.MissedTasks:   New("causes.name.missed_tasks"),
	cause.SlowFight:     New("causes.name.slow_fight"),
}

// CauseName names a cause of a loss in two or three words.
func CauseName(kind cause.Kind) *Phrase { return causeNames[kind] }
