package canvas

import (
	"image"
	"image/draw"

	"golang.org/x/image/vector"
)

// Brush draws smooth shapes, without SDL. It is a value: moving it, or confining it to
// a shape, gives another brush on the same sheet.
type Brush struct {
	sheet *sheet
	frame frame
	clip  *image.Alpha // nil for the whole sheet
}

// sheet is a picture being drawn, with the memory that drawing needs.
type sheet struct {
	bounds   image.Rectangle
	pixels   []uint32 // ARGB, multiplied by their alpha
	filler   vector.Rasterizer
	coverage []uint8
}

func newSheet(bounds image.Rectangle) *sheet {
	size := bounds.Dx() * bounds.Dy()
	return &sheet{bounds: bounds, pixels: make([]uint32, size), coverage: make([]uint8, size)}
}

// At moves the brush's origin.
func (b Brush) At(x, y float32) Brush { return Brush{b.sheet, b.frame.moved(x, y), b.clip} }

// Turned turns the brush clockwise about its origin.
func (b Brush) Turned(degrees float32) Brush { return Brush{b.sheet, b.frame.turned(degrees), b.clip} }

// Stretched scales each axis; -1 mirrors it.
func (b Brush) Stretched(x, y float32) Brush { return Brush{b.sheet, b.frame.scaled(x, y), b.clip} }

// Scaled scales both axes.
func (b Brush) Scaled(by float32) Brush { return b.Stretched(by, by) }

// Inside confines the brush to a shape.
func (b Brush) Inside(s Shape) Brush {
	mask := b.cover(s)
	mask.Pix = append([]uint8(nil), mask.Pix...)
	return Brush{b.sheet, b.frame, mask}
}

// Fill paints a shape.
func (b Brush) Fill(s Shape, c Colour) { b.paint(s, func(int) Colour { return c }) }

// Blend paints a shape with colours that run evenly from one height to another.
func (b Brush) Blend(s Shape, top, bottom float32, colours ...Colour) {
	top, bottom = b.frame.apply(Point{0, top}).Y, b.frame.apply(Point{0, bottom}).Y
	b.paint(s, func(y int) Colour {
		at := Unit((float32(y)-top)/(bottom-top)) * float32(len(colours)-1)
		stop := min(int(at), len(colours)-2)
		return colours[stop].Mix(colours[stop+1], at-float32(stop))
	})
}

// Glow paints a light that fades out at the radius.
func (b Brush) Glow(x, y, radius float32, c Colour) {
	middle := b.frame.apply(Point{x, y})
	reach := radius * b.frame.right.distance(Point{})
	mask := b.cover(Box(x-radius, y-radius, 2*radius, 2*radius, radius))
	for py := mask.Rect.Min.Y; py < mask.Rect.Max.Y; py++ {
		row := mask.Pix[mask.PixOffset(mask.Rect.Min.X, py):][:mask.Stride]
		for i, covered := range row {
			near := max(1-middle.distance(Point{float32(mask.Rect.Min.X + i), float32(py)})/reach, 0)
			row[i] = uint8(float32(covered) * near * (0.5 + 0.5*near))
		}
	}
	b.sheet.paint(mask, func(int) Colour { return c })
}

func (b Brush) paint(s Shape, ofRow func(y int) Colour) { b.sheet.paint(b.cover(s), ofRow) }

// cover says how much of each pixel lies in both the shape and the clip. It is good until the next call.
func (b Brush) cover(s Shape) *image.Alpha {
	s = s.mapped(b.frame.apply)
	box := s.bounds()
	limit := b.sheet.bounds
	if b.clip != nil {
		limit = b.clip.Rect
	}
	area := image.Rect(int(box.X)-1, int(box.Y)-1, int(box.Right())+2, int(box.Bottom())+2).Intersect(limit)
	w := area.Dx()
	h := area.Dy()
	mask := &image.Alpha{Pix: b.sheet.coverage[:w*h], Stride: w, Rect: image.Rect(0, 0, w, h)}
	if area.Empty() {
		return mask
	}
	filler := &b.sheet.filler
	filler.Reset(w, h)
	for _, outline := range s.Moved(-float32(area.Min.X), -float32(area.Min.Y)) {
		for i, p := range crop(clockwise(outline), Rect{0, 0, float32(w), float32(h)}) {
			if i == 0 {
				filler.MoveTo(p.X, p.Y)
			} else {
				filler.LineTo(p.X, p.Y)
			}
		}
		filler.ClosePath()
	}
	filler.DrawOp = draw.Src
	filler.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = area
	for y := area.Min.Y; b.clip != nil && y < area.Max.Y; y++ {
		row := mask.Pix[mask.PixOffset(area.Min.X, y):][:w]
		for x, allowed := range b.clip.Pix[b.clip.PixOffset(area.Min.X, y):][:w] {
			row[x] = uint8((uint32(row[x]) + 1) * uint32(allowed) >> 8)
		}
	}
	return mask
}

func (s *sheet) paint(mask *image.Alpha, ofRow func(y int) Colour) {
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		c := ofRow(y)
		solid := c.argb() | 0xff<<24
		opacity := uint32(c.A) + uint32(c.A)>>7
		pixels := s.pixels[(y-s.bounds.Min.Y)*s.bounds.Dx()+mask.Rect.Min.X-s.bounds.Min.X:][:mask.Stride]
		for x, covered := range mask.Pix[mask.PixOffset(mask.Rect.Min.X, y):][:mask.Stride] {
			if part := (uint32(covered) + uint32(covered)>>7) * opacity >> 8; part == 256 {
				pixels[x] = solid
			} else if part > 0 {
				pixels[x] = mixPixels(pixels[x], solid, part)
			}
		}
	}
}

// mixPixels goes so many 256ths of the way from a to b, two channels at a time.
func mixPixels(a, b, part uint32) uint32 {
	const evens, half = 0x00ff00ff, 0x00800080
	return ((a&evens)*(256-part)+(b&evens)*part+half)>>8&evens | ((a>>8&evens)*(256-part)+(b>>8&evens)*part+half)&^evens
}
