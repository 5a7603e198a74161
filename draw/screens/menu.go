package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/menu"
)

// Draw draws a menu. The arena is the round that it belongs to, or nil.
// Each seat has a character and an outfit. The first two stand beside a wide menu that has no round.
func (p *Painter) Draw(m *menu.Menu, arena *view.Arena, characters []logic.Character, outfits []logic.Outfit) {
	if arena == nil && m.Shape == menu.Wide {
		for _, side := range [...]kit.Side{kit.Left, kit.Right} {
			p.drawBystander(characters[side], outfits[side], side, pt(side.Pick(136, 1144), kit.Floor+24), 84)
		}
	}

	opening := 1 - kit.EaseOut((p.Now-p.openedAt)/10)
	p.Slide(p.Moving(36*opening, 0))
	defer p.Slide(0)

	switch m.Shape {
	case menu.UnderLogo:
		p.drawTitleScreen()
	case menu.Gallery:
		p.drawGallery(m)
		return
	case menu.Cards:
		p.drawSetup(m)
	case menu.Seating:
		p.drawLineup(m)
		return
	case menu.Giants:
		p.drawGiants(m)
		return
	case menu.GiantRun:
		p.drawGiantRun(m)
	case menu.Standings:
		p.drawEvening(m)
	case menu.Adventure:
		p.drawAdventure(m)
	case menu.Talking:
		p.drawTalk(m)
	case menu.Sheet:
		p.drawSheet(m)
	case menu.Podium:
		p.drawPodium(m, arena)
	default:
		if m.Content == (view.FightBasics{}) {
			p.drawFightBasics()
		}
		p.drawListPanel(m)
		return
	}
	p.drawPlacedItems(m, arena)
}

// drawBystander draws a character who just stands there.
func (p *Painter) drawBystander(who logic.Character, outfit logic.Outfit, side kit.Side, feet canvas.Point, size float32) {
	p.Character(kit.Actor{Who: who, Outfit: outfit, Pose: cast.Idle, Side: side, Feet: feet, Size: size, Age: kit.Settled})
}

// drawPlacedItems draws the items of a menu that gives each a place of its own, and the line of explanation for the
// selected item.
func (p *Painter) drawPlacedItems(m *menu.Menu, arena *view.Arena) {
	for i := range m.Items {
		p.drawPlacedItem(&m.Items[i], arena, i == m.Cursor)
	}

	if remark := m.Remark(); remark != "" {
		const widest = 1200
		width := min(p.Width(remark, kit.Small), widest)
		p.RoundFill(rect(kit.Middle-width/2-16, 579, width+32, 28), 14, p.Theme.Inset)
		p.Text(remark, pt(kit.Middle, 593), kit.Fitted(kit.Centred(kit.Small, p.Theme.Text), widest))
	}
}

// drawListPanel draws a plain menu, whose items are rows on one panel.
func (p *Painter) drawListPanel(m *menu.Menu) {
	panel := kit.Box(m.Geometry.Panel)
	p.Raised(panel, 24, p.Theme.Panel)
	p.drawHeading(m, pt(panel.Centre().X, panel.Y+10), panel.W-70)

	body := kit.Box(m.Geometry.Body)
	if m.Shape == menu.Aside {
		p.Paragraph(m.Body, rect(body.X+12, body.Y, body.W-24, body.H-8), style{Size: kit.Normal, Colour: p.Theme.Text})
	} else if m.Body != "" {
		p.Paragraph(m.Body, body, kit.Centred(kit.Small, p.Theme.Accent))
	}

	if m.Table != nil {
		p.drawSmallTable(m.Table, kit.Box(m.Geometry.Table))
	}
	p.drawRows(m)
	if remark := kit.Box(m.Geometry.Remark); remark.H > 0 {
		p.Paragraph(m.Remark(), remark.Moved(0, 4), kit.Centred(kit.Small, p.Theme.Dim))
	}
	for i := range m.Cards {
		p.drawControlsCard(&m.Cards[i], outfitOn(m.Cards, i), panel)
	}
}

// outfitOn returns what the character on one of a page's cards wears.
func outfitOn(cards []menu.Card, index int) logic.Outfit {
	var characters [logic.MaxSeats]logic.Character
	var wanted [logic.MaxSeats]logic.Outfit
	for i, card := range cards {
		characters[i] = card.Character
		wanted[i] = card.Outfit
	}
	return logic.Outfits(characters, wanted)[index]
}

// drawHeading draws the menu's title on a tab.
func (p *Painter) drawHeading(m *menu.Menu, at canvas.Point, widest float32) {
	natural := p.Width(m.Title, kit.Medium)
	tabWidth := min(natural, widest) + 56
	p.Raised(rect(at.X-tabWidth/2, at.Y-24, tabWidth, 52), 24, p.Theme.Tab)

	st := kit.Fitted(kit.Loud(kit.Medium, canvas.White), widest)
	st.Drop = 0
	width := p.Text(m.Title, at, st)

	// A title may be text that is being typed. What an input method has not committed yet is underlined.
	if m.Composing != "" {
		size := kit.Medium * width / natural
		end := at.X + width/2 - p.Width(menu.Caret, size)
		length := p.Width(m.Composing, size)
		p.RoundFill(rect(end-length, at.Y+0.6*size, length, 4), 2, art.Gold)
	}
}

// drawRows draws the cursor, the letters of an on-screen keyboard, the rows that are scrolled into view, and a
// scroll bar if there are more.
func (p *Painter) drawRows(m *menu.Menu) {
	cursor, _ := m.ItemBox(m.Cursor)
	highlight := kit.Box(cursor)
	highlight.Y = p.Moving(p.cursorY.Show(highlight.Y, kit.Fractional(p.Now)), highlight.Y)
	p.drawHighlight(highlight)

	for i := range m.Letters {
		box, _ := m.ItemBox(i)
		p.Text(m.Items[i].Label, kit.Box(box).Centre(), kit.Centred(kit.Normal, p.inkFor(i == m.Cursor)))
	}

	from, to, total := m.Scrolled()
	for i := m.Letters + from; i < m.Letters+to; i++ {
		box, _ := m.ItemBox(i)
		p.drawRow(&m.Items[i], box, i == m.Cursor, m.Shape)
	}

	if shown := to - from; shown < total {
		area := kit.Box(m.Geometry.Items)
		step := (area.H - 20) / float32(total)
		p.RoundFill(rect(area.Right()+7, area.Y+step*float32(from), 6, step*float32(shown)+20), 3, p.Theme.Dim)
	}
}

// drawControlsCard shows a seat's character, device and controls, on that seat's side of a panel.
func (p *Painter) drawControlsCard(card *menu.Card, outfit logic.Outfit, panel canvas.Rect) {
	const width, gap, heading = 330, 40, 84
	side := kit.SideOf(card.Seat)
	height := heading + kit.ControlStep*float32(len(card.Rows)) + 58
	box := rect(side.Pick(panel.X-gap-width, panel.Right()+gap), 290, width, height)
	x := box.Centre().X
	p.drawBystander(card.Character, outfit, side, pt(x, box.Y-2), 78)
	p.Raised(box, 24, p.Theme.Panel)

	title := kit.Fitted(kit.Centred(kit.Medium, p.Theme.Seats[card.Seat]), width-32)
	detail := kit.Fitted(kit.Centred(kit.Small, p.Theme.Dim), width-32)
	p.Text(card.Title, pt(x, box.Y+28), title)
	p.Text(card.Device, pt(x, box.Y+60), detail)
	p.Controls(card.Rows, rect(box.X+20, box.Y+heading, width-40, 0))
	p.Text(card.Note, pt(x, box.Bottom()-30), detail)
}
