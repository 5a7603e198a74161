package canvas

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"
)

// The backdrop is baked and uploaded in this many horizontal strips, so that neither step takes much time or memory at
// once.
const stripCount = 12

// Backdrop fills the window with an opaque drawing, whose origin is the top left corner of the screen. Until the
// drawing is baked, the previous backdrop stays. If there is none, or if the art is nil, the plain colour shows.
func (c *Canvas) Backdrop(a *Art, code int32, plain, tint Colour) {
	if c.Spy.NoBackdrop {
		return
	}
	wanted := spriteKey{art: a, size: c.view.Cell, code: code}
	if wanted != c.backdrop && (a == nil || c.requestStrips(wanted)) {
		c.freeStrips(c.backdrop)
		c.backdrop = wanted
	}
	if c.backdrop.art == nil {
		c.add(quad{to: c.window, tint: plain})
		return
	}

	key := c.backdrop
	for key.strip = 1; key.strip <= stripCount; key.strip++ {
		s := c.sprite(key, c.stripArea(key.strip))
		to := sdl.Rect{Y: c.stripTop(key.strip), W: s.area.W, H: s.area.H}
		c.add(quad{page: s.page, from: s.area, to: to, tint: tint, cullable: true})
	}
}

// A Band is an upright part of the window between two slanted edges.
type Band struct {
	// Left and Right are the x of the edges, half way down the screen. They may lie far outside it.
	Left, Right float32
	Slant       float32 // how far the edges move to the right for each unit downwards
}

// BackdropBand shows a band of a second backdrop over the first, and reports whether that is baked yet. The band is
// opaque, so it costs no more than what it hides. Its edges are stepped, and should be covered with a line.
func (c *Canvas) BackdropBand(a *Art, code int32, band Band, tint Colour) (baked bool) {
	key := spriteKey{art: a, size: c.view.Cell, code: code}
	if c.Spy.NoBackdrop || !c.requestStrips(key) {
		return false
	}

	lean := round(max(band.Slant, -band.Slant) * float32(c.window.H))
	fillsWindow := c.view.X+c.pixels(band.Left)+lean <= 0 && c.view.X+c.pixels(band.Right)-lean >= c.window.W
	if fillsWindow && !c.rehearsing {
		// Nothing that the frame has so far would show.
		c.quads = c.quads[:0]
		c.covers = c.covers[:0]
	}

	for key.strip = 1; key.strip <= stripCount; key.strip++ {
		s := c.sprite(key, c.stripArea(key.strip))
		top := c.stripTop(key.strip)
		belowMiddle := float32(top + s.area.H/2 - c.window.H/2)
		shift := c.view.X + round(band.Slant*belowMiddle)
		left := max(c.pixels(band.Left)+shift, 0)
		right := min(c.pixels(band.Right)+shift, s.area.W)

		to := sdl.Rect{X: left, Y: top, W: right - left, H: s.area.H}
		from := sdl.Rect{X: s.area.X + left, Y: s.area.Y, W: to.W, H: to.H}
		index := len(c.quads)
		c.add(quad{page: s.page, from: from, to: to, tint: tint, cullable: true})
		if len(c.quads) > index {
			c.covers = append(c.covers, index)
		}
	}
	return true
}

// requestStrips asks for every strip of a backdrop, and reports whether all of them are baked.
func (c *Canvas) requestStrips(key spriteKey) bool {
	allBaked := true
	for key.strip = 1; key.strip <= stripCount; key.strip++ {
		s := c.sprite(key, c.stripArea(key.strip))
		if s.page == nil {
			allBaked = false
		}
	}
	return allBaked
}

func (c *Canvas) freeStrips(key spriteKey) {
	for key.strip = 1; key.strip <= stripCount; key.strip++ {
		c.atlas.free(key)
	}
}

// stripTop returns the row of the window at which a strip begins.
func (c *Canvas) stripTop(strip int32) int32 { return c.window.H * (strip - 1) / stripCount }

// stripArea returns the pixels that a strip covers, measured from the top left corner of the screen.
func (c *Canvas) stripArea(strip int32) image.Rectangle {
	top := c.stripTop(strip)
	bottom := max(c.stripTop(strip+1), top+1)
	inWindow := image.Rect(0, int(top), int(c.window.W), int(bottom))
	return inWindow.Sub(image.Pt(int(c.view.X), int(c.view.Y)))
}

// Showing reports whether the given backdrop is baked and on the screen.
func (c *Canvas) Showing(a *Art, code int32) bool {
	return c.backdrop.art == a && c.backdrop.code == code
}
