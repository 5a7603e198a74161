package text

// BossMoves has the names of the giants' moves. It is indexed by boss.Move.
var BossMoves = [...]*Phrase{
	1: New("fight.move.shower"),
	New("fight.move.grudge"),
	New("fight.move.hurry"),
	New("fight.move.blindfold"),
	New("fight.move.jam"),
	New("fight.move.lights_out"),
	New("fight.move.lullaby"),
	New("fight.move.downpour"),
	New("fight.move.ink_cloud"),
	New("fight.move.cave_in"),
	New("fight.move.repair"),
	New("fight.move.fox_mirror"),
	New("fight.move.pop_quiz"),
	New("fight.move.moon_rocks"),
}

// MoveEffects says what each move does. It is indexed by boss.Move.
var MoveEffects = [...]*Phrase{
	1: New("fight.effect.shower"),
	New("fight.effect.grudge"),
	New("fight.effect.hurry"),
	New("fight.effect.blindfold"),
	New("fight.effect.jam"),
	New("fight.effect.lights_out"),
	New("fight.effect.lullaby"),
	New("fight.effect.downpour"),
	New("fight.effect.ink_cloud"),
	New("fight.effect.cave_in"),
	New("fight.effect.repair"),
	New("fight.effect.fox_mirror"),
	New("fight.effect.pop_quiz"),
	New("fight.effect.moon_rocks"),
}

// Tricks has the signs under a board that a trick hinders. It is indexed by boss.Trick.
var Tricks = [...]*Phrase{
	1: New("fight.trick.fast_fall"),
	New("fight.trick.hidden_previews"),
	New("fight.trick.no_turning"),
	New("fight.trick.searchlight"),
	New("fight.trick.inked"),
	New("fight.trick.mirrored"),
}

// These are the tasks that stop a move.
var (
	ToStopIt       = New("fight.to_stop_it")
	TaskPopColour  = New("fight.task.pop_colour")
	TaskPopMany    = New("fight.task.pop_many", "count")
	TaskChain      = New("fight.task.chain")
	TaskClearLines = New("fight.task.clear_lines", "count")
	TaskTwoLines   = New("fight.task.two_lines")
	TaskPlace      = New("fight.task.place", "count")
	TaskDone       = New("fight.task.done")
	MoveStopped    = New("fight.stopped")
)

// These are the other words on the screen in a boss fight.
var (
	BurstGauge   = New("fight.burst.gauge")
	BurstHint    = New("fight.burst.hint")
	BurstCall    = New("fight.burst.call")
	BurstAdvice  = New("fight.burst.advice")
	BurstJoinIn  = New("fight.burst.join_in")
	BurstPower   = New("fight.burst.power")
	BurstAllIn   = New("fight.burst.all_in")
	BurstIsOver  = New("fight.burst.over")
	GiantAppears = New("fight.giant_appears")
	GiantEnraged = New("fight.enraged")
	HalfHealth   = New("fight.half_health")
	BackIn       = New("fight.back_in")
	GiantFell    = New("fight.giant_beaten")
	GiantStands  = New("fight.giant_stands")
)
