package drill

import "rensa/logic"

// Progress is the fraction Done/Total, from 0 to 1. A Board never gives a Total of 0.
type Progress struct{ Done, Total int32 }

// progress makes a Progress that stays within its range.
func progress(done, total int32) Progress {
	total = max(total, 1)
	return Progress{min(done, total), total}
}

// percent is the progress as a percentage, rounded down.
func (p Progress) percent() int32 { return int32(100 * int64(p.Done) / int64(p.Total)) }

// Cell is how one cell looks.
type Cell struct {
	Kind  Kind
	State State
	// Progress says how far the cell is through its wobble, its fall to the next row, or its flash.
	Progress Progress
	// Hits counts the hits that an X block has taken, out of those that break it.
	Hits  Progress
	Joins logic.Buttons // the directions in which its group goes on
}

// Digger is how the player's figure looks.
type Digger struct {
	// At is the digger's cell, and From is the cell that it is leaving. They differ only during a move.
	At, From Point
	Facing   logic.Buttons // one direction
	Action   Action
	// Progress says how far the action has come. For Crushed, OutOfAir and Cheer it
	// only finishes the last move, so time those actions by the phase.
	Progress Progress
	Safe     Progress // the time left after a respawn in which blocks cannot crush the digger
}

// Cell returns any cell. All is Empty above the stage and Floor below it or in the walls.
func (b *Board) Cell(x, y int) Cell {
	s := &b.shaft
	view := Cell{Progress: progress(0, 1), Hits: progress(0, b.rules.XHits)}
	if x < 0 || x >= Columns || y >= int(s.floor) {
		view.Kind = Floor
		return view
	}
	if y <= 0 {
		return view
	}

	p := Point{int16(x), int16(y)}
	c := s.at(p)
	view.Kind = c.kind
	view.State = c.state
	view.Hits.Done = int32(c.hits)
	switch c.state {
	case Resting:
	case Wobbling:
		view.Progress = b.untilBeat(c.since, b.rules.WobbleTicks)
	case Falling:
		view.Progress = b.Fall()
	case Flashing:
		view.Progress = b.untilBeat(c.since, b.rules.FlashTicks)
	}

	for direction := logic.Left; direction <= logic.Up; direction <<= 1 {
		if next := p.Toward(direction); s.inside(next) && c.bonds(s.at(next)) {
			view.Joins |= direction
		}
	}
	return view
}

// untilBeat is the progress of a wait that ends on the first beat after its ticks are up.
func (b *Board) untilBeat(since, ticks int32) Progress {
	beat := b.rules.FallTicks
	end := (since + ticks + beat - 1) / beat * beat
	return progress(b.shaft.clock-since, end-since)
}

// Digger returns the player's figure.
func (b *Board) Digger() Digger {
	d := &b.digger
	view := Digger{
		At:       d.at,
		From:     d.from,
		Facing:   d.facing,
		Action:   d.action,
		Progress: progress(d.elapsed, d.length),
		Safe:     progress(d.safe, b.rules.SafeTicks),
	}
	if d.riding {
		view.At = d.at.below()
	}
	return view
}

// Fall is how far every Falling cell has come towards the row below.
func (b *Board) Fall() Progress { return progress(b.shaft.clock%b.rules.FallTicks, b.rules.FallTicks) }

// Clock counts the ticks of digging in this stage.
func (b *Board) Clock() int32 { return b.shaft.clock }

// Origin is how many rows this stage's row 0 lies below the first stage's.
func (b *Board) Origin() int32 { return b.floorsDrilled * int32(b.shaft.floor) }

// Phase returns the phase and its progress, which is 0 while Digging and 1 when Over.
func (b *Board) Phase() (Phase, Progress) { return b.phase, b.phaseTime }

// Air is how full the tank is.
func (b *Board) Air() Progress { return Progress{b.air, b.tank()} }

// LowAir reports whether the air is low enough for the alarm.
func (b *Board) LowAir() bool { return b.air < b.rules.LowAir*b.rules.AirTicks }

// Lives counts the lives left, with the one being played.
func (b *Board) Lives() int32 { return b.lives }

// Stage counts from 1. During StageClear it is still the stage that was cleared.
func (b *Board) Stage() int32 { return b.stage }

// Depth is the deepest row of blocks reached, counted through all stages.
func (b *Board) Depth() int32 { return b.depth }

// Capsules counts the capsules collected.
func (b *Board) Capsules() int32 { return b.capsules }

// Goal is the depth that wins a race, or 0 outside one.
func (b *Board) Goal() int32 { return b.goal }

// GoalRow is the row of this stage at which a race is won. It lies beyond the floor if the goal is in a later stage.
func (b *Board) GoalRow() int32 { return b.goal - b.floorsDrilled*b.rules.StageRows }

// Rules returns the board's rules, which must not be changed.
func (b *Board) Rules() *Rules { return &b.rules }
