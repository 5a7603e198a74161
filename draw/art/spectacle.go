package art

import (
	"rensa/draw/art/cast"
	"rensa/logic/appearance"
)

// A cut-in is the banner with a character's face that crosses a board during a long chain. Its origin is its middle.
const (
	CutInWidth  = 430
	CutInHeight = 124
)

// These drawings celebrate a chain or a result.
var (
	// Burst is a spiky badge to put a number on. Its code is its colour.
	Burst = drawing(-140, -130, 280, 260, func(b brush, tint int32) {
		b = b.Stretched(1, 0.92)
		flat(b, starShape(0, 0, 128, 14, 0.78), white, 5)
		c := rgb(tint)
		b.Blend(starShape(0, 0, 113, 14, 0.78), -80, 80, c.Mix(white, 0.25), c.Mix(dark(c), 0.8))
	})
	// Rays are beams of white light that fade out from the middle.
	Rays = drawing(-100, -100, 200, 200, func(b brush, _ int32) {
		b = b.Inside(rays(0, 0, 110, 12))
		b.Glow(0, 0, 100, white)
		b.Glow(0, 0, 100, white) // a second coat makes the beams brighter
	})
	// PopBadge is a small dark burst, 100 units across, for a number that stands over a field.
	PopBadge = drawing(-60, -60, 120, 120, func(b brush, _ int32) {
		flat(b, starShape(0, 0, 52, 11, 0.8), white, 3)
		b.Blend(starShape(0, 0, 45, 11, 0.8), -40, 40, rgb(0x6a3cd8), rgb(0x38207c))
	})
	// CutIn is a close-up of a character on a banner. Its code is made by CutInCode.
	CutIn = drawing(-CutInWidth/2, -CutInHeight/2, CutInWidth, CutInHeight, drawCutIn)
	// Podium is what a winner stands on. Its origin is the middle of its top.
	Podium = drawing(-200, -30, 400, 120, func(b brush, _ int32) {
		flat(b, join(box(-190, 0, 380, 56, 0), ellipse(0, 56, 190, 22)), amber, 5)
		b.Fill(box(-160, 14, 22, 50, 6), white.Fade(0.3))
		flat(b, ellipse(0, 0, 190, 22), Gold, 4)
		flat(b, starShape(0, 49, 20, 5, 0.55), Cream, 3)
	})
)

// CutInCode returns the code of a CutIn from that of its figure. The band has the seat's colour.
func CutInCode(figure int32, seat int, colourBlind bool) int32 {
	code := figure | int32(seat)<<cutInSeatShift
	if colourBlind {
		code |= cutInColourBlind
	}
	return code
}

// A CutIn's code has the figure's code in its low bits, and these above them.
const (
	cutInSeatShift   = 20
	cutInColourBlind = 1 << 24
)

// splitCutInCode is the inverse of CutInCode.
func splitCutInCode(code int32) (look cast.Look, band colour) {
	theme := NewTheme(appearance.Look{ColourBlind: code&cutInColourBlind != 0})
	seat := (code &^ cutInColourBlind) >> cutInSeatShift
	return cast.SplitFigureCode(code & (1<<cutInSeatShift - 1)), theme.SeatFills[seat]
}

func drawCutIn(b brush, code int32) {
	const w, h = CutInWidth / 2, CutInHeight / 2
	look, tint := splitCutInCode(code)
	b = look.Facing(b)

	// The banner is a slanted band in the seat's colour, edged with white and ink.
	b.Fill(polygon(-w, 16-h, w, -h, w, h-16, -w, h), Ink)
	b.Fill(polygon(-w, 20-h, w, 4-h, w, h-20, -w, h-4), white)
	band := polygon(-w, 24-h, w, 8-h, w, h-24, -w, h-8)
	b.Blend(band, -h, h, tint.Mix(white, 0.2), dark(tint))

	// Streaks suggest speed.
	b = b.Inside(band)
	for i := range 14 {
		x := scatter(i, 1, -w, w)
		y := scatter(i, 2, -h, h)
		b.Fill(capsule(x, y, 1, x+120, y-4, 3), white.Fade(0.55))
	}

	const zoom = 0.9
	look.DrawCloseUp(b.At(-124, 2).Scaled(zoom))
}

// These drawings float about a character: sweat in a panic, stars when it is hurt, sparks for a win and a cloud for a
// loss.
var (
	Sweat = drawing(-16, -20, 32, 36, func(b brush, _ int32) {
		flat(b, path("M0 -14 C12 2 9 10 0 10 C-9 10 -12 2 0 -14"), water, 3)
		b.Fill(ellipse(-2, 3, 2, 3), white)
	})
	GoldStar = drawing(-50, -50, 100, 100, func(b brush, _ int32) {
		shaded(b, starShape(0, 2, 41, 5, 0.55), Gold, amber, 8, 6)
	})
	Spark = drawing(-50, -50, 100, 100, func(b brush, _ int32) {
		flat(b, sparkle(0, 0, 42), white, 7)
	})
	RainCloud = drawing(-50, -40, 100, 70, func(b brush, _ int32) {
		puffs := join(circle(-24, 0, 16), circle(0, -9, 21), circle(24, 1, 15), box(-26, 0, 52, 16, 8))
		solid(b, puffs, rgb(0xa8a8d8), 4, 5)
	})
)
