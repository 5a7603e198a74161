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

// bubbleRadius rounds the corners of a name bubble.
const bubbleRadius = 22

// furtherSeatFills are the colours of the seats on the sofa that a match does not have.
var furtherSeatFills = [...]canvas.Colour{
	canvas.RGB(0xc4a4ff), canvas.RGB(0xffe680), canvas.RGB(0x8cecd0), canvas.RGB(0xdcdcec),
}

// DrawSofa draws the pads that have joined over a menu, and the bubbles in which people pick their names.
func (p *Painter) DrawSofa(sofa *view.Sofa) {
	if sofa == nil {
		return
	}
	if sofa.Strip != (menu.Box{}) {
		p.drawPadStrip(sofa)
	}
	for i := range sofa.Bubbles {
		p.Cover(kit.Box(sofa.Bubbles[i].Box))
		p.drawNameBubble(&sofa.Bubbles[i])
	}
}

// sofaFill is the colour of a seat on the sofa.
func (p *Painter) sofaFill(seat int) canvas.Colour {
	if seat < logic.MaxSeats {
		return p.Theme.SeatFills[seat]
	}
	return furtherSeatFills[seat-logic.MaxSeats]
}

// drawPadStrip draws a chip for each pad, and then the one that invites another.
func (p *Painter) drawPadStrip(sofa *view.Sofa) {
	strip := kit.Box(sofa.Strip)
	p.Plate(strip, strip.H/2, p.Theme.Inset)
	for i := range sofa.Chips {
		p.drawPadChip(&sofa.Chips[i])
	}
	if sofa.Join.Name == "" {
		return
	}

	box := kit.Box(sofa.Join.Box)
	middle := box.Centre().Y
	p.RoundEdge(box, box.H/2, 2, p.Theme.Dim.Fade(0.5+0.5*p.Throb(90)))
	p.Put(art.PadIcon.Stamp(0, 38), pt(box.X+30, middle), canvas.White)
	if room := rect(box.X+54, box.Y, box.W-64, box.H); p.Width(sofa.Join.Name, kit.Small) <= room.W {
		p.drawChipName(sofa.Join.Name, room, p.Theme.Text)
	}
}

// drawPadChip draws a pad's number and its holder's name. The chip of an unplugged pad is hollow.
func (p *Painter) drawPadChip(chip *view.Chip) {
	box := kit.Box(chip.Box)
	coin := canvas.White
	ink := art.Ink
	if chip.Lost {
		p.RoundEdge(box, box.H/2, 2, p.sofaFill(chip.Seat))
		coin = p.sofaFill(chip.Seat)
		ink = p.Theme.Dim
	} else {
		p.RoundFill(box, box.H/2, p.sofaFill(chip.Seat))
	}

	// In a crowded strip the name matters more than the number.
	if box.W < 3*box.H && p.Width(chip.Name, kit.Small) > box.W-box.H-8 {
		p.drawChipName(chip.Name, box.Grown(-5), ink)
		return
	}
	p.Coin(chip.Seat+1, coin, pt(box.X+box.H/2, box.Centre().Y), box.H-12)
	p.drawChipName(chip.Name, rect(box.X+box.H, box.Y, box.W-box.H-8, box.H), ink)
}

// drawChipName draws a name in the middle of the room that its chip has for it.
func (p *Painter) drawChipName(name string, room canvas.Rect, ink canvas.Colour) {
	p.Text(name, room.Centre(), kit.Fitted(kit.Centred(kit.Normal, ink), room.W))
}

// drawNameBubble draws a bubble: a heading in its seat's colour, its rows or letters, and its controls.
func (p *Painter) drawNameBubble(b *view.Bubble) {
	box := kit.Box(b.Box)
	fill := p.sofaFill(b.Badge)
	p.RoundFill(box.Grown(8).Moved(0, 5), bubbleRadius+8, art.Ink.Fade(0.35))
	p.Plate(box, bubbleRadius, fill)
	body := rect(box.X+4, box.Y+view.BubbleHeading, box.W-8, box.H-view.BubbleHeading-4)
	p.RoundFill(body, bubbleRadius-4, p.Theme.Panel)

	p.drawBubbleHeading(b.Badge, b.Title, rect(box.X, box.Y, box.W, view.BubbleHeading))

	for i := range b.Rows {
		p.drawBubbleRow(b, i)
	}
	p.drawBubbleScrollBar(b)
	for i, letter := range b.Letters {
		p.drawBubbleKey(letter, kit.Box(b.LetterBox(i)), i == b.Cursor)
	}
	for i, label := range b.Keys {
		key := kit.Box(b.KeyBox(i)).Grown(-3)
		p.RoundFill(key, 10, p.Theme.Inset)
		p.drawBubbleKey(label, key, len(b.Letters)+i == b.Cursor)
	}
	p.drawBubblePrompts(b.Prompts, pt(box.Centre().X, box.Bottom()-view.BubbleFooter/2-2))
}

// drawBubbleHeading draws a seat's number and a title. A long name that is being spelt takes the number's room too.
func (p *Painter) drawBubbleHeading(seat int, title string, box canvas.Rect) {
	const numberWidth, margin = 54, 14
	left := float32(margin)
	if p.Width(title, kit.Small) <= box.W-numberWidth-margin {
		p.Coin(seat+1, canvas.White, pt(box.X+28, box.Centre().Y), 30)
		left = numberWidth
	}
	p.Text(title, pt(box.X+left, box.Centre().Y), style{Size: kit.Normal, Colour: art.Ink, Fit: box.W - left - margin})
}

// drawBubbleRow draws one choice of a bubble.
func (p *Painter) drawBubbleRow(b *view.Bubble, index int) {
	row := &b.Rows[index]
	box := kit.Box(b.RowBox(index)).Grown(-1)
	middle := box.Centre().Y
	ink := p.Theme.Text
	if index == b.Cursor {
		p.RoundFill(box, box.H/2, art.Gold)
		ink = art.Ink
	}
	if row.Character != logic.AnyCharacter {
		p.Face(row.Character, row.Outfit, cast.Idle, pt(box.X+box.H/2-2, middle), box.H-10)
	}
	p.Text(row.Label, pt(box.X+38, middle), style{Size: kit.Normal, Colour: ink, Fit: box.W - 38})
}

// drawBubbleScrollBar shows which part of a long list is in view.
func (p *Painter) drawBubbleScrollBar(b *view.Bubble) {
	if b.Above+b.Below == 0 {
		return
	}
	first := kit.Box(b.RowBox(0))
	track := rect(first.Right(), first.Y+4, 4, first.H*float32(len(b.Rows))-8)
	step := track.H / float32(b.Above+len(b.Rows)+b.Below)
	p.Fill(track, p.Theme.Inset)
	p.Fill(rect(track.X, track.Y+step*float32(b.Above), track.W, step*float32(len(b.Rows))), p.Theme.Dim)
}

// drawBubbleKey draws a letter, or a key below the letters. A space is drawn as a low bar.
func (p *Painter) drawBubbleKey(label string, box canvas.Rect, selected bool) {
	ink := p.Theme.Text
	if selected {
		p.RoundFill(box, 10, art.Gold)
		ink = art.Ink
	}
	if label == " " {
		p.Fill(rect(box.X+7, box.Bottom()-9, box.W-14, 3), ink)
		return
	}
	p.Text(label, box.Centre(), kit.Fitted(kit.Centred(kit.Normal, ink), box.W-2))
}

// drawBubblePrompts draws a bubble's controls in a row about a point.
func (p *Painter) drawBubblePrompts(prompts []menu.Prompt, at canvas.Point) {
	const gap = 14
	width := float32(-gap)
	for _, prompt := range prompts {
		width += p.PromptWidth(prompt) + gap
	}
	x := at.X - width/2
	for _, prompt := range prompts {
		x += p.Prompt(prompt, pt(x, at.Y)) + gap
	}
}
