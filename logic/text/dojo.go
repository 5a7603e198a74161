package text

// These are the names of the Dojo and of its drills, which the code calls katas.
var (
	Dojo            = New("dojo.title")
	TodaysKata      = New("dojo.today")
	KataPasses      = New("dojo.passes", "have", "all")
	AverageByDay    = New("dojo.average_by_day")
	PassesByDay     = New("dojo.passes_by_day")
	NoDaysYet       = New("dojo.no_days_yet")
	KataChain       = New("kata.chain", "count")
	KataOpening     = New("kata.opening", "pattern")
	KataSecondFloor = New("kata.second_floor")
	KataDigging     = New("kata.digging")
	KataCounting    = New("kata.counting")
	KataAnswering   = New("kata.answering")
)

// These say what a kata asks, and how to go about it. The lists are in the order of the kinds of kata.
var (
	KataGoals = [...]*Phrase{
		New("kata.goal.chain", "links", "pairs"),
		New("kata.goal.opening"),
		New("kata.goal.second_floor", "links", "pairs"),
		New("kata.goal.digging", "links", "pairs"),
		New("kata.goal.counting"),
		New("kata.goal.answering"),
	}
	KataAdvice = [...]*Phrase{
		New("kata.advice.chain"),
		New("kata.advice.opening"),
		New("kata.advice.second_floor"),
		New("kata.advice.digging"),
		New("kata.advice.counting"),
		New("kata.advice.answering"),
	}
	KataLongChainAdvice = New("kata.advice.long_chain")
)

// KataColours names the colours in what Fuku says after a try, from red on.
var KataColours = [...]*Phrase{
	New("kata.colour.red"),
	New("kata.colour.green"),
	New("kata.colour.blue"),
	New("kata.colour.yellow"),
	New("kata.colour.purple"),
}

// These are what Fuku, the teacher, says after a try at a chain.
var (
	KataFired        = New("kata.end.fired", "links", "count")
	KataBeyond       = New("kata.end.beyond", "links", "count")
	KataQuicker      = New("kata.end.quicker", "links", "count")
	KataShort        = New("kata.end.short", "links", "count")
	KataTooSoon      = New("kata.end.too_soon", "links", "pairs")
	KataOtherTrigger = New("kata.end.other_trigger", "colour", "links", "held", "column")
	KataLostChain    = New("kata.end.lost_chain", "held", "pair")
	KataWasReady     = New("kata.end.was_ready", "colour", "held", "column")
	KataRanOut       = New("kata.end.ran_out", "held")
	KataNoChain      = New("kata.end.no_chain")
	KataStillBuried  = New("kata.end.still_buried")
	KataToppedOut    = New("kata.end.topped_out")
)

// These are what Fuku says after an opening.
var (
	KataSoundGTR      = New("kata.end.sound_gtr")
	KataSoundStairs   = New("kata.end.sound_stairs")
	KataSoundSandwich = New("kata.end.sound_sandwich")
	KataSoundJoined   = New("kata.end.sound_joined")
	KataOpeningPopped = New("kata.end.opening_popped")
	KataOpeningApart  = New("kata.end.opening_apart", "colour")
	KataOpeningStrewn = New("kata.end.opening_strewn")
	KataOpeningTower  = New("kata.end.opening_tower", "column", "rows")
)

// These are what Fuku says after the pupil has read the rival.
var (
	KataCounted    = New("kata.end.counted", "colour", "links", "column")
	KataMiscounted = New("kata.end.miscounted", "colour", "links", "column", "answer")
	KataAnswered   = New("kata.end.answered", "attack", "links")
	KataWeakAnswer = New("kata.end.weak_answer", "attack", "links")
	KataUnanswered = New("kata.end.unanswered", "attack")
	KataOverspent  = New("kata.end.overspent", "count", "links")
	KataHeldFire   = New("kata.end.held_fire", "count", "held")
	KataHeldButCut = New("kata.end.held_but_cut", "count", "held")
)

// These are the words of the Dojo's hall. KataLabels is in the order of the kinds of kata.
var (
	DojoTileNote = New("dojo.tile_note")
	KataLabels   = [...]*Phrase{
		New("dojo.label.chain"),
		New("dojo.label.opening", "pattern"),
		New("dojo.label.second_floor"),
		New("dojo.label.digging"),
		New("dojo.label.counting"),
		New("dojo.label.answering"),
	}
	TodayTag     = New("dojo.today_tag")
	NoBeltYet    = New("dojo.no_belt")
	PupilAndBelt = New("dojo.pupil_and_belt", "name", "belt")
	KataToMaster = New("dojo.to_master", "count")
	KataMastered = New("dojo.mastered")
	KataBest     = New("dojo.mastered_best", "links")
	KataLesson   = New("dojo.lesson")
)

// These are the words around a try.
var (
	PairsLeft   = New("dojo.pairs_left", "count")
	BoardOfTry  = New("dojo.board_of", "number", "all")
	RivalsBoard = New("dojo.rivals_board")
	NextTry     = New("dojo.next_try")
	NextBoard   = New("dojo.next_board")
	GiveUpTry   = New("dojo.give_up")
	GiveUpNote  = New("dojo.give_up_note")
	GiveCount   = New("dojo.give_count")
	BackToHall  = New("dojo.back_to_hall")
	NewDojoBelt = New("dojo.new_belt", "belt")
	NewMastery  = New("dojo.newly_mastered")
)

// These are the words of the page that shows what the CPU made of the same pairs.
var (
	SamePairsTitle = New("same_pairs.title")
	YourPlay       = New("same_pairs.you")
	ModelPlay      = New("same_pairs.cpu")
	PairNumber     = New("same_pairs.pair", "number", "all")
	InSight        = New("same_pairs.in_sight")
	PlayThrough    = New("same_pairs.play")
	StopPlaying    = New("same_pairs.stop")
	HoldsChain     = New("same_pairs.holds", "links")
	FiresChain     = New("same_pairs.fires", "links")
	FiredChain     = New("same_pairs.fired", "links", "pair")
	PopsOnce       = New("same_pairs.pops")
	EndedAt        = New("same_pairs.ended", "pair")
	HoldsNoChain   = New("same_pairs.no_chain")
	SamePairsRules = New("same_pairs.fair")
)
