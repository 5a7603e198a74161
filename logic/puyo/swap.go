package puyo

import "rensa/logic"

// In Swap a board takes turns with a Blocks board. This file has what it does while it is not being played.

// StepAside plays a tick in place of Step, without a player. A chain plays out and margin time runs on. A piece in the
// air stays where it is, no new one appears, and no garbage falls. A full board does not lose until Step is called again.
func (b *Board) StepAside(out *logic.Events) {
	b.status.BeginTick()
	b.falls.Age++
	if b.phase == Over {
		return
	}

	b.ticks++
	if b.ticks%logic.TicksPerSecond == 0 {
		b.announceMargin(out)
	}
	b.control.forgetButtons()

	switch b.phase {
	case Steering:
	case Waiting:
		b.timer = b.rules.SpawnTicks
	default:
		b.timer--
		b.endPhasesAside(out)
	}
}

// endPhasesAside moves on from each phase whose time is up, as far as the wait for the next piece.
func (b *Board) endPhasesAside(out *logic.Events) {
	for b.timer == 0 && b.phase != DroppingGarbage {
		b.endPhase(0, out)
	}
	if b.timer == 0 {
		b.status.Danger = b.inDanger()
		b.enter(Waiting, b.rules.SpawnTicks)
	}
}

// LetGo drops the piece in the air straight down, if there is one. Unless that pops something, the piece vanishes.
func (b *Board) LetGo(out *logic.Events) {
	if b.phase != Steering {
		return
	}

	after := b.field
	after.Place(b.control.Piece)
	if _, pops := after.NextLink(&b.rules.Scoring, 0); !pops {
		b.shatterPiece(out)
		b.enter(Waiting, b.rules.SpawnTicks)
		return
	}

	b.control.hardDrop(&b.rules, &b.field, out)
	b.lock(out)
	b.endPhasesAside(out)
}

// shatterPiece reports that the piece in the air vanishes, so that it can be drawn bursting.
func (b *Board) shatterPiece(out *logic.Events) {
	cells := b.control.Piece.Cells()
	for _, cell := range cells.All {
		out.Put(logic.Event{Kind: logic.EventShatter, Colour: uint8(cell.Colour), X: int16(cell.X), Y: int16(cell.Y)})
	}
}

// forgetButtons drops the presses that wait for the next piece, and the charge of auto-repeat.
func (c *Control) forgetButtons() {
	c.repeater = logic.Repeater{Quirks: c.repeater.Quirks}
	c.earlyMove = 0
	c.earlyTurn = 0
}

// LinkBegan reports whether a link of a chain began to pop in the latest tick.
func (b *Board) LinkBegan() bool { return b.phase == Popping && b.timer == b.rules.PopTicks }

// Resolving reports whether the latest piece is still settling, or its chain still running.
func (b *Board) Resolving() bool { return b.phase == Settling || b.phase == Popping }
