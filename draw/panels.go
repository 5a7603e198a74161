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

// nine draws the nine parts of a box. Its rim is in pixels; 0 fills it.
func (c *canvas) nine(id artID, rim int32, r rect, radius float32, tint colour) {
	to := c.area(r)
	corner := max(min(c.pixels(radius)+1, to.W/2, to.H/2), 1)
	side := 2*corner + 1
	s := c.sprite(spriteKey{id, uint16(side), rim | side<<16})
	from := [4]int32{0, corner, corner + 1, side}
	xs := [4]int32{to.X, to.X + corner, to.X + to.W - corner, to.X + to.W}
	ys := [4]int32{to.Y, to.Y + corner, to.Y + to.H - corner, to.Y + to.H}
	for row := range 3 {
		for column := range 3 {
			q := quad{
				page: s.page, tint: tint,
				from: sdl.Rect{X: s.area.X + from[column], Y: s.area.Y + from[row], W: from[column+1] - from[column], H: from[row+1] - from[row]},
				to:   sdl.Rect{X: xs[column], Y: ys[row], W: xs[column+1] - xs[column], H: ys[row+1] - ys[row]},
			}
			if row == 1 && column == 1 {
				if rim > 0 {
					continue
				}
				q.page = nil
			}
			c.add(q)
		}
	}
}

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
