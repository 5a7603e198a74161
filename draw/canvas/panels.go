package canvas

import (
	"cmp"
	"image"

	"github.com/veandco/go-sdl2/sdl"
)

// Rounded boxes of any size are cut from one small sprite: its corners as they
// are, and the pixel between them stretched.

// leastFill is the area in pixels from which a fill is worth its break.
const leastFill = 2500

var boxArt = &Art{Paint: paintBox, Mask: true}

// RoundFill fills a box with round corners.
func (c *Canvas) RoundFill(r Rect, radius float32, tint Colour) {
	c.nine(0, r, min(radius, r.W/2, r.H/2), tint)
}

// RoundEdge draws its outline.
func (c *Canvas) RoundEdge(r Rect, radius, width float32, tint Colour) {
	c.nine(max(c.pixels(width), 1), r, min(radius, r.W/2, r.H/2), tint)
}

// nine draws a box from its sprite. Its rim is in pixels; 0 fills it.
func (c *Canvas) nine(rim int32, r Rect, radius float32, tint Colour) {
	to := c.area(r)
	corner := max(min(c.pixels(radius)+1, to.W/2, to.H/2), 1)
	side := 2*corner + 1
	s := c.sprite(spriteKey{art: boxArt, size: side, code: rim | side<<16}, image.Rectangle{})
	if s.page == nil {
		return
	}
	part := func(page *sdl.Texture, x, y cut) {
		c.add(quad{
			page: page, tint: tint,
			from: sdl.Rect{X: s.area.X + x.from, Y: s.area.Y + y.from, W: x.fromSize, H: y.fromSize},
			to:   sdl.Rect{X: to.X + x.to, Y: to.Y + y.to, W: x.toSize, H: y.toSize},
		})
	}
	ends := func(length, size int32) [2]cut {
		return [2]cut{{0, size, 0, size}, {side - size, size, length - size, size}}
	}
	between := func(length int32) cut { return cut{corner, 1, corner, length - 2*corner} }

	// A plain fill costs far less for each pixel, but breaks up SDL's batch of copies.
	sides := s.page
	depth := cmp.Or(rim, corner)
	if c.Offscreen() || depth*max(to.W, to.H) > leastFill {
		sides = nil
	}
	if middle := between(to.H); rim == 0 && to.W*middle.toSize <= leastFill {
		part(sides, cut{corner, 1, 0, to.W}, middle)
	} else if rim == 0 {
		part(nil, cut{toSize: to.W}, between(to.H))
	}
	for i := range 2 {
		part(sides, between(to.W), ends(to.H, depth)[i])
		if rim > 0 {
			part(sides, ends(to.W, depth)[i], between(to.H))
		}
	}
	for i := range 4 {
		part(s.page, ends(to.W, corner)[i%2], ends(to.H, corner)[i/2])
	}
}

// cut is a part of a box along one axis: where it is in the sprite, and in the box.
type cut struct{ from, fromSize, to, toSize int32 }

func paintBox(p *Pen, code int32) {
	pixel := 100 / float32(code>>16)
	rim := float32(code&0xffff) * pixel
	radius := 50 - 1.5*pixel
	p.RoundBox(-50, -50, 50, 50, radius, White)
	if rim > 0 {
		p.RoundBox(rim-50, rim-50, 50-rim, 50-rim, max(radius-rim, 0), Black)
	}
}
