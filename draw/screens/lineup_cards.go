package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// This file draws the cards of the set-up of a versus match.

// These are the measures of a seat's card.
const (
	seatCardRadius   = 24
	seatCardHead     = 48  // the height of the strip with the name
	seatCardPortrait = 140 // the height of the picture of the character
)

// cardFigureSizes holds the size at which each character fills the picture on a card.
var cardFigureSizes = [...]float32{
	logic.Mofu: 68, logic.Keko: 56, logic.Pachi: 62, logic.Horu: 60, logic.Kaku: 56, logic.Hibana: 56, logic.Fuku: 58, logic.Gekka: 54,
}

// drawSeatCard draws a player's card: their name over their character, and under that their game, handicap and team.
func (p *Painter) drawSeatCard(m *menu.Menu, index int, outfit logic.Outfit) {
	card := &view.LineupOf(m).Cards[index]
	box := kit.Box(card.Box)
	tint := p.Theme.SeatFills[index]
	body := art.Cream
	if p.Theme.Plain {
		body = p.Theme.Panel
	}
	p.Plate(box, seatCardRadius, body)

	portrait := rect(box.X, box.Y+seatCardHead+kit.EdgeWidth, box.W, seatCardPortrait)
	p.drawCardBackdrop(portrait, tint)
	p.drawCardPortrait(m, index, outfit, portrait)

	// The head is drawn over the character, who may reach into it with a jump.
	p.ClipTo(rect(box.X, box.Y, box.W, seatCardHead))
	p.RoundFill(box, seatCardRadius, tint)
	p.Unclip()
	p.Fill(rect(box.X, box.Y+seatCardHead, box.W, kit.EdgeWidth), p.Theme.Edge)
	p.drawCardHead(m, index)
	p.drawLeaveButton(m, view.CardItem(index, view.LeavePart))

	// A chip with a cursor is drawn after the others, because its ring reaches over them.
	for _, selected := range [...]bool{false, true} {
		for part := view.GamePart; part <= view.TeamPart; part++ {
			if hasCursor := cursorsOn(m, view.CardItem(index, part)) != 0; hasCursor == selected {
				p.drawChip(m, index, part)
			}
		}
	}
}

// chipIcon returns the picture of one of the choices at the foot of a card.
func chipIcon(card *view.SeatCard, part int) canvas.Stamp {
	const size = 46
	switch part {
	case view.GamePart:
		return art.GameIcon.Stamp(int32(card.Game), size)
	case view.DialPart:
		return art.DialIcon.Stamp(int32(card.Dial), size)
	}
	return art.TeamIcon.Stamp(int32(card.Team), size)
}

// drawCardBackdrop fills the picture on a card with rays in a colour, over a line.
func (p *Painter) drawCardBackdrop(box canvas.Rect, tint canvas.Colour) {
	p.Fill(rect(box.X, box.Bottom(), box.W, kit.EdgeWidth), p.Theme.Edge)
	if p.Theme.Plain {
		p.Fill(box, p.Theme.Inset)
		return
	}
	p.Fill(box, tint.Mix(canvas.White, 0.45))
	p.Put(art.CardRays.Stamp(0, 100), box.Centre(), canvas.White)
}

// drawCardHead draws a card's number, its name and its device. A long name pushes the number onto the card's corner,
// and leaves no room for the device.
func (p *Painter) drawCardHead(m *menu.Menu, index int) {
	const besideIcons, alone = 186, 256
	item := view.CardItem(index, view.NamePart)
	box := kit.Box(m.Items[item].Box)
	name := m.Items[item].Value
	if cursorsOn(m, item) != 0 {
		p.drawInnerRing(box.Grown(-2), 18)
	}

	st := kit.Centred(kit.Medium, art.Ink)
	switch {
	case isOpened(m, item):
		p.Text(name, box.Centre(), kit.Fitted(st, besideIcons))
		p.drawArrows(box.Centre(), box.W/2-24, 26, true)
	case p.Width(name, kit.Small) > besideIcons:
		p.Text(name, box.Centre().Plus(8, 0), kit.Fitted(st, alone))
		p.Coin(index+1, canvas.White, pt(box.X+4, box.Y+2), 26)
	default:
		p.Text(name, box.Centre().Plus(-4, 0), kit.Fitted(st, besideIcons))
		p.Coin(index+1, canvas.White, pt(box.X+22, box.Centre().Y), 28)
		icon := deviceIcons[view.LineupOf(m).Cards[index].Device]
		p.Put(icon.Stamp(0, 40), pt(box.Right()-28, box.Centre().Y), canvas.White)
	}
}

// drawInnerRing draws the ring of focus for a part of a card, where there is little room around it.
func (p *Painter) drawInnerRing(box canvas.Rect, radius float32) {
	p.RoundEdge(box.Grown(7), radius+7, 9, art.Ink)
	p.RoundEdge(box.Grown(5), radius+5, 5, canvas.White)
}

// drawCardPortrait draws a card's character, who steps aside for their build, or for a sign that the player is ready.
func (p *Painter) drawCardPortrait(m *menu.Menu, index int, outfit logic.Outfit, area canvas.Rect) {
	card := &view.LineupOf(m).Cards[index]
	feet := pt(area.Centre().X, area.Bottom()-6)
	if card.Caption != "" || card.Shortcut.Keys != "" {
		feet.Y -= 11
	}
	item := view.CardItem(index, view.PortraitPart)
	box := kit.Box(m.Items[item].Box)
	if card.Ready {
		feet.X -= 66
	} else if card.Build != nil {
		feet.X = box.Centre().X - 6
	}
	actor := kit.Actor{Who: card.Character, Outfit: outfit, Feet: feet, Size: cardFigureSizes[card.Character]}
	p.drawCardCharacter(index, actor, card.Ready)

	if card.Ready {
		p.Ribbon(p.Say(text.Ready), pt(area.Right()-78, area.Y+74), kit.Normal, art.Green, 1)
	} else if card.Build != nil {
		p.drawBuild(card.Build, rect(area.X+7, area.Y+6, buildWidth, buildHeight))
		// The item ends under the button that empties the card, but its ring goes around the whole character.
		box = rect(box.X, area.Y+4, box.W, box.Bottom()-area.Y-4)
	}
	if cursorsOn(m, item) != 0 {
		p.drawInnerRing(box.Grown(-2), 14)
	}
	if isOpened(m, item) {
		p.drawArrows(box.Centre(), box.W/2-18, 34, true)
	}
	p.drawCardCaption(card, pt(area.Centre().X, area.Bottom()-1))
}

// drawCardCharacter draws a card's character, who cheers while ready and for a moment after being chosen.
func (p *Painter) drawCardCharacter(index int, actor kit.Actor, ready bool) {
	// A token may move to any character at any moment, so all are baked ahead, and so are this one's other poses.
	p.Rehearse(true)
	for who := logic.Mofu; who <= logic.Gekka && !p.Offscreen(); who++ {
		p.Put(cast.Figure.Stamp(cast.FigureCode(who, logic.Outfit{}, cast.Idle, 0), cardFigureSizes[who]), actor.Feet, canvas.White)
	}
	for _, pose := range [...]cast.Pose{cast.Idle, cast.Blink, cast.Win} {
		p.Put(cast.Figure.Stamp(cast.FigureCode(actor.Who, actor.Outfit, pose, 0), actor.Size), actor.Feet, canvas.White)
	}
	p.Rehearse(false)

	actor.Age = kit.Settled
	if p.menu != nil {
		actor.Age = p.Now - p.pickedAt[index]
	}
	if ready || actor.Age < 30 {
		actor.Pose = cast.Win
	}
	p.Character(actor)
}

// drawCardCaption draws a card's shortcut, or else its caption, on a small plate about a point.
func (p *Painter) drawCardCaption(card *view.SeatCard, at canvas.Point) {
	const widest, height = 270, 26
	if card.Shortcut.Keys != "" {
		width := p.PromptWidth(card.Shortcut)
		p.RoundFill(rect(at.X-width/2-8, at.Y-height/2-3, width+20, height+4), 12, p.Theme.Inset)
		p.Prompt(card.Shortcut, at.Plus(-width/2, -1))
	} else if card.Caption != "" {
		width := min(p.Width(card.Caption, kit.Small), widest)
		p.RoundFill(rect(at.X-width/2-12, at.Y-height/2, width+24, height), height/2, p.Theme.Inset)
		p.Text(card.Caption, at, kit.Fitted(kit.Centred(kit.Small, p.Theme.Text), widest))
	}
}

// drawLeaveButton draws the cross that empties a card. It is faint until a cursor is on it.
func (p *Painter) drawLeaveButton(m *menu.Menu, item int) {
	if m.Items[item].Inert() {
		return
	}
	box := kit.Box(m.Items[item].Box).Grown(-3)
	opacity := float32(0.55)
	if cursorsOn(m, item) != 0 {
		p.drawInnerRing(box, box.H/2)
		opacity = 1
	}
	p.RoundFill(box, box.H/2, canvas.White.Fade(opacity))
	p.Put(art.LeaveMark.Stamp(0, 18), box.Centre(), canvas.White.Fade(opacity))
}

// drawChip draws one of the choices at the foot of a card, as a picture over a word.
func (p *Painter) drawChip(m *menu.Menu, index, part int) {
	const radius = 15
	item := view.CardItem(index, part)
	if m.Items[item].Value == "" {
		return
	}
	box := kit.Box(m.Items[item].Box)
	fill := art.Cream.Mix(art.Gold.Shade(0.3), 0.16)
	ink := art.Ink
	if p.Theme.Plain {
		fill = p.Theme.Inset
		ink = p.Theme.Text
	}
	if part == view.DialPart && view.LineupOf(m).Cards[index].NeedsHelp {
		fill = art.Cream.Mix(art.Gold, 0.5+0.5*p.Throb(70))
		ink = art.Ink
	}
	if holder, selected := cursorsOn(m, item).First(); selected {
		p.RoundFill(box.Grown(6), radius+6, art.Ink)
		p.RoundFill(box.Grown(3.5), radius+3.5, p.Theme.SeatFills[holder])
		fill = canvas.White
		ink = art.Ink
	}

	picture := pt(box.Centre().X, box.Y+31)
	p.RoundFill(box, radius, fill)
	p.Put(chipIcon(&view.LineupOf(m).Cards[index], part), picture, canvas.White)
	p.Text(m.Items[item].Value, pt(picture.X, box.Bottom()-14), kit.Fitted(kit.Centred(kit.Small, ink), box.W))
	if isOpened(m, item) {
		p.drawArrows(picture, min(box.W/2-11, 44), 18, true)
	} else {
		p.Text(m.Items[item].Detail, pt(box.Right()-13, box.Y+16), kit.Centred(kit.Normal, ink))
	}
}

// drawEmptyCard draws a card that invites a person to press a button, or to add a CPU.
func (p *Painter) drawEmptyCard(m *menu.Menu, index int) {
	card := &view.LineupOf(m).Cards[index]
	box := kit.Box(card.Box)
	tint := p.Theme.SeatFills[index]
	p.RoundFill(box.Grown(-2), seatCardRadius, p.Theme.Inset.Fade(0.8))
	p.Put(art.EmptyCard.Stamp(tint.Hex(), 100), box.Centre(), canvas.White)
	p.Coin(index+1, tint, pt(box.X+28, box.Y+26), 28)

	join := view.CardItem(index, view.NamePart)
	if cursorsOn(m, join) != 0 {
		p.drawInnerRing(kit.Box(m.Items[join].Box).Grown(-4), 16)
	}
	pad := pt(box.Centre().X, box.Y+108)
	p.Put(art.Halo.Stamp(0, 190), pad, tint.Fade(0.25+0.25*p.Throb(90)))
	p.Put(art.PadIcon.Stamp(0, 130), pad, canvas.White)
	p.Text(m.Items[join].Label, pt(pad.X, box.Y+184), kit.Fitted(kit.Centred(kit.Medium, p.Theme.Text), box.W-52))

	add := view.CardItem(index, view.GamePart)
	p.drawAddCPUButton(&m.Items[add], card.Shortcut.Keys, cursorsOn(m, add) != 0)
}

// drawAddCPUButton draws the button of an empty card, after the name of its shortcut if it has one.
func (p *Painter) drawAddCPUButton(item *menu.Item, keys string, selected bool) {
	box := kit.Box(item.Box)
	fill, ink := p.buttonColours(selected)
	if selected {
		p.FocusRing(box, box.H/2)
	}
	p.Raised(box, box.H/2, fill)

	at := box.Centre().Plus(0, -2)
	room := box.W - 28
	if keys != "" {
		const widestKeys, gap = 84, 8
		keysWidth := max(min(p.Width(keys, kit.Small), widestKeys)+12, 28)
		room -= keysWidth + gap
		left := at.X - (keysWidth+gap+min(p.Width(item.Label, kit.Normal), room))/2
		p.RoundFill(rect(left, at.Y-13, keysWidth, 26), 8, ink)
		p.Text(keys, pt(left+keysWidth/2, at.Y), kit.Fitted(kit.Centred(kit.Small, fill), widestKeys))
		at.X += (keysWidth + gap) / 2
	}
	p.Text(item.Label, at, kit.Fitted(kit.Centred(kit.Normal, ink), room))
}
