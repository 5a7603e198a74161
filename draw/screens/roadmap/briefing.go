package roadmap

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
	"rensa/logic/match"
	"rensa/logic/menu"
)

// DrawBriefing draws a picture of a way to play and the points that teach it, beside each hero's controls.
func (p Painter) DrawBriefing(m *menu.Menu, briefing *view.Briefing) {
	panel := rect(32, 24, 820, 572)
	p.Raised(panel, art.TileRadius, p.Theme.Panel)
	picture := rect(panel.X+20, panel.Y+20, 340, 250)
	p.drawSubject(briefing, picture)
	// A frame in the panel's colour rounds the picture's corners off.
	const frame = 14
	p.RoundEdge(picture.Grown(frame), art.TileRadius+frame, frame+1, p.Theme.Panel)
	p.Text(m.Title, pt(picture.Right()+230, picture.Centre().Y), kit.Fitted(kit.Loud(kit.Grand, art.Gold), 420))

	const rowHeight = 94
	for i, point := range briefing.Points {
		row := rect(panel.X+20, picture.Bottom()+14+rowHeight*float32(i), panel.W-40, rowHeight-10)
		p.RoundFill(row, 18, p.Theme.Inset)
		p.Coin(i+1, art.Gold, pt(row.X+40, row.Centre().Y), 46)
		p.Paragraph(point, rect(row.X+82, row.Y, row.W-96, row.H), style{Size: kit.Medium, Colour: p.Theme.Text})
	}

	if len(m.Cards) == 1 {
		p.drawLoneHero(&m.Cards[0], panel.Bottom())
		return
	}
	for i := range m.Cards {
		card := &m.Cards[i]
		middle := panel.Y + panel.H*(0.25+0.5*float32(i))
		p.drawControls(card, rect(cardLeft, middle-cardHeight(card)/2, cardWidth, cardHeight(card)))
	}
}

// drawSubject pictures what a briefing is about.
func (p Painter) drawSubject(briefing *view.Briefing, box canvas.Rect) {
	foot := pt(box.Centre().X, box.Bottom())
	drawTile := func(tile appearance.Tile) {
		p.Put(art.TileFace.Stamp(art.TileCode(tile, int32(box.W), int32(box.H)), 100), foot, canvas.White)
	}
	switch briefing.Subject {
	case view.AboutFever:
		drawTile(appearance.FeverTile)
	case view.AboutSwap:
		drawTile(appearance.SwapTile)
	case view.AboutDrill:
		p.RoundFill(box, art.TileRadius, canvas.RGB(0xe07c48))
		p.Character(actor(view.Figure{Character: briefing.Rival}, kit.Left, foot.Plus(-66, -24), 90))
		p.GameIcon(match.Drill, box.Centre().Plus(96, 20), 120)
	case view.AboutGiant:
		p.Giant(kit.Giant{Who: briefing.Rival, Mood: kit.GiantIdle, Box: box})
	}
}

// These are the measures of a card of controls.
const (
	cardLeft    = 884
	cardWidth   = 364
	cardHeading = 46
)

func cardHeight(card *menu.Card) float32 {
	return cardHeading + kit.ControlStep*float32(len(card.Rows)) + 20
}

// drawLoneHero stands the only hero on the card of their controls, whose foot is at a height.
func (p Painter) drawLoneHero(card *menu.Card, foot float32) {
	box := rect(cardLeft, foot-cardHeight(card), cardWidth, cardHeight(card))
	figure := view.Figure{Character: card.Character, Outfit: card.Outfit}
	p.Character(actor(figure, kit.Right, pt(box.Centre().X, box.Y-2), 110))
	p.drawControls(card, box)
}

// drawControls lists a hero's controls under their name and device.
func (p Painter) drawControls(card *menu.Card, box canvas.Rect) {
	p.Raised(box, 24, p.Theme.Panel)
	inside := rect(box.X+20, box.Y+cardHeading, box.W-40, 0)
	y := box.Y + 26
	name := p.Text(card.Title, pt(inside.X, y), style{Size: kit.Normal, Colour: p.Theme.Seats[card.Seat], Fit: 150})
	device := style{Size: kit.Small, Colour: p.Theme.Dim, Align: canvas.Right, Fit: inside.W - name - 10}
	p.Text(card.Device, pt(inside.Right(), y), device)
	p.Controls(card.Rows, inside)
}
