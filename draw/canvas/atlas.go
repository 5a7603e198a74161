package canvas

import (
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// spriteKey says everything about how a sprite looks.
type spriteKey struct {
	art   *Art
	size  int32 // in pixels
	code  int32 // a colour, a letter or a variant: whatever the art takes
	strip int32 // of the backdrop, from 1
}

// sprite is a place in a texture.
type sprite struct {
	page   *sdl.Texture // nil until it is baked
	area   sdl.Rect
	offset sdl.Point // of a letter or a drawing, from its origin
	alone  bool      // the texture is its own
	used   int32     // the last frame that asked for it
	missed int32     // and the last that had to go without
}

// atlas keeps baked sprites in static textures. Those come from pixels in memory
// and not from render targets, which Direct3D wipes on every resize. Small sprites
// share pages for good; a drawing has a texture to itself, and can be dropped.
type atlas struct {
	renderer *sdl.Renderer
	pageSize int32
	pages    []*sdl.Texture
	shelves  []shelf
	top      int32 // of what is free in the last page
	sprites  map[spriteKey]*sprite
}

// shelf is what is free of one row of a page.
type shelf struct {
	page *sdl.Texture
	sdl.Rect
}

// reset forgets every sprite. Pages grow with the window, to keep their number small.
func (a *atlas) reset(scale float32) {
	a.drop(1 << 30)
	for _, page := range a.pages {
		_ = page.Destroy()
	}
	*a = atlas{renderer: a.renderer, pageSize: 1024, sprites: map[spriteKey]*sprite{}}
	for float32(a.pageSize) < 700*scale {
		a.pageSize *= 2
	}
}

// drop frees the drawings that have not been asked for since a frame.
func (a *atlas) drop(since int32) {
	for key, s := range a.sprites {
		if s.used < since {
			a.free(key)
		}
	}
}

func (a *atlas) free(key spriteKey) {
	if s := a.sprites[key]; s != nil && s.alone {
		_ = s.page.Destroy()
		delete(a.sprites, key)
	}
}

// upload gives a sprite its bitmap.
func (a *atlas) upload(s *sprite, key spriteKey, b *bitmap) (err error) {
	place := sdl.Rect{W: b.width + 2, H: b.height + 2}
	var page *sdl.Texture
	switch {
	case key.strip > 0:
		place = sdl.Rect{W: b.width, H: b.height}
		page, err = newTexture(a.renderer, place.W, place.H, "nearest", sdl.BLENDMODE_NONE)
	case key.art.Draw != nil:
		page, err = newTexture(a.renderer, place.W, place.H, "linear", sdl.BLENDMODE_BLEND)
	default:
		page, err = a.allot(&place)
	}
	if err != nil {
		return err
	}
	border := (place.W - b.width) / 2
	s.page = page
	s.alone = key.art.Draw != nil
	s.offset = b.offset
	s.area = sdl.Rect{X: place.X + border, Y: place.Y + border, W: b.width, H: b.height}
	return page.Update(&place, unsafe.Pointer(&b.pixels[0]), int(4*place.W))
}

// allot finds a place on the lowest shelf that is about as high, or else begins a shelf or a page.
func (a *atlas) allot(place *sdl.Rect) (*sdl.Texture, error) {
	var best *shelf
	for i := range a.shelves {
		if s := &a.shelves[i]; place.W <= s.W && place.H <= s.H && 2*s.H <= 3*place.H+8 && (best == nil || s.H < best.H) {
			best = s
		}
	}
	if best == nil {
		height := place.H + place.H/16
		if len(a.pages) == 0 || a.top+height > a.pageSize {
			page, err := newTexture(a.renderer, a.pageSize, a.pageSize, "linear", sdl.BLENDMODE_BLEND)
			if err != nil {
				return nil, err
			}
			a.pages = append(a.pages, page)
			a.top = 0
		}
		a.shelves = append(a.shelves, shelf{a.pages[len(a.pages)-1], sdl.Rect{Y: a.top, W: a.pageSize, H: height}})
		best = &a.shelves[len(a.shelves)-1]
		a.top = a.top + height
	}
	place.X, place.Y = best.X, best.Y
	best.X, best.W = best.X+place.W, best.W-place.W
	return best.page, nil
}

// newTexture has the format that no renderer has to convert. Its scaling is
// "linear" or "nearest".
func newTexture(renderer *sdl.Renderer, w, h int32, scaling string, blending sdl.BlendMode) (*sdl.Texture, error) {
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, scaling)
	texture, err := renderer.CreateTexture(sdl.PIXELFORMAT_ARGB8888, sdl.TEXTUREACCESS_STATIC, w, h)
	if err != nil {
		return nil, err
	}
	return texture, texture.SetBlendMode(blending)
}

// words returns the pixels of a 32-bit surface.
func words(s *sdl.Surface) []uint32 { return unsafe.Slice((*uint32)(s.Data()), s.Pitch/4*s.H) }
