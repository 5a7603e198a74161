package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/katas"
	"rensa/draw/kit"
	"rensa/draw/screens/replaylist"
	"rensa/draw/screens/review"
	"rensa/logic/app/view"
	"rensa/logic/menu"
)

// drawSheet draws a page of panels and captions, and whatever pictures its content has.
func (p *Painter) drawSheet(m *menu.Menu) {
	for i := range m.Panels {
		p.drawSheetPanel(&m.Panels[i])
	}
	for _, caption := range m.Captions {
		p.Paragraph(caption.Words, kit.Box(caption.Box), style{Size: kit.Normal, Colour: p.Theme.Text})
	}

	switch content := m.Content.(type) {
	case *view.ReplayList:
		replaylist.Draw(p.Kit, m, content)
	case *view.KataHall:
		katas.Painter{Kit: p.Kit}.DrawHall(m, content)
	case *view.SamePairs:
		katas.Painter{Kit: p.Kit}.DrawSamePairs(m, content)
	case *view.Shelf:
		p.drawShelf(content)
	case *view.Wardrobe:
		p.drawWardrobe(m, content)
	case *view.Celebration:
		p.drawCelebration(m.Title, content)
	case *view.Review:
		reviews := review.Painter{Kit: p.Kit}
		reviews.Draw(content, p.Now-p.spokeAt)
	case *view.Path:
		p.drawPath(m, content)
	case *view.Graduation:
		p.drawGraduation(m, content)
	}
}

// drawSheetPanel draws a panel's title, and below it whichever content the panel has.
func (p *Painter) drawSheetPanel(panel *menu.Panel) {
	const heading = 46
	box := kit.Box(panel.Box)
	p.Raised(box, 24, p.Theme.Panel)
	p.Text(panel.Title, pt(box.Centre().X, box.Y+26), kit.Fitted(kit.Centred(kit.Medium, p.Theme.Accent), box.W-30))

	inside := rect(box.X+14, box.Y+heading, box.W-28, box.H-heading-16)
	body := kit.Centred(kit.Normal, p.Theme.Text)
	switch {
	case panel.Card != nil:
		p.drawPortraitPanel(panel, box)
	case panel.Table != nil && box.W > 600:
		p.drawTable(panel.Table, inside, 52, kit.Normal)
	case panel.Table != nil:
		p.drawSmallTable(panel.Table, inside.Moved(0, 4))
	case panel.Plots != nil && panel.Title == "":
		p.drawPlots(panel.Plots, rect(inside.X, box.Y+12, inside.W, box.H-28))
	case panel.Plots != nil:
		p.drawPlots(panel.Plots, inside)
	case panel.Diagram != nil && panel.Body == "":
		p.drawDiagram(panel.Diagram, rect(inside.X, inside.Y+10, inside.W, inside.H-16))
	case panel.Diagram != nil:
		p.drawDiagram(panel.Diagram, rect(inside.X, inside.Y+12, inside.W, inside.H-92))
		p.Paragraph(panel.Body, rect(inside.X, inside.Bottom()-66, inside.W, 72), body)
	default:
		p.Paragraph(panel.Body, rect(box.X+20, box.Y+4, box.W-40, box.H-12), body)
	}
}

// drawPortraitPanel draws a character between the title and the note of a panel.
func (p *Painter) drawPortraitPanel(panel *menu.Panel, box canvas.Rect) {
	card := panel.Card
	portrait := rect(box.X, box.Y+58, box.W, box.H-126)
	note := rect(box.X+14, box.Bottom()-66, box.W-28, 60)
	title := pt(box.Centre().X, box.Y+28)

	actor := kit.Actor{
		Who:    card.Character,
		Outfit: card.Outfit,
		Pose:   cast.Idle,
		Side:   kit.Left,
		Feet:   pt(portrait.Centre().X, portrait.Bottom()-12),
		Size:   float32(int(min(portrait.H, 360) / 2.8)),
		Age:    kit.Settled,
	}
	p.drawSpotlight(portrait, art.Seats[card.Seat])
	p.Text(card.Title, title, kit.Fitted(kit.Centred(kit.Medium, p.Theme.Seats[card.Seat]), note.W))
	p.Character(actor)
	p.Paragraph(card.Note, note, kit.Centred(kit.Medium, p.Theme.Text))
	if panel.Trophies > 0 {
		p.drawTrophyCount(panel.Trophies, pt(box.Right()-48, portrait.Bottom()-8))
	}
}

// drawTrophyCount draws a cup that stands on a point. If it stands for several, their number is beside its foot.
func (p *Painter) drawTrophyCount(count int, foot canvas.Point) {
	p.Put(art.Trophy.Stamp(0, 66), foot, canvas.White)
	if count > 1 {
		p.Coin(count, canvas.White, pt(foot.X+20, foot.Y-12), 34)
	}
}
