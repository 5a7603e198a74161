package art

import (
	"fmt"
	"iter"

	"rensa/draw/canvas"
)

// Short names for what nearly every line of a drawing needs.
type (
	brush  = canvas.Brush
	shape  = canvas.Shape
	colour = canvas.Colour
)

var (
	rgb, white              = canvas.RGB, canvas.White
	join, path, polygon     = canvas.Join, canvas.Path, canvas.Polygon
	circle, ellipse, arc    = canvas.Circle, canvas.Ellipse, canvas.Arc
	box, capsule, starShape = canvas.Box, canvas.Capsule, canvas.Star
	sides                   = [...]float32{-1, 1}
)

// The palette of every theme.
var (
	Ink    = rgb(0x2b1640) // never black
	Cream  = rgb(0xfff5dc)
	Gold   = rgb(0xffd23c)
	Pink   = rgb(0xff5d8f)
	Violet = rgb(0x4a30a8)
	Green  = rgb(0x3cd060)
	Danger = rgb(0xa81f48)
	Seats  = [2]colour{rgb(0x2fd4f2), rgb(0xff9330)}

	amber, coral, leaf, wood = rgb(0xf5a321), rgb(0xff5a68), rgb(0x74dc4a), rgb(0xb0724a)
	rose, water, frost       = rgb(0xff7f9a), rgb(0x9feaff), rgb(0xcfd6f6)
)

func drawing(x, y, w, h float32, draw func(brush, int32)) *canvas.Art {
	return &canvas.Art{Draw: draw, Bounds: canvas.Rect{X: x, Y: y, W: w, H: h}}
}

// dark is a colour in shadow, which leans to violet.
func dark(c colour) colour {
	return colour{R: uint8(float32(c.R) * 0.84), G: uint8(float32(c.G) * 0.7), B: uint8(float32(c.B) * 0.82), A: c.A}
}

// flat is a plain colour in an outline of ink.
func flat(b brush, s shape, c colour, outline float32) {
	if outline > 0 {
		b.Fill(s.Grown(outline), Ink)
	}
	b.Fill(s, c)
}

// shaded is flat with a shade of the given depth at the lower right. It returns a brush for the inside.
func shaded(b brush, s shape, c, shade colour, outline, depth float32) brush {
	flat(b, s, shade, outline)
	inside := b.Inside(s)
	inside.Fill(s.Moved(-0.55*depth, -depth), c)
	return inside
}

// solid is shaded with the colour's own shadow.
func solid(b brush, s shape, c colour, outline, depth float32) brush {
	return shaded(b, s, c, dark(c), outline, depth)
}

// line strokes a path in ink.
func line(b brush, along string, width float32) { b.Fill(path(along).Line(width), Ink) }

// rod strokes a path in a colour, with an outline.
func rod(b brush, along string, width float32, c colour) {
	line(b, along, width+7)
	b.Fill(path(along).Line(width), c)
}

func shine(b brush, x, y, rx, ry float32) {
	b.Fill(ellipse(x, y, rx, ry).Turned(-35), white.Fade(0.65))
}

func sparkle(x, y, r float32) shape {
	const k = 0.16
	return path(fmt.Sprint("M0 ", -r, " Q", k*r, -k*r, r, 0, k*r, k*r, 0, r, -k*r, k*r, -r, 0, -k*r, -k*r, 0, -r)).Moved(x, y)
}

// rays are so many wedges about a point, with gaps as wide.
func rays(x, y, reach float32, count int) (s shape) {
	for i := range count {
		from := float32(i) / float32(count)
		to := (float32(i) + 0.5) / float32(count)
		s = join(s, polygon(x, y, x+reach*canvas.Cos(from), y+reach*canvas.Sin(from), x+reach*canvas.Cos(to), y+reach*canvas.Sin(to)))
	}
	return s
}

// steps yields from, from + step... while they are less than to, each with its number.
func steps(from, to, step float32) iter.Seq2[int, float32] {
	return func(yield func(int, float32) bool) {
		for i, at := 0, from; at < to; i, at = i+1, at+step {
			if !yield(i, at) {
				return
			}
		}
	}
}

// scatter is a fixed number in a range for each item and each use of it.
func scatter(item, use int, low, high float32) float32 {
	return canvas.Lerp(low, high, canvas.Noise(item, use))
}
