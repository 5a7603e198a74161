// Package canvas draws art and text with SDL, and knows nothing of any game.
//
// An [Art] is a recipe for a picture. To bake it is to turn it into pixels, which is done once, at the window's real
// size and on another goroutine. The result is a sprite, which the atlas keeps in a texture. A frame is then a few
// hundred quads, each of which copies a sprite or fills a rectangle. There are three kinds of sprite:
//
//   - A painted sprite is made of the circles and polygons of a [Pen]. It is small and quick to bake.
//   - A drawing is made of the curves of a [Brush]. It may be large and slow to bake.
//   - A letter comes from the embedded fonts.
//
// Places are given on the screen, which is 1280 by 720 units whatever the window's size.
//
// Start with [Canvas.Begin], [Canvas.Put] and [Canvas.Submit], which make a frame. Then read supply.go, which gets a
// frame its sprites.
package canvas

import (
	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
)

// A quad is one rectangle of a frame: a copy of part of the atlas, or a plain fill.
type quad struct {
	page     *sdl.Texture // the texture to copy from; nil for a plain fill
	from, to sdl.Rect     // the rectangle in the texture, and the one in the window
	tint     Colour
	degrees  float32   // how far the quad is turned clockwise
	pivot    sdl.Point // the point that the quad turns about, from its top left corner
	cullable bool      // the quad is large, opaque and unscaled, so its hidden parts are worth leaving out
}

// A Canvas collects a frame as quads, and then hands them all to SDL. Because it collects first, a sprite that is baked
// half way through a frame is uploaded before SDL draws anything. Otherwise the upload would have to wait for SDL.
type Canvas struct {
	Spy Spy
	// WaitForSprites makes a frame wait for letters and painted sprites that are not baked yet, instead of leaving
	// them out. Drawings are never waited for, unless the canvas is offscreen.
	WaitForSprites bool

	renderer *sdl.Renderer
	surface  *sdl.Surface // nil unless the canvas is offscreen
	backdrop spriteKey    // the backdrop that is showing
	atlas    atlas
	baker    baker
	fonts    fontCache

	window sdl.Rect
	view   logic.Viewport // where the screen lies in the window
	scale  float32        // pixels for each unit of the screen
	clip   sdl.Rect
	lens   lens
	quads  []quad
	covers []int // the indexes in quads of the large opaque fills, which hide what lies under them
	err    error // the first error in this frame

	frame       int32 // counts the calls of Begin
	freeFrom    int32 // the frame in which FreeUnused was last called
	pendingJobs int   // how many jobs the baker has yet to hand back
	late        int   // how often this frame has drawn a sprite that was not baked yet
	rehearsing  bool  // what is drawn now is baked but not shown; see Rehearse

	// The arguments that SDL takes by pointer live here. As local variables they would be allocated for each call.
	from, to *sdl.Rect
	pivot    *sdl.Point

	lastTinted quad // holds the last texture and tint that SDL was given
}

// A Spy lets tests watch what is drawn. Any of its functions may be nil.
type Spy struct {
	Art        func(s Stamp, to sdl.Rect) bool    // returns false to leave the art out
	Text       func(s string, box Rect, cut bool) // cut is true if the text ends in an ellipsis
	Cover      func(Rect)                         // is told of each part of the screen that is hidden on purpose
	NoBackdrop bool                               // leaves out the backdrop, which is slow to bake
}

// New returns a canvas that draws with a window's renderer.
func New(renderer *sdl.Renderer) *Canvas {
	c := newCanvas(renderer)
	c.baker.start()
	return c
}

// roomForQuads is more quads than the busiest frame of play has, so that their list does not have to grow in one.
const roomForQuads = 4096

func newCanvas(renderer *sdl.Renderer) *Canvas {
	return &Canvas{
		renderer: renderer,
		atlas:    atlas{renderer: renderer},
		quads:    make([]quad, 0, roomForQuads),
		from:     new(sdl.Rect),
		to:       new(sdl.Rect),
		pivot:    new(sdl.Point),
	}
}

// Begin starts a frame. The caller sets reset when the window has been resized or has lost its textures. Begin reports
// whether the frame starts with no sprite baked, as the first frame does, and any after a reset.
func (c *Canvas) Begin(reset bool) (fresh bool) {
	c.quads = c.quads[:0]
	c.covers = c.covers[:0]
	c.late = 0
	c.err = nil
	c.frame++

	fresh = reset || !c.Sized()
	if fresh {
		c.fitWindow()
	}

	c.collect()
	if c.frame == c.freeFrom+graceFrames {
		c.atlas.freeUnusedSince(c.freeFrom)
	}
	c.Unclip()
	return fresh
}

// fitWindow measures the window, and forgets every sprite so that it will be baked again at the new scale.
func (c *Canvas) fitWindow() {
	c.window.W, c.window.H, c.err = c.renderer.GetOutputSize()
	c.view = logic.Fit(c.window.W, c.window.H)
	c.scale = float32(c.view.Cell) / logic.CellSize

	c.atlas.reset(c.scale)
	c.baker.generation.Add(1)
	c.backdrop = spriteKey{}
}

// Close frees the textures and the fonts. Call it before a window's renderer is destroyed.
func (c *Canvas) Close() {
	c.baker.close()
	c.atlas.reset(1)
	closeSoftware(c.surface, c.renderer)
}

// Counts says how many quads the frame has so far, and how many sprites there are.
func (c *Canvas) Counts() (quads, sprites int) { return len(c.quads), len(c.atlas.sprites) }

func (c *Canvas) pixels(units float32) int32 { return round(units * c.scale) }

// Pixel returns where a point of the screen lies in the window.
func (c *Canvas) Pixel(p Point) (x, y int32) {
	return c.view.X + c.pixels(p.X), c.view.Y + c.pixels(p.Y)
}

// area returns where a rectangle of the screen lies in the window. It rounds edges and not sizes, so that rectangles
// which touch on the screen still touch in the window.
func (c *Canvas) area(r Rect) sdl.Rect {
	left, top := c.Pixel(Point{r.X, r.Y})
	right, bottom := c.Pixel(Point{r.Right(), r.Bottom()})
	return sdl.Rect{X: left, Y: top, W: max(right-left, 1), H: max(bottom-top, 1)}
}

// Slide moves everything that is drawn after it down by a distance, until it is called with 0.
func (c *Canvas) Slide(units float32) {
	c.view.Y = logic.Fit(c.window.W, c.window.H).Y + c.pixels(units)
}

// Offscreen reports whether the canvas draws into memory. Such a canvas waits for every sprite.
func (c *Canvas) Offscreen() bool { return c.surface != nil }

// Sized reports whether the window has been measured, which the first Begin does. Snap and Align need that.
func (c *Canvas) Sized() bool { return c.scale != 0 }

// Snap rounds a length down to a whole number of pixels, but to no less than one.
func (c *Canvas) Snap(units float32) float32 {
	return max(float32(int(units*c.scale+0.001)), 1) / c.scale
}

// Align moves a point onto a pixel's corner.
func (c *Canvas) Align(p Point) Point {
	return Point{float32(c.pixels(p.X)) / c.scale, float32(c.pixels(p.Y)) / c.scale}
}

// ClipTo keeps everything that is drawn after it inside a rectangle, until Unclip.
func (c *Canvas) ClipTo(r Rect) { c.clip = c.area(r) }

// Unclip lets drawing reach the whole window.
func (c *Canvas) Unclip() { c.clip = c.window }

// Fill draws a plain rectangle.
func (c *Canvas) Fill(r Rect, tint Colour) { c.add(quad{to: c.area(r), tint: tint}) }

// Veil lays a translucent colour over the whole window, to dim all that has been drawn so far.
func (c *Canvas) Veil(tint Colour) {
	c.add(quad{to: c.window, tint: tint})
	c.Cover(Rect{W: logic.ScreenWidth, H: logic.ScreenHeight})
}

// Cover tells the spy that what has been drawn in a rectangle is about to be hidden on purpose. It draws nothing.
func (c *Canvas) Cover(r Rect) {
	if c.Spy.Cover != nil {
		c.Spy.Cover(r)
	}
}

// add clips a quad and appends it to the frame.
func (c *Canvas) add(q quad) {
	visible := intersection(q.to, c.clip)
	if visible.W <= 0 || visible.H <= 0 || q.tint.A == 0 || c.rehearsing {
		return
	}

	if q.degrees == 0 && visible != q.to {
		// The source is cropped in the same proportions as the destination.
		q.from = sdl.Rect{
			X: q.from.X + (visible.X-q.to.X)*q.from.W/q.to.W,
			Y: q.from.Y + (visible.Y-q.to.Y)*q.from.H/q.to.H,
			W: max(visible.W*q.from.W/q.to.W, 1),
			H: max(visible.H*q.from.H/q.to.H, 1),
		}
		q.to = visible
	}

	if c.lens.from != c.lens.to {
		c.lens.apply(&q)
	}

	opaqueFill := q.page == nil && q.tint.A == 255
	if opaqueFill && q.to.W*q.to.H > minCoverArea {
		q.cullable = true
		c.covers = append(c.covers, len(c.quads))
	}
	c.quads = append(c.quads, q)
}

// intersection returns the overlap of two rectangles. If there is none, its width or height is 0 or less.
func intersection(a, b sdl.Rect) sdl.Rect {
	left := max(a.X, b.X)
	top := max(a.Y, b.Y)
	return sdl.Rect{X: left, Y: top, W: min(a.X+a.W, b.X+b.W) - left, H: min(a.Y+a.H, b.Y+b.H) - top}
}
