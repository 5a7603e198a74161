package canvas

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"
)

// strips are the parts in which a backdrop is baked and uploaded, so that neither takes much at a time.
const strips = 12

// Backdrop fills the window with an opaque drawing, whose origin is the screen's corner.
// Until that is baked, the last one stays, or else the plain colour. The art may be nil.
func (c *Canvas) Backdrop(a *Art, code int32, plain, tint Colour) {
	if c.Spy.NoBackdrop {
		return
	}
	if wanted := (spriteKey{art: a, size: c.view.Cell, code: code}); wanted != c.backdrop && (a == nil || c.hasStrips(wanted)) {
		for old := c.backdrop; old.strip < strips; {
			old.strip++
			c.atlas.free(old)
		}
		c.backdrop = wanted
	}
	if c.backdrop.art == nil {
		c.add(quad{to: c.window, tint: plain})
		return
	}
	for key := c.backdrop; key.strip < strips; {
		key.strip++
		s := c.sprite(key, c.stripArea(key.strip))
		c.add(quad{page: s.page, from: s.area, to: sdl.Rect{Y: c.window.H * (key.strip - 1) / strips, W: s.area.W, H: s.area.H}, tint: tint, ground: true})
	}
}

func (c *Canvas) hasStrips(key spriteKey) bool {
	all := true
	for key.strip = 1; key.strip <= strips; key.strip++ {
		all = c.sprite(key, c.stripArea(key.strip)).page != nil && all
	}
	return all
}

func (c *Canvas) stripArea(strip int32) image.Rectangle {
	top := c.window.H * (strip - 1) / strips
	return image.Rect(0, int(top), int(c.window.W), int(max(c.window.H*strip/strips, top+1))).Sub(image.Pt(int(c.view.X), int(c.view.Y)))
}

// Showing reports whether the backdrop is the given one yet.
func (c *Canvas) Showing(a *Art, code int32) bool {
	return c.backdrop.art == a && c.backdrop.code == code
}
