package canvas

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
)

// An Art is the recipe for a family of sprites. It has either Paint or Draw. The function is handed a code, which picks
// the colour or the variant in whatever way the art chooses. It runs on another goroutine and its result is kept, so it
// may depend on nothing but that code.
type Art struct {
	Paint  func(p *Pen, code int32)
	Mask   bool  // the sprite is painted in greys on black, and takes its colour from the tint that it is drawn with
	Soft   bool  // the sprite has no sharp edge, and so needs little oversampling
	Extent Point // the sprite's width and height in a pen's units; zero means 100 by 100

	Draw   func(b Brush, code int32)
	Bounds Rect // holds the whole drawing, in a brush's units from its origin
}

// isLetter reports whether the art's sprites come from the fonts.
func (a *Art) isLetter() bool { return a.Paint == nil && a.Draw == nil }

// pixels returns the size of a painted sprite when 100 units are size pixels.
func (a *Art) pixels(size int32) (width, height int32) {
	if a.Extent == (Point{}) {
		return size, size
	}
	// Both sides lose the same number of pixels, so that the sprite stays centred on one of the full size.
	trim := func(extent float32) int32 { return size - 2*int32(float32(size)*(100-extent)/200) }
	return trim(a.Extent.X), trim(a.Extent.Y)
}

// Picture bakes a drawing without a canvas. The image is size pixels square, and shows the 100 units about the origin.
func (a *Art) Picture(code, size int32) *image.NRGBA {
	b := a.bakeDrawing(code, size)
	return b.image(size)
}

// A Stamp is one variant of a piece of art at one size.
type Stamp struct {
	Art  *Art
	Code int32
	Size float32 // how long 100 of the art's units are on the screen
}

// Stamp returns one variant of the art at a size.
func (a *Art) Stamp(code int32, size float32) Stamp { return Stamp{a, code, size} }

func (c *Canvas) stamp(s Stamp) *sprite {
	return c.sprite(spriteKey{art: s.Art, size: max(c.pixels(s.Size), 2), code: s.Code}, image.Rectangle{})
}

// Ready reports whether a stamp can be drawn in this frame. If it cannot, it is baked for a later one.
func (c *Canvas) Ready(s Stamp) bool {
	if c.waitsFor(s.Art) {
		return true
	}
	wasRehearsing := c.rehearsing
	c.rehearsing = true
	sprite := c.stamp(s)
	c.rehearsing = wasRehearsing
	return sprite.page != nil
}

// Put draws a stamp, pixel for pixel, with its origin at a point.
func (c *Canvas) Put(s Stamp, at Point, tint Colour) { c.Stretch(s, at, 1, 1, tint) }

// Stretch draws a stamp with its width and height multiplied. That blurs it a little, so it suits things in motion.
func (c *Canvas) Stretch(s Stamp, at Point, wide, high float32, tint Colour) {
	c.Turn(s, at, wide, high, 0, tint)
}

// fadeInFrames is how long a drawing takes to fade in, if frames have had to go without it.
const fadeInFrames = 6

// Turn is like Stretch, but also turns the stamp clockwise about its origin. ClipTo does not crop a turned stamp.
func (c *Canvas) Turn(s Stamp, at Point, wide, high, degrees float32, tint Colour) {
	sprite := c.stamp(s)
	q := quad{page: sprite.page, from: sprite.area, tint: tint, degrees: degrees}
	q.to = sdl.Rect{W: round(float32(sprite.area.W) * wide), H: round(float32(sprite.area.H) * high)}

	if s.Art.Draw == nil {
		// A painted sprite has its origin in its middle. The small bias keeps half a pixel from rounding differently
		// in two neighbours.
		q.to.X = c.view.X + round(at.X*c.scale-float32(q.to.W)/2+0.01)
		q.to.Y = c.view.Y + round(at.Y*c.scale-float32(q.to.H)/2+0.01)
		q.pivot = sdl.Point{X: q.to.W / 2, Y: q.to.H / 2}
	} else {
		x, y := c.Pixel(at)
		q.pivot = sdl.Point{X: round(float32(-sprite.offset.X) * wide), Y: round(float32(-sprite.offset.Y) * high)}
		q.to.X = x - q.pivot.X
		q.to.Y = y - q.pivot.Y
		q.tint = tint.Fade(float32(c.frame-sprite.lastMissed) / fadeInFrames)
	}

	if !c.rehearsing && (c.Spy.Art == nil || c.Spy.Art(s, c.lens.place(q.to))) {
		c.add(q)
	}
}

// bakeStrip draws one strip of a backdrop, at the scale where a cell of a board is cellPixels wide.
func (a *Art) bakeStrip(code, cellPixels int32, strip image.Rectangle) bitmap {
	s := newSheet(strip)
	brush := Brush{sheet: s, transform: identity}
	a.Draw(brush.Scaled(float32(cellPixels)/logic.CellSize), code)
	return bitmap{pixels: s.pixels, width: int32(strip.Dx()), height: int32(strip.Dy())}
}

// bakeDrawing draws the art so that 100 of its units are size pixels.
func (a *Art) bakeDrawing(code, size int32) bitmap {
	scale := float32(size) / 100
	box := a.Bounds
	area := image.Rect(int(box.X*scale), int(box.Y*scale), int(box.Right()*scale), int(box.Bottom()*scale)).Inset(-1)

	s := newSheet(area)
	brush := Brush{sheet: s, transform: identity}
	a.Draw(brush.Scaled(scale), code)

	width := int32(area.Dx())
	b := trimmed(s.pixels, width, width, int32(area.Dy()), unpremultiply)
	b.offset.X += int32(area.Min.X)
	b.offset.Y += int32(area.Min.Y)
	return b
}
