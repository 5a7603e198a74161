package canvas

import "github.com/veandco/go-sdl2/sdl"

// leastCover is the area in pixels from which a fill is worth cutting out of what lies under it.
const leastCover = 8000

// Submit draws the frame. SDL batches the copies into a few calls to the driver.
func (c *Canvas) Submit() error {
	covers := c.covers
	c.tinted = quad{}
	for i := range c.quads {
		if len(covers) > 0 && covers[0] == i {
			covers = covers[1:]
		}
		if q := &c.quads[i]; q.ground {
			c.sendUncovered(*q, covers)
		} else {
			c.send(q)
		}
	}
	return c.err
}

// sendUncovered leaves out what later fills will hide. Without a GPU, every pixel counts.
func (c *Canvas) sendUncovered(q quad, covers []int) {
	for i, cover := range covers {
		over := c.quads[cover].to
		whole := q.to
		left := max(whole.X, over.X)
		top := max(whole.Y, over.Y)
		right := min(whole.X+whole.W, over.X+over.W)
		bottom := min(whole.Y+whole.H, over.Y+over.H)
		if left >= right || top >= bottom {
			continue
		}
		for _, rest := range [...]sdl.Rect{
			{X: whole.X, Y: whole.Y, W: whole.W, H: top - whole.Y}, {X: whole.X, Y: bottom, W: whole.W, H: whole.Y + whole.H - bottom},
			{X: whole.X, Y: top, W: left - whole.X, H: bottom - top}, {X: right, Y: top, W: whole.X + whole.W - right, H: bottom - top},
		} {
			if part := q; rest.W > 0 && rest.H > 0 {
				part.to = rest
				part.from = sdl.Rect{X: q.from.X + rest.X - whole.X, Y: q.from.Y + rest.Y - whole.Y, W: rest.W, H: rest.H}
				c.sendUncovered(part, covers[i+1:])
			}
		}
		return
	}
	c.send(&q)
}

func (c *Canvas) send(q *quad) {
	*c.from = q.from
	*c.to = q.to
	*c.pivot = q.pivot
	if q.page == nil {
		_ = c.renderer.SetDrawBlendMode([...]sdl.BlendMode{sdl.BLENDMODE_BLEND, sdl.BLENDMODE_NONE}[q.tint.A/255])
		_ = c.renderer.SetDrawColor(q.tint.R, q.tint.G, q.tint.B, q.tint.A)
		_ = c.renderer.FillRect(c.to)
		return
	}
	if q.page != c.tinted.page || q.tint != c.tinted.tint {
		c.tinted.page = q.page
		c.tinted.tint = q.tint
		_ = q.page.SetColorMod(q.tint.R, q.tint.G, q.tint.B)
		_ = q.page.SetAlphaMod(q.tint.A)
	}
	if q.turn != 0 {
		_ = c.renderer.CopyEx(q.page, c.from, c.to, float64(q.turn), c.pivot, sdl.FLIP_NONE)
	} else {
		_ = c.renderer.Copy(q.page, c.from, c.to)
	}
}
