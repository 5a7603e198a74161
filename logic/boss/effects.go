package boss

import "rensa/logic"

// effect is what a move does, and the kind of task that stops it.
type effect struct {
	garbage int32 // the usual puyos for each target
	trick   Trick
	task    TaskKind
}

// moves is the table of the moves. Replays depend on it, as they do on the table of giants.
var moves = [MoveCount]effect{
	Shower:    {garbage: 6, task: PopMany},
	Grudge:    {garbage: 18, task: Chain},
	Hurry:     {trick: FastFall, task: PopColour},
	Blindfold: {trick: HiddenPreviews, task: PopColour},
	Jam:       {trick: NoTurning, task: Place},
	LightsOut: {trick: Searchlight, task: Chain},
	Lullaby:   {task: Place},
	Downpour:  {garbage: 3, task: PopMany},
	InkCloud:  {trick: Inked, task: PopColour},
	CaveIn:    {garbage: 12, task: PopMany},
	Repair:    {task: Chain},
	FoxMirror: {trick: Mirrored, task: Chain},
	PopQuiz:   {garbage: 12, task: PopMany},
	MoonRocks: {garbage: 18, task: PopMany},
}

// Trick is the trick that the move plays, or NoTrick.
func (m Move) Trick() Trick { return moves[m].trick }

const (
	lullabyPercent = 50 // how much of the gauge a Lullaby drains if nobody does the task
	repairPercent  = 40 // how much of the health that was lost since the last Repair the next one can bring back

	downpourFalls = 4
	downpourTicks = 2 * second // from one fall of a Downpour to the next
	dripTicks     = 5 * second // from one drip of a Drizzle to the next
	dripGarbage   = 1
	sparkGarbage  = 6
)

// downpour is the falls of a Downpour that are yet to come.
type downpour struct {
	targets logic.SeatSet
	falls   int32
	ticks   int32 // until the next fall
}

// makeMove makes the move whose warning has run out.
func (f *Fight) makeMove() {
	move := f.Warning.Move
	targets := f.Warning.Targets
	switch {
	case move == Lullaby:
		f.Gauge -= f.Gauge * lullabyPercent / 100 * f.missedPercent() / 100
	case move == Repair:
		f.Health += f.damaged * repairPercent / 100 * f.missedPercent() / 100
		f.damaged = 0
	case move.Trick() != NoTrick:
		f.playTrick(move.Trick(), targets)
	default:
		f.send(moves[move].garbage, targets, move == CaveIn || f.Has(Undermining))
	}

	if move == Downpour {
		f.downpour = downpour{targets: targets, falls: downpourFalls - 1, ticks: downpourTicks}
	}
}

func (f *Fight) playTrick(trick Trick, targets logic.SeatSet) {
	ticks := int32(TrickTicks)
	if f.Has(LongTricks) {
		ticks *= 2
	}
	for seat := range targets.All() {
		f.orders[seat].Trick = trick
		f.orders[seat].TrickTicks = ticks
	}
	if f.Has(Sparks) {
		f.send(sparkGarbage, targets, false)
	}
}

// rain plays a tick of the garbage that comes between moves: the later falls of a Downpour, and a Drizzle.
func (f *Fight) rain(standing logic.SeatSet) {
	if pour := &f.downpour; pour.falls > 0 {
		pour.ticks--
		if pour.ticks == 0 {
			pour.falls--
			pour.ticks = downpourTicks
			f.send(moves[Downpour].garbage, pour.targets&standing, false)
		}
	}

	if f.Has(Drizzle) {
		f.dripTicks++
		if f.dripTicks == dripTicks {
			f.dripTicks = 0
			f.send(dripGarbage, standing, false)
		}
	}
}

// send orders garbage for some seats. The usual amount is scaled by the giant, the difficulty and the moves so far.
func (f *Fight) send(usual int32, targets logic.SeatSet, fromBelow bool) {
	percent := (f.strength.garbage + f.strength.growth*f.moves) * Of(f.Giant).garbage / 100
	garbage := max((usual*percent+50)/100, 1)
	for seat := range targets.All() {
		f.orders[seat].Garbage += garbage
		f.orders[seat].FromBelow = fromBelow
	}
}
