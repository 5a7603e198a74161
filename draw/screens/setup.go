package screens

import (
	"cmp"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// drawSetup draws the cards, and the panel behind the pickers.
func (p *Painter) drawSetup(m *menu.Menu) {
	var panel canvas.Rect
	for i := range m.Items {
		if box := boxRect(m.Items[i].Box); m.Items[i].Look == menu.Picker {
			top := min(box.Y, cmp.Or(panel.Y, box.Y))
			bottom := max(box.Bottom(), panel.Bottom())
			panel = rect(box.X, top, box.W, bottom-top)
		}
	}
	p.Raised(panel.Grown(14), 24, p.Theme.Panel)
	if len(m.Cards) == 2 {
		p.drawVersusMark(pt(kit.Middle, panel.Y/2-10), min(panel.Y/380, 0.6))
		if m.Body != "" {
			p.Ribbon(m.Body, pt(kit.Middle, panel.Y-34), kit.Medium, art.Pink, 1)
		}
	} else {
		p.drawHeading(m, pt(panel.Centre().X, panel.Y-50), panel.W)
	}
	for i := range m.Cards {
		p.drawCard(m, &m.Cards[i])
	}
}

func (p *Painter) drawCard(m *menu.Menu, card *menu.Card) {
	box := boxRect(card.Box)
	tint := art.Seats[card.Seat]
	var portrait canvas.Rect
	var y float32 // below the card's last item
	for i := range m.Items {
		if item := &m.Items[i]; item.Box.X >= card.Box.X && item.Box.X < card.Box.X+card.Box.W && item.Look != menu.Pill && item.Look != menu.MainPill {
			y = boxRect(item.Box).Bottom()
			if item.Look == menu.Portrait {
				portrait = boxRect(item.Box)
			}
		}
	}
	p.Raised(box, 24, p.Theme.Panel)
	p.RoundFill(rect(box.X, box.Y, box.W, 100), 24, tint)
	p.drawSpotlight(portrait, tint)
	pose := art.Idle
	age := p.Now - p.pickedAt[card.Seat]
	if age < 30 && p.menu != nil {
		pose = art.Win
	}
	p.Rehearse(true)
	for _, spare := range [...]art.Pose{art.Idle, art.Blink} {
		p.Character(card.Character, spare, card.Seat, pt(0, 0), 90, 0, canvas.White)
	}
	p.Rehearse(false)
	p.Character(card.Character, pose, card.Seat, pt(portrait.Centre().X, portrait.Bottom()-28), 90, age, canvas.White)
	p.keycapOf(card, pt(portrait.Right()-min(p.Width(card.Device, kit.Small)+24, 200)/2-10, portrait.Y+24), 200)
	p.flowPrompts(card, rect(box.X+20, y+10, box.W-40, box.Bottom()-y-16))
}

// drawSpotlight fills a box with rays in a colour.
func (p *Painter) drawSpotlight(box canvas.Rect, tint canvas.Colour) {
	p.Fill(rect(box.X, box.Y-kit.EdgeWidth, box.W, box.H+2*kit.EdgeWidth), p.Theme.Edge)
	if p.Theme.Plain {
		p.Fill(box, p.Theme.Inset)
		return
	}
	p.Fill(box, tint.Mix(canvas.White, 0.3))
	p.ClipTo(box)
	p.Stretch(art.Rays.Stamp(0, 140), box.Centre().Plus(0, 20), 2.2, 2.2, canvas.White.Fade(0.6))
	p.Unclip()
}

// flowPrompts lays a card's controls out like words, and its note after them if there is room.
func (p *Painter) flowPrompts(card *menu.Card, box canvas.Rect) {
	const step, gap = 30, 16
	at := pt(box.X, box.Y+step/2)
	for _, prompt := range card.Rows {
		if at.X+p.PromptWidth(prompt) > box.Right() {
			at = pt(box.X, at.Y+step)
		}
		at.X += p.Prompt(prompt, at) + gap
	}
	if at.Y+1.5*step <= box.Bottom() {
		p.Text(card.Note, pt(box.Centre().X, box.Bottom()-step/2-4), style{Size: kit.Small, Colour: p.Theme.Dim, Align: canvas.Centre, Fit: box.W})
	}
}

func (p *Painter) drawPortraitChoice(item *menu.Item, box canvas.Rect, selected bool) {
	plate := rect(box.Centre().X-84, box.Bottom()-34, 168, 32)
	fill := p.Theme.Button
	ink := p.Theme.OnButton
	if selected {
		fill = art.Gold
		ink = art.Ink
		p.RoundEdge(box.Grown(-2), 12, 6, canvas.White)
	}
	p.Plate(plate, 16, fill)
	p.Text(item.Value, plate.Centre(), style{Size: kit.Normal, Colour: ink, Align: canvas.Centre})
	if item.Adjustable() {
		p.drawArrows(box.Centre(), box.W/2-40, 52, selected)
	}
}

func (p *Painter) drawNameTag(item *menu.Item, box canvas.Rect, selected bool) {
	if selected {
		p.drawHighlight(rect(box.X+8, box.Y+7, box.W-16, box.H-16))
	}
	p.Text(item.Value, box.Centre().Plus(0, -1), style{Size: kit.Medium, Colour: canvas.White, Outline: art.Ink, Align: canvas.Centre, Fit: box.W - 130})
	if item.Adjustable() {
		p.drawArrows(box.Centre(), box.W/2-40, 30, selected)
	}
}

// drawDial draws five beads, the chosen one as a puyo, over what the step is called and does.
func (p *Painter) drawDial(item *menu.Item, box canvas.Rect, selected bool) {
	beads := [...]puyo.Cell{puyo.Green, puyo.Blue, puyo.Yellow, puyo.Purple, puyo.Red}
	ink := p.inkFor(selected)
	detail := p.Theme.Dim
	if selected {
		detail = art.Ink
		p.drawHighlight(box.Grown(-2))
	}
	track := boxRect(item.ValueBox(item.Box))
	y := box.Y + 30
	p.Text(p.Say(text.Handicap), pt(box.X+18, y-12), style{Size: kit.Small, Colour: detail})
	p.Text(item.Value, pt(box.X+18, y+13), style{Size: kit.Normal, Colour: ink, Fit: track.X - box.X - 20})
	p.RoundFill(rect(track.X+26, y-4, track.W-52, 8), 4, ink.Fade(0.5))
	for i, bead := range beads {
		if at := pt(track.X+26+(track.W-52)*float32(i)/4, y); int32(i+1) == item.Picture {
			p.Put(art.Dot.Stamp(0, 50), at, art.Ink)
			p.Puyo(bead, 0, art.Calm, at, logic.CellSize, 1, 1, canvas.White)
		} else {
			p.Put(art.Dot.Stamp(0, 22), at, art.Ink)
			p.Put(art.Dot.Stamp(0, 16), at, p.Theme.Puyos[bead])
		}
	}
	p.Paragraph(item.Detail, rect(box.X+18, box.Y+57, box.W-36, 53), style{Size: kit.Small, Colour: detail})
}

// drawHands marks each seat's cursor with its number, on that seat's side of the item.
func (p *Painter) drawHands(m *menu.Menu) {
	for seat, label := range [...]string{"1", "2"} {
		item := &m.Items[m.CursorOf(seat)]
		box := boxRect(item.Box)
		at := pt(canvas.Lerp(box.X-6, box.Right()+6, float32(seat)), box.Y+min(box.H/2, 12))
		p.Put(art.Dot.Stamp(0, 38), at, art.Ink)
		p.Put(art.Dot.Stamp(0, 31), at, art.Seats[seat])
		p.Text(label, at, style{Size: kit.Normal, Colour: art.Ink, Align: canvas.Centre})
	}
}

// drawSeatCard shows a seat with its device, beside a panel.
func (p *Painter) drawSeatCard(card *menu.Card, beside canvas.Rect) {
	const width, gap, heading = 330, 40, 84
	height := heading + kit.ControlStep*float32(len(card.Rows)) + 58
	box := rect([...]float32{beside.X - gap - width, beside.Right() + gap}[card.Seat], 290, width, height)
	p.Character(card.Character, art.Idle, card.Seat, pt(box.Centre().X, box.Y-2), 78, -kit.LongAgo, canvas.White)
	p.Raised(box, 24, p.Theme.Panel)
	st := style{Size: kit.Medium, Colour: p.Theme.Seats[card.Seat], Align: canvas.Centre, Fit: width - 32}
	p.Text(card.Title, pt(box.Centre().X, box.Y+28), st)
	st.Size = kit.Small
	st.Colour = p.Theme.Dim
	p.Text(card.Device, pt(box.Centre().X, box.Y+60), st)
	p.Controls(card.Rows, rect(box.X+20, box.Y+heading, width-40, 0))
	p.Text(card.Note, pt(box.Centre().X, box.Bottom()-30), st)
}
