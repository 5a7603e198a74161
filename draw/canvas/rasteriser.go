package canvas

import (
	"github.com/veandco/go-sdl2/sdl"
)

// transparentKey is the colour that stands for nothing in a coloured sprite.
var transparentKey = RGB(0x00ff01)

// rasteriser bakes sprites: gfx draws them several times too large, with hard edges,
// and averaging the result down smooths them.
type rasteriser struct {
	surface  *sdl.Surface
	renderer *sdl.Renderer
}

// bake draws a piece of art whose 100 units are size pixels.
func (r *rasteriser) bake(a *Art, code int32, size int32) (bitmap, error) {
	width, height := a.pixels(size)
	over := int32(4)
	ground := transparentKey
	if a.Soft {
		over = 2
	} else if size > 96 {
		over = 3
	}
	if a.Mask {
		ground = Black
	}
	if err := r.fit(width*over, height*over); err != nil {
		return bitmap{}, err
	}
	if err := r.surface.FillRect(&sdl.Rect{W: width * over, H: height * over}, uint32(ground.Hex())); err != nil {
		return bitmap{}, err
	}
	a.Paint(&Pen{r.renderer, Point{float32(width*over) / 2, float32(height*over) / 2}, float32(size*over) / 100}, code)
	r.renderer.Present() // makes sure that nothing is still queued

	baked := newBitmap(width, height)
	r.average(&baked, int(over), a.Mask)
	return baked, nil
}

func (r *rasteriser) fit(width, height int32) (err error) {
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

// average shrinks the surface into the bitmap. A mask is white, and as opaque as
// it was bright.
func (r *rasteriser) average(into *bitmap, over int, mask bool) {
	pixels := words(r.surface)
	pitch := int(r.surface.Pitch) / 4
	nothing := uint32(transparentKey.Hex())
	samples := uint32(over * over)
	for y := range int(into.height) {
		out := into.row(int32(y))
		for x := range out {
			var redBlue, green, covered uint32
			for row := range over {
				for _, p := range pixels[(y*over+row)*pitch+x*over:][:over] {
					p &= 0xffffff
					if p != nothing {
						redBlue = redBlue + p&0xff00ff
						green = green + p>>8&0xff
						covered = covered + 1
					}
				}
			}
			if mask {
				out[x] = green/samples<<24 | 0xffffff
			} else if covered > 0 {
				out[x] = 255*covered/samples<<24 | redBlue>>16/covered<<16 | green/covered<<8 | redBlue&0xffff/covered
			}
		}
	}
}
