package kit

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic/menu"
)

// These are the sizes of text. They are few, so that few letters have to be baked.
const (
	Small  = canvas.Readable
	Normal = 24
	Medium = 30
	Large  = 40
	Grand  = 64
	Huge   = 124
)

// EdgeWidth is the width of the outline around panels, buttons and the frames of boards.
const EdgeWidth = 4

// Centred is the style of plain text about a point.
func Centred(size float32, c canvas.Colour) canvas.Style {
	return style{Size: size, Colour: c, Align: canvas.Centre}
}

// Loud is the style of centred text with an outline and a shadow, which can be read on any picture.
func Loud(size float32, c canvas.Colour) canvas.Style {
	return style{Size: size, Colour: c, Align: canvas.Centre, Outline: art.Ink, Drop: float32(int(size / 16))}
}

// Fitted returns a style that squeezes its text into a width.
func Fitted(st canvas.Style, width float32) canvas.Style {
	st.Fit = width
	return st
}

// Box converts one of a menu's boxes to a rectangle.
func Box(b menu.Box) canvas.Rect {
	return rect(float32(b.X), float32(b.Y), float32(b.W), float32(b.H))
}

// Plate draws a filled box with round corners, in the theme's outline.
func (k *Kit) Plate(r canvas.Rect, radius float32, fill canvas.Colour) {
	k.drawOutline(r, radius)
	k.RoundFill(r, radius, fill)
}

// Raised draws a box as Plate does, with a shade along its foot.
func (k *Kit) Raised(r canvas.Rect, radius float32, fill canvas.Colour) {
	const depth = 5
	k.drawOutline(r, radius)
	lip := min(r.H, 2*radius+depth)
	k.RoundFill(rect(r.X, r.Bottom()-lip, r.W, lip), radius, fill.Mix(art.Ink, 0.22))
	k.RoundFill(rect(r.X, r.Y, r.W, r.H-depth), radius, fill)
}

func (k *Kit) drawOutline(r canvas.Rect, radius float32) {
	k.RoundEdge(r.Grown(EdgeWidth), radius+EdgeWidth, EdgeWidth+1, k.Theme.Edge)
}

// FocusRing draws a ring around the button that the cursor is on.
func (k *Kit) FocusRing(plate canvas.Rect, radius float32) {
	const ring = 6
	tint := canvas.White
	if k.Theme.Plain {
		tint = k.Theme.Accent
	}
	k.RoundEdge(plate.Grown(EdgeWidth+ring+3), radius+EdgeWidth+ring+3, 4, art.Ink)
	k.RoundEdge(plate.Grown(EdgeWidth+ring), radius+EdgeWidth+ring, ring+1, tint)
}

// Ribbon draws words on a rounded box that is cut to their size. Long words shrink, but never below Small.
func (k *Kit) Ribbon(words string, at canvas.Point, size float32, fill canvas.Colour, zoom float32) {
	const widest = 250
	natural := k.Width(words, size)
	if size > Small {
		zoom = min(zoom, widest/natural)
	}
	st := Loud(size, canvas.White)
	st.Zoom = max(zoom, Small/size)
	st.Drop = 0

	width := natural*st.Zoom + 32
	height := max(1.3*size*st.Zoom, 32)
	k.Plate(rect(at.X-width/2, at.Y-height/2, width, height), 12, fill)
	k.Text(words, at, st)
}
