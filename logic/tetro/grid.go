package tetro

import "math/bits"

// The field's size. A rule set may put its ceiling anywhere from VisibleRows up.
const (
	Width       = 10
	Height      = 40
	VisibleRows = 20
)

// FullRow is a row with a bit set for every column.
const FullRow uint16 = 1<<Width - 1

// Rows is a set of rows, with the floor in the lowest bit.
type Rows uint64

// Has reports whether row y is in the set.
func (r Rows) Has(y int) bool { return r>>y&1 != 0 }

// Count is the number of rows in the set.
func (r Rows) Count() int { return bits.OnesCount64(uint64(r)) }

// Grid says which cells are filled. The zero value is empty.
type Grid struct {
	rows [Height]uint16
	top  int8
}

// Row returns row y, with column 0 in the lowest bit.
func (g *Grid) Row(y int) uint16 { return g.rows[y] }

// Top is the height of the stack: every row from there up is empty.
func (g *Grid) Top() int { return int(g.top) }

// Holes counts the empty cells that have a filled one somewhere above them.
func (g *Grid) Holes() (holes int) {
	var roof uint16
	for y := g.Top() - 1; y >= 0; y-- {
		holes += bits.OnesCount16(roof &^ g.rows[y])
		roof |= g.rows[y]
	}
	return holes
}

// Fill fills the cells of row y whose bits are set in columns. At least one must be set.
func (g *Grid) Fill(y int, columns uint16) {
	g.rows[y] |= columns
	g.top = max(g.top, int8(y+1))
}

// Place fills the cells of a shape whose box has its lower left corner at x, y,
// and returns the rows that this completed.
func (g *Grid) Place(s *Shape, x, y int) Rows {
	var full Rows
	x, y = x+int(s.Left), y+int(s.Bottom)
	for i, row := range s.rows[:s.Height] {
		g.Fill(y+i, uint16(row)<<x)
		if g.rows[y+i] == FullRow {
			full |= 1 << (y + i)
		}
	}
	return full
}

// Remove takes the rows out and lowers those above them.
func (g *Grid) Remove(gone Rows) {
	g.top = int8(removeRows(g.rows[:g.top], gone))
	for g.top > 0 && g.rows[g.top-1] == 0 {
		g.top--
	}
}

// raise lifts the stack by one row, for which there must be room, and puts a new row under it.
func (g *Grid) raise(bottom uint16) {
	copy(g.rows[1:], g.rows[:g.top])
	g.rows[0] = bottom
	g.top++
}

// fits reports whether a shape lies on empty cells, between the walls and from
// the floor to below the ceiling.
func (g *Grid) fits(s *Shape, x, y, ceiling int) bool {
	x, y = x+int(s.Left), y+int(s.Bottom)
	if x < 0 || y < 0 || x+int(s.Width) > Width || y+int(s.Height) > ceiling {
		return false
	}
	if y >= g.Top() {
		return true
	}
	for i, row := range s.rows[:s.Height] {
		if g.rows[y+i]&(uint16(row)<<x) != 0 {
			return false
		}
	}
	return true
}

// solid reports whether a cell is filled, a wall or the floor.
func (g *Grid) solid(x, y int) bool {
	return x < 0 || x >= Width || y < 0 || y < Height && g.rows[y]>>x&1 != 0
}

// removeRows takes out the rows that are gone, lowers those above them, and returns how many stay.
func removeRows[Row uint16 | [Width]Cell](rows []Row, gone Rows) int {
	kept := 0
	for y, row := range rows {
		if !gone.Has(y) {
			rows[kept] = row
			kept++
		}
	}
	clear(rows[kept:])
	return kept
}
