package canvas

import (
	"image"
	"image/draw"

	"golang.org/x/image/vector"
)

// A Brush draws smooth shapes into memory, without SDL. It is a value: moving it, or confining it to a shape, returns
// another brush that draws into the same picture.
type Brush struct {
	sheet     *sheet
	transform transform
	clip      *image.Alpha      // the mask that confines drawing; nil for the whole picture
	dyes      map[Colour]Colour // Fill paints with the value wherever it is asked for the key
}

// A sheet is the picture that a brush draws into, together with the scratch memory that drawing needs.
type sheet struct {
	bounds   image.Rectangle
	pixels   []uint32 // ARGB, with premultiplied alpha
	filler   vector.Rasterizer
	coverage []uint8
}

func newSheet(bounds image.Rectangle) *sheet {
	size := bounds.Dx() * bounds.Dy()
	return &sheet{bounds: bounds, pixels: make([]uint32, size), coverage: make([]uint8, size)}
}

// At returns a brush whose origin is at the given point.
func (b Brush) At(x, y float32) Brush {
	b.transform = b.transform.moved(x, y)
	return b
}

// Turned returns a brush that is turned clockwise about its origin.
func (b Brush) Turned(degrees float32) Brush {
	b.transform = b.transform.turned(degrees)
	return b
}

// Stretched returns a brush that is scaled along each axis. A factor of -1 mirrors that axis.
func (b Brush) Stretched(x, y float32) Brush {
	b.transform = b.transform.scaled(x, y)
	return b
}

// Dyed returns a brush that fills with other colours: with a key's value in place of the key.
func (b Brush) Dyed(dyes map[Colour]Colour) Brush {
	b.dyes = dyes
	return b
}

// Scaled returns a brush that is scaled equally along both axes.
func (b Brush) Scaled(by float32) Brush { return b.Stretched(by, by) }

// Inside returns a brush that draws only within a shape.
func (b Brush) Inside(s Shape) Brush {
	mask := b.coverage(s)
	// The mask is copied because it lies in scratch memory, which the next shape would overwrite.
	mask.Pix = append([]uint8(nil), mask.Pix...)
	b.clip = mask
	return b
}

// Fill paints a shape.
func (b Brush) Fill(s Shape, c Colour) {
	if dye, dyed := b.dyes[c]; dyed {
		c = dye
	}
	b.paint(s, func(int) Colour { return c })
}

// Blend fills a shape with a vertical gradient, whose colours are spread evenly between two heights.
func (b Brush) Blend(s Shape, top, bottom float32, colours ...Colour) {
	topRow := b.transform.apply(Point{0, top}).Y
	bottomRow := b.transform.apply(Point{0, bottom}).Y
	b.paint(s, func(y int) Colour {
		at := Unit((float32(y)-topRow)/(bottomRow-topRow)) * float32(len(colours)-1)
		stop := min(int(at), len(colours)-2)
		return colours[stop].Mix(colours[stop+1], at-float32(stop))
	})
}

// Glow paints a light that fades out at the radius.
func (b Brush) Glow(x, y, radius float32, c Colour) {
	middle := b.transform.apply(Point{x, y})
	reach := radius * b.transform.right.distance(Point{})
	mask := b.coverage(Box(x-radius, y-radius, 2*radius, 2*radius, radius))
	for py := mask.Rect.Min.Y; py < mask.Rect.Max.Y; py++ {
		row := mask.Pix[mask.PixOffset(mask.Rect.Min.X, py):][:mask.Stride]
		for i, covered := range row {
			pixel := Point{float32(mask.Rect.Min.X + i), float32(py)}
			nearness := max(1-middle.distance(pixel)/reach, 0)
			row[i] = uint8(float32(covered) * nearness * (0.5 + 0.5*nearness))
		}
	}
	b.sheet.paint(mask, func(int) Colour { return c })
}

func (b Brush) paint(s Shape, rowColour func(y int) Colour) { b.sheet.paint(b.coverage(s), rowColour) }

// coverage returns a mask that says how much of each pixel lies inside both the shape and the brush's clip. The mask
// uses the sheet's scratch memory, so it is valid only until the next call.
func (b Brush) coverage(s Shape) *image.Alpha {
	s = s.mapped(b.transform.apply)
	limit := b.sheet.bounds
	if b.clip != nil {
		limit = b.clip.Rect
	}
	box := s.bounds()
	area := image.Rect(int(box.X)-1, int(box.Y)-1, int(box.Right())+2, int(box.Bottom())+2).Intersect(limit)

	mask := b.sheet.rasterise(s, area)
	if b.clip == nil {
		return mask
	}
	width := area.Dx()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := mask.Pix[mask.PixOffset(area.Min.X, y):][:width]
		for x, allowed := range b.clip.Pix[b.clip.PixOffset(area.Min.X, y):][:width] {
			row[x] = uint8((uint32(row[x]) + 1) * uint32(allowed) >> 8)
		}
	}
	return mask
}

// rasterise returns a mask that says how much of each pixel in an area the shape covers. The shape is in pixels.
func (s *sheet) rasterise(shape Shape, area image.Rectangle) *image.Alpha {
	w := area.Dx()
	h := area.Dy()
	mask := &image.Alpha{Pix: s.coverage[:w*h], Stride: w, Rect: image.Rect(0, 0, w, h)}
	if area.Empty() {
		return mask
	}

	s.filler.Reset(w, h)
	for _, outline := range shape.Moved(-float32(area.Min.X), -float32(area.Min.Y)) {
		for i, p := range crop(clockwise(outline), Rect{0, 0, float32(w), float32(h)}) {
			if i == 0 {
				s.filler.MoveTo(p.X, p.Y)
			} else {
				s.filler.LineTo(p.X, p.Y)
			}
		}
		s.filler.ClosePath()
	}

	s.filler.DrawOp = draw.Src
	s.filler.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = area
	return mask
}

// paint lays colour on the sheet through a mask. Each row of pixels may have a colour of its own.
func (s *sheet) paint(mask *image.Alpha, rowColour func(y int) Colour) {
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		c := rowColour(y)
		solid := c.argb() | 0xff<<24
		opacity := in256ths(c.A)

		start := (y-s.bounds.Min.Y)*s.bounds.Dx() + mask.Rect.Min.X - s.bounds.Min.X
		pixels := s.pixels[start:][:mask.Stride]
		for x, covered := range mask.Pix[mask.PixOffset(mask.Rect.Min.X, y):][:mask.Stride] {
			part := (in256ths(covered) * opacity) >> 8
			if part == 256 {
				pixels[x] = solid
			} else if part > 0 {
				pixels[x] = mixPixels(pixels[x], solid, part)
			}
		}
	}
}

// in256ths stretches the range 0 to 255 to the range 0 to 256, so that a shift can take the place of a division.
func in256ths(alpha uint8) uint32 { return uint32(alpha) + uint32(alpha)>>7 }

// mixPixels returns the pixel that lies part/256 of the way from a to b. It mixes two channels in each multiplication.
func mixPixels(a, b, part uint32) uint32 {
	const (
		evenBytes = 0x00ff00ff
		rounding  = 0x00800080
	)
	redBlue := (a&evenBytes)*(256-part) + (b&evenBytes)*part + rounding
	alphaGreen := (a>>8&evenBytes)*(256-part) + (b>>8&evenBytes)*part + rounding
	return (redBlue>>8)&evenBytes | alphaGreen&^evenBytes
}
