package draw

import "github.com/veandco/go-sdl2/sdl"

// Rounded boxes of any size are cut from one small sprite: its corners as they
// are, and the pixel between them stretched.

// glowReach is how far a glow spreads.
const glowReach = 22

func (c *canvas) roundFill(r rect, radius float32, tint colour) {
	c.nine(boxArt, 0, r, min(radius, r.w/2, r.h/2), tint)
}

func (c *canvas) roundEdge(r rect, radius, width float32, tint colour) {
	c.nine(boxArt, max(c.pixels(width), 1), r, radius, tint)
}

// glow lights the outside of a box.
func (c *canvas) glow(r rect, radius float32, tint colour) {
	c.nine(glowArt, c.pixels(glowReach), r.grown(glowReach), radius+glowReach, tint)
}

// panel is a filled box with an edge.
func (c *canvas) panel(r rect, radius float32, fill, edge colour) {
	c.roundFill(r, radius, fill)
	c.roundEdge(r, radius, 2, edge)
}

// nine draws a box from its sprite. Its rim is in pixels; 0 fills it.
func (c *canvas) nine(id artID, rim int32, r rect, radius float32, tint colour) {
	to := c.area(r)
	corner := max(min(c.pixels(radius)+1, to.W/2, to.H/2), 1)
	side := 2*corner + 1
	s := c.sprite(spriteKey{id, uint16(side), rim | side<<16})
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

	if rim == 0 {
		part(nil, cut{toSize: to.W}, between(to.H))
	}
	// Straight sides are plain fills where they can be, which cost far less.
	page, depth := choose(id == glowArt, s.page, nil), choose(rim == 0, corner, rim)
	for i := range 2 {
		part(page, between(to.W), ends(to.H, depth)[i])
		if rim > 0 {
			part(page, ends(to.W, depth)[i], between(to.H))
		}
	}
	for i := range 4 {
		part(s.page, ends(to.W, corner)[i%2], ends(to.H, corner)[i/2])
	}
}

// cut is a part of a box along one axis: where it is in the sprite, and in the box.
type cut struct{ from, fromSize, to, toSize int32 }

// boxMeasures returns a box sprite's rim and corner radius in a pen's units.
func boxMeasures(code int32) (rim, radius float32) {
	pixel := 100 / float32(code>>16)
	return float32(code&0xffff) * pixel, 50 - 1.5*pixel
}

func paintBox(p *pen, code int32) {
	rim, radius := boxMeasures(code)
	p.roundBox(-50, -50, 50, 50, radius, white)
	if rim > 0 {
		p.roundBox(rim-50, rim-50, 50-rim, 50-rim, max(radius-rim, 0), black)
	}
}

func paintGlow(p *pen, code int32) {
	const steps = 32
	reach, radius := boxMeasures(code)
	for step := range steps + 1 {
		part := float32(step) / steps
		in := reach * part
		p.roundBox(in-50, in-50, 50-in, 50-in, radius-in, choose(step == steps, black, grey(part*part*part)))
	}
}
