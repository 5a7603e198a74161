package canvas

import (
	"cmp"
	"image"
)

// This file gets each frame its sprites: from the atlas, or by an order to the baker.

const (
	// uploadPixels bounds what one frame takes from each of the baker's goroutines, at under a millisecond.
	uploadPixels = 1 << 18
	// tidyFrames is how long a new scene has to ask for the drawings that it keeps.
	tidyFrames = 30
)

// sprite returns a sprite, which has no page while it is being baked.
func (c *Canvas) sprite(key spriteKey, area image.Rectangle) *sprite {
	s := c.atlas.sprites[key]
	if s == nil || s.page == nil {
		s = c.obtain(s, key, area)
	}
	s.used = c.frame
	return s
}

func (c *Canvas) obtain(s *sprite, key spriteKey, area image.Rectangle) *sprite {
	ordered := s != nil
	if !ordered {
		s = &sprite{missed: -fadeInFrames}
		c.atlas.sprites[key] = s
	}
	waits := c.surface != nil || c.WaitForSprites && key.art.Draw == nil && !c.rehearsing || c.open == mostOrders
	if waits || !ordered {
		o := &order{key: key, area: area, edition: c.baker.edition.Load()}
		if key.art.Paint == nil && key.art.Draw == nil {
			o.letter = *c.fonts.letter(key.code)
		}
		if waits {
			c.baker.bake(o)
			c.accept(o)
		} else {
			c.open++
			c.baker.send(o)
		}
	}
	if !c.rehearsing {
		c.late++
		if !waits {
			s.missed = c.frame
		}
	}
	return s
}

// collect uploads what the baker has finished.
func (c *Canvas) collect() {
	for _, done := range [...]chan *order{c.baker.done, c.baker.drawn} {
		for pixels := 0; pixels < uploadPixels && len(done) > 0; c.open-- {
			o := <-done
			c.accept(o)
			pixels += max(len(o.bitmap.pixels), uploadPixels/32)
		}
	}
}

func (c *Canvas) accept(o *order) {
	s := c.atlas.sprites[o.key]
	if s == nil || s.page != nil || o.edition != c.baker.edition.Load() {
		return
	}
	if o.err == nil {
		o.err = c.atlas.upload(s, o.key, &o.bitmap)
	}
	if o.err != nil {
		delete(c.atlas.sprites, o.key) // so that a later frame tries again
	}
	c.err = cmp.Or(c.err, o.err)
}

// Rehearse has all that is drawn until it is called again with false baked, but not shown.
func (c *Canvas) Rehearse(on bool) { c.rehearsing = on }

// FreeUnused frees the drawings that the next few frames neither show nor rehearse.
func (c *Canvas) FreeUnused() { c.tidyFrom = c.frame }

// Late counts what this frame has drawn that was not baked yet.
func (c *Canvas) Late() int { return c.late }

// Baking reports whether any sprite is on order.
func (c *Canvas) Baking() bool { return c.open > 0 }
