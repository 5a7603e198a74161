package boss

import "rensa/logic"

// playGiant plays a tick of the giant's turn: it rests, shows a move, and makes it unless the team does the task.
// A full gauge holds it still.
func (f *Fight) playGiant(reports *Reports, out *logic.Events) {
	if f.Gauge == f.FullGauge {
		return
	}
	standing := f.standing(reports)
	f.rain(standing)

	if f.Warning.Move == NoMove {
		f.restTicks--
		if f.restTicks == 0 {
			f.warn(standing, out)
		}
		return
	}

	f.Warning.TicksLeft--
	if f.Warning.TicksLeft == 0 {
		out.From(0).Add(logic.EventBossMove, int32(f.Warning.Move))
		f.makeMove()
		f.endTurn()
		return
	}

	f.followTask(reports, standing, out)
	if f.missedPercent() == 0 {
		out.From(0).Add(logic.EventBossFoiled, int32(f.Warning.Move))
		f.endTurn()
		return
	}
	countDown(f.Warning.TicksLeft, out)
}

// standing is the seats that are not waiting to return.
func (f *Fight) standing(reports *Reports) (seats logic.SeatSet) {
	for seat := range f.team.Seats.All() {
		if !reports[seat].Down {
			seats = seats.With(seat)
		}
	}
	return seats
}

// warn shows the next move of the cycle.
func (f *Fight) warn(standing logic.SeatSet, out *logic.Events) {
	cycle := Of(f.Giant).Cycle
	if f.Enraged {
		cycle = Of(f.Giant).EnragedCycle
	}
	move := cycle[int(f.turn)%len(cycle)]
	f.turn++

	f.Warning = Warning{
		Move:      move,
		TicksLeft: f.strength.warningTicks,
		Ticks:     f.strength.warningTicks,
		Targets:   f.targetsOf(move, standing),
		Task:      f.taskOf(move),
		Asked:     standing &^ f.team.Little,
	}
	if move == Grudge {
		f.Warning.Asked &= f.Warning.Targets
	}
	for seat := range f.Seats {
		f.Seats[seat].Progress = 0
	}
	out.From(0).Add(logic.EventBossWarning, int32(move))
}

// targetsOf returns the seats that a move would hit.
func (f *Fight) targetsOf(move Move, standing logic.SeatSet) logic.SeatSet {
	switch {
	case move == Grudge:
		return f.fiercest(standing)
	case move.Trick() != NoTrick:
		return standing &^ f.team.Little
	case moves[move].garbage > 0:
		return standing
	default:
		return 0
	}
}

// fiercest returns those of the seats that have hurt the giant most. It has a little seat only if the team has no other.
func (f *Fight) fiercest(seats logic.SeatSet) (fiercest logic.SeatSet) {
	if grown := f.team.grown(); grown != 0 {
		seats &= grown
	}

	var most int32
	for seat := range seats.All() {
		damage := f.Seats[seat].Deeds.Damage
		if damage > most {
			most = damage
			fiercest = 0
		}
		if damage == most {
			fiercest = fiercest.With(seat)
		}
	}
	return fiercest
}

// endTurn takes the warning away, and lets the giant rest.
func (f *Fight) endTurn() {
	f.Warning = Warning{}
	f.moves++
	f.restTicks = f.strength.restTicks
	if f.Has(WideAwake) {
		f.restTicks /= 2
	}
}

// withdrawWarning takes the warning away, so that its move is shown again after the next rest.
func (f *Fight) withdrawWarning() {
	if f.Warning.Move != NoMove {
		f.Warning = Warning{}
		f.turn = max(f.turn-1, 0)
	}
}
