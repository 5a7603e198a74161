package tetrobot

import "rensa/logic/tetro"

// findSlot looks for a place that a T can be spun into, and returns the one that completes the most rows.
// It goes by the shape of the stack; only the piece in play has its route rehearsed.
func findSlot(g *tetro.Grid, h *surface) (slot tetro.Piece, rows int, found bool) {
	rows = -1
	filled := func(x, y int) bool { return x < 0 || x >= tetro.Width || g.Row(y)>>x&1 != 0 }
	offer := func(x, y int, state tetro.State, fills [3]uint16) {
		full := 0
		for i, cells := range fills {
			if cells != 0 && g.Row(y-1+i)|cells == tetro.FullRow {
				full++
			}
		}
		if full > rows {
			slot = tetro.Piece{Kind: tetro.T, State: state, X: int8(x - 1), Y: int8(y - 1)}
			rows = full
		}
	}
	for x := range tetro.Width {
		for side := -1; side <= 1; side += 2 {
			open := x + side
			if open < 0 || open >= tetro.Width || h[open] >= tetro.VisibleRows {
				continue
			}
			y := h[open]
			roofed := x - side
			stem := uint16(1) << x
			switch {
			// It points down, with one arm under a roof.
			case h[x] < y && roofed >= 0 && roofed < tetro.Width && h[roofed] > y+1:
				if filled(roofed, y-1) && !filled(roofed, y) && filled(roofed, y+1) {
					offer(x, y, 2, [3]uint16{stem, 7 << (x - 1)})
				}
			// It slides under a roof, and the last kick stands it two rows lower.
			case h[x] >= y+2 && y >= 3 && filled(x, y+1):
				beyond := open + side
				nub := y - 2
				if beyond >= 0 && beyond < tetro.Width && h[beyond] <= y && (g.Row(y)|g.Row(y-1)|g.Row(nub)|g.Row(y-3))&stem == 0 &&
					!filled(open, nub) && filled(open, nub-1) && filled(roofed, nub+1) && filled(roofed, nub-1) {
					offer(x, nub, tetro.State(2-side), [3]uint16{stem, stem | 1<<open, stem})
				}
			}
		}
	}
	return slot, rows, rows >= 0
}
