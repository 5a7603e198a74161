package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/puyo"
	"rensa/logic/text"
	"rensa/logic/training"
)

// This file draws what Fever training adds to a board. A seed is a ready-made chain that lacks its trigger.

// drawSeedMark draws the puyos that would fire the seed, with the length of that chain on the top one.
func (p *Painter) drawSeedMark(g kit.Grid, mark training.SeedMark, field *puyo.Field) {
	x := int(mark.Trigger.X)
	keys := int(mark.Trigger.Keys)
	for key := range keys {
		at := g.Cell(x, field.Top(x)+key)
		p.GhostPuyo(mark.Trigger.Colour, at, g.Size, 0.5+0.2*p.Throb(60))
		p.Put(art.DashedRing.Stamp(0, g.Size+6), at, art.Gold)
		if key == keys-1 {
			p.Number(int64(mark.Links), at, kit.Loud(kit.Medium, art.Gold))
		}
	}
}

// drawSeedPanel shows the length of the seed in play, and what became of the one before.
func (p *Painter) drawSeedPanel(session *training.Session) {
	box := rect(80, 14, 380, 62)
	p.Plate(box, 16, p.Theme.Panel)

	middle := box.Centre().Y
	heading := style{Size: kit.Small, Colour: p.Theme.Dim}
	p.Text(p.Say(text.SeedHeading), pt(box.X+16, middle), heading)
	headingEnd := box.X + 16 + p.Width(p.Say(text.SeedHeading), kit.Small)
	p.Number(int64(session.SeedLinks()), pt(headingEnd+10, middle), style{Size: kit.Large, Colour: p.Theme.Accent})

	if result, fired := session.LastSeed(); fired {
		p.drawSeedResult(result, rect(box.X+140, box.Y+8, box.W-148, box.H-16))
	}
}

// drawSeedResult says whether a seed was cut short, fired in full or extended, and gives the links fired out of its own.
func (p *Painter) drawSeedResult(result puyo.SeedResult, box canvas.Rect) {
	verdict := text.SeedInFull
	fill := art.Green
	switch {
	case result.Fired > result.Links:
		verdict = text.SeedExtended
		fill = art.Gold
	case result.Fired < result.Links:
		verdict = text.SeedCutShort
		fill = art.Cream
	}
	p.Plate(box, 12, fill)

	const figuresWidth = 84
	middle := box.Centre().Y
	p.Text(p.Say(verdict), pt(box.X+12, middle), style{Size: kit.Small, Colour: art.Ink, Fit: box.W - figuresWidth - 16})

	slash := pt(box.Right()-figuresWidth/2-4, middle)
	p.Number(int64(result.Fired), slash.Plus(-8, 0), style{Size: kit.Small, Colour: art.Ink, Align: canvas.Right})
	p.Text("/", slash, kit.Centred(kit.Small, art.Ink))
	p.Number(int64(result.Links), slash.Plus(8, 0), style{Size: kit.Small, Colour: art.Ink})
}
