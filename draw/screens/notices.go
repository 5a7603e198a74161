package screens

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
)

func (p *Painter) DrawNotices(notices []view.Notice) {
	const widest = 1100
	y := float32(12)
	for _, n := range notices {
		width := min(p.Width(n.Text, kit.Small)+1, widest)
		height := kit.Small*canvas.Leading*float32(min(p.Lines(n.Text, kit.Small, width), 5)) + 1
		shown := p.Moving(kit.EaseOut(float32(min(n.Age+1, n.Ticks-n.Age))/10), 1)
		box := rect(kit.Middle-width/2, y+8-(1-shown)*(y+height+24), width, height)
		fill := p.Theme.Button
		ink := p.Theme.OnButton
		if n.Problem {
			fill = art.Danger
			ink = canvas.White
		}
		p.Plate(rect(box.X-18, box.Y-8, box.W+36, box.H+16), 18, fill)
		p.Paragraph(n.Text, box, style{Size: kit.Small, Colour: ink, Align: canvas.Centre})
		y += box.H + 28
	}
}
