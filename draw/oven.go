package draw

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"
)

// hole is the colour that stands for nothing in a coloured sprite.
var hole = rgb(0x00ff01)

// oven bakes sprites: gfx draws them several times too large, with hard edges,
// and averaging the result down smooths them.
type oven struct {
	surface  *sdl.Surface
	renderer *sdl.Renderer
}

// bake draws a piece of art whose 100 units are size pixels.
func (o *oven) bake(a *art, code int32, size int32) (*image.NRGBA, error) {
	width, height := a.pixels(size)
	over := choose[int32](a.soft, 2, choose[int32](size > 96, 3, 4))
	if err := o.fit(width*over, height*over); err != nil {
		return nil, err
	}
	ground := choose(a.mask, black, hole)
	if err := o.surface.FillRect(&sdl.Rect{W: width * over, H: height * over}, uint32(ground.hex())); err != nil {
		return nil, err
	}
	a.paint(&pen{o.renderer, point{float32(width*over) / 2, float32(height*over) / 2}, float32(size*over) / 100}, code)
	o.renderer.Present() // makes sure that nothing is still queued

	baked := image.NewNRGBA(image.Rect(0, 0, int(width), int(height)))
	o.average(baked, int(over), a.mask)
	return baked, nil
}

func (o *oven) fit(width, height int32) (err error) {
	if o.surface != nil {
		if width <= o.surface.W && height <= o.surface.H {
			return nil
		}
		width, height = max(width, o.surface.W), max(height, o.surface.H)
		o.close()
	}
	if o.surface, err = sdl.CreateRGBSurfaceWithFormat(0, width, height, 32, sdl.PIXELFORMAT_RGB888); err != nil {
		return err
	}
	o.renderer, err = sdl.CreateSoftwareRenderer(o.surface)
	return err
}

func (o *oven) close() {
	if o.renderer != nil {
		_ = o.renderer.Destroy()
	}
	if o.surface != nil {
		o.surface.Free()
	}
	*o = oven{}
}

// average shrinks the surface into the image. A mask is white, and as opaque as
// it was bright.
func (o *oven) average(into *image.NRGBA, over int, mask bool) {
	pixels, pitch := words(o.surface), int(o.surface.Pitch)/4
	nothing, samples := uint32(hole.hex()), uint32(over*over)
	for y := range into.Rect.Dy() {
		for x := range into.Rect.Dx() {
			var redBlue, green, covered uint32
			for row := range over {
				for _, p := range pixels[(y*over+row)*pitch+x*over:][:over] {
					if p &= 0xffffff; p != nothing {
						redBlue, green, covered = redBlue+p&0xff00ff, green+p>>8&0xff, covered+1
					}
				}
			}
			out := into.Pix[y*into.Stride+4*x:][:4]
			if mask {
				out[0], out[1], out[2], out[3] = 255, 255, 255, uint8(green/samples)
			} else if covered > 0 {
				out[0], out[1], out[2], out[3] = uint8(redBlue>>16/covered), uint8(green/covered), uint8(redBlue&0xffff/covered), uint8(255*covered/samples)
			}
		}
	}
}
