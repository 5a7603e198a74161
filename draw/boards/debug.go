package boards

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
)

func (p *Painter) drawCellLines(g kit.Grid, columns, rows int) {
	w, h := g.Size*float32(columns), g.Size*float32(rows)
	for x := range columns + 1 {
		p.Fill(rect(g.Corner.X+g.Size*float32(x), g.Corner.Y-h, 1, h), canvas.White.Fade(0.3))
	}
	for y := range rows + 1 {
		p.Fill(rect(g.Corner.X, g.Corner.Y-g.Size*float32(y), w, 1), canvas.White.Fade(0.3))
	}
}

// DrawDebug lists each board's timers at its side of the screen, and marks its cells.
func (p *Painter) DrawDebug(r *kit.Report) {
	round := p.round
	for seat := range round.Boards() {
		r.MoveTo(pt(4+1122*float32(seat), 220))
		r.Line("pending", int64(round.Tray(seat).Pending))
		r.Line("due", int64(round.Tray(seat).Due))
		p.seats[seat].board.debug(p, &p.seats[seat], r)
	}
}
