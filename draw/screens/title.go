package screens

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// drawTitleScreen draws all of the title screen but its items: the logo and the seats.
func (p *Painter) drawTitleScreen(m *menu.Menu) {
	bounce := 0.012 * canvas.Cos(p.Beat()/2) * min(p.Beat(), 1)
	p.Stretch(art.Logo.Stamp(0, 94), pt(kit.Middle, 64), 1+bounce, 1-bounce, canvas.White)
	p.Plate(rect(kit.Middle-70, 232, 140, 34), 17, p.Theme.Button)
	p.Text(p.Say(text.Tagline), pt(kit.Middle, 249), kit.Centred(kit.Normal, p.Theme.OnButton))

	for i := range m.Cards {
		p.drawTitleSeat(&m.Cards[i])
	}
}

// drawTitleSeat draws a seat's character beside the logo, and in the corner below who sits there with which device.
func (p *Painter) drawTitleSeat(card *menu.Card) {
	side := kit.SideOf(card.Seat)
	p.drawBystander(card.Character, side, pt(side.Pick(130, 1150), 278), 84)

	box := rect(side.Pick(18, 1054), 617, 208, 58)
	st := kit.Fitted(kit.Centred(kit.Small, art.Ink), box.W-16)
	p.Plate(box, 16, art.Seats[card.Seat])
	p.Text(card.Title, box.Centre().Plus(0, -13), st)
	p.Text(card.Device, box.Centre().Plus(0, 13), st)

	note := style{Size: kit.Small, Colour: canvas.White, Outline: art.Ink, Fit: 300}
	note.Align = side.Pick(canvas.Left, canvas.Right)
	p.Text(card.Note, pt(side.Pick(14, 1266), 701), note)
}

// drawTile draws one of the title screen's pictured buttons.
func (p *Painter) drawTile(item *menu.Item, box canvas.Rect, selected bool) {
	ink := canvas.White
	if selected {
		p.drawFocusRing(box, art.TileRadius)
		ink = art.Gold
	}
	p.Plate(box, art.TileRadius, art.Violet)
	p.Put(art.TileFace.Stamp(art.TileCode(item.Picture, item.Box.W), 100), pt(box.X, box.Y), canvas.White)

	// The first tile leads to versus, and is larger than the others.
	x := box.Centre().X
	if item.Picture == 0 {
		p.drawVersusMark(pt(box.X+222, box.Y+42), 0.36)
		p.Text(item.Label, pt(x, box.Bottom()-35), kit.Loud(kit.Large, ink))
		return
	}
	p.Text(item.Label, pt(x, box.Bottom()-24), kit.Fitted(kit.Loud(kit.Medium, ink), box.W-16))
}

// drawVersusMark draws "VS" on a burst that swells with the beat.
func (p *Painter) drawVersusMark(at canvas.Point, zoom float32) {
	zoom *= 1 + 0.05*(1-kit.EaseOut(kit.Fractional(p.Beat())))
	p.Stretch(art.Burst.Stamp(art.Gold.Hex(), 70), at, zoom/0.7, zoom/0.7, canvas.White)

	st := kit.Loud(kit.Grand, canvas.White)
	st.Zoom = 1.6 * zoom
	p.Text(p.Say(text.VS), at, st)
}
