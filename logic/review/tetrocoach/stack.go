package tetrocoach

import (
	"math/bits"

	"rensa/logic/cpu/tetrobot"
	"rensa/logic/tetro"
)

// This file reads a stack. A hole is an empty cell with a filled one somewhere above it. A well is an open column
// that alone is missing from some rows, and it is ready when an upright I would clear four of them.

// wellRows is the number of rows that a ready well clears.
const wellRows = 4

// holeMap has a bit for each hole, by row.
type holeMap [tetro.Height]uint16

func holesOf(grid *tetro.Grid) (holes holeMap) {
	var roof uint16
	for y := grid.Top() - 1; y >= 0; y-- {
		holes[y] = roof &^ grid.Row(y)
		roof |= grid.Row(y)
	}
	return holes
}

func (h *holeMap) count() (cells int32) {
	for _, row := range h {
		cells += int32(bits.OnesCount16(row))
	}
	return cells
}

// rows is the set of the rows that have a hole.
func (h *holeMap) rows() (rows tetro.Rows) {
	for y, row := range h {
		if row != 0 {
			rows |= 1 << y
		}
	}
	return rows
}

// shifted says where the holes are once some rows have gone, and so many others have risen from below.
func (h *holeMap) shifted(gone tetro.Rows, risen int32) (after holeMap) {
	to := int(risen)
	for y := 0; y < len(h) && to < len(after); y++ {
		if !gone.Has(y) {
			after[to] = h[y]
			to++
		}
	}
	return after
}

// keepOnly forgets the holes that another map does not have.
func (h *holeMap) keepOnly(other holeMap) {
	for y := range h {
		h[y] &= other[y]
	}
}

// forget forgets the holes that another map has too.
func (h *holeMap) forget(other holeMap) {
	for y := range h {
		h[y] &^= other[y]
	}
}

// hasReadyWell reports whether an I that is dropped upright would clear four rows.
func hasReadyWell(grid *tetro.Grid) bool {
	var roof uint16
	depth := 0
	for y := grid.Top() - 1; y >= 0 && roof != tetro.FullRow; y-- {
		roof |= grid.Row(y)
		switch {
		case roof == tetro.FullRow:
		case bits.OnesCount16(grid.Row(y)) == tetro.Width-1:
			depth++
		default:
			depth = 0 // The I would fall as far as this row, which it cannot fill.
		}
	}
	return depth >= wellRows
}

// result is what a placement does to a stack, before any garbage rises.
type result struct {
	after  tetro.Grid // without the rows that it cleared
	full   tetro.Rows // the rows that it cleared
	clear  tetro.Clear
	holes  holeMap // the holes in after that were none before
	tucked bool    // the piece went under an overhang
}

// resultOf works out what a placement does to the stack that a player saw.
func resultOf(rules *tetro.Rules, seen *tetro.VisibleState, p tetrobot.Placement) result {
	r := result{after: seen.Grid}
	shape := rules.Pieces.Shape(p.Piece.Kind, p.Piece.State)
	r.full = r.after.Place(shape, int(p.Piece.X), int(p.Piece.Y))
	r.after.Remove(r.full)

	streak := seen.Streak
	lock := tetro.Clear{Lines: int32(r.full.Count()), Spin: p.Spin, Perfect: r.after.Top() == 0}
	if lock.Lines > 0 || lock.Spin != tetro.NoSpin {
		r.clear = rules.Scoring.Judge(lock, &streak, seen.Level)
	}

	before := holesOf(&seen.Grid)
	for x, y := range shape.Cells(p.Piece) {
		r.tucked = r.tucked || before[y]>>x&1 != 0
	}
	r.holes = holesOf(&r.after)
	r.holes.forget(before.shifted(r.full, 0))
	return r
}

func (r *result) makesHoles() bool { return r.holes != holeMap{} }

// isSpinClear reports whether a full T-spin cleared some rows.
func (r *result) isSpinClear() bool { return r.clear.Spin == tetro.FullSpin && r.clear.Lines > 0 }

// isBigClear reports whether four rows went at once, or some in a full T-spin, or all that there were.
func (r *result) isBigClear() bool {
	return r.clear.Lines >= wellRows || r.isSpinClear() || r.clear.Perfect
}

// spinRows is the number of rows that a T could clear by being spun into a stack, as far as its shape tells.
func spinRows(grid *tetro.Grid) int32 {
	rows, _ := tetrobot.SpinSlot(grid)
	return int32(max(rows, 0))
}

// bulk is the number of rows that a stack would fill if it were level, with its holes.
func bulk(grid *tetro.Grid) int32 {
	var roof uint16
	cells := 0
	for y := grid.Top() - 1; y >= 0; y-- {
		roof |= grid.Row(y)
		cells += bits.OnesCount16(roof)
	}
	return int32((cells + tetro.Width - 1) / tetro.Width)
}
