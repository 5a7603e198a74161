package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/turns"
)

// A knockout is drawn from its first round on the left to the trophy on the right. The first round has names, and the
// later ones only faces.

// firstRoundWidth has room for a face and the widest name.
const firstRoundWidth = 330

// knockoutLayout places the heats of a bracket in a box.
type knockoutLayout struct {
	*view.Bracket
	box canvas.Rect
}

// columnWidth is the room that each round after the first has. The trophy stands above the final, or in a column of
// its own if the first round is the final.
func (l knockoutLayout) columnWidth() float32 {
	return (l.box.W - firstRoundWidth) / float32(max(len(l.Rounds)-1, 1))
}

// rowHeight is the room that each entrant of a round has.
func (l knockoutLayout) rowHeight(round int) float32 {
	const gap = 14
	rows := 1
	for _, heat := range l.Rounds[round] {
		rows = max(rows, len(heat))
	}
	room := (l.box.H/float32(len(l.Rounds[round])) - gap) / float32(rows)
	if round == 0 {
		return float32(int(min(room, 72)))
	}
	return float32(int(min(room, l.columnWidth()-26, 96)))
}

// heat is the box of one heat.
func (l knockoutLayout) heat(round, index int) canvas.Rect {
	row := l.rowHeight(round)
	height := row * float32(len(l.Rounds[round][index]))
	middle := l.box.Y + l.box.H*(float32(index)+0.5)/float32(len(l.Rounds[round]))
	if round == 0 {
		return rect(l.box.X, middle-height/2, firstRoundWidth, height)
	}
	right := l.box.X + firstRoundWidth + l.columnWidth()*float32(round)
	margin := (l.columnWidth() - row - 20) / 2
	return rect(right-row-margin, middle-height/2, row, height)
}

// leadsTo reports whether anybody may go from one heat to another of the next round.
func (l knockoutLayout) leadsTo(round, from, to int) bool {
	if len(l.Rounds[round][from]) == 0 {
		return false
	}
	return !l.Tree || from/2 == to
}

func (p *Painter) drawKnockout(bracket *view.Bracket, box canvas.Rect) {
	layout := knockoutLayout{Bracket: bracket, box: box}
	last := len(bracket.Rounds) - 1
	for round := range last {
		p.drawHeatLines(layout, round)
	}
	for round, heats := range bracket.Rounds {
		for index, heat := range heats {
			p.drawHeat(heat, layout.heat(round, index))
		}
	}

	final := layout.heat(last, 0)
	foot := pt(final.Centre().X, final.Y-12)
	if last == 0 {
		foot = pt(box.Right()-layout.columnWidth()/2, box.Centre().Y+40)
	}
	p.Put(art.Trophy.Stamp(0, min(0.8*layout.columnWidth(), 90)), foot, canvas.White)
}

// drawHeatLines joins the heats of a round to those of the next.
func (p *Painter) drawHeatLines(layout knockoutLayout, round int) {
	const thickness = 4
	for from := range layout.Rounds[round] {
		for to := range layout.Rounds[round+1] {
			if !layout.leadsTo(round, from, to) {
				continue
			}
			start := layout.heat(round, from)
			end := layout.heat(round+1, to)
			startY := start.Centre().Y - thickness/2
			endY := end.Centre().Y - thickness/2
			bend := (start.Right() + end.X - thickness) / 2
			p.Fill(rect(start.Right(), startY, bend-start.Right(), thickness), p.Theme.Dim)
			p.Fill(rect(bend, min(startY, endY), thickness, max(startY-endY, endY-startY)+thickness), p.Theme.Dim)
			p.Fill(rect(bend, endY, end.X-bend, thickness), p.Theme.Dim)
		}
	}
}

// drawHeat draws a heat's entrants one above another, in a frame that is gold if they play next.
func (p *Painter) drawHeat(heat view.Heat, box canvas.Rect) {
	if len(heat) == 0 {
		return
	}
	height := box.H / float32(len(heat))
	frame := p.Theme.Dim
	for i := range heat {
		if heat[i].Seat > 0 {
			frame = art.Gold
		}
	}
	p.RoundFill(box.Grown(4), height/2+4, frame)
	p.RoundFill(box.Grown(1), height/2+1, p.Theme.Inset)
	for i := range heat {
		p.drawRunner(&heat[i], rect(box.X, box.Y+height*float32(i), box.W, height).Grown(-2))
	}
}

// drawRunner draws an entrant's face, and their name if the row is wide. Whoever has gone on gets a star.
func (p *Painter) drawRunner(runner *view.Runner, row canvas.Rect) {
	face := pt(row.X+row.H/2, row.Centre().Y)
	size := float32(int(0.9 * row.H))
	if runner.Name == "" {
		p.drawDisc(face, size, p.Theme.Dim.Fade(0.2))
		p.Text("?", face, kit.Centred(kit.Medium, p.Theme.Dim))
		return
	}

	fill, ink := p.entrantColours(&runner.Entrant)
	if runner.Fate == turns.Out {
		fill = p.Theme.Inset
		ink = p.Theme.Dim
	}
	p.RoundFill(row, row.H/2, fill)
	if row.W > row.H {
		left := row.X + row.H + min(row.H/8, 8)
		p.Text(runner.Name, pt(left, face.Y), style{Size: kit.Medium, Colour: ink, Fit: row.Right() - left - 2})
	}

	switch runner.Fate {
	case turns.Out:
		p.drawBeatenFace(&runner.Entrant, face, size)
	case turns.Through:
		p.drawEntrantFace(&runner.Entrant, cast.Win, face, size)
		p.Star(face.Plus(0.34*size, -0.3*size), 28, 1, true)
	default:
		p.drawEntrantFace(&runner.Entrant, cast.Idle, face, size)
	}
}
