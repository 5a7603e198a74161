package cause

// These are the reasons for losing that only Fever has.
const (
	MissedSeeds Kind = "missed_seeds"  // ready-made chains were spoiled, or fired short
	SlowFever   Kind = "slow_fever"    // the timer of a fever ran out on few chains
	NoSmallPops Kind = "no_small_pops" // garbage fell while no piece could pop anything to hold it off
	FedFever    Kind = "fed_fever"     // the rival cancelled the player's attacks, and won with the fever that this earned
)

// NoAnswer is the reason for losing, in Blocks or in Fever, to an attack for which no answer was ready.
const NoAnswer Kind = "no_answer"

// GangedUp is the reason for losing to the garbage of several rivals at once.
const GangedUp Kind = "ganged_up"

// These say on which of its two boards a seat of Swap lost.
const (
	LostOnPuyo  Kind = "lost_on_puyo"
	LostOnTetro Kind = "lost_on_tetro"
)

// These are the reasons for losing at Drill.
const (
	Crushed       Kind = "crushed"        // falling blocks took the lives
	OutOfAir      Kind = "out_of_air"     // an empty tank took the lives
	DrilledSlowly Kind = "drilled_slowly" // a rival reached the goal first
)

// These are the reasons for losing a boss fight.
const (
	MissedTasks Kind = "missed_tasks" // the giant's moves were not stopped
	SlowFight   Kind = "slow_fight"   // the team's attacks were too small to fell the giant before it was buried
)

var modeKinds = []Kind{
	MissedSeeds, SlowFever, NoSmallPops, FedFever, NoAnswer, GangedUp, LostOnPuyo, LostOnTetro,
	Crushed, OutOfAir, DrilledSlowly, MissedTasks, SlowFight,
}
