package draw

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic/app"
	"rensa/logic/text"
)

// drawLine shows the ping in a corner, and in words whatever is wrong with the line.
func (p *Painter) drawLine(line *app.Line) {
	const mostPing = 9999
	box, light := rect(8, 680, 116, 32), art.Green
	if line.Poor {
		light = art.Danger
	}
	p.plate(box, 16, p.theme.Inset)
	p.Put(art.Dot.Stamp(0, 16), pt(box.X+18, box.Centre().Y), light)
	var buffer [16]byte
	ping := append(text.AppendNumber(buffer[:0], int64(min(line.Ping, mostPing))), " ms"...)
	p.Text(string(ping), pt(box.Right()-12, box.Centre().Y), style{Size: small, Colour: p.theme.Text, Align: canvas.Right})
	if line.Holdup != "" {
		p.drawHoldup(line.Holdup)
	} else if line.Poor {
		p.ribbon(p.say(text.PoorLine), pt(middle, 700), small, art.Danger, 1)
	}
}

func (p *Painter) drawHoldup(words string) {
	const widest = 1100
	width := min(p.Width(words, medium), widest) + 64
	p.raised(rect(middle-width/2, 300, width, 76), 24, p.theme.Panel)
	p.Text(words, pt(middle, 336), style{Size: medium, Colour: p.theme.Text, Align: canvas.Centre, Fit: widest})
}

func (p *Painter) rehearseLine(line *app.Line) {
	p.drawLine(&app.Line{Poor: true})
	p.Text("0123456789,", pt(0, 0), style{Size: small, Colour: canvas.White})
	for _, words := range line.Holdups {
		p.drawHoldup(words)
	}
}
