package tetro

import "rensa/logic"

// In Swap a board takes turns with a Rensa board. This file has what it does while it is not being played.

// StepAside plays a tick in place of Step, without a player. Full rows go and the clock runs on. A piece in play stays
// where it is, no new one appears, and no lines rise. A full board does not lose until Step is called again, and that
// brings a piece before it lets any line rise.
func (b *Board) StepAside(out *logic.Events) {
	b.status.BeginTick()
	b.last.Age++
	if b.phase == Over {
		return
	}

	if b.phase != Starting {
		b.ticks++
		b.flood.step()
		b.flood.owed = 0
	}
	b.controls.forgetButtons(&b.rules)

	if b.phase == Starting || b.phase == Clearing {
		b.wait--
		if b.wait > 0 {
			return
		}
		b.removeFullRows(out)
	}
	if b.phase != Falling {
		b.awaitReturn()
	}
}

// awaitReturn waits for the next piece, past the tick in which garbage would rise.
func (b *Board) awaitReturn() { b.enter(Entering, b.rules.EntryDelay-1) }

// LetGo drops the piece in play straight down, if there is one. Unless that clears a line, the piece vanishes.
// The queue, the held piece and a running combo stay as they are.
func (b *Board) LetGo(out *logic.Events) {
	if b.phase != Falling {
		return
	}

	if !b.DropClears() {
		b.shatterPiece(out)
		b.holdUsed = false
		b.controls.steerPresses = 0
		b.awaitReturn()
		return
	}

	b.motion().Step(&b.fall, Move{HardDrop: true}, out)
	b.lock(out)
}

// DropClears reports whether the piece in play would clear a line if it fell straight down, without losing the game.
func (b *Board) DropClears() bool {
	motion := b.motion()
	landed := motion.Landing(b.fall.Piece)
	if motion.bottom(landed) >= VisibleRows && !b.rules.ClearSaves {
		return false
	}

	after := b.grid
	full := after.Place(b.Shape(landed.Kind, landed.State), int(landed.X), int(landed.Y))
	return full != 0
}

// shatterPiece reports that the piece in play vanishes, so that it can be drawn bursting.
func (b *Board) shatterPiece(out *logic.Events) {
	piece := b.fall.Piece
	for x, y := range b.Shape(piece.Kind, piece.State).Cells(piece) {
		out.Put(logic.Event{Kind: logic.EventShatter, X: int16(x), Y: int16(y), Colour: uint8(piece.Kind)})
	}
}

// forgetButtons drops the presses that wait for the next piece, and the charge of auto-repeat. That piece is guarded
// from a late hard drop, which may have been meant for the other board.
func (c *controls) forgetButtons(r *Rules) {
	c.sideways = logic.Repeater{Recharges: r.Recharge, Quirks: c.sideways.Quirks}
	c.shift = 0
	c.turn = 0
	c.hold = false
	c.guard = max(r.DropGuard, r.LateDropGuard)
}
