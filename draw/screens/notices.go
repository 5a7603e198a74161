package screens

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
)

// DrawNotices draws short messages one below another. Each slides in from the top of the screen, and out again.
// The headroom is the height at the top that they leave free.
func (p *Painter) DrawNotices(notices []view.Notice, headroom float32) {
	const widest, mostLines = 1100, 5
	y := headroom + 12
	for _, n := range notices {
		width := min(p.Width(n.Text, kit.Small)+1, widest)
		lines := min(p.Lines(n.Text, kit.Small, width), mostLines)
		height := kit.Small*canvas.Leading*float32(lines) + 1

		fromEitherEnd := min(n.Age+1, n.Ticks-n.Age)
		shown := p.Moving(kit.EaseOut(float32(fromEitherEnd)/10), 1)
		box := rect(kit.Middle-width/2, y+8-(1-shown)*(y+height+24), width, height)

		fill, ink := p.buttonColours(false)
		if n.Problem {
			fill = art.Danger
			ink = canvas.White
		}
		p.Plate(rect(box.X-18, box.Y-8, box.W+36, box.H+16), 18, fill)
		p.Paragraph(n.Text, box, kit.Centred(kit.Small, ink))
		y += box.H + 28
	}
}
