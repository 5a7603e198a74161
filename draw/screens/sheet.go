package screens

import (
	"math/bits"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// drawSheet draws a page of panels.
func (p *Painter) drawSheet(m *menu.Menu) {
	const heading = 46
	for i := range m.Panels {
		panel := &m.Panels[i]
		box := boxRect(panel.Box)
		p.Raised(box, 24, p.Theme.Panel)
		p.Text(panel.Title, pt(box.Centre().X, box.Y+26), style{Size: kit.Medium, Colour: p.Theme.Accent, Align: canvas.Centre, Fit: box.W - 30})
		inside := rect(box.X+14, box.Y+heading, box.W-28, box.H-heading-16)
		switch {
		case panel.Card != nil:
			p.drawPortraitPanel(panel, box)
		case panel.Table != nil && box.W > 600:
			p.drawRowsOf(panel.Table, inside, 52, kit.Normal)
		case panel.Table != nil:
			p.drawTable(panel.Table, inside.Moved(0, 4))
		case panel.Plots != nil:
			if panel.Title == "" {
				inside = rect(inside.X, box.Y+12, inside.W, box.H-28)
			}
			step := (inside.H + 6) / float32(len(panel.Plots))
			for i, plot := range panel.Plots {
				p.drawPlot(plot, rect(inside.X, inside.Y+step*float32(i), inside.W, step-6))
			}
		case panel.Diagram != nil && panel.Body == "":
			p.drawDiagram(panel.Diagram, rect(inside.X, inside.Y+10, inside.W, inside.H-16))
		case panel.Diagram != nil:
			p.drawDiagram(panel.Diagram, rect(inside.X, inside.Y+12, inside.W, inside.H-92))
			p.Paragraph(panel.Body, rect(inside.X, inside.Bottom()-66, inside.W, 72), style{Size: kit.Normal, Colour: p.Theme.Text, Align: canvas.Centre})
		case panel.Bracket != nil:
			p.drawBracket(panel.Bracket, inside)
		default:
			p.Paragraph(panel.Body, rect(box.X+20, box.Y+4, box.W-40, box.H-12), style{Size: kit.Normal, Colour: p.Theme.Text, Align: canvas.Centre})
		}
	}
	for _, caption := range m.Captions {
		p.Paragraph(caption.Words, boxRect(caption.Box), style{Size: kit.Normal, Colour: p.Theme.Text})
	}
}

// drawPortraitPanel has a character beside the words of a wide panel, and between those of a tall one.
func (p *Painter) drawPortraitPanel(panel *menu.Panel, box canvas.Rect) {
	card := panel.Card
	pose := art.Idle
	portrait := rect(box.X, box.Y+58, box.W, box.H-126)
	words := rect(box.X+14, box.Bottom()-66, box.W-28, 60)
	title := pt(box.Centre().X, box.Y+28)
	if box.W > box.H {
		portrait, words = rect(box.X+14, box.Y+18, 180, box.H-40), rect(box.X+204, box.Y+146, box.W-218, 50)
		title = pt(words.Centre().X, box.Y+52)
		p.keycapOf(card, pt(title.X, box.Y+112), words.W)
	}
	p.drawSpotlight(portrait, art.Seats[card.Seat])
	if panel.Cheering {
		pose = art.Win
		p.Confetti(portrait, 90+400*kit.Fractional(p.Now/400), 60)
	}
	p.Text(card.Title, title, style{Size: kit.Medium, Colour: p.Theme.Seats[card.Seat], Align: canvas.Centre, Fit: words.W})
	p.Character(card.Character, pose, 0, pt(portrait.Centre().X, portrait.Bottom()-12), float32(int(min(portrait.H, 360)/2.8)), -kit.LongAgo, canvas.White)
	p.Paragraph(card.Note, words, style{Size: kit.Medium, Colour: p.Theme.Text, Align: canvas.Centre})
}

// keycapOf names a card's device, in its seat's colour.
func (p *Painter) keycapOf(card *menu.Card, at canvas.Point, widest float32) {
	if card.Device != "" {
		width := min(p.Width(card.Device, kit.Small)+24, widest)
		p.Plate(rect(at.X-width/2, at.Y-15, width, 30), 15, art.Seats[card.Seat])
		p.Text(card.Device, at, style{Size: kit.Small, Colour: art.Ink, Align: canvas.Centre, Fit: width - 8})
	}
}

// drawPlot draws bars up from the foot of a box, or both ways from its middle. The highest has its number.
func (p *Painter) drawPlot(plot *menu.Plot, box canvas.Rect) {
	p.RoundFill(box, 12, p.Theme.Inset)
	var highest int32
	for _, series := range plot.Series {
		for _, value := range series {
			highest = max(highest, value)
		}
	}
	label := style{Size: kit.Small, Colour: p.Theme.Dim, Fit: box.W - 36 - p.Width(plot.Note, kit.Small)}
	p.Text(plot.Title, pt(box.X+12, box.Y+15), label)
	label.Align = canvas.Right
	label.Fit = 0
	if plot.Note != "" {
		p.Text(plot.Note, pt(box.Right()-12, box.Y+15), label)
	} else {
		width := p.Number(int64(highest), pt(box.Right()-12, box.Y+15), label)
		p.Text(p.Say(text.Peak), pt(box.Right()-18-width, box.Y+15), label)
	}

	area := rect(box.X+12, box.Y+30, box.W-24, box.H-38)
	reach := area.H / float32(len(plot.Series))
	p.Fill(rect(area.X, area.Y+reach-1, area.W, 2), p.Theme.Dim)
	for seat, series := range plot.Series {
		step := area.W / float32(max(len(series), plot.Slots, 1))
		if plot.Marked > 0 && seat == 0 {
			p.Fill(rect(area.X+step*float32(plot.Marked-1)-2, area.Y, step+2, area.H), canvas.White.Fade(0.45))
		}
		for i, value := range series {
			if height := max(reach*float32(value)/float32(max(highest, 1)), 4); value > 0 {
				p.Fill(rect(area.X+step*float32(i), area.Y+reach-height*float32(1-seat), max(step-2, 1), height), p.Theme.Seats[seat])
			}
		}
	}
}

// drawBracket draws a knockout from its first round on the left to the champion on the right.
func (p *Painter) drawBracket(places []menu.Place, box canvas.Rect) {
	rounds := 1
	for i, place := range places {
		if place.Used {
			rounds = bits.Len(uint(i))
		}
	}
	const gap, height = 22, 40
	width := min((box.W+gap)/float32(rounds)-gap, 300)
	plate := func(i int) canvas.Rect {
		depth := bits.Len(uint(i)) - 1
		y := box.Y + box.H*(float32(i-1<<depth)+0.5)/float32(int(1)<<depth)
		return rect(box.Centre().X+(width+gap)*(float32(rounds)/2-float32(depth+1))+gap/2, y-height/2, width, height)
	}
	for i, place := range places {
		if !place.Used {
			continue
		}
		own := plate(i)
		if i > 1 {
			from := own.Centre().Y
			to := plate(i / 2).Centre().Y
			line := p.Theme.Dim
			if !place.Out && places[i/2].Name != "" {
				line = p.Theme.Accent
			}
			p.Fill(rect(own.Right(), from-2, gap/2+2, 4), line)
			p.Fill(rect(own.Right()+gap/2-2, min(from, to), 4, max(from-to, to-from)), line)
			p.Fill(rect(own.Right()+gap/2-2, to-2, gap/2+2, 4), p.Theme.Dim)
		}
		fill := p.Theme.Button
		ink := p.Theme.OnButton
		if place.Next || i == 1 && place.Name != "" {
			fill = art.Gold
			ink = art.Ink
		} else if place.Out || place.Name == "" {
			fill = p.Theme.Inset
			ink = p.Theme.Dim
		}
		p.RoundFill(own, 12, fill)
		p.Text(place.Name, own.Centre(), style{Size: kit.Normal, Colour: ink, Align: canvas.Centre, Fit: width - 10})
	}
}
