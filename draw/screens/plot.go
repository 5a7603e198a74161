package screens

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// drawPlots shares a box among plots, one above another.
func (p *Painter) drawPlots(plots []*menu.Plot, box canvas.Rect) {
	const gap = 6
	step := (box.H + gap) / float32(len(plots))
	for i, plot := range plots {
		p.drawPlot(plot, rect(box.X, box.Y+step*float32(i), box.W, step-gap))
	}
}

// drawPlot draws a bar chart. Above the bars it writes the title, and the plot's note or, without one, its highest
// value.
func (p *Painter) drawPlot(plot *menu.Plot, box canvas.Rect) {
	var highest int32
	for _, series := range plot.Series {
		for _, value := range series {
			highest = max(highest, value)
		}
	}
	p.RoundFill(box, 12, p.Theme.Inset)

	y := box.Y + 15
	title := style{Size: kit.Small, Colour: p.Theme.Dim, Fit: box.W - 36 - p.Width(plot.Note, kit.Small)}
	p.Text(plot.Title, pt(box.X+12, y), title)

	note := style{Size: kit.Small, Colour: p.Theme.Dim, Align: canvas.Right}
	if plot.Note != "" {
		p.Text(plot.Note, pt(box.Right()-12, y), note)
	} else {
		width := p.Number(int64(highest), pt(box.Right()-12, y), note)
		p.Text(p.Say(text.Peak), pt(box.Right()-18-width, y), note)
	}

	p.drawBars(plot, rect(box.X+12, box.Y+30, box.W-24, box.H-38), highest)
}

// drawBars draws a plot's series. The second of two hangs below the first. Three or four each stand on an axis of their own.
func (p *Painter) drawBars(plot *menu.Plot, area canvas.Rect, highest int32) {
	tallest := area.H / float32(len(plot.Series))
	for seat, series := range plot.Series {
		rises := seat == 0 || len(plot.Series) > 2
		axis := area.Y + tallest
		if rises {
			axis += tallest * float32(seat)
			p.Fill(rect(area.X, axis-1, area.W, 2), p.Theme.Dim)
		}

		step := area.W / float32(max(len(series), plot.Slots, 1))
		if plot.Marked > 0 && seat == 0 {
			p.Fill(rect(area.X+step*float32(plot.Marked-1)-2, area.Y, step+2, area.H), canvas.White.Fade(0.45))
		}
		for i, value := range series {
			if value <= 0 {
				continue
			}
			height := max(tallest*float32(value)/float32(max(highest, 1)), 4)
			bar := rect(area.X+step*float32(i), axis, max(step-2, 1), height)
			if rises {
				bar.Y -= height
			}
			p.Fill(bar, p.Theme.Seats[seat])
		}
	}
}
