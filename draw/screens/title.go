package screens

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/appearance"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// drawTitleScreen draws the logo of the title screen.
func (p *Painter) drawTitleScreen() {
	bounce := 0.012 * canvas.Cos(p.Beat()/2) * min(p.Beat(), 1)
	p.Stretch(art.Logo.Stamp(0, 88), pt(kit.Middle, 64), 1+bounce, 1-bounce, canvas.White)
	p.Plate(rect(kit.Middle-60, 226, 120, 32), 16, p.Theme.Button)
	p.Text(p.Say(text.Tagline), pt(kit.Middle, 242), kit.Centred(kit.Normal, p.Theme.OnButton))
}

// drawGallery draws a page under the title screen: its heading, its tiles, and what the selected tile leads to.
func (p *Painter) drawGallery(m *menu.Menu) {
	p.drawPageHeading(m.Title)
	for i := range m.Items {
		p.drawPlacedItem(&m.Items[i], nil, i == m.Cursor)
	}
	if selected := &m.Items[m.Cursor]; selected.Look == menu.Tile {
		p.drawTileNote(selected)
	}
}

// drawPageHeading draws a page's title in the top left corner of the screen.
func (p *Painter) drawPageHeading(title string) {
	st := kit.Fitted(kit.Loud(kit.Large, canvas.White), 300)
	st.Align = canvas.Left
	p.Text(title, pt(44, 54), st)
}

// drawTileNote draws a tile's note in a bubble that points at the tile. The number of players leads it, if the tile
// has one as its detail.
func (p *Painter) drawTileNote(tile *menu.Item) {
	const margin, top, height, padding = 44, 536, 64, 30
	var chipWidth float32
	if tile.Detail != "" {
		chipWidth = p.Width(tile.Detail, kit.Normal) + 90
	}
	widest := 2*(kit.Middle-margin-padding) - chipWidth
	width := min(p.Width(tile.Note, kit.Medium), widest) + chipWidth + 2*padding

	tip := kit.Box(tile.Box).Centre().X
	left := min(max(tip-width/2, margin), 2*kit.Middle-margin-width)
	bubble := rect(left, top, width, height)
	p.Plate(bubble, height/2, canvas.White)
	p.Put(art.BubbleTip.Stamp(0, 100), pt(tip, top), canvas.White)

	middle := bubble.Centre().Y
	if tile.Detail != "" {
		chip := rect(left+12, middle-22, chipWidth, 44)
		p.RoundFill(chip, 22, art.Violet)
		p.Put(art.PadIcon.Stamp(0, 48), pt(chip.X+36, middle), canvas.White)
		p.Text(tile.Detail, pt(chip.X+70, middle), style{Size: kit.Normal, Colour: canvas.White})
	}
	p.Text(tile.Note, pt(left+chipWidth+padding, middle), style{Size: kit.Medium, Colour: art.Ink, Fit: widest})
}

// drawTile draws a large button, with a picture above a band that has its name.
func (p *Painter) drawTile(item *menu.Item, box canvas.Rect, selected bool) {
	bandHeight := int32(64)
	textSize := float32(kit.Medium)
	if item.Box.W > 300 {
		bandHeight = 76
		textSize = kit.Large
	}
	band := rect(box.X, box.Bottom()-float32(bandHeight), box.W, float32(bandHeight))

	fill, ink := p.buttonColours(selected)
	if selected {
		p.FocusRing(box, art.TileRadius)
	}
	p.Raised(box, art.TileRadius, fill)

	tile := appearance.Tile(item.Picture)
	foot := pt(box.Centre().X, band.Y)
	p.Put(art.TileFace.Stamp(art.TileCode(tile, item.Box.W, item.Box.H-bandHeight), 100), foot, canvas.White)
	if tile == appearance.BossTile || tile == appearance.LoneBossTile {
		p.drawBossTileCast(tile, rect(box.X, box.Y, box.W, band.Y-box.Y))
	}
	p.Fill(rect(band.X, band.Y-2, band.W, kit.EdgeWidth), p.Theme.Edge)
	if tile == appearance.VersusTile {
		p.drawVersusMark(foot.Plus(12, -164), 0.36)
	}
	p.Text(item.Label, band.Centre().Plus(0, -2), kit.Fitted(kit.Centred(textSize, ink), box.W-20))
}

// drawVersusMark draws "VS" on a burst that swells with the beat.
func (p *Painter) drawVersusMark(at canvas.Point, zoom float32) {
	zoom *= 1 + 0.05*(1-kit.EaseOut(kit.Fractional(p.Beat())))
	p.Stretch(art.Burst.Stamp(art.Gold.Hex(), 70), at, zoom/0.7, zoom/0.7, canvas.White)

	st := kit.Loud(kit.Grand, canvas.White)
	st.Zoom = 1.6 * zoom
	p.Text(p.Say(text.VS), at, st)
}
