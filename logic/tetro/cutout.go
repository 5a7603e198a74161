package tetro

import "rensa/logic"

const (
	mostCuts    = 4  // the most pieces that are cut from one block of rows
	cutColumns  = 4  // the cuts lie within so many columns, which makes them deep
	mostCutRows = 10 // the deepest that the cuts can go
)

// A cutOut is a block of full rows from whose top some pieces have been cut. If those are dropped straight into their
// places, in order, every row is cleared.
type cutOut struct {
	rows    int8
	heights [Width]int8
	cuts    [mostCuts]Piece // in the order of play, each where it lies before any row has been cleared
	count   int8
}

// newCutOut cuts up to so many pieces from a block of rows.
func newCutOut(set *PieceSet, pieces int8, random *logic.Rand) cutOut {
	c := cutOut{rows: mostCutRows}
	for x := range c.heights {
		c.heights[x] = mostCutRows
	}

	left := int8(random.Intn(Width - cutColumns + 1))
	for c.count < pieces {
		cut, found := c.pickCut(set, left, random)
		if !found {
			break
		}
		c.remove(set, cut)
	}
	c.dropUncutRows()
	return c
}

// pickCut picks a kind of piece at random, and then one of the places where it can be cut from the columns that
// begin at left.
func (c *cutOut) pickCut(set *PieceSet, left int8, random *logic.Rand) (cut Piece, found bool) {
	kinds := [...]Cell{I, O, T, S, Z, J, L}
	logic.Shuffle(random, kinds[:])
	for _, kind := range kinds {
		var room [States * cutColumns]Piece
		if places := c.appendPlaces(room[:0], set, kind, left); len(places) > 0 {
			return places[random.Intn(len(places))], true
		}
	}
	return Piece{}, false
}

// appendPlaces appends each place where a kind of piece lies flush with the top of the block.
func (c *cutOut) appendPlaces(places []Piece, set *PieceSet, kind Cell, left int8) []Piece {
	for state := range State(States) {
		shape := set.Shape(kind, state)
		if state > 0 && shape.Matches(set.Shape(kind, 0)) {
			break // Further turns only repeat shapes that have been tried.
		}
		for x := left; x+shape.Width <= left+cutColumns; x++ {
			if y, flush := c.flushRow(shape, x); flush {
				places = append(places, Piece{Kind: kind, State: state, X: x - shape.Left, Y: y - shape.Bottom})
			}
		}
	}
	return places
}

// flushRow returns the lowest row of a shape whose first column is x, and whose top is level with that of the block in
// each of its columns. It reports false if there is no such row.
func (c *cutOut) flushRow(shape *Shape, x int8) (y int8, flush bool) {
	y = c.heights[x] - shape.top(0)
	for column := range shape.Width {
		if y+shape.top(column) != c.heights[x+column] {
			return 0, false
		}
	}
	return y, y >= 0
}

// top is the row above the highest cell of one of the shape's columns.
func (s *Shape) top(column int8) int8 {
	top := s.Height
	for !s.Has(int(column), int(top-1)) {
		top--
	}
	return top
}

// remove cuts a piece out. It is to be played before those that were cut earlier.
func (c *cutOut) remove(set *PieceSet, cut Piece) {
	for x := range set.Shape(cut.Kind, cut.State).Cells(cut) {
		c.heights[x]--
	}
	copy(c.cuts[1:], c.cuts[:c.count])
	c.cuts[0] = cut
	c.count++
}

// dropUncutRows takes away the rows below the deepest cut, which would be full from the start.
func (c *cutOut) dropUncutRows() {
	uncut := c.rows
	for _, height := range c.heights {
		uncut = min(uncut, height)
	}

	c.rows -= uncut
	for x := range c.heights {
		c.heights[x] -= uncut
	}
	for i := range c.count {
		c.cuts[i].Y -= uncut
	}
}

// cells is the block as a field, with a colour for each row.
func (c *cutOut) cells() (cells Cells) {
	const colours = L - I + 1
	for x, height := range c.heights {
		for y := range Cell(height) {
			cells[y][x] = I + y%colours
		}
	}
	return cells
}
