package text

// These are the words of the review of Blocks: the titles of moments, what is said of them, and the causes of a loss.
var (
	BlocksToppedOut   = New("review_blocks.title.topped_out")
	BlocksUncancelled = New("review_blocks.title.uncancelled")
	BlocksMissedSpin  = New("review_blocks.title.missed_spin")
	BlocksWastedWell  = New("review_blocks.title.wasted_well")
	BlocksHole        = New("review_blocks.title.hole")
	BlocksBestClear   = New("review_blocks.title.best_clear")
	BlocksGoodCancel  = New("review_blocks.title.cancelled")
	BlocksAllClear    = New("review_blocks.title.all_clear")

	BlocksLostByMove     = New("review_blocks.fault.lost_by_move")
	BlocksLeftNoRoom     = New("review_blocks.fault.left_no_room")
	BlocksCouldCancel    = New("review_blocks.fault.could_cancel", "count", "cancelled", "risen")
	BlocksCouldSpin      = New("review_blocks.fault.could_spin", "lines")
	BlocksSpoiledSlot    = New("review_blocks.fault.spoiled_slot")
	BlocksCouldClearFour = New("review_blocks.fault.could_clear_four")
	BlocksSpentWell      = New("review_blocks.fault.spent_well", "count")
	BlocksCoveredWell    = New("review_blocks.fault.covered_well")
	BlocksMadeHole       = New("review_blocks.fault.made_hole", "count")
	BlocksCoveredGap     = New("review_blocks.fault.covered_gap", "count")

	BlocksEmptied     = New("review_blocks.praise.emptied")
	BlocksCancelled   = New("review_blocks.praise.cancelled", "lines")
	BlocksSpun        = New("review_blocks.praise.spun", "count")
	BlocksClearedMany = New("review_blocks.praise.cleared_many", "lines")
	BlocksKeptCombo   = New("review_blocks.praise.kept_combo", "pieces")

	BlocksLostToEntry       = New("review_blocks.lost.entry")
	BlocksLostToHoles       = New("review_blocks.lost.holes", "count", "rows")
	BlocksLostToWells       = New("review_blocks.lost.wells", "count")
	BlocksLostToSpins       = New("review_blocks.lost.spins", "count")
	BlocksLostToCancels     = New("review_blocks.lost.cancels", "count")
	BlocksLostToPace        = New("review_blocks.lost.pace", "count", "theirs", "seat")
	BlocksLostToOwnPace     = New("review_blocks.lost.own_pace", "count", "seconds")
	BlocksLostToSmallClears = New("review_blocks.lost.small_clears", "lines", "small")
	BlocksLostToOldGarbage  = New("review_blocks.lost.old_garbage", "rows", "seconds")
	BlocksLostToHeight      = New("review_blocks.lost.height", "lines", "rows")
	BlocksLostToAttack      = New("review_blocks.lost.attack", "lines", "seconds")
	BlocksLostToClimb       = New("review_blocks.lost.climb", "count", "rows")
)

// These are the words of the review of Fever.
var (
	FeverToppedOut   = New("review_fever.title.topped_out")
	FeverUncancelled = New("review_fever.title.uncancelled")
	FeverMissedSeed  = New("review_fever.title.missed_seed")
	FeverUnfiredSeed = New("review_fever.title.unfired_seed")
	FeverWholeSeed   = New("review_fever.title.whole_seed")
	FeverGoodAnswer  = New("review_fever.title.cancelled")

	FeverLostByMove   = New("review_fever.fault.lost_by_move")
	FeverFiredShort   = New("review_fever.fault.fired_short", "count", "whole")
	FeverPassedOver   = New("review_fever.fault.passed_over", "links")
	FeverTimeRanOut   = New("review_fever.fault.time_ran_out", "links")
	FeverSpoiledSeed  = New("review_fever.fault.spoiled_seed", "links")
	FeverCouldCancel  = New("review_fever.fault.could_cancel", "count", "fallen")
	FeverCouldHoldOff = New("review_fever.fault.could_hold_off", "fallen")

	FeverFiredWhole = New("review_fever.praise.fired_whole", "links")
	FeverExtended   = New("review_fever.praise.extended", "links", "seed")
	FeverAnswered   = New("review_fever.praise.answered", "count", "garbage")

	FeverLostToTopOut     = New("review_fever.lost.top_out")
	FeverLostToSeeds      = New("review_fever.lost.seeds", "count", "whole")
	FeverLostToIgnoring   = New("review_fever.lost.ignoring", "garbage")
	FeverLostToTimer      = New("review_fever.lost.timer", "links")
	FeverLostToSlowFever  = New("review_fever.lost.slow_fever", "count", "seconds")
	FeverLostToPace       = New("review_fever.lost.pace", "count", "theirs", "seat")
	FeverLostToFever      = New("review_fever.lost.fever", "garbage", "seat", "links")
	FeverLostToRace       = New("review_fever.lost.race", "garbage", "seat")
	FeverLostToNoPops     = New("review_fever.lost.no_pops", "garbage", "seconds")
	FeverLostToAttack     = New("review_fever.lost.attack", "garbage", "seconds")
	FeverLostToOldGarbage = New("review_fever.lost.old_garbage", "garbage")
	FeverLostToOwnPieces  = New("review_fever.lost.own_pieces", "count", "pops")
)

// These are the words of the review of a party, of Swap, of a boss fight and of Drill.
var (
	PartyAttacker      = New("review_modes.party.attacker")
	PartyAttackedBy    = New("review_modes.party.attacked_by", "seat", "most", "total", "seconds")
	PartyAttackedByOne = New("review_modes.party.attacked_by_one", "seat", "total", "seconds")
	PartyLostToSeveral = New("review_modes.party.lost", "rivals", "total", "seconds", "seat", "most")

	SwapRensaLeftHigh  = New("review_modes.swap.rensa_left_high", "rows")
	SwapRensaBuried    = New("review_modes.swap.rensa_buried", "count", "garbage")
	SwapRensaClogged   = New("review_modes.swap.rensa_clogged", "garbage")
	SwapRensaFilled    = New("review_modes.swap.rensa_filled")
	SwapBlocksLeftHigh = New("review_modes.swap.blocks_left_high", "rows")
	SwapBlocksBuried   = New("review_modes.swap.blocks_buried", "count", "lines")
	SwapBlocksClogged  = New("review_modes.swap.blocks_clogged", "lines")
	SwapBlocksFilled   = New("review_modes.swap.blocks_filled")

	FightLostToTasks = New("review_modes.fight.tasks", "count", "made")
	FightLostToTime  = New("review_modes.fight.time", "percent", "seconds")

	DrillCrushed        = New("review_modes.drill.crushed")
	DrillOutOfAir       = New("review_modes.drill.out_of_air")
	DrillWasCrushed     = New("review_modes.drill.was_crushed", "depth")
	DrillBrokeXBlocks   = New("review_modes.drill.broke_x_blocks", "count", "depth", "percent")
	DrillMissedCapsules = New("review_modes.drill.missed_capsules", "count", "depth")
	DrillLostToBlocks   = New("review_modes.drill.lost_to_blocks", "count")
	DrillLostToAir      = New("review_modes.drill.lost_to_air", "count", "x_blocks", "capsules")
	DrillLostToPace     = New("review_modes.drill.lost_to_pace", "seat", "depth", "goal")
)

// These say why a review has no moments.
var (
	OnlyStandardPieces = New("review_rules.only_standard_pieces")
	NoStepsJudged      = New("review_rules.no_steps")
)
