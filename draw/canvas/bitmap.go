package canvas

import (
	"image"
	"image/color"

	"github.com/veandco/go-sdl2/sdl"
)

// A bitmap is baked art in memory, ready to upload.
type bitmap struct {
	pixels        []uint32 // ARGB
	width, height int32
	offset        sdl.Point // from the origin of a letter or a drawing to its top left corner
}

// newBitmap returns a transparent bitmap. It has an extra border of one pixel, which keeps a scaled sprite from
// showing its neighbour in the atlas.
func newBitmap(width, height int32) bitmap {
	return bitmap{pixels: make([]uint32, (width+2)*(height+2)), width: width, height: height}
}

// row returns one row of pixels, without the border.
func (b *bitmap) row(y int32) []uint32 {
	start := (y+1)*(b.width+2) + 1
	return b.pixels[start:][:b.width]
}

// trimmed copies a picture without its transparent margins, passing each pixel through convert. The pitch is the
// distance in pixels from one row of the picture to the next.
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

// unpremultiply undoes the multiplication of a pixel's colour by its alpha, because SDL blends with straight alpha.
func unpremultiply(p uint32) uint32 {
	alpha := p >> 24
	if alpha == 0 || alpha == 255 {
		return p
	}
	channel := func(shift uint32) uint32 {
		value := (p >> shift) & 0xff
		return min(value*255/alpha, 255) << shift
	}
	return alpha<<24 | channel(16) | channel(8) | channel(0)
}

// image places the bitmap in a square picture, with its origin in the middle.
func (b *bitmap) image(size int32) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, int(size), int(size)))
	left := int(size/2 + b.offset.X)
	top := int(size/2 + b.offset.Y)
	for y := range b.height {
		for x, p := range b.row(y) {
			pixel := color.NRGBA{R: uint8(p >> 16), G: uint8(p >> 8), B: uint8(p), A: uint8(p >> 24)}
			picture.SetNRGBA(left+x, top+int(y), pixel)
		}
	}
	return picture
}
