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
	cells [Height][Width]Cell // the kind of each filled cell of the grid
	queue queue

	phase    Phase
	wait     int32 // ticks left in a phase other than Falling
	controls controls
	fall     Fall // the piece in play
	held     Cell // the piece that is set aside, or Empty
	holdUsed bool // the hold cannot be used again until a piece locks
	full     Rows // the rows that wait to be removed

	holes logic.Rand // picks the holes in lines of garbage
	flood flood
	dig   dig
	burst burst

	status      logic.Status
	streak      Streak
	comboPoints int64 // scored by the running combo
	last        Clear // the latest clear or spin
	level       int32
	lines       int32 // cleared so far
	goal        int32 // lines that finish the game, or 0
	ticks       int32 // played so far
	limit       int32 // ticks that finish the game, or 0
	faults      int32 // pieces that took more presses than they needed
	splits      Splits
	versus      bool
	cavingIn    bool // each line of garbage has a hole of its own
	noGravity   bool // pieces neither fall nor lock by themselves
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
		b.goal = cmp.Or(rules.DigLines, rules.Goal)
		b.limit = rules.TimeLimit * logic.TicksPerSecond
		b.dig.below = rules.DigLines
		b.refill(nil)
	}
	b.raise(min(start.GarbageRows, maxHandicap), nil)
	return b
}

// Status implements logic.Board.
func (b *Board) Status() logic.Status { return b.status }

// updateStatus must follow every change of the stack, the combo or the outcome. Status could fill these members in
// itself, but it is called in every tick, which that would slow by a tenth.
func (b *Board) updateStatus() {
	b.status.Chaining = b.streak.Clears > 0 && b.phase != Over
	b.status.Danger = b.grid.top >= dangerRows
	b.status.Feat = b.lines
}

// Clone implements logic.Board.
func (b *Board) Clone() logic.Board { return new(*b) }

// CopyFrom implements logic.Board.
func (b *Board) CopyFrom(other logic.Board) { *b = *other.(*Board) }

// Step implements logic.Board. The garbage that is due is counted in lines.
func (b *Board) Step(in logic.Pad, due int32, out *logic.Events) {
	b.status.BeginTick()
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
		b.end(logic.Cleared)
		return
	}

	if b.phase != Falling {
		b.passTime(due, out)
	}
	if b.phase == Falling { // a piece is played in the very tick in which it appears
		b.play(in, out)
		return
	}

	b.controls.wait(in, &b.rules)
	if b.phase == Starting {
		b.controls.forgetReleased(in.Held, &b.rules)
	}
}

// enter begins a phase that lasts the given ticks.
func (b *Board) enter(phase Phase, ticks int32) {
	b.phase = phase
	b.wait = ticks
}

// end stops the game with an outcome.
func (b *Board) end(outcome logic.Outcome) {
	b.phase = Over
	b.status.Outcome = outcome
	b.updateStatus()
}

// passTime runs the phases in which no piece is in play.
func (b *Board) passTime(due int32, out *logic.Events) {
	// Garbage never rises in the tick of a lock, so that lock's attack can cancel it first.
	if b.phase == Entering && b.wait == b.rules.EntryDelay {
		b.takeGarbage(due, out)
	}
	b.wait--
	if b.wait > 0 || b.phase == Over {
		return
	}

	if b.phase == Clearing {
		b.removeFullRows(out)
		b.enter(Entering, b.rules.EntryDelay)
		return
	}
	if b.full != 0 { // a starting position had full rows, which stayed in sight during the countdown
		b.removeFullRows(out)
	}
	b.controls.fresh = true
	if b.burst.on {
		b.spawnCut(out)
		return
	}
	b.spawn(b.queue.take(&b.rules), out)
}

func (b *Board) motion() Motion {
	if b.noGravity {
		return Motion{rules: &b.rules, grid: &b.grid}
	}
	return b.rules.Motion(&b.grid, b.level)
}

// spawn brings a piece into play, or loses the game if there is no room for it.
func (b *Board) spawn(kind Cell, out *logic.Events) {
	fall, fits := b.motion().Spawn(kind)
	if !fits && b.rules.ClearSaves && b.streak.Clears > 0 {
		fall, fits = b.motion().spawnAbove(fall.Piece)
	}
	if !fits {
		b.lose(out)
		return
	}
	b.phase = Falling
	b.fall = fall
	out.Add(logic.EventSpawn, 0)
}

// play plays one tick of the piece in play.
func (b *Board) play(in logic.Pad, out *logic.Events) {
	move, holds := b.controls.play(in, &b.rules, b.canHold())
	if holds {
		b.hold(out)
		if b.phase == Over {
			return
		}
	}

	points, locks := b.motion().Step(&b.fall, move, out)
	b.status.Score += int64(points)
	if b.noGravity && !move.HardDrop { // only a hard drop locks the piece
		b.fall.rested = 0
		b.fall.resets = b.rules.LockResets
		return
	}
	if !locks {
		return
	}

	b.controls.guard = b.rules.DropGuard
	if !move.HardDrop {
		// The player may be about to press hard drop for this piece, which must not drop the next.
		b.controls.guard = max(b.rules.DropGuard, b.rules.LateDropGuard)
	}
	if b.burst.on {
		b.lockCut(out)
		return
	}
	b.lock(out)
}

func (b *Board) canHold() bool { return b.rules.Hold && !b.holdUsed && !b.burst.on }

// hold sets the piece in play aside, and brings out the one that was held, or else the next.
func (b *Board) hold(out *logic.Events) {
	kind := b.held
	if kind == Empty {
		kind = b.queue.take(&b.rules)
	}
	b.held = b.fall.Kind
	b.holdUsed = true
	out.Add(logic.EventHold, 0)
	b.spawn(kind, out)
}

func (b *Board) lose(out *logic.Events) {
	b.end(logic.Lost)
	out.Add(logic.EventTopOut, 0)
}
