package drill

import (
	"iter"
	"math/bits"

	"rensa/logic"
)

// Columns is the width of the shaft.
const Columns = 9

const (
	maxStageRows = 100
	gridRows     = maxStageRows + 3 // with row 0, the floor, and a spare row, so that every cell has one below it
	wholeRow     = 1<<Columns - 1
)

// Point is a cell's column and row.
type Point struct{ X, Y int16 }

// Toward is the neighbour in one of the four directions.
func (p Point) Toward(direction logic.Buttons) Point {
	return Point{
		p.X + int16(direction.Axis(logic.Left, logic.Right)),
		p.Y + int16(direction.Axis(logic.Up, logic.Down)),
	}
}

func (p Point) above() Point { return Point{p.X, p.Y - 1} }
func (p Point) below() Point { return Point{p.X, p.Y + 1} }

// event makes an event at the point, about a cell of the given kind.
func (p Point) event(kind logic.Kind, of Kind, n int32) logic.Event {
	return logic.Event{Kind: kind, Colour: uint8(of), X: p.X, Y: p.Y, N: n}
}

// region is a set of cells, a bit for each column of each row.
type region [gridRows]uint16

func (r *region) has(p Point) bool { return r[p.Y]>>uint(p.X)&1 != 0 }

func (r *region) set(p Point, in bool) {
	r[p.Y] &^= 1 << uint(p.X)
	if in {
		r[p.Y] |= 1 << uint(p.X)
	}
}

func (r *region) empty() bool { return *r == region{} }

func (r *region) remove(other *region) {
	for y := range r {
		r[y] &^= other[y]
	}
}

// points visits the cells from the bottom row up. A cell that is taken out of the
// region before its turn is skipped.
func (r *region) points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := len(r) - 1; y >= 0; y-- {
			for rest := r[y]; rest != 0; rest &= (rest - 1) & r[y] {
				if !yield(Point{int16(bits.TrailingZeros16(rest)), int16(y)}) {
					return
				}
			}
		}
	}
}

// measure returns the number of cells, of which there must be some, and their middle.
func (r *region) measure() (size int32, middle Point) {
	var x, y int32
	for p := range r.points() {
		size++
		x += int32(p.X)
		y += int32(p.Y)
	}
	return size, Point{int16((x + size/2) / size), int16((y + size/2) / size)}
}
