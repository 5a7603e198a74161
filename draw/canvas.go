package draw

import (
	"cmp"
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
)

// quad is one rectangle of a frame: part of the atlas, or a plain fill.
type quad struct {
	page     *sdl.Texture // nil for a fill
	from, to sdl.Rect
	tint     colour
}

// canvas collects a frame as quads, in screen units, and then hands them to SDL.
// Collecting first means that a sprite baked half way through a frame is uploaded
// before any drawing, which would otherwise have to finish and be waited for.
type canvas struct {
	renderer *sdl.Renderer
	atlas    atlas
	oven     oven
	letters  typeCase

	window sdl.Rect
	view   logic.Viewport
	scale  float32 // pixels for each unit of the screen
	clip   sdl.Rect
	quads  []quad
	baked  int   // sprites, in this frame
	err    error // the first in this frame

	// What is passed to SDL lives here, or it would be allocated for each call.
	from, to *sdl.Rect
	// spy, if set, hears of every piece of art and text. Tests use it.
	spy *spy
}

type spy struct {
	art  func(key spriteKey, to sdl.Rect)
	text func(s string, box rect, cut bool)
}

func newCanvas(renderer *sdl.Renderer) canvas {
	return canvas{renderer: renderer, atlas: atlas{renderer: renderer}, quads: make([]quad, 0, 4096), from: new(sdl.Rect), to: new(sdl.Rect)}
}

// begin starts a frame. The first one, and one after a reset, starts from nothing.
func (c *canvas) begin(reset bool) {
	c.quads, c.baked, c.err = c.quads[:0], 0, nil
	if reset || c.scale == 0 {
		c.window.W, c.window.H, c.err = c.renderer.GetOutputSize()
		c.view = logic.Fit(c.window.W, c.window.H)
		c.scale = float32(c.view.Cell) / logic.CellSize
		c.atlas.reset(c.scale)
		c.letters.closeSizes()
	}
	c.unclip()
}

func (c *canvas) close() {
	c.atlas.reset(1)
	c.oven.close()
	c.letters.close()
}

// submit draws the frame. SDL batches the copies into a few calls to the driver.
func (c *canvas) submit() {
	var page *sdl.Texture
	var tint colour
	for i := range c.quads {
		q := &c.quads[i]
		*c.from, *c.to = q.from, q.to
		if q.page == nil {
			// A software driver can skip all that lies under an opaque fill.
			_ = c.renderer.SetDrawBlendMode(choose[sdl.BlendMode](q.tint.A == 255, sdl.BLENDMODE_NONE, sdl.BLENDMODE_BLEND))
			_ = c.renderer.SetDrawColor(q.tint.R, q.tint.G, q.tint.B, q.tint.A)
			_ = c.renderer.FillRect(c.to)
			continue
		}
		if q.page != page || q.tint != tint {
			page, tint = q.page, q.tint
			_ = page.SetColorMod(tint.R, tint.G, tint.B)
			_ = page.SetAlphaMod(tint.A)
		}
		_ = c.renderer.Copy(page, c.from, c.to)
	}
}

func (c *canvas) pixels(units float32) int32 { return round(units * c.scale) }

func (c *canvas) pixel(p point) (x, y int32) {
	return c.view.X + c.pixels(p.x), c.view.Y + c.pixels(p.y)
}

// area rounds edges and not sizes, so that rectangles which touch still do.
func (c *canvas) area(r rect) sdl.Rect {
	left, top := c.pixel(point{r.x, r.y})
	right, bottom := c.pixel(point{r.right(), r.bottom()})
	return sdl.Rect{X: left, Y: top, W: max(right-left, 1), H: max(bottom-top, 1)}
}

// snap returns the nearest length that is a whole number of pixels and no longer.
func (c *canvas) snap(units float32) float32 {
	return max(float32(int(units*c.scale+0.001)), 1) / c.scale
}

// align moves a point onto a pixel's corner.
func (c *canvas) align(p point) point {
	return point{float32(c.pixels(p.x)) / c.scale, float32(c.pixels(p.y)) / c.scale}
}

func (c *canvas) clipTo(r rect) { c.clip = c.area(r) }
func (c *canvas) unclip()       { c.clip = c.window }

func (c *canvas) fill(r rect, tint colour) { c.add(quad{to: c.area(r), tint: tint}) }

// add appends what the clip leaves of a quad.
func (c *canvas) add(q quad) {
	left, top := max(q.to.X, c.clip.X), max(q.to.Y, c.clip.Y)
	w, h := min(q.to.X+q.to.W, c.clip.X+c.clip.W)-left, min(q.to.Y+q.to.H, c.clip.Y+c.clip.H)-top
	if w <= 0 || h <= 0 || q.tint.A == 0 {
		return
	}
	if w != q.to.W || h != q.to.H {
		q.from = sdl.Rect{
			X: q.from.X + (left-q.to.X)*q.from.W/q.to.W, Y: q.from.Y + (top-q.to.Y)*q.from.H/q.to.H,
			W: max(w*q.from.W/q.to.W, 1), H: max(h*q.from.H/q.to.H, 1),
		}
		q.to = sdl.Rect{X: left, Y: top, W: w, H: h}
	}
	c.quads = append(c.quads, q)
}

// sprite returns a sprite, baking it on first use. After a failure it is blank.
func (c *canvas) sprite(key spriteKey) *sprite {
	if s := c.atlas.sprites[key]; s != nil {
		return s
	}
	c.baked++
	var picture *image.NRGBA
	var offset sdl.Point
	var err error
	if key.art == letterArt || key.art == outlineArt {
		picture, offset, err = c.letters.render(key)
	} else {
		picture, err = c.oven.bake(&arts[key.art], key.code, int32(key.size))
	}
	var s *sprite
	if err == nil {
		s, err = c.atlas.add(key, picture, offset)
	}
	c.err = cmp.Or(c.err, err)
	return cmp.Or(s, &sprite{})
}

// stamp is a piece of art at a size on the screen.
type stamp struct {
	art  artID
	code int32
	size float32
}

func (c *canvas) key(s stamp) spriteKey {
	return spriteKey{s.art, uint16(max(c.pixels(s.size), 2)), s.code}
}

// put draws a stamp, pixel for pixel, with its middle at a point.
func (c *canvas) put(s stamp, at point, tint colour) { c.stretch(s, at, 1, 1, tint) }

// stretch draws a stamp scaled, which is softer, and so is for things in motion.
func (c *canvas) stretch(s stamp, at point, wide, high float32, tint colour) {
	key := c.key(s)
	sprite := c.sprite(key)
	to := sdl.Rect{W: round(float32(sprite.area.W) * wide), H: round(float32(sprite.area.H) * high)}
	// The small bias keeps a half pixel from rounding differently in two neighbours.
	to.X = c.view.X + round(at.x*c.scale-float32(to.W)/2+0.01)
	to.Y = c.view.Y + round(at.y*c.scale-float32(to.H)/2+0.01)
	c.add(quad{sprite.page, sprite.area, to, tint})
	if c.spy != nil && c.spy.art != nil {
		c.spy.art(key, to)
	}
}
