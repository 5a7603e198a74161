package puyo

import "math/bits"

const (
	laneBits  = 16
	everyLane = 0x0001_0001_0001_0001 // the lowest bit of each column's 16 bits in a word
)

// Mask is a set of cells. It is 128 bits with a 16-bit lane a column, column 0
// and row 0 lowest, so that one shift moves every cell a step. The zero value is
// the empty set.
//
// It is a struct, not an array, because only then does Go keep it in registers.
type Mask struct{ lo, hi uint64 }

// MaskAt is the set of one cell.
func MaskAt(x, y int) Mask {
	bit := uint64(1) << (uint(x*laneBits+y) % 64)
	if x < 4 {
		return Mask{lo: bit}
	}
	return Mask{hi: bit}
}

// Rows is the set of all cells in the lowest n rows.
func Rows(n int) Mask {
	lanes := (uint64(1)<<n - 1) * everyLane
	return Mask{lanes, lanes >> (2 * laneBits)}
}

// Column returns the rows of column x as bits.
func (m Mask) Column(x int) uint16 {
	word := m.lo
	if x >= 4 {
		word = m.hi
	}
	return uint16(word >> (uint(x) % 4 * laneBits))
}

// Has reports whether the cell is in the set.
func (m Mask) Has(x, y int) bool { return m.Column(x)>>y&1 != 0 }

// Count is the number of cells in the set.
func (m Mask) Count() int { return bits.OnesCount64(m.lo) + bits.OnesCount64(m.hi) }

// Any reports whether the set has a cell.
func (m Mask) Any() bool { return m.lo|m.hi != 0 }

// And is the cells in both sets.
func (m Mask) And(n Mask) Mask { return Mask{m.lo & n.lo, m.hi & n.hi} }

// Or is the cells in either set.
func (m Mask) Or(n Mask) Mask { return Mask{m.lo | n.lo, m.hi | n.hi} }

// Without is the cells of m that are not in n.
func (m Mask) Without(n Mask) Mask { return Mask{m.lo &^ n.lo, m.hi &^ n.hi} }

func (m Mask) xor(n Mask) Mask { return Mask{m.lo ^ n.lo, m.hi ^ n.hi} }

// times is the set itself if the bit is 1, and the empty set if it is 0. It needs no branch.
func (m Mask) times(bit Cell) Mask { return Mask{m.lo & -uint64(bit), m.hi & -uint64(bit)} }

// first is the set of the lowest cell of the leftmost column that has one.
func (m Mask) first() Mask {
	if m.lo != 0 {
		return Mask{lo: m.lo & -m.lo}
	}
	return Mask{hi: m.hi & -m.hi}
}

// firstColumn is the leftmost column that has a cell.
func (m Mask) firstColumn() int8 {
	index := bits.TrailingZeros64(m.lo)
	if m.lo == 0 {
		index += bits.TrailingZeros64(m.hi)
	}
	return int8(index / laneBits)
}

// The next four methods move every cell a step. Cells that leave the field land in
// spare bits, so a caller must intersect the result with a set of real cells.

func (m Mask) up() Mask    { return Mask{m.lo << 1, m.hi << 1} }
func (m Mask) down() Mask  { return Mask{m.lo >> 1, m.hi >> 1} }
func (m Mask) left() Mask  { return Mask{m.lo>>laneBits | m.hi<<(64-laneBits), m.hi >> laneBits} }
func (m Mask) right() Mask { return Mask{m.lo << laneBits, m.hi<<laneBits | m.lo>>(64-laneBits)} }

// sides is the cells to the left and to the right of those in the set.
func (m Mask) sides() Mask { return m.left().Or(m.right()) }

// each calls visit for each cell of the set, column by column and from the floor up.
func (m Mask) each(visit func(x, y int)) {
	for x := range Width {
		for rows := m.Column(x); rows != 0; rows &= rows - 1 {
			visit(x, bits.TrailingZeros16(rows))
		}
	}
}
