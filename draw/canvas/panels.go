package canvas

import (
	"cmp"
	"image"

	"github.com/veandco/go-sdl2/sdl"
)

// A rounded box of any size is cut from one small sprite, which is known as nine-slicing. The sprite's four corners are
// copied as they are, and the single row and column of pixels between them are stretched.

// A plain fill costs far less for each pixel than a stretched copy, but it breaks up SDL's batch of copies.
// minFillArea is the area in pixels above which the fill is the cheaper of the two.
const minFillArea = 2500

var boxArt = &Art{Paint: paintBox, Mask: true}

// RoundFill fills a box with round corners.
func (c *Canvas) RoundFill(r Rect, radius float32, tint Colour) {
	c.nineSlice(0, r, min(radius, r.W/2, r.H/2), tint)
}

// RoundEdge draws the outline of a box with round corners.
func (c *Canvas) RoundEdge(r Rect, radius, width float32, tint Colour) {
	c.nineSlice(max(c.pixels(width), 1), r, min(radius, r.W/2, r.H/2), tint)
}

// nineSlice draws a box with round corners. The rim is the width of its outline in pixels, or 0 to fill it.
func (c *Canvas) nineSlice(rim int32, r Rect, radius float32, tint Colour) {
	to := c.area(r)
	corner := max(min(c.pixels(radius)+1, to.W/2, to.H/2), 1)
	side := 2*corner + 1
	s := c.sprite(spriteKey{art: boxArt, size: side, code: rim | side<<16}, image.Rectangle{})
	if s.page == nil {
		return
	}

	// part adds one slice of the box. If page, the texture, is nil, the slice is a plain fill.
	part := func(page *sdl.Texture, x, y span) {
		c.add(quad{
			page: page,
			tint: tint,
			from: sdl.Rect{X: s.area.X + x.from, Y: s.area.Y + y.from, W: x.fromSize, H: y.fromSize},
			to:   sdl.Rect{X: to.X + x.to, Y: to.Y + y.to, W: x.toSize, H: y.toSize},
		})
	}
	// ends returns two spans of the given size, one at each end of a side of the box. The function after it, between,
	// returns the span that joins the side's corners.
	ends := func(length, size int32) [2]span {
		return [2]span{{0, size, 0, size}, {side - size, size, length - size, size}}
	}
	between := func(length int32) span { return span{corner, 1, corner, length - 2*corner} }

	sidePage := s.page
	depth := cmp.Or(rim, corner)
	if c.Offscreen() || depth*max(to.W, to.H) > minFillArea {
		sidePage = nil
	}

	// The middle of a filled box reaches from its left edge to its right.
	if rim == 0 {
		middle := between(to.H)
		if to.W*middle.toSize <= minFillArea {
			part(sidePage, span{corner, 1, 0, to.W}, middle)
		} else {
			part(nil, span{toSize: to.W}, middle)
		}
	}

	// Every box has a top and a bottom side. An outline also has a left and a right one.
	for i := range 2 {
		part(sidePage, between(to.W), ends(to.H, depth)[i])
		if rim > 0 {
			part(sidePage, ends(to.W, depth)[i], between(to.H))
		}
	}

	// The corners are always copied from the sprite.
	for _, y := range ends(to.H, corner) {
		for _, x := range ends(to.W, corner) {
			part(s.page, x, y)
		}
	}
}

// A span is a slice of a box along one axis: its start and size in the sprite, and its start and size in the box.
type span struct{ from, fromSize, to, toSize int32 }

// paintBox paints the sprite that boxes are cut from. The high half of the code is the length of the sprite's side, and
// the low half is the width of the box's outline, or 0 for a filled box. Both are in pixels.
func paintBox(p *Pen, code int32) {
	pixel := 100 / float32(code>>16)
	rim := float32(code&0xffff) * pixel
	radius := 50 - 1.5*pixel
	p.RoundBox(-50, -50, 50, 50, radius, White)
	if rim > 0 {
		p.RoundBox(rim-50, rim-50, 50-rim, 50-rim, max(radius-rim, 0), Black)
	}
}
