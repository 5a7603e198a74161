package boards

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
)

// DrawDebug lists each board's garbage and timers at its side of the screen, and marks its cells.
func (p *Painter) DrawDebug(r *kit.Report) {
	for seat := range p.round.Boards() {
		s := &p.seats[seat]
		r.MoveTo(s.layout.Debug)
		r.Line("pending", int64(p.round.Tray(seat).Pending))
		r.Line("due", int64(p.round.Tray(seat).Due))
		s.board.debug(p, s, r)
	}
}

// drawCellLines draws the lines between the cells of a grid.
func (p *Painter) drawCellLines(g kit.Grid, columns, rows int) {
	width := g.Size * float32(columns)
	height := g.Size * float32(rows)
	tint := canvas.White.Fade(0.3)
	for x := range columns + 1 {
		p.Fill(rect(g.Corner.X+g.Size*float32(x), g.Corner.Y-height, 1, height), tint)
	}
	for y := range rows + 1 {
		p.Fill(rect(g.Corner.X, g.Corner.Y-g.Size*float32(y), width, 1), tint)
	}
}
