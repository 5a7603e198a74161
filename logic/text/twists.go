package text

// TwistWords are the name of one of the adventure's twists, and the line that explains it.
type TwistWords struct{ Name, Line *Phrase }

// These are the words of the twists.
var (
	PlainTwist      = TwistWords{New("twist.plain.name"), New("twist.plain.line")}
	RaceTwist       = TwistWords{New("twist.race.name"), New("twist.race.line")}
	WashoutTwist    = TwistWords{New("twist.washout.name"), New("twist.washout.line")}
	FeverTwist      = TwistWords{New("twist.fever.name"), New("twist.fever.line")}
	RivalFeverTwist = TwistWords{New("twist.rival_fever.name"), New("twist.rival_fever.line")}
	DrillRaceTwist  = TwistWords{New("twist.drill_race.name"), New("twist.drill_race.line")}
	SwapTwist       = TwistWords{New("twist.swap.name"), New("twist.swap.line")}
	DoubleTwist     = TwistWords{New("twist.double.name"), New("twist.double.line")}
	ExamTwist       = TwistWords{New("twist.exam.name"), New("twist.exam.line", "links")}
	BlocksExamLine  = New("twist.exam.blocks_line", "lines", "links")
	ShowdownTwist   = TwistWords{New("twist.showdown.name"), New("twist.showdown.line")}
	GiantTwist      = TwistWords{New("twist.giant.name"), New("twist.giant.line")}
	QuickSwapTwist  = TwistWords{New("twist.quick_swap.name"), New("twist.quick_swap.line")}
	RubbleTwist     = TwistWords{New("twist.rubble.name"), New("twist.rubble.line")}
	LandslideTwist  = TwistWords{New("twist.landslide.name"), New("twist.landslide.line")}
	LongRaceTwist   = TwistWords{New("twist.long_race.name"), New("twist.long_race.line")}
	OtherDrillTwist = TwistWords{New("twist.other_drill.name"), New("twist.other_drill.line")}
	OneLifeTwist    = TwistWords{New("twist.one_life.name"), New("twist.one_life.line")}
)

// These are the points that teach a way to play before its first match.
var (
	FeverPoints      = []*Phrase{New("briefing.fever.first"), New("briefing.fever.second"), New("briefing.fever.third")}
	DrillPoints      = []*Phrase{New("briefing.drill.first"), New("briefing.drill.second"), New("briefing.drill.third")}
	SwapPoints       = []*Phrase{New("briefing.swap.first"), New("briefing.swap.second"), New("briefing.swap.third")}
	GiantPoints      = []*Phrase{New("briefing.giant.first"), New("briefing.giant.second"), New("briefing.giant.third")}
	RivalFeverPoints = []*Phrase{
		New("briefing.rival_fever.first"),
		New("briefing.rival_fever.second"),
		New("briefing.rival_fever.third"),
	}
)

// These are the goals that earn the adventure's stars.
var (
	StarForWin        = New("star_goal.win")
	StarForGiant      = New("star_goal.beat_giant")
	StarInDuel        = New("star_goal.in_duel", "goal")
	StarForChain      = New("star_goal.chain", "count")
	StarForLines      = New("star_goal.lines", "count")
	StarForFours      = New("star_goal.fours", "count")
	StarForCombo      = New("star_goal.combo", "count")
	StarForDugPuyos   = New("star_goal.dug_puyos", "count")
	StarForDugLines   = New("star_goal.dug_lines", "count")
	StarForCancelled  = New("star_goal.cancelled", "count")
	StarForFever      = New("star_goal.fevers")
	StarForSwapCombos = New("star_goal.swap_combos", "count")
	StarForCapsules   = New("star_goal.capsules", "count")
	StarForSeconds    = New("star_goal.seconds", "time")
	StarForLives      = New("star_goal.lives_lost")
	StarForHearts     = New("star_goal.hearts_lost")
)
