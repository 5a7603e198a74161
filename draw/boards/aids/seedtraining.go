package aids

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/puyo"
	"rensa/logic/text"
	"rensa/logic/training"
)

// This file draws what Fever training adds to a board. A seed is a ready-made chain that lacks its trigger.

// drawSeedMark draws the puyos that would fire the seed, with the length of that chain above them.
func (p *Painter) drawSeedMark(g kit.Grid, mark training.SeedMark, field *puyo.Field) {
	x := int(mark.Trigger.X)
	bottom := field.Top(x)
	above := bottom + int(mark.Trigger.Keys)
	for y := bottom; y < above; y++ {
		at := g.Cell(x, y)
		p.GhostPuyo(mark.Trigger.Colour, at, g.Size, 0.6+0.25*p.Throb(60))
		p.Put(art.DashedRing.Stamp(0, g.Size+6), at, art.Gold)
	}

	if mark.Links > 0 {
		p.Number(int64(mark.Links), g.Cell(x, above).Plus(0, g.Size/6), kit.Loud(kit.Medium, art.Gold))
	}
}

// drawSeedResult says whether the last seed was cut short, fired in full or extended. It also gives the links that were
// fired, out of those that the seed had.
func (p *Painter) drawSeedResult(result puyo.SeedResult) {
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

	const figuresWidth = 110
	box := rect(80, 20, 380, 54)
	middle := box.Centre().Y
	p.Plate(box, 16, fill)
	p.Text(p.Say(verdict), pt(box.X+16, middle), style{Size: kit.Normal, Colour: art.Ink, Fit: box.W - figuresWidth - 24})

	slash := pt(box.Right()-figuresWidth/2, middle)
	p.Number(int64(result.Fired), slash.Plus(-10, 0), style{Size: kit.Normal, Colour: art.Ink, Align: canvas.Right})
	p.Text("/", slash, kit.Centred(kit.Normal, art.Ink))
	p.Number(int64(result.Links), slash.Plus(10, 0), style{Size: kit.Normal, Colour: art.Ink})
}
