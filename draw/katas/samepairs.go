package katas

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// pairsPanel stands between the two fields.
var pairsPanel = rect(484, 92, 312, 476)

// DrawSamePairs draws the pupil's field and the CPU's after the same pair, all but the page's rounded buttons.
func (p Painter) DrawSamePairs(m *menu.Menu, page *view.SamePairs) {
	p.Text(m.Title, pt(kit.Middle, 42), kit.Loud(kit.Large, canvas.White))
	for seat := range page.Sides {
		p.drawSide(&page.Sides[seat], seat)
	}

	p.Raised(pairsPanel, 20, p.Theme.Panel)
	p.drawPairs(page)
	p.drawStepper(&m.Items[0], m.Cursor == 0)
	p.drawTimeline(page, rect(pairsPanel.X+28, pairsPanel.Bottom()-44, pairsPanel.W-56, 12))
}

// drawSide draws one field with its player, and says under it how it stands.
func (p Painter) drawSide(side *view.SameSide, seat int) {
	const cellSize = 38
	where := kit.SideOf(seat)
	foot := pt(where.Pick(328, 952), 558)
	colour := p.Theme.SeatFills[seat]
	turn := side.Turn
	g := p.drawField(&turn.Placed, puyo.VisibleRows, foot, cellSize, colour)
	if turn.Links > 0 {
		p.drawOrder(&side.Order, g)
	}
	for x := range puyo.Width {
		for y := range puyo.VisibleRows {
			if turn.Landed.Has(x, y) && !side.Ended {
				p.drawRing(x, y, g, canvas.White)
			}
		}
	}

	note := rect(foot.X-140, foot.Y+16, 280, 34)
	p.Plate(note, 17, p.Theme.Panel)
	p.Text(side.Note, note.Centre(), kit.Fitted(kit.Centred(kit.Small, p.Theme.Text), note.W-20))

	pose := cast.Idle
	if turn.Links >= side.Play.Kata.EndsAt() && turn.Links >= side.Play.Kata.Links {
		pose = cast.Win
	}
	feet := pt(where.Pick(102, 1178), foot.Y)
	p.Character(kit.Actor{Who: side.Who, Outfit: side.Outfit, Pose: pose, Side: where, Feet: feet, Size: 68, Age: kit.Settled})
	p.Ribbon(side.Name, feet.Plus(0, 32), kit.Normal, colour.Shade(0.35), 1)
}

// drawPairs draws the pair that both have just placed, and the two that they could see coming.
func (p Painter) drawPairs(page *view.SamePairs) {
	pairs := page.Sides[0].Play.InSight(page.Turn)
	tray := rect(pairsPanel.X+20, pairsPanel.Y+20, pairsPanel.W-40, 200)
	p.RoundFill(tray, 14, p.Theme.Well)
	p.Piece(puyo.NewPair(pairs[0]), pt(tray.X+70, tray.Centre().Y), 68)
	p.Text(p.Say(text.InSight), pt(tray.X+194, tray.Y+44), kit.Fitted(kit.Centred(kit.Small, p.Theme.OnWell), 120))
	p.Piece(puyo.NewPair(pairs[1]), pt(tray.X+166, tray.Y+116), 44)
	p.Piece(puyo.NewPair(pairs[2]), pt(tray.X+224, tray.Y+124), 36)
	p.Paragraph(p.Say(text.SamePairsRules), rect(tray.X, tray.Bottom()+10, tray.W, 110), kit.Centred(kit.Small, p.Theme.Dim))
}

// drawStepper draws the pair's number between two arrows.
func (p Painter) drawStepper(item *menu.Item, selected bool) {
	box := kit.Box(item.Box)
	if selected {
		p.FocusRing(box, box.H/2)
	}
	p.Plate(box, box.H/2, p.Theme.Inset)
	p.Text(item.Label, box.Centre(), kit.Fitted(kit.Centred(kit.Normal, p.Theme.Text), box.W-90))
	p.Put(art.Arrow.Stamp(-1, 28), pt(box.X+26, box.Centre().Y), canvas.White)
	p.Put(art.Arrow.Stamp(1, 28), pt(box.Right()-26, box.Centre().Y), canvas.White)
}

// drawTimeline fills a bar as far as the page has come.
func (p Painter) drawTimeline(page *view.SamePairs, bar canvas.Rect) {
	p.RoundFill(bar, bar.H/2, p.Theme.Inset)
	bar.W = max(bar.W*float32(page.Turn+1)/float32(page.Turns), bar.H)
	p.RoundFill(bar, bar.H/2, p.Theme.Accent)
}
