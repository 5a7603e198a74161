package draw

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic/menu"
)

// drawHighlight lies under the row that the cursor is on.
func (p *Painter) drawHighlight(box canvas.Rect) {
	p.RoundFill(box.Grown(3), 20, canvas.White)
	p.RoundFill(box.Grown(-3), 14, art.Gold)
}

func (p *Painter) inkFor(selected bool) canvas.Colour {
	if selected {
		return art.Ink
	}
	return p.theme.Text
}

func (p *Painter) drawRow(item *menu.Item, at menu.Box, selected bool, shape menu.Shape) {
	const margin = 18
	box := boxRect(at)
	value := boxRect(item.ValueBox(at))
	y := box.Centre().Y
	label := style{Size: normal, Colour: p.inkFor(selected), Fit: box.W - 2*margin}
	if shape == menu.List {
		label.Size = small
	}
	st := style{Size: label.Size, Colour: p.theme.Accent, Align: canvas.Centre, Fit: value.W - 64}
	switch {
	case item.Disabled:
		label.Colour, st.Colour = label.Colour.Fade(0.45), label.Colour.Fade(0.45)
	case item.Warning && selected:
		st.Colour = art.Danger
	case item.Warning:
		st.Colour = p.theme.Alarm
	case selected:
		st.Colour = art.Ink
	}
	switch {
	case item.Value == "" && shape == menu.Narrow:
		label.Align = canvas.Centre
		p.Text(item.Label, box.Centre(), label)
		return
	case !item.Adjustable() || shape == menu.Narrow:
		st.Align = canvas.Right
		st.Fit = box.W * 0.5
		label.Fit -= p.Text(item.Value, pt(box.Right()-margin, y), st) + 8
	default:
		label.Fit = value.X - box.X - margin
		p.drawValue(item, value, st, selected)
	}
	p.Text(item.Label, pt(box.X+margin, y), label)
}

// drawValue draws a value that left and right change, between its arrows.
func (p *Painter) drawValue(item *menu.Item, box canvas.Rect, st style, selected bool) {
	y := box.Centre().Y
	p.drawArrows(pt(box.Centre().X, y), box.W/2-20, 24, selected)
	if !item.Meter {
		p.Text(item.Value, box.Centre(), st)
		return
	}
	track := rect(box.X+40, y-6, box.W-134, 12)
	p.RoundFill(track, 6, st.Colour.Fade(0.25))
	if item.Percent > 0 {
		p.RoundFill(rect(track.X, track.Y, max(track.W*float32(item.Percent)/100, 12), track.H), 6, st.Colour)
	}
	st.Align = canvas.Right
	p.Text(item.Value, pt(box.Right()-40, y), st)
}

func (p *Painter) drawArrows(between canvas.Point, reach, size float32, selected bool) {
	if selected {
		reach += 3 * p.throb(40)
	}
	for side := int32(-1); side <= 1; side += 2 {
		p.Put(art.Arrow.Stamp(side, size), between.Plus(reach*float32(side), 0), canvas.White)
	}
}

// drawPlaced draws an item that has a look and a place of its own.
func (p *Painter) drawPlaced(item *menu.Item, selected bool) {
	box := boxRect(item.Box)
	if selected && (item.Look == menu.Pill || item.Look == menu.MainPill || item.Look == menu.Tile) {
		box.Y -= p.moving(7*canvas.Sin(canvas.Unit((p.now-p.menu.movedAt)/12)/2), 0)
	}
	switch item.Look {
	case menu.Line:
		box = box.Grown(-2)
		if selected {
			p.drawHighlight(box)
		}
		p.drawRow(item, item.Box, selected, menu.Cards)
	case menu.Picker:
		p.drawPicker(item, box, selected)
	case menu.Portrait:
		p.drawPortraitChoice(item, box, selected)
	case menu.NameTag:
		p.drawNameTag(item, box, selected)
	case menu.Dial:
		p.drawDial(item, box, selected)
	case menu.Badge:
		p.drawBadge(item, box, selected)
	case menu.Swatch:
		p.drawSwatch(item, box, selected)
	case menu.Sample:
		p.drawPieceItem(item, box, selected)
	case menu.Tile:
		p.drawTile(item, box, selected)
	case menu.Pillar:
		p.drawPillar(item, box, selected)
	default:
		p.drawPill(item, box, selected)
	}
}

func (p *Painter) drawPill(item *menu.Item, box canvas.Rect, selected bool) {
	fill := p.theme.Button
	st := style{Size: normal, Colour: p.theme.OnButton, Align: canvas.Centre}
	switch {
	case item.Disabled:
		fill = p.theme.Inset
		st.Colour = p.theme.Dim
	case item.Look == menu.MainPill && !p.theme.Plain:
		fill = art.Green
		st = style{Size: medium, Colour: canvas.White, Outline: art.Ink, Align: canvas.Centre}
	case selected:
		fill = art.Gold
		st.Colour = art.Ink
	}
	if selected {
		p.focusRing(box, box.H/2)
	}
	p.raised(box, box.H/2, fill)
	st.Fit = box.W - 24
	p.Text(item.Label, box.Centre().Plus(0, -2), st)
}

func (p *Painter) drawPicker(item *menu.Item, box canvas.Rect, selected bool) {
	p.Text(item.Label, pt(box.Centre().X, box.Y+12), style{Size: small, Colour: p.theme.Dim, Align: canvas.Centre, Fit: box.W})
	plate := rect(box.X+10, box.Y+34, box.W-20, box.H-42)
	fill := p.theme.Button
	ink := p.theme.OnButton
	if selected {
		fill = art.Gold
		ink = art.Ink
		p.RoundFill(plate.Grown(edgeWidth+6), 24, canvas.White)
	}
	p.plate(plate, 14, fill)
	p.Text(item.Value, plate.Centre(), style{Size: normal, Colour: ink, Align: canvas.Centre, Fit: plate.W - 30})
	if item.Adjustable() {
		p.drawArrows(plate.Centre(), plate.W/2+2, 32, selected)
	}
}
