package screens

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/menu"
	"rensa/logic/tetro"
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
	return p.Theme.Text
}

func (p *Painter) drawRow(item *menu.Item, at menu.Box, selected bool, shape menu.Shape) {
	const margin = 18
	box := boxRect(at)
	value := boxRect(item.ValueBox(at))
	y := box.Centre().Y
	label := style{Size: kit.Normal, Colour: p.inkFor(selected), Fit: box.W - 2*margin}
	if shape == menu.List {
		label.Size = kit.Small
	}
	st := style{Size: label.Size, Colour: p.Theme.Accent, Align: canvas.Centre, Fit: value.W - 64}
	switch {
	case item.Disabled:
		label.Colour, st.Colour = label.Colour.Fade(0.45), label.Colour.Fade(0.45)
	case item.Warning && selected:
		st.Colour = art.Danger
	case item.Warning:
		st.Colour = p.Theme.Alarm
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
		reach += 3 * p.Throb(40)
	}
	for side := int32(-1); side <= 1; side += 2 {
		p.Put(art.Arrow.Stamp(side, size), between.Plus(reach*float32(side), 0), canvas.White)
	}
}

// drawPlaced draws an item that has a look and a place of its own.
func (p *Painter) drawPlaced(item *menu.Item, arena *view.Arena, selected bool) {
	box := boxRect(item.Box)
	if selected && (item.Look == menu.Pill || item.Look == menu.MainPill || item.Look == menu.Tile) {
		box.Y -= p.Moving(7*canvas.Sin(canvas.Unit((p.Now-p.movedAt)/12)/2), 0)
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
		p.drawPieceItem(item, arena, box, selected)
	case menu.Tile:
		p.drawTile(item, box, selected)
	case menu.Pillar:
		p.drawPillar(item, box, selected)
	default:
		p.drawPill(item, box, selected)
	}
}

func (p *Painter) drawPill(item *menu.Item, box canvas.Rect, selected bool) {
	fill := p.Theme.Button
	st := style{Size: kit.Normal, Colour: p.Theme.OnButton, Align: canvas.Centre}
	switch {
	case item.Disabled:
		fill = p.Theme.Inset
		st.Colour = p.Theme.Dim
	case item.Look == menu.MainPill && !p.Theme.Plain:
		fill = art.Green
		st = style{Size: kit.Medium, Colour: canvas.White, Outline: art.Ink, Align: canvas.Centre}
	case selected:
		fill = art.Gold
		st.Colour = art.Ink
	}
	if selected {
		p.FocusRing(box, box.H/2)
	}
	p.Raised(box, box.H/2, fill)
	st.Fit = box.W - 24
	p.Text(item.Label, box.Centre().Plus(0, -2), st)
}

func (p *Painter) drawPicker(item *menu.Item, box canvas.Rect, selected bool) {
	p.Text(item.Label, pt(box.Centre().X, box.Y+12), style{Size: kit.Small, Colour: p.Theme.Dim, Align: canvas.Centre, Fit: box.W})
	plate := rect(box.X+10, box.Y+34, box.W-20, box.H-42)
	fill := p.Theme.Button
	ink := p.Theme.OnButton
	if selected {
		fill = art.Gold
		ink = art.Ink
		p.RoundFill(plate.Grown(kit.EdgeWidth+6), 24, canvas.White)
	}
	p.Plate(plate, 14, fill)
	p.Text(item.Value, plate.Centre(), style{Size: kit.Normal, Colour: ink, Align: canvas.Centre, Fit: plate.W - 30})
	if item.Adjustable() {
		p.drawArrows(plate.Centre(), plate.W/2+2, 32, selected)
	}
}

// drawPieceItem draws a piece of the Blocks board that is under the menu.
func (p *Painter) drawPieceItem(item *menu.Item, arena *view.Arena, box canvas.Rect, selected bool) {
	if selected {
		p.drawHighlight(box)
	}
	if board, blocks := arena.Round.Board[0].(*tetro.Board); blocks {
		p.Sample(board, tetro.Cell(item.Picture), box.Centre(), box.H, canvas.White)
	}
}
