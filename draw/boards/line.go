package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/text"
)

// drawLine says under the clock whose board is whose and the ping, and in words whatever is wrong with the line.
func (p *Painter) drawLine(line *view.Line, prompts bool) {
	const y, width, mostPing = 703, 112, 9999
	if line.Holdup != "" {
		p.drawHoldup(line.Holdup)
	}
	if prompts { // they stand there, and the own board has its controls on it
		return
	}
	label := p.Say(text.You)
	fill := art.Seats[line.Seat]
	ink := art.Ink
	if line.Poor {
		label = p.Say(text.PoorLine)
		fill = art.Danger
		ink = canvas.White
	}
	side := float32(2*line.Seat - 1)
	own := max(p.Width(label, kit.Small)+24, width)
	p.RoundFill(rect(kit.Middle+side*(width/2+3)-own/2, y-14, own, 28), 14, fill)
	p.Text(label, pt(kit.Middle+side*(width/2+3), y), style{Size: kit.Small, Colour: ink, Align: canvas.Centre})
	var buffer [16]byte
	ping := append(text.AppendNumber(buffer[:0], int64(min(line.Ping, mostPing))), " ms"...)
	x := kit.Middle - side*(own/2+3)
	p.RoundFill(rect(x-width/2, y-14, width, 28), 14, p.Theme.Inset)
	p.Text(string(ping), pt(x, y), style{Size: kit.Small, Colour: p.Theme.Text, Align: canvas.Centre})
}

func (p *Painter) drawHoldup(words string) {
	const widest = 1100
	width := min(p.Width(words, kit.Medium), widest) + 64
	p.Raised(rect(kit.Middle-width/2, 300, width, 76), 24, p.Theme.Panel)
	p.Text(words, pt(kit.Middle, 336), style{Size: kit.Medium, Colour: p.Theme.Text, Align: canvas.Centre, Fit: widest})
}

func (p *Painter) rehearseLine(line *view.Line) {
	p.drawLine(new(view.Line), false)
	p.drawLine(&view.Line{Poor: true}, false)
	p.Text("0123456789,", pt(0, 0), style{Size: kit.Small, Colour: canvas.White})
	for _, words := range line.Holdups {
		p.drawHoldup(words)
	}
}
