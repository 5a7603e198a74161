package canvas

import (
	"github.com/veandco/go-sdl2/sdl"
)

// transparentKey is the colour that stands for transparency while a coloured sprite is painted. No art uses it.
var transparentKey = RGB(0x00ff01)

// The rasteriser bakes painted sprites. SDL_gfx paints with hard edges, so a sprite is painted several times too large
// and then averaged down, which smooths the edges.
type rasteriser struct {
	surface  *sdl.Surface
	renderer *sdl.Renderer
}

// bake paints a piece of art so that 100 of its units are size pixels.
func (r *rasteriser) bake(a *Art, code int32, size int32) (bitmap, error) {
	width, height := a.pixels(size)
	factor := oversampling(a, size)
	large := sdl.Rect{W: width * factor, H: height * factor}
	if err := r.growSurface(large.W, large.H); err != nil {
		return bitmap{}, err
	}

	background := transparentKey
	if a.Mask {
		background = Black
	}
	if err := r.surface.FillRect(&large, uint32(background.Hex())); err != nil {
		return bitmap{}, err
	}

	middle := Point{float32(large.W) / 2, float32(large.H) / 2}
	a.Paint(&Pen{Renderer: r.renderer, Origin: middle, Scale: float32(size*factor) / 100}, code)
	// Presenting makes SDL finish any drawing that it has queued.
	r.renderer.Present()

	baked := newBitmap(width, height)
	r.average(&baked, int(factor), a.Mask)
	return baked, nil
}

// oversampling returns how many times too large a sprite is painted.
func oversampling(a *Art, size int32) int32 {
	switch {
	case a.Soft:
		return 2
	case size > 96:
		return 3
	default:
		return 4
	}
}

// growSurface makes sure that the surface is at least of the given size.
func (r *rasteriser) growSurface(width, height int32) (err error) {
	if r.surface != nil {
		if width <= r.surface.W && height <= r.surface.H {
			return nil
		}
		width = max(width, r.surface.W)
		height = max(height, r.surface.H)
		r.close()
	}
	r.surface, r.renderer, err = openSoftware(width, height)
	return err
}

func (r *rasteriser) close() { closeSoftware(r.surface, r.renderer) }

// average shrinks the surface into the bitmap, making one pixel of each square of factor by factor samples. A mask
// comes out white, and as opaque as it was bright.
func (r *rasteriser) average(into *bitmap, factor int, mask bool) {
	pixels := surfacePixels(r.surface)
	pitch := int(r.surface.Pitch) / 4
	transparent := uint32(transparentKey.Hex())
	samples := uint32(factor * factor)

	for y := range int(into.height) {
		out := into.row(int32(y))
		for x := range out {
			// Red and blue are summed in the two halves of one number.
			var redBlue, green, covered uint32
			for row := range factor {
				for _, p := range pixels[(y*factor+row)*pitch+x*factor:][:factor] {
					p &= 0xffffff
					if p != transparent {
						redBlue += p & 0xff00ff
						green += (p >> 8) & 0xff
						covered++
					}
				}
			}

			if mask {
				out[x] = (green/samples)<<24 | 0xffffff
			} else if covered > 0 {
				alpha := 255 * covered / samples
				red := redBlue >> 16
				blue := redBlue & 0xffff
				out[x] = alpha<<24 | (red/covered)<<16 | (green/covered)<<8 | blue/covered
			}
		}
	}
}
