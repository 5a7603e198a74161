package tetro

import "rensa/logic"

// Phase is what the board is doing.
func (b *Board) Phase() Phase { return b.phase }

// Cell returns what a place in the field holds, without the falling piece.
func (b *Board) Cell(x, y int) Cell { return b.cells[y][x] }

// Shape returns the cells of a kind of piece in one state. Do not change it.
func (b *Board) Shape(kind Cell, state State) *Shape { return b.rules.Pieces.Shape(kind, state) }

// Kinds is how many kinds of piece there are, from I on.
func (b *Board) Kinds() int { return int(b.rules.Pieces.count) }

// Colour returns the colour that the rules give a kind of piece, and whether it
// was chosen for a custom set and so should not give way to a palette.
func (b *Board) Colour(kind Cell) (colour Colour, custom bool) {
	if kind < I {
		return Colour{}, false
	}
	return b.rules.Pieces.kinds[kind-I].colour, b.rules.Pieces.custom
}

// Falling returns the piece in play, if there is one.
func (b *Board) Falling() (Piece, bool) { return b.fall.Piece, b.phase == Falling }

// Ghost returns where the piece would land, if that is to be shown.
func (b *Board) Ghost() (Piece, bool) {
	if b.phase != Falling || !b.rules.Ghost {
		return Piece{}, false
	}
	return b.motion().Landing(b.fall.Piece), true
}

// FallProgress is how far the piece has got towards the next row, out of Unit. It
// is 0 for a piece at rest.
func (b *Board) FallProgress() int32 {
	if b.phase != Falling || b.motion().Grounded(b.fall.Piece) {
		return 0
	}
	return b.fall.progress
}

// LockProgress is how near a piece at rest is to locking, out of Unit.
func (b *Board) LockProgress() int32 {
	switch {
	case b.phase != Falling || !b.motion().Grounded(b.fall.Piece):
		return 0
	case b.rules.LockDelay == 0:
		return b.fall.progress
	default:
		return Unit * b.fall.rested / b.rules.LockDelay
	}
}

// HasHold reports whether the rules have a hold at all.
func (b *Board) HasHold() bool { return b.rules.Hold }

// Held returns the kind set aside, or Empty, and whether this piece used the hold.
func (b *Board) Held() (kind Cell, used bool) { return b.held, b.holdUsed }

// Previews returns the kinds to come, the nearest first. Do not change them.
func (b *Board) Previews() []Cell { return b.queue.next[:b.rules.Previews:b.rules.Previews] }

// ClearingRows returns the full rows that wait to go, and how much of their wait
// is over, out of Unit.
func (b *Board) ClearingRows() (rows Rows, progress int32) {
	if b.phase != Clearing {
		return 0, 0
	}
	return b.full, Unit * (b.rules.ClearDelay - b.wait) / b.rules.ClearDelay
}

// LastClear is the latest clear or spin. Before the first, it has no lines and
// no spin.
func (b *Board) LastClear() Clear { return b.last }

// Streak returns the running combo, and whether the next clear of four lines or spin would earn a bonus.
func (b *Board) Streak() Streak { return b.streak }

// Level is the level, from 1.
func (b *Board) Level() int32 { return b.level }

// Lines is the number of lines cleared.
func (b *Board) Lines() int32 { return b.lines }

// Goal is the number of lines that finishes this game, or 0 if none does.
func (b *Board) Goal() int32 { return b.goal }

// Ticks is the time played, from the first spawn to the end of the game.
func (b *Board) Ticks() int32 { return b.ticks }

// Flooding reports whether lines have begun to rise by themselves.
func (b *Board) Flooding() bool {
	return b.flood.every > 0 && b.ticks >= b.rules.FloodAfter*logic.TicksPerSecond
}

// VisibleState is all that a person at the screen can know of a board, and no more.
type VisibleState struct {
	Grid    Grid
	Phase   Phase
	Fall    Fall              // meaningful while Phase is Falling
	Next    [MaxPreviews]Cell // Empty beyond the previews
	Held    Cell
	CanHold bool
	Streak  Streak
	Level   int32
	Pieces  int32 // locked so far
}

// Visible returns what can be seen now.
func (b *Board) Visible() VisibleState {
	s := VisibleState{
		Grid:    b.grid,
		Phase:   b.phase,
		Fall:    b.fall,
		Held:    b.held,
		CanHold: b.canHold(),
		Streak:  b.streak,
		Level:   b.level,
		Pieces:  b.status.Pieces,
	}
	copy(s.Next[:], b.Previews())
	return s
}

// Rules returns a copy of the rules in force.
func (b *Board) Rules() Rules { return b.rules }
