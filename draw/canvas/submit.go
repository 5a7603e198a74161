package canvas

import "github.com/veandco/go-sdl2/sdl"

// minCoverArea is the area in pixels above which an opaque fill is worth cutting out of whatever lies under it.
const minCoverArea = 8000

// Submit draws the frame, and returns the first error that arose while the frame was made. SDL batches the copies into
// a few calls to the driver.
func (c *Canvas) Submit() error {
	covers := c.covers
	c.lastTinted = quad{}
	for i := range c.quads {
		// Only the fills that come later can hide this quad.
		if len(covers) > 0 && covers[0] == i {
			covers = covers[1:]
		}
		if q := &c.quads[i]; q.cullable {
			c.sendUncovered(*q, covers)
		} else {
			c.send(q)
		}
	}
	return c.err
}

// sendUncovered hands SDL the parts of a quad that no later opaque fill will hide. The covers are the indexes of those
// fills. Without a GPU, every pixel takes time.
func (c *Canvas) sendUncovered(q quad, covers []int) {
	for i, cover := range covers {
		hidden := intersection(q.to, c.quads[cover].to)
		if hidden.W <= 0 || hidden.H <= 0 {
			continue
		}

		for _, rest := range around(hidden, q.to) {
			if rest.W <= 0 || rest.H <= 0 {
				continue
			}
			part := q
			part.to = rest
			part.from = sdl.Rect{X: q.from.X + rest.X - q.to.X, Y: q.from.Y + rest.Y - q.to.Y, W: rest.W, H: rest.H}
			c.sendUncovered(part, covers[i+1:])
		}
		return
	}
	c.send(&q)
}

// around returns the parts of a rectangle above, below, left and right of a hole in it. Any of them may be empty.
func around(hole, whole sdl.Rect) [4]sdl.Rect {
	right := hole.X + hole.W
	bottom := hole.Y + hole.H
	return [4]sdl.Rect{
		{X: whole.X, Y: whole.Y, W: whole.W, H: hole.Y - whole.Y},
		{X: whole.X, Y: bottom, W: whole.W, H: whole.Y + whole.H - bottom},
		{X: whole.X, Y: hole.Y, W: hole.X - whole.X, H: hole.H},
		{X: right, Y: hole.Y, W: whole.X + whole.W - right, H: hole.H},
	}
}

// send hands one quad to SDL.
func (c *Canvas) send(q *quad) {
	*c.from = q.from
	*c.to = q.to
	*c.pivot = q.pivot

	if q.page == nil {
		var blending sdl.BlendMode = sdl.BLENDMODE_BLEND
		if q.tint.A == 255 {
			blending = sdl.BLENDMODE_NONE
		}
		_ = c.renderer.SetDrawBlendMode(blending)
		_ = c.renderer.SetDrawColor(q.tint.R, q.tint.G, q.tint.B, q.tint.A)
		_ = c.renderer.FillRect(c.to)
		return
	}

	if q.page != c.lastTinted.page || q.tint != c.lastTinted.tint {
		c.lastTinted.page = q.page
		c.lastTinted.tint = q.tint
		_ = q.page.SetColorMod(q.tint.R, q.tint.G, q.tint.B)
		_ = q.page.SetAlphaMod(q.tint.A)
	}
	if q.degrees != 0 {
		_ = c.renderer.CopyEx(q.page, c.from, c.to, float64(q.degrees), c.pivot, sdl.FLIP_NONE)
	} else {
		_ = c.renderer.Copy(q.page, c.from, c.to)
	}
}
