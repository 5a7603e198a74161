package tetrobot

import "rensa/logic/tetro"

// findSlot looks for a slot, a place that a T can be spun into, and returns the one that completes the most
// rows. It goes by the shape of the stack alone; only the piece in play has its route simulated.
func findSlot(g *tetro.Grid, h *surface) (slot tetro.Piece, rows int, found bool) {
	f := slotFinder{grid: g, rows: -1}
	for x := range tetro.Width {
		// The T's centre ends in column x. It comes in through the open column on one side.
		for side := -1; side <= 1; side += 2 {
			open := x + side
			if !inField(open) || h[open] >= tetro.VisibleRows {
				continue
			}
			y := h[open]
			far := x - side
			switch {
			case h[x] < y && inField(far) && h[far] > y+1:
				f.tryPointingDown(x, y, far)
			case h[x] >= y+2 && y >= 3:
				f.tryUpright(h, x, y, side)
			}
		}
	}
	return f.best, f.rows, f.rows >= 0
}

// slotFinder keeps the best slot that has been found in a grid.
type slotFinder struct {
	grid *tetro.Grid
	best tetro.Piece
	rows int // the rows that the best slot completes, or -1 if there is none
}

// tryPointingDown tries the slot of a T-spin double, in which the T points down at (x, y).
// One of its arms lies under a roof in the column roofed.
func (f *slotFinder) tryPointingDown(x, y, roofed int) {
	if f.filled(roofed, y-1) && !f.filled(roofed, y) && f.filled(roofed, y+1) {
		const pointingDown = 2
		f.offer(x, y, pointingDown, [3]uint16{1 << x, 0b111 << (x - 1)})
	}
}

// tryUpright tries the slot of a T-spin triple. The T slides along row y from the given side until it is under a roof
// in column x. The turn's last kick then stands it upright, two rows lower.
func (f *slotFinder) tryUpright(h *surface, x, y, side int) {
	open := x + side
	beyond := open + side
	canSlideIn := f.filled(x, y+1) && inField(beyond) && h[beyond] <= y
	if !canSlideIn {
		return
	}

	g := f.grid
	centre := y - 2
	column := uint16(1) << x
	if (g.Row(y)|g.Row(y-1)|g.Row(centre)|g.Row(y-3))&column != 0 {
		return
	}

	far := x - side
	pointFits := !f.filled(open, centre) && f.filled(open, centre-1)
	if pointFits && f.filled(far, centre+1) && f.filled(far, centre-1) {
		f.offer(x, centre, tetro.State(2-side), [3]uint16{column, column | 1<<open, column})
	}
}

// offer keeps the T with its centre at (x, y) if it completes more rows than the
// best so far. The cells are those that it fills in each of three rows, from the bottom.
func (f *slotFinder) offer(x, y int, state tetro.State, cells [3]uint16) {
	full := 0
	for i, row := range cells {
		if row != 0 && f.grid.Row(y-1+i)|row == tetro.FullRow {
			full++
		}
	}
	if full > f.rows {
		f.best = tetro.Piece{Kind: tetro.T, State: state, X: int8(x - 1), Y: int8(y - 1)}
		f.rows = full
	}
}

// filled reports whether a cell holds a block or is part of a wall.
func (f *slotFinder) filled(x, y int) bool { return !inField(x) || f.grid.Row(y)>>x&1 != 0 }

func inField(x int) bool { return x >= 0 && x < tetro.Width }
