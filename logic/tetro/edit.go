package tetro

import "rensa/logic"

// This file has what may be done to a board from outside the rules, as in a lesson.

// Put fills an empty cell.
func (b *Board) Put(x, y int, c Cell) {
	b.cells[y][x] = c
	b.grid.Fill(y, 1<<x)
	b.updateStatus()
}

// SetNext replaces as many of the coming pieces as it is given.
func (b *Board) SetNext(kinds []Cell) { copy(b.queue.next[:], kinds) }

// SetPosition replaces the field and the pieces, and ends any combo. A piece in play starts
// again from the top. Full rows stay in sight until play goes on, and then count for nothing.
func (b *Board) SetPosition(p *Position, out *logic.Events) {
	b.setCells(&p.Cells)
	b.streak = Streak{}
	b.last = Clear{}
	b.held = p.Held
	b.holdUsed = false
	b.controls.steerPresses = 0
	b.status.Outcome = logic.Playing
	b.updateStatus()
	if p.Queue != "" {
		b.queue.setComing(p.Queue, &b.rules)
	}
	if b.phase == Starting {
		return
	}

	kind := b.fall.Kind
	if !b.hasPiece() || p.Queue != "" {
		kind = b.queue.take(&b.rules)
	}
	if b.full != 0 {
		b.phase = Showing
		b.fall.Kind = kind
		return
	}
	b.spawn(kind, out)
}

// setCells replaces the field, as far up as the ceiling, and notes its full rows.
func (b *Board) setCells(cells *Cells) {
	b.cells = [Height][Width]Cell{}
	b.grid = Grid{}
	b.full = 0
	for y := range min(PositionRows, b.rules.Ceiling()) {
		for x, c := range cells[y] {
			if c != Empty {
				b.Put(x, y, c)
			}
		}
		if b.grid.rows[y] == FullRow {
			b.full |= 1 << y
		}
	}
}

// ClearShownRows ends the phase Showing: the full rows go, and the piece appears.
func (b *Board) ClearShownRows(out *logic.Events) {
	if b.phase == Showing {
		b.removeFullRows(out)
		b.spawn(b.fall.Kind, out)
	}
}

// SetGravity lets pieces fall and lock, or hang until they are dropped.
func (b *Board) SetGravity(on bool) { b.noGravity = !on }

// Aim puts the piece in play at the place where it is to lock, as if it had been steered there with the given spin.
// If the piece is to come from the hold, that is used first. A hard drop in the next step locks it.
func (b *Board) Aim(piece Piece, spin Spin, holds bool) {
	if holds {
		b.hold(nil)
	}
	b.fall.Piece = piece
	b.fall.kick = kicksOfSpins[spin]
	b.controls.forgetButtons(&b.rules)
	b.controls.guard = 0
}

// kicksOfSpins has a kick with which a T that is in place for each kind of spin makes that spin.
var kicksOfSpins = [...]int8{NoSpin: 0, MiniSpin: 1, FullSpin: kickCount}
