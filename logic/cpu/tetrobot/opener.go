package tetrobot

import "rensa/logic/tetro"

// Keep has the hint build an opener, which is a planned place for each of the first seven pieces. If the field no
// longer matches the opener, or no piece at hand fits it, the hint is the same as without one. A nil opener ends this.
func (h *Hint) Keep(opener *tetro.Cells) { h.opener = opener }

// placeInOpener finds the opener's place for the piece in play, or else for the one that hold would bring.
// A place that roofs over an empty cell of the opener comes last, as another piece must then be slid under it.
func (h *Hint) placeInOpener() (piece tetro.Piece, found bool) {
	if h.opener == nil || h.hasLeftOpener() {
		return piece, false
	}
	for _, t := range h.bot.router.targets {
		fits, roofs := h.compareWithOpener(t.piece)
		if fits && !roofs {
			return t.piece, true
		}
		if fits && !found {
			piece = t.piece
			found = true
		}
	}
	return piece, found
}

// hasLeftOpener reports whether any cell is filled where the opener has none.
func (h *Hint) hasLeftOpener() bool {
	grid := &h.bot.state.Grid
	for y := range grid.Top() {
		for x := range tetro.Width {
			if h.isFilled(x, y) && h.opener[y][x] == tetro.Empty {
				return true
			}
		}
	}
	return false
}

// compareWithOpener reports whether a piece lies on the opener's cells of its kind,
// and whether it lies over one of another kind that is still empty.
func (h *Hint) compareWithOpener(piece tetro.Piece) (fits, roofs bool) {
	shape := h.bot.rules.Pieces.Shape(piece.Kind, piece.State)
	for row := range int(shape.Height) {
		for column := range int(shape.Width) {
			if !shape.Has(column, row) {
				continue
			}
			x := int(piece.X+shape.Left) + column
			y := int(piece.Y+shape.Bottom) + row
			if y >= len(h.opener) || h.opener[y][x] != piece.Kind {
				return false, false
			}
			for below := range y {
				wanted := h.opener[below][x]
				if wanted != tetro.Empty && wanted != piece.Kind && !h.isFilled(x, below) {
					roofs = true
				}
			}
		}
	}
	return true, roofs
}

func (h *Hint) isFilled(x, y int) bool { return h.bot.state.Grid.Row(y)>>x&1 != 0 }
