package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/menu"
)

// headingLine is the height of the middle of the words above an evening's panels.
const headingLine = 54

// drawEvening draws how an evening of turns stands.
func (p *Painter) drawEvening(m *menu.Menu) {
	evening := view.EveningOf(m)
	if evening.Ceremony != nil {
		p.drawCeremony(evening.Ceremony)
		return
	}

	p.drawPageHeading(m.Title)
	if evening.Format != "" {
		p.drawStandings(evening)
	}
	nextUp := kit.Box(view.NextUpBox)
	p.Text(evening.Heading, pt(nextUp.Centre().X, headingLine), kit.Fitted(kit.Loud(kit.Large, art.Gold), nextUp.W))

	if focus := &m.Items[m.Cursor]; focus.Look == menu.PageOwn {
		p.FocusRing(kit.Box(focus.Box), entrantCardRadius)
	}
	for i := range evening.Cards {
		p.drawEntrantCard(&evening.Cards[i])
	}
	if evening.Vacancy != nil {
		p.drawVacancy(evening.Vacancy)
	}
	if isDuel := evening.Format != "" && len(evening.Cards) == 2; isDuel {
		p.drawVersusMark(pt(nextUp.Centre().X, nextUp.Y+110), 0.24)
	}
}

// drawStandings draws the panel with the ladder or the bracket, under the name of the format.
func (p *Painter) drawStandings(evening *view.Evening) {
	const widestName = 236
	panel := kit.Box(view.StandingsBox)
	width := min(p.Width(evening.Format, kit.Normal), widestName) + 40
	tab := rect(panel.Right()-width, headingLine-20, width, 40)
	p.Plate(tab, tab.H/2, p.Theme.Panel)
	p.Text(evening.Format, tab.Centre(), kit.Fitted(kit.Centred(kit.Normal, p.Theme.Text), widestName))

	p.Raised(panel, 24, p.Theme.Panel)
	inside := rect(panel.X+12, panel.Y+8, panel.W-24, panel.H-20)
	if evening.Bracket != nil {
		p.drawKnockout(evening.Bracket, inside)
	} else {
		p.drawLadder(evening.Ladder, inside)
	}
}

// entrantColours are the colours of an entrant's plate and of the words on it. Whoever plays next has their seat's.
func (p *Painter) entrantColours(who *view.Entrant) (fill, ink canvas.Colour) {
	if who.Seat > 0 {
		return p.Theme.SeatFills[who.Seat-1], art.Ink
	}
	return p.buttonColours(false)
}

func (p *Painter) drawEntrantFace(who *view.Entrant, pose cast.Pose, at canvas.Point, size float32) {
	p.Face(who.Character, who.Outfit, pose, at, size)
}

// drawBeatenFace draws a face that is downcast and in shadow.
func (p *Painter) drawBeatenFace(who *view.Entrant, at canvas.Point, size float32) {
	p.drawEntrantFace(who, cast.Lose, at, size)
	p.drawDisc(at, size, art.Ink.Fade(0.5))
}

func (p *Painter) drawDisc(at canvas.Point, size float32, fill canvas.Colour) {
	p.Put(art.Dot.Stamp(0, size), at, fill)
}

// rankColour is gold, silver or bronze for the first three ranks, and white for any other.
func rankColour(rank int) canvas.Colour {
	switch rank {
	case 1:
		return art.Gold
	case 2:
		return canvas.RGB(0xcfd6ee)
	case 3:
		return canvas.RGB(0xe8a068)
	}
	return canvas.White
}
