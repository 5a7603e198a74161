package art

import (
	"fmt"
	"iter"

	"rensa/draw/canvas"
	"rensa/logic"
)

// These are short names for what nearly every line of a drawing needs.
type (
	brush  = canvas.Brush
	shape  = canvas.Shape
	colour = canvas.Colour
)

var (
	rgb       = canvas.RGB
	white     = canvas.White
	join      = canvas.Join
	path      = canvas.Path
	polygon   = canvas.Polygon
	circle    = canvas.Circle
	ellipse   = canvas.Ellipse
	arc       = canvas.Arc
	box       = canvas.Box
	capsule   = canvas.Capsule
	starShape = canvas.Star
)

// sides holds the sign of x on the left and on the right, for drawing things that come in mirrored pairs.
var sides = [...]float32{-1, 1}

// These colours are the same in every theme.
var (
	Ink    = rgb(0x2b1640) // the dark violet of outlines, which are never black
	Cream  = rgb(0xfff5dc)
	Gold   = rgb(0xffd23c)
	Pink   = rgb(0xff5d8f)
	Violet = rgb(0x4a30a8)
	Green  = rgb(0x3cd060)
	Danger = rgb(0xa81f48)
	Dull   = rgb(0x77739f) // for what is beaten, put aside or yet to be won
	Seats  = [logic.MaxSeats]colour{rgb(0x2fd4f2), rgb(0xff9330), rgb(0xff7ac8), rgb(0xa8e640)}

	amber = rgb(0xf5a321)
	coral = rgb(0xff5a68)
	leaf  = rgb(0x74dc4a)
	wood  = rgb(0xb0724a)
	rose  = rgb(0xff7f9a)
	water = rgb(0x9feaff)
	frost = rgb(0xcfd6f6)
)

// drawing returns art that is drawn with a brush. The rectangle must hold all that is drawn.
func drawing(x, y, w, h float32, draw func(brush, int32)) *canvas.Art {
	return &canvas.Art{Draw: draw, Bounds: canvas.Rect{X: x, Y: y, W: w, H: h}}
}

// points returns a list of points that are given as x, y, x, y and so on.
func points(coordinates ...float32) []canvas.Point { return polygon(coordinates...)[0] }

// dark returns a colour as it looks in shadow, which leans to violet.
func dark(c colour) colour {
	return colour{
		R: uint8(float32(c.R) * 0.84),
		G: uint8(float32(c.G) * 0.7),
		B: uint8(float32(c.B) * 0.82),
		A: c.A,
	}
}

// flat fills a shape with one colour, inside an outline of ink that has the given width.
func flat(b brush, s shape, c colour, outline float32) {
	if outline > 0 {
		b.Fill(s.Grown(outline), Ink)
	}
	b.Fill(s, c)
}

// shaded is like flat, but leaves a shadow of the given depth along the shape's lower right. It returns a brush that
// draws only inside the shape.
func shaded(b brush, s shape, c, shade colour, outline, depth float32) brush {
	flat(b, s, shade, outline)
	inside := b.Inside(s)
	inside.Fill(s.Moved(-0.55*depth, -depth), c)
	return inside
}

// solid is like shaded, with the shadow's colour worked out by dark.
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

// shine draws a small slanted highlight.
func shine(b brush, x, y, rx, ry float32) {
	b.Fill(ellipse(x, y, rx, ry).Turned(-35), white.Fade(0.65))
}

// sparkle returns a four-pointed star with curved sides and the radius r.
func sparkle(x, y, r float32) shape {
	waist := 0.16 * r
	curves := fmt.Sprint(waist, -waist, r, 0, waist, waist, 0, r, -waist, waist, -r, 0, -waist, -waist, 0, -r)
	return path(fmt.Sprint("M0 ", -r, " Q", curves)).Moved(x, y)
}

// crescent returns a moon with the radius 42, whose hollow side is to the upper right.
func crescent() shape { return arc(0, 0, 42, 42, 10, 280).Then(arc(20, -14, 30, 30, 245, 45)) }

// rays returns wedges that spread from a point, with gaps as wide as themselves.
func rays(x, y, reach float32, count int) shape {
	rim := func(turns float32) canvas.Point { return pt(x+reach*canvas.Cos(turns), y+reach*canvas.Sin(turns)) }
	var wedges shape
	for i := range count {
		from := float32(i) / float32(count)
		to := (float32(i) + 0.5) / float32(count)
		wedges = append(wedges, []canvas.Point{pt(x, y), rim(from), rim(to)})
	}
	return wedges
}

// steps yields from, from + step and so on for as long as they are less than to, each with its index.
func steps(from, to, step float32) iter.Seq2[int, float32] {
	return func(yield func(int, float32) bool) {
		at := from
		for i := 0; at < to; i++ {
			if !yield(i, at) {
				return
			}
			at += step
		}
	}
}

// scatter returns a number in a range that looks random, but is always the same for the same item and use. The use
// tells apart the numbers of one item, such as its x and its y.
func scatter(item, use int, low, high float32) float32 {
	return canvas.Lerp(low, high, canvas.Noise(item, use))
}
