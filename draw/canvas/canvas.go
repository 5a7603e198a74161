// Package canvas draws art and text, and knows no game. Sprites are baked once,
// at the window's real size, into an atlas; a frame is then a few hundred copies from it.
package canvas

import (
	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
)

// quad is one rectangle of a frame: part of the atlas, or a plain fill.
type quad struct {
	page     *sdl.Texture // nil for a fill
	from, to sdl.Rect
	tint     Colour
	turn     float32   // in degrees
	pivot    sdl.Point // of that, from its corner
	ground   bool      // it is large, opaque and unscaled, so what is hidden of it is worth cutting out
}

// Canvas collects a frame as quads, in screen units, and then hands them to SDL.
// Collecting first means that a sprite baked half way through a frame is uploaded
// before any drawing, which would otherwise have to finish and be waited for.
type Canvas struct {
	Spy Spy
	// WaitForSprites has a frame wait for letters and painted sprites, where it would go without
	// them. Drawings are never waited for, unless the canvas is offscreen.
	WaitForSprites bool

	renderer *sdl.Renderer
	surface  *sdl.Surface // if it draws into memory
	backdrop spriteKey
	atlas    atlas
	baker    baker
	fonts    fontCache

	window sdl.Rect
	view   logic.Viewport
	scale  float32 // pixels for each unit of the screen
	clip   sdl.Rect
	quads  []quad
	covers []int // the fills among them that are ground
	err    error // the first in this frame

	frame, tidyFrom int32
	open, late      int // orders, and sprites of this frame
	rehearsing      bool

	// What is passed to SDL lives here, or it would be allocated for each call.
	from, to *sdl.Rect
	pivot    *sdl.Point
	tinted   quad // the last page and tint that SDL was given
}

// Spy hears of what is drawn, for tests. Art is left out if the spy returns false.
type Spy struct {
	Art        func(s Stamp, to sdl.Rect) bool
	Text       func(s string, box Rect, cut bool)
	Veil       func()
	NoBackdrop bool // leaves out the backdrop, which is slow to bake
}

// New returns a canvas for a renderer.
func New(renderer *sdl.Renderer) *Canvas {
	c := newCanvas(renderer)
	c.baker.start()
	return c
}

func newCanvas(renderer *sdl.Renderer) *Canvas {
	return &Canvas{renderer: renderer, atlas: atlas{renderer: renderer}, from: new(sdl.Rect), to: new(sdl.Rect), pivot: new(sdl.Point)}
}

// Begin starts a frame. The first one, and one after a reset, starts with no sprite.
func (c *Canvas) Begin(reset bool) (fresh bool) {
	c.quads = c.quads[:0]
	c.covers = c.covers[:0]
	c.late = 0
	c.err = nil
	c.frame = c.frame + 1
	fresh = reset || c.scale == 0
	if fresh {
		c.window.W, c.window.H, c.err = c.renderer.GetOutputSize()
		c.view = logic.Fit(c.window.W, c.window.H)
		c.scale = float32(c.view.Cell) / logic.CellSize
		c.atlas.reset(c.scale)
		c.baker.edition.Add(1)
		c.backdrop = spriteKey{}
	}
	c.collect()
	if c.frame == c.tidyFrom+tidyFrames {
		c.atlas.drop(c.tidyFrom)
	}
	c.Unclip()
	return fresh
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

// Pixel is where a point of the screen lies in the window.
func (c *Canvas) Pixel(p Point) (x, y int32) {
	return c.view.X + c.pixels(p.X), c.view.Y + c.pixels(p.Y)
}

// area rounds edges and not sizes, so that rectangles which touch still do.
func (c *Canvas) area(r Rect) sdl.Rect {
	left, top := c.Pixel(Point{r.X, r.Y})
	right, bottom := c.Pixel(Point{r.Right(), r.Bottom()})
	return sdl.Rect{X: left, Y: top, W: max(right-left, 1), H: max(bottom-top, 1)}
}

// Slide moves all that follows down, until it is called with 0.
func (c *Canvas) Slide(units float32) {
	c.view.Y = logic.Fit(c.window.W, c.window.H).Y + c.pixels(units)
}

// Offscreen reports whether it draws into memory, where every sprite is waited for.
func (c *Canvas) Offscreen() bool { return c.surface != nil }

// Sized reports whether a frame has begun, without which there is no pixel to snap to.
func (c *Canvas) Sized() bool { return c.scale != 0 }

// Snap returns the nearest length that is a whole number of pixels and no longer.
func (c *Canvas) Snap(units float32) float32 {
	return max(float32(int(units*c.scale+0.001)), 1) / c.scale
}

// Align moves a point onto a pixel's corner.
func (c *Canvas) Align(p Point) Point {
	return Point{float32(c.pixels(p.X)) / c.scale, float32(c.pixels(p.Y)) / c.scale}
}

// ClipTo keeps what follows inside a rectangle, until Unclip.
func (c *Canvas) ClipTo(r Rect) { c.clip = c.area(r) }

// Unclip lets drawing reach the whole window.
func (c *Canvas) Unclip() { c.clip = c.window }

// Fill draws a plain rectangle.
func (c *Canvas) Fill(r Rect, tint Colour) { c.add(quad{to: c.area(r), tint: tint}) }

// Veil dims all that has been drawn, also beyond the screen's edges.
func (c *Canvas) Veil(tint Colour) {
	c.add(quad{to: c.window, tint: tint})
	if c.Spy.Veil != nil {
		c.Spy.Veil()
	}
}

// add appends what the clip leaves of a quad.
func (c *Canvas) add(q quad) {
	left := max(q.to.X, c.clip.X)
	top := max(q.to.Y, c.clip.Y)
	w, h := min(q.to.X+q.to.W, c.clip.X+c.clip.W)-left, min(q.to.Y+q.to.H, c.clip.Y+c.clip.H)-top
	if w <= 0 || h <= 0 || q.tint.A == 0 || c.rehearsing {
		return
	}
	if q.turn == 0 && (w != q.to.W || h != q.to.H) {
		q.from = sdl.Rect{
			X: q.from.X + (left-q.to.X)*q.from.W/q.to.W, Y: q.from.Y + (top-q.to.Y)*q.from.H/q.to.H,
			W: max(w*q.from.W/q.to.W, 1), H: max(h*q.from.H/q.to.H, 1),
		}
		q.to = sdl.Rect{X: left, Y: top, W: w, H: h}
	}
	if q.page == nil && q.tint.A == 255 && q.to.W*q.to.H > leastCover {
		q.ground = true
		c.covers = append(c.covers, len(c.quads))
	}
	c.quads = append(c.quads, q)
}
