package screens

import (
	"cmp"

	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// drawSetup draws all but the items of a screen with the shape Cards, such as the online lobby: a card for each seat,
// and the panel behind the column of choices.
func (p *Painter) drawSetup(m *menu.Menu) {
	panel := pickersBox(m)
	p.Raised(panel.Grown(14), 24, p.Theme.Panel)

	if versus := len(m.Cards) > 1; versus {
		p.drawVersusMark(pt(kit.Middle, panel.Y/2-10), min(panel.Y/380, 0.6))
		if m.Body != "" {
			p.Ribbon(m.Body, pt(kit.Middle, panel.Y-34), kit.Medium, art.Pink, 1)
		}
	} else {
		p.drawHeading(m, pt(panel.Centre().X, panel.Y-50), panel.W)
	}

	for i := range m.Cards {
		p.drawSetupCard(m, &m.Cards[i], outfitOn(m.Cards, i))
	}
}

// pickersBox is the box around a menu's pickers, the choices that stand in one column beside the cards.
func pickersBox(m *menu.Menu) (all canvas.Rect) {
	for i := range m.Items {
		if m.Items[i].Look != menu.Picker {
			continue
		}
		box := kit.Box(m.Items[i].Box)
		top := min(box.Y, cmp.Or(all.Y, box.Y))
		bottom := max(box.Bottom(), all.Bottom())
		all = rect(box.X, top, box.W, bottom-top)
	}
	return all
}

// itemsOnCard finds the box of a card's portrait, and the lower edge of the last item on the card.
func itemsOnCard(m *menu.Menu, card *menu.Card) (portrait canvas.Rect, bottom float32) {
	for i := range m.Items {
		item := &m.Items[i]
		inColumn := item.Box.X >= card.Box.X && item.Box.X < card.Box.X+card.Box.W
		if !inColumn || item.Look == menu.Pill || item.Look == menu.MainPill {
			continue
		}
		box := kit.Box(item.Box)
		bottom = box.Bottom()
		if item.Look == menu.Portrait {
			portrait = box
		}
	}
	return portrait, bottom
}

// drawSetupCard draws what lies under a seat's items: the card, the character with any build, the device and the
// controls.
func (p *Painter) drawSetupCard(m *menu.Menu, card *menu.Card, outfit logic.Outfit) {
	box := kit.Box(card.Box)
	portrait, itemsEnd := itemsOnCard(m, card)
	tint := p.Theme.SeatFills[card.Seat]
	p.Raised(box, 24, p.Theme.Panel)
	p.RoundFill(rect(box.X, box.Y, box.W, 100), 24, tint)
	p.drawSpotlight(portrait, tint)
	feet := pt(portrait.Centre().X, portrait.Bottom()-28)
	if build := view.BuildsOf(m)[card.Seat]; build != nil {
		// The build stands behind the character's back, clear of what they hold.
		backwards := kit.SideOf(card.Seat).Sign()
		p.drawChosenCharacter(card, outfit, feet.Plus(-82*backwards, 0))
		middle := portrait.Centre().Plus(76*backwards, 0)
		p.drawBuild(build, rect(middle.X-buildWidth/2, middle.Y-buildHeight/2, buildWidth, buildHeight))
	} else {
		p.drawChosenCharacter(card, outfit, feet)
	}

	const widestTag = 200
	tagX := portrait.Right() - p.deviceTagWidth(card, widestTag)/2 - 10
	p.drawDeviceTag(card, pt(tagX, portrait.Y+24), widestTag)
	p.flowPrompts(card, rect(box.X+20, itemsEnd+10, box.W-40, box.Bottom()-itemsEnd-16))
}

// drawChosenCharacter draws a card's character, who cheers for a moment after being chosen.
func (p *Painter) drawChosenCharacter(card *menu.Card, outfit logic.Outfit, feet canvas.Point) {
	actor := kit.Actor{Who: card.Character, Outfit: outfit, Side: kit.SideOf(card.Seat), Feet: feet, Size: 90}

	// The poses that follow the cheer are baked in the meantime.
	p.Rehearse(true)
	for _, pose := range [...]cast.Pose{cast.Idle, cast.Blink} {
		actor.Pose = pose
		p.Character(actor)
	}
	p.Rehearse(false)

	actor.Age = p.Now - p.pickedAt[card.Seat]
	actor.Pose = cast.Idle
	if actor.Age < 30 && p.menu != nil {
		actor.Pose = cast.Win
	}
	p.Character(actor)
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

// drawDeviceTag names a card's device, on a plate in its seat's colour.
func (p *Painter) drawDeviceTag(card *menu.Card, at canvas.Point, widest float32) {
	if card.Device == "" {
		return
	}
	width := p.deviceTagWidth(card, widest)
	p.Plate(rect(at.X-width/2, at.Y-15, width, 30), 15, p.Theme.SeatFills[card.Seat])
	p.Text(card.Device, at, kit.Fitted(kit.Centred(kit.Small, art.Ink), width-8))
}

func (p *Painter) deviceTagWidth(card *menu.Card, widest float32) float32 {
	return min(p.Width(card.Device, kit.Small)+24, widest)
}

// flowPrompts lays a card's controls out like words in a paragraph, and its note after them if there is room.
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
		note := kit.Fitted(kit.Centred(kit.Small, p.Theme.Dim), box.W)
		p.Text(card.Note, pt(box.Centre().X, box.Bottom()-step/2-4), note)
	}
}

// drawPortraitChoice draws the name and the arrows of the item that chooses a character.
func (p *Painter) drawPortraitChoice(item *menu.Item, box canvas.Rect, selected bool) {
	if selected {
		p.RoundEdge(box.Grown(-2), 12, 6, canvas.White)
	}
	plate := rect(box.Centre().X-84, box.Bottom()-34, 168, 32)
	fill, ink := p.buttonColours(selected)
	p.Plate(plate, 16, fill)
	p.Text(item.Value, plate.Centre(), kit.Centred(kit.Normal, ink))
	if item.Adjustable() {
		p.drawArrows(box.Centre(), box.W/2-40, 52, selected)
	}
}

// drawNameTag draws the item that chooses who plays in a seat.
func (p *Painter) drawNameTag(item *menu.Item, box canvas.Rect, selected bool) {
	if selected {
		p.drawHighlight(rect(box.X+8, box.Y+7, box.W-16, box.H-16))
	}
	st := style{Size: kit.Medium, Colour: canvas.White, Outline: art.Ink, Align: canvas.Centre, Fit: box.W - 130}
	p.Text(item.Value, box.Centre().Plus(0, -1), st)
	if item.Adjustable() {
		p.drawArrows(box.Centre(), box.W/2-40, 30, selected)
	}
}

// drawDial draws the item that chooses a handicap: its steps as beads, the chosen one as its picture,
// and what that step is called and does.
func (p *Painter) drawDial(item *menu.Item, box canvas.Rect, selected bool) {
	ink := p.inkFor(selected)
	detail := style{Size: kit.Small, Colour: p.Theme.Dim}
	if selected {
		detail.Colour = art.Ink
		p.drawHighlight(box.Grown(-2))
	}

	track := kit.Box(item.ValueBox(item.Box))
	y := box.Y + 30
	p.Text(p.Say(text.Handicap), pt(box.X+18, y-12), detail)
	p.Text(item.Value, pt(box.X+18, y+13), style{Size: kit.Normal, Colour: ink, Fit: track.X - box.X - 20})

	wire := rect(track.X+26, y-4, track.W-52, 8)
	p.RoundFill(wire, 4, ink.Fade(0.5))
	for i, step := range match.Dials {
		at := pt(wire.X+wire.W*float32(i)/float32(len(match.Dials)-1), y)
		if int32(step) == item.Picture {
			p.Put(art.Dot.Stamp(0, 54), at, art.Ink)
			p.Put(art.Dot.Stamp(0, 48), at, art.Cream)
			p.DialIcon(step, at, 34)
		} else {
			p.Put(art.Dot.Stamp(0, 20), at, art.Ink)
			p.Put(art.Dot.Stamp(0, 14), at, art.Cream)
		}
	}
	p.Paragraph(item.Detail, rect(box.X+18, box.Y+57, box.W-36, 53), detail)
}
