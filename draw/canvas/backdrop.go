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
