// Package puyo holds the rules of Rensa, the pair-dropping chain game: the field,
// the chain resolver, the falling pair and the board that plays them out in time.
package puyo

import "math/bits"

// The field's size. Row 0 is the floor. The top row is hidden: a puyo there falls
// like any other but neither connects nor pops.
const (
	Width       = 6
	Height      = 13
	VisibleRows = 12
)

// The cell where a pair appears, and which ends the round when it is filled.
const (
	SpawnX = 2
	SpawnY = 11
)

// Cell is what one place in the field holds.
type Cell uint8

// The cells. The values are the three bits that a Field stores.
const (
	Empty Cell = iota
	Garbage
	Red
	Green
	Blue
	Yellow
	Purple
)

// MaxColours is the number of colours, from Red on.
const MaxColours = 5

// Coloured reports whether the cell can join a group.
func (c Cell) Coloured() bool { return c >= Red }

// Mask is a set of cells: a 16-bit lane a column, with row 0 in the lowest bit.
// Columns 0-2 are the low three lanes of the first word, and 3-5 of the second.
type Mask [2]uint64

// locate returns the word that holds column x and the position of its lane.
func locate(x int) (word, shift int) { return x / 3, x % 3 * 16 }

// Column returns the rows of column x as bits.
func (m Mask) Column(x int) uint16 {
	word, shift := locate(x)
	return uint16(m[word] >> shift)
}

// Has reports whether the cell is in the set.
func (m Mask) Has(x, y int) bool { return m.Column(x)>>y&1 != 0 }

// Count is the number of cells in the set.
func (m Mask) Count() int { return bits.OnesCount64(m[0]) + bits.OnesCount64(m[1]) }

// Field is a board's cells, as three bit planes. The zero value is empty, and
// two fields with the same cells are ==.
type Field struct{ planes [3]Mask }

// At returns the cell at column x and row y, which must be inside the field.
func (f *Field) At(x, y int) Cell {
	word, shift := locate(x)
	shift += y
	return Cell(f.planes[0][word]>>shift&1 | f.planes[1][word]>>shift&1<<1 | f.planes[2][word]>>shift&1<<2)
}

// Set replaces the cell at column x and row y, which must be inside the field.
func (f *Field) Set(x, y int, c Cell) {
	word, shift := locate(x)
	shift += y
	for i := range f.planes {
		f.planes[i][word] = f.planes[i][word]&^(1<<shift) | uint64(c>>i&1)<<shift
	}
}

// Filled is the set of cells that hold anything.
func (f *Field) Filled() Mask {
	p := &f.planes
	return Mask{p[0][0] | p[1][0] | p[2][0], p[0][1] | p[1][1] | p[2][1]}
}

// Top is the row above the highest puyo of column x.
func (f *Field) Top(x int) int { return bits.Len16(f.Filled().Column(x)) }

// Drop puts a puyo on top of column x. It reports false if the column is full.
func (f *Field) Drop(x int, c Cell) bool {
	y := f.Top(x)
	if y < Height {
		f.Set(x, y, c)
	}
	return y < Height
}

// Remove empties the cells of the set and lets nothing fall.
func (f *Field) Remove(m Mask) {
	for i := range f.planes {
		f.planes[i][0] &^= m[0]
		f.planes[i][1] &^= m[1]
	}
}

// Settle lets every floating puyo fall.
func (f *Field) Settle() {
	for x := range Width {
		floor := 0
		for y := range f.Top(x) {
			if c := f.At(x, y); c != Empty {
				f.Set(x, y, Empty)
				f.Set(x, floor, c)
				floor++
			}
		}
	}
}
