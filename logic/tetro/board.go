package tetro

import (
	"cmp"

	"rensa/logic"
)

// dangerRows is the height of stack from which a board is in danger.
const dangerRows = 16

// Phase is what a board is doing.
type Phase uint8

// The phases.
const (
	Starting Phase = iota // the countdown runs
	Falling               // a piece is in play
	Clearing              // full rows wait to go
	Entering              // garbage rises, and the next piece is on its way
	Over
	Showing // a position has been set with full rows, which go in the next step
)

// Board is one player's game.
type Board struct {
	rules Rules
	grid  Grid
	cells [Height][Width]Cell // what fills the grid
	queue queue

	phase    Phase
	wait     int32 // ticks left in a phase other than Falling
	controls controls
	fall     Fall
	held     Cell
	holdUsed bool
	full     Rows

	holes logic.Rand
	flood flood
	dig   dig

	status      logic.Status
	streak      Streak
	comboPoints int64
	last        Clear
	level       int32
	lines       int32
	goal        int32
	ticks       int32
	limit       int32 // of the ticks, or 0
	faults      int32
	splits      Splits
	versus      bool
	hangs       bool // pieces neither fall nor lock by themselves
}

// New returns a board that waits for its countdown to end.
func New(rules Rules, start logic.Start) *Board {
	b := &Board{
		rules:  rules,
		queue:  newQueue(&rules, start.Seed),
		holes:  logic.NewRand(start.Seed, logic.GarbageStream),
		wait:   start.Countdown,
		level:  rules.StartLevel,
		versus: start.Versus,
	}
	b.controls.sideways = logic.Repeater{Recharges: rules.Recharge, Quirks: start.Quirks}
	if start.Versus {
		b.flood = newFlood(&rules)
	} else {
		b.goal, b.limit, b.dig.below = cmp.Or(rules.DigLines, rules.Goal), rules.TimeLimit*logic.TicksPerSecond, rules.DigLines
		b.refill(nil)
	}
	b.raise(min(start.GarbageRows, maxHandicap), nil)
	return b
}

// Status reports the last tick.
func (b *Board) Status() logic.Status {
	status := b.status
	status.Chaining = b.streak.Clears > 0 && b.phase != Over
	status.Danger, status.Feat = b.grid.top >= dangerRows, b.lines
	return status
}

// Clone returns an independent copy.
func (b *Board) Clone() logic.Board { return new(*b) }

// CopyFrom implements logic.Board.
func (b *Board) CopyFrom(other logic.Board) { *b = *other.(*Board) }

// Step plays one tick. due is in lines.
func (b *Board) Step(in logic.Pad, due int32, out *logic.Events) {
	b.status.Attack, b.status.Taken, b.status.Spilled = 0, 0, 0
	b.last.Age++
	b.ClearShownRows(out)
	if b.phase == Over {
		return
	}
	if b.phase != Starting {
		b.ticks++
		b.flood.step()
	}
	if b.limit > 0 && b.ticks == b.limit {
		b.phase, b.status.Outcome = Over, logic.Cleared
		return
	}
	if b.phase != Falling {
		b.passTime(due, out)
	}
	if b.phase == Falling {
		b.play(in, out)
		return
	}
	b.controls.wait(in, &b.rules)
	if b.phase == Starting {
		b.controls.forgetReleased(in.Held, &b.rules)
	}
}

// passTime runs the phases in which no piece is in play.
func (b *Board) passTime(due int32, out *logic.Events) {
	// This is never the tick of a lock, so that lock's attack has cancelled first.
	if b.phase == Entering && b.wait == b.rules.EntryDelay {
		b.takeGarbage(due, out)
	}
	if b.wait--; b.wait > 0 || b.phase == Over {
		return
	}
	if b.phase == Clearing {
		b.removeFullRows(out)
		b.phase, b.wait = Entering, b.rules.EntryDelay
		return
	}
	if b.full != 0 { // those of a starting position, which the countdown has shown
		b.removeFullRows(out)
	}
	b.controls.fresh = true
	b.spawn(b.queue.take(&b.rules), out)
}

func (b *Board) motion() Motion {
	if b.hangs {
		return Motion{rules: &b.rules, grid: &b.grid}
	}
	return b.rules.Motion(&b.grid, b.level)
}

func (b *Board) spawn(kind Cell, out *logic.Events) {
	fall, fits := b.motion().Spawn(kind)
	if !fits && b.rules.ClearSaves && b.streak.Clears > 0 {
		fall, fits = b.motion().spawnAbove(fall.Piece)
	}
	if !fits {
		b.lose(out)
		return
	}
	b.phase, b.fall = Falling, fall
	out.Add(logic.EventSpawn, 0)
}

func (b *Board) play(in logic.Pad, out *logic.Events) {
	move, hold := b.controls.play(in, &b.rules, b.canHold())
	if hold {
		b.swap(out)
		if b.phase == Over {
			return
		}
	}
	points, locks := b.motion().Step(&b.fall, move, out)
	b.status.Score += int64(points)
	if b.hangs && !move.HardDrop {
		b.fall.rested, b.fall.resets, locks = 0, b.rules.LockResets, false
	}
	if !locks {
		return
	}
	b.controls.guard = b.rules.DropGuard
	if !move.HardDrop {
		// A hard drop meant for this piece may be on its way.
		b.controls.guard = max(b.rules.DropGuard, b.rules.LateDropGuard)
	}
	b.lock(out)
}

func (b *Board) canHold() bool { return b.rules.Hold && !b.holdUsed }

func (b *Board) swap(out *logic.Events) {
	kind := b.held
	if kind == Empty {
		kind = b.queue.take(&b.rules)
	}
	b.held, b.holdUsed = b.fall.Kind, true
	out.Add(logic.EventHold, 0)
	b.spawn(kind, out)
}

func (b *Board) lose(out *logic.Events) {
	b.phase, b.status.Outcome = Over, logic.Lost
	out.Add(logic.EventTopOut, 0)
}
