package tetro

import (
	"strings"

	"rensa/logic"
)

// PositionRows is the height of a position, which is that of a fumen.
const PositionRows = 23

// letters spell the cells of the standard set, in the order of their values.
const letters = ".#IOTSZJL"

// CellOf returns the cell that a letter spells, or Empty.
func CellOf(letter byte) Cell { return Cell(max(strings.IndexByte(letters, letter), 0)) }

// Letter spells a cell of the standard set. That of any other piece is garbage.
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

// Position is a field with the pieces to play on it, all of the standard set.
type Position struct {
	Cells Cells
	Held  Cell
	Queue string // letters, from the piece in play on; empty to leave the pieces as they are
}

// Position returns the board as it stands, with at least so many pieces of its queue.
func (b *Board) Position(pieces int) Position {
	var queue []byte
	if b.phase == Falling {
		queue = append(queue, b.fall.Kind.Letter()...)
	}
	coming := b.queue
	if coming.inSet > 0 {
		pieces = max(pieces, len(queue)+MaxPreviews+int(coming.inSet))
	}
	for len(queue) < min(pieces, MaxQueue) {
		queue = append(queue, coming.take(&b.rules).Letter()...)
	}
	return Position{Cells(b.cells[:PositionRows]), b.held, string(queue)}
}

// SetPosition replaces the field and the pieces. Full rows go at once, and a piece in play starts again from the top.
func (b *Board) SetPosition(p *Position, out *logic.Events) {
	b.cells, b.grid, b.full, b.streak = [Height][Width]Cell{}, Grid{}, 0, Streak{}
	var full Rows
	for y := range min(PositionRows, b.rules.Ceiling()) {
		for x, c := range p.Cells[y] {
			if c != Empty {
				b.Put(x, y, c)
			}
		}
		if b.grid.rows[y] == FullRow {
			full |= 1 << y
		}
	}
	removeRows(b.cells[:], full)
	b.grid.Remove(full)

	b.held, b.holdUsed, b.controls.steers, b.status.Outcome = p.Held, false, 0, logic.Playing
	if p.Queue != "" {
		b.queue.lead(p.Queue, &b.rules)
	}
	switch {
	case b.phase == Starting:
	case b.phase == Falling && p.Queue == "":
		b.spawn(b.fall.Kind, out)
	default:
		b.spawn(b.queue.take(&b.rules), out)
	}
}

// SetGravity lets pieces fall and lock, or hang until they are dropped.
func (b *Board) SetGravity(on bool) { b.hangs = !on }
