package canvas

import (
	"math"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// spriteKey identifies a sprite. Two sprites with the same key look the same.
type spriteKey struct {
	art   *Art
	size  int32 // in pixels
	code  int32 // a colour, a letter or a variant: whatever the art takes
	strip int32 // which strip of the backdrop, counted from 1; 0 for any other sprite
}

// A sprite is the place in a texture where a piece of art has been baked.
type sprite struct {
	page        *sdl.Texture // the texture that holds the sprite; nil until the sprite is baked
	area        sdl.Rect
	offset      sdl.Point // from the origin of a letter or a drawing to its top left corner
	ownsTexture bool      // no other sprite shares the texture
	lastUsed    int32     // the last frame that asked for the sprite
	lastMissed  int32     // the last frame that asked for the sprite before it was baked
}

// The atlas keeps baked sprites in textures, which are called pages. Pages are filled from pixels in memory and are
// not render targets, because Direct3D wipes those on every resize. Letters and painted sprites share pages until the
// next reset. A drawing has a page to itself, so it can be freed.
type atlas struct {
	renderer *sdl.Renderer
	pageSize int32
	pages    []*sdl.Texture
	shelves  []shelf
	top      int32 // where the free space of the last page begins
	sprites  map[spriteKey]*sprite
}

// A shelf is the free part of one row of sprites in a page.
type shelf struct {
	page *sdl.Texture
	sdl.Rect
}

// reset forgets every sprite. Pages grow with the window, to keep their number small.
func (a *atlas) reset(scale float32) {
	a.freeUnusedSince(math.MaxInt32)
	for _, page := range a.pages {
		_ = page.Destroy()
	}
	*a = atlas{renderer: a.renderer, pageSize: 1024, sprites: map[spriteKey]*sprite{}}
	for float32(a.pageSize) < 700*scale {
		a.pageSize *= 2
	}
}

// freeUnusedSince frees the drawings that were last asked for before the given frame.
func (a *atlas) freeUnusedSince(frame int32) {
	for key, s := range a.sprites {
		if s.lastUsed < frame {
			a.free(key)
		}
	}
}

// free forgets a sprite that has its own texture. A sprite that shares its texture stays.
func (a *atlas) free(key spriteKey) {
	if s := a.sprites[key]; s != nil && s.ownsTexture {
		_ = s.page.Destroy()
		delete(a.sprites, key)
	}
}

// upload copies a bitmap into a texture, and points the sprite at it.
func (a *atlas) upload(s *sprite, key spriteKey, b *bitmap) (err error) {
	place := sdl.Rect{W: b.width + 2, H: b.height + 2} // with the bitmap's border
	var page *sdl.Texture
	switch {
	case key.strip > 0:
		// A strip of the backdrop is opaque and is never scaled, so it has no border.
		place = sdl.Rect{W: b.width, H: b.height}
		page, err = newTexture(a.renderer, place.W, place.H, "nearest", sdl.BLENDMODE_NONE)
	case key.art.Draw != nil:
		page, err = newTexture(a.renderer, place.W, place.H, "linear", sdl.BLENDMODE_BLEND)
	default:
		page, err = a.allocate(&place)
	}
	if err != nil {
		return err
	}

	border := (place.W - b.width) / 2
	s.page = page
	s.ownsTexture = key.art.Draw != nil
	s.offset = b.offset
	s.area = sdl.Rect{X: place.X + border, Y: place.Y + border, W: b.width, H: b.height}
	return page.Update(&place, unsafe.Pointer(&b.pixels[0]), int(4*place.W))
}

// allocate finds room in a shared page for a rectangle of the given size, and sets the rectangle's position.
func (a *atlas) allocate(place *sdl.Rect) (*sdl.Texture, error) {
	best := a.bestShelf(place.W, place.H)
	if best == nil {
		// The new row of sprites gets some spare height, so that slightly taller sprites can use it too.
		if err := a.addShelf(place.H + place.H/16); err != nil {
			return nil, err
		}
		best = &a.shelves[len(a.shelves)-1]
	}

	place.X, place.Y = best.X, best.Y
	best.X += place.W
	best.W -= place.W
	return best.page, nil
}

// bestShelf returns the least tall of the atlas's rows that has room for a sprite and is not much taller than it. It
// returns nil if there is none.
func (a *atlas) bestShelf(width, height int32) *shelf {
	var best *shelf
	for i := range a.shelves {
		s := &a.shelves[i]
		fits := width <= s.W && height <= s.H
		snug := 2*s.H <= 3*height+8
		if fits && snug && (best == nil || s.H < best.H) {
			best = s
		}
	}
	return best
}

// addShelf begins a row in the last page, or in a new page if that one is full.
func (a *atlas) addShelf(height int32) error {
	if len(a.pages) == 0 || a.top+height > a.pageSize {
		page, err := newTexture(a.renderer, a.pageSize, a.pageSize, "linear", sdl.BLENDMODE_BLEND)
		if err != nil {
			return err
		}
		a.pages = append(a.pages, page)
		a.top = 0
	}

	page := a.pages[len(a.pages)-1]
	a.shelves = append(a.shelves, shelf{page, sdl.Rect{Y: a.top, W: a.pageSize, H: height}})
	a.top += height
	return nil
}

// newTexture makes a texture in the pixel format that no renderer has to convert. The scaling is "linear" or "nearest".
func newTexture(renderer *sdl.Renderer, w, h int32, scaling string, blending sdl.BlendMode) (*sdl.Texture, error) {
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, scaling)
	texture, err := renderer.CreateTexture(sdl.PIXELFORMAT_ARGB8888, sdl.TEXTUREACCESS_STATIC, w, h)
	if err != nil {
		return nil, err
	}
	return texture, texture.SetBlendMode(blending)
}

// surfacePixels returns the pixels of a 32-bit surface, without copying them.
func surfacePixels(s *sdl.Surface) []uint32 { return unsafe.Slice((*uint32)(s.Data()), s.Pitch/4*s.H) }
