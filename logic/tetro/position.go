package tetro

import (
	"slices"
	"strings"
)

// PositionRows is the height of a Position. It is that of the fumen format, in which positions are shared.
const PositionRows = 23

// letters spell the cells of the standard set, in the order of their values.
const letters = ".#IOTSZJL"

// CellOf returns the cell that a letter spells, or Empty.
func CellOf(letter byte) Cell { return Cell(max(strings.IndexByte(letters, letter), 0)) }

// Letter spells a cell of the standard set. A cell of any other piece is spelt as garbage.
func (c Cell) Letter() string {
	if c > L {
		c = Garbage
	}
	return letters[c : c+1]
}

// Cells is a field, by row from the floor and then by column.
type Cells [PositionRows][Width]Cell

// CellsOf reads rows of letters, the top one first.
func CellsOf(rows ...string) (cells Cells) {
	for i, row := range rows {
		for x := range len(row) {
			cells[len(rows)-1-i][x] = CellOf(row[x])
		}
	}
	return cells
}

// FullRows returns the rows that have no empty cell.
func (c *Cells) FullRows() Rows {
	var full Rows
	for y := range c {
		if !slices.Contains(c[y][:], Empty) {
			full |= 1 << y
		}
	}
	return full
}

// GarbageRows returns the rows that have a cell of garbage.
func (c *Cells) GarbageRows() Rows {
	var rows Rows
	for y := range c {
		if slices.Contains(c[y][:], Garbage) {
			rows |= 1 << y
		}
	}
	return rows
}

// Cleared returns the field as it is when its full rows have gone.
func (c *Cells) Cleared() Cells {
	cleared := *c
	removeRows(cleared[:], c.FullRows())
	return cleared
}

// Position is a field with the pieces to play on it, all of the standard set.
type Position struct {
	Cells Cells
	Held  Cell
	Queue string // letters, from the piece in play on; empty to leave the pieces as they are
}

// Position returns the board as it stands, with at least so many pieces of its queue.
func (b *Board) Position(pieces int) Position {
	var queue []byte
	if b.hasPiece() {
		queue = append(queue, b.fall.Kind.Letter()...)
	}
	coming := b.queue
	if coming.inScript > 0 {
		pieces = max(pieces, len(queue)+MaxPreviews+int(coming.inScript))
	}
	for len(queue) < min(pieces, MaxQueue) {
		queue = append(queue, coming.take(&b.rules).Letter()...)
	}
	return Position{Cells(b.cells[:PositionRows]), b.held, string(queue)}
}

// hasPiece reports whether a piece has left the queue and has not locked.
func (b *Board) hasPiece() bool { return b.phase == Falling || b.phase == Showing }

// Page is a position, and the piece that is played on it, if any. A recorded game is
// a list of pages, as in a fumen.
type Page struct {
	Position
	Move Piece
}

// ClearedMove is where the page's piece goes once the field's full rows have gone. A fumen
// itself places the piece first.
func (p *Page) ClearedMove() Piece {
	move := p.Move
	if move.Kind == Empty {
		return move
	}
	bottom := move.Y + StandardShape(move.Kind, move.State).Bottom
	below := p.Cells.FullRows() & (1<<bottom - 1)
	move.Y -= int8(below.Count())
	return move
}
