package screens

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// drawTitleScreen draws all but the items: the logo, two of the cast, and who holds which device.
func (p *Painter) drawTitleScreen(m *menu.Menu) {
	bounce := 0.012 * canvas.Cos(p.Beat()/2) * min(p.Beat(), 1)
	p.Stretch(art.Logo.Stamp(0, 94), pt(kit.Middle, 64), 1+bounce, 1-bounce, canvas.White)
	p.Plate(rect(kit.Middle-70, 232, 140, 34), 17, p.Theme.Button)
	p.Text(p.Say(text.Tagline), pt(kit.Middle, 249), style{Size: kit.Normal, Colour: p.Theme.OnButton, Align: canvas.Centre})
	for i := range m.Cards {
		card := &m.Cards[i]
		p.Character(card.Character, art.Idle, card.Seat, pt([...]float32{130, 1150}[card.Seat], 278), 84, -kit.LongAgo, canvas.White)
		box := rect([...]float32{18, 1054}[card.Seat], 617, 208, 58)
		p.Plate(box, 16, art.Seats[card.Seat])
		st := style{Size: kit.Small, Colour: art.Ink, Align: canvas.Centre, Fit: box.W - 16}
		p.Text(card.Title, box.Centre().Plus(0, -13), st)
		p.Text(card.Device, box.Centre().Plus(0, 13), st)
		note := style{Size: kit.Small, Colour: canvas.White, Outline: art.Ink, Align: float32(card.Seat), Fit: 300}
		p.Text(card.Note, pt([...]float32{14, 1266}[card.Seat], 701), note)
	}
}

func (p *Painter) drawTile(item *menu.Item, box canvas.Rect, selected bool) {
	ink := canvas.White
	if selected {
		p.FocusRing(box, art.TileRadius)
		ink = art.Gold
	}
	p.Plate(box, art.TileRadius, art.Violet)
	p.Put(art.TileFace.Stamp(art.TileCode(item.Picture, item.Box.W), 100), pt(box.X, box.Y), canvas.White)
	at := pt(box.Centre().X, box.Bottom()-24)
	st := kit.Loud(kit.Medium, ink)
	st.Fit = box.W - 16
	if item.Picture == 0 {
		at, st = pt(box.Centre().X, box.Bottom()-35), kit.Loud(kit.Large, ink)
		p.drawVersusMark(pt(box.X+222, box.Y+42), 0.36)
	}
	p.Text(item.Label, at, st)
}

func (p *Painter) drawVersusMark(at canvas.Point, zoom float32) {
	zoom *= 1 + 0.05*(1-kit.EaseOut(kit.Fractional(p.Beat())))
	p.Stretch(art.Burst.Stamp(art.Gold.Hex(), 70), at, zoom/0.7, zoom/0.7, canvas.White)
	st := kit.Loud(kit.Grand, canvas.White)
	st.Zoom = 1.6 * zoom
	p.Text(p.Say(text.VS), at, st)
}
