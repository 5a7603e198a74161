package screens

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// drawPlacedItem draws an item that has a look and a place of its own.
func (p *Painter) drawPlacedItem(item *menu.Item, arena *view.Arena, selected bool) {
	box := kit.Box(item.Box)
	switch item.Look {
	case menu.PageOwn:
	case menu.Line:
		if selected {
			p.drawHighlight(box.Grown(-2))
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
	case menu.Swatch:
		p.drawSwatch(item, box, selected)
	case menu.Sample:
		p.drawPieceItem(item, arena, box, selected)
	case menu.Tile:
		p.drawTile(item, p.hopped(box, selected), selected)
	case menu.Pill, menu.MainPill:
		p.drawPill(item, p.hopped(box, selected), selected)
	default:
		p.drawPill(item, box, selected)
	}
}

// hopped is the box of a button, which hops once as the cursor reaches it.
func (p *Painter) hopped(box canvas.Rect, selected bool) canvas.Rect {
	if selected {
		part := canvas.Unit((p.Now - p.movedAt) / 12)
		box.Y -= p.Moving(7*canvas.Sin(part/2), 0)
	}
	return box
}

// buttonColours are the colours of a button's plate and of its words.
func (p *Painter) buttonColours(selected bool) (fill, ink canvas.Colour) {
	if selected {
		return art.Gold, art.Ink
	}
	return p.Theme.Button, p.Theme.OnButton
}

// drawPill draws a button with round ends.
func (p *Painter) drawPill(item *menu.Item, box canvas.Rect, selected bool) {
	fill, ink := p.buttonColours(selected)
	st := kit.Centred(kit.Normal, ink)
	switch {
	case item.Disabled:
		fill = p.Theme.Inset
		st.Colour = p.Theme.Dim
	case item.Look == menu.MainPill && !p.Theme.Plain:
		fill = art.Green
		st = style{Size: kit.Medium, Colour: canvas.White, Outline: art.Ink, Align: canvas.Centre}
	}

	if selected {
		p.FocusRing(box, box.H/2)
	}
	p.Raised(box, box.H/2, fill)
	p.Text(item.Label, box.Centre().Plus(0, -2), kit.Fitted(st, box.W-24))
}

// drawPicker draws a value on a plate between arrows, under its label.
func (p *Painter) drawPicker(item *menu.Item, box canvas.Rect, selected bool) {
	p.Text(item.Label, pt(box.Centre().X, box.Y+12), kit.Fitted(kit.Centred(kit.Small, p.Theme.Dim), box.W))

	plate := rect(box.X+10, box.Y+34, box.W-20, box.H-42)
	if selected {
		p.RoundFill(plate.Grown(kit.EdgeWidth+6), 24, canvas.White)
	}
	fill, ink := p.buttonColours(selected)
	p.Plate(plate, 14, fill)
	p.Text(item.Value, plate.Centre(), kit.Fitted(kit.Centred(kit.Normal, ink), plate.W-30))
	if item.Adjustable() {
		p.drawArrows(plate.Centre(), plate.W/2+2, 32, selected)
	}
}

// drawSwatch draws an item that is a puyo.
func (p *Painter) drawSwatch(item *menu.Item, box canvas.Rect, selected bool) {
	if selected {
		p.drawHighlight(box)
	}
	p.Puyo(puyo.Cell(item.Picture), box.Centre(), logic.CellSize)
}

// drawPieceItem draws an item that is a piece of the board of Blocks under the menu.
func (p *Painter) drawPieceItem(item *menu.Item, arena *view.Arena, box canvas.Rect, selected bool) {
	if selected {
		p.drawHighlight(box)
	}
	if board, isBlocks := arena.Round.Board[0].(*tetro.Board); isBlocks {
		p.Sample(board, tetro.Cell(item.Picture), box.Centre(), box.H, canvas.White)
	}
}
