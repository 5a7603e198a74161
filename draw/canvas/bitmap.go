package canvas

import (
	"image"
	"image/color"

	"github.com/veandco/go-sdl2/sdl"
)

// bitmap is baked art, ready to upload.
type bitmap struct {
	pixels        []uint32 // ARGB
	width, height int32
	offset        sdl.Point // of its corner from its origin, for a letter or a drawing
}

// newBitmap is clear, with room for a border that keeps scaling from showing a neighbour in the atlas.
func newBitmap(width, height int32) bitmap {
	return bitmap{pixels: make([]uint32, (width+2)*(height+2)), width: width, height: height}
}

func (b *bitmap) row(y int32) []uint32 { return b.pixels[(y+1)*(b.width+2)+1:][:b.width] }

// trimmed copies the part of some rows of pixels that is not clear.
func trimmed(pixels []uint32, pitch, width, height int32, convert func(uint32) uint32) bitmap {
	left := width
	top := height
	right := int32(0)
	bottom := int32(0)
	for y := range height {
		for x, p := range pixels[y*pitch:][:width] {
			if p>>24 != 0 {
				left = min(left, int32(x))
				top = min(top, y)
				right = max(right, int32(x)+1)
				bottom = y + 1
			}
		}
	}
	b := newBitmap(max(right-left, 0), max(bottom-top, 0))
	b.offset = sdl.Point{X: left, Y: top}
	for y := range b.height {
		row := b.row(y)
		for x, p := range pixels[(top+y)*pitch+left:][:b.width] {
			row[x] = convert(p)
		}
	}
	return b
}

// straight undoes a pixel's multiplication by its alpha, as SDL's blending expects.
func straight(p uint32) uint32 {
	alpha := p >> 24
	if alpha == 0 || alpha == 255 {
		return p
	}
	channel := func(shift uint32) uint32 { return min(p>>shift&0xff*255/alpha, 255) << shift }
	return alpha<<24 | channel(16) | channel(8) | channel(0)
}

// image places the bitmap in a square picture, with its origin in the middle.
func (b *bitmap) image(size int32) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, int(size), int(size)))
	for y := range b.height {
		for x, p := range b.row(y) {
			picture.SetNRGBA(int(size/2+b.offset.X)+x, int(size/2+b.offset.Y+y), color.NRGBA{uint8(p >> 16), uint8(p >> 8), uint8(p), uint8(p >> 24)})
		}
	}
	return picture
}
