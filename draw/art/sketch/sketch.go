// Package sketch is the style that all of the game's drawings share: a palette, and ways to fill a shape with an outline
// of ink and a shadow. Only draw/art and the packages below it use it, each through its shorthand.go.
//
// Start reading at Flat, Shaded and Solid.
package sketch

import (
	"fmt"
	"iter"

	"rensa/draw/canvas"
	"rensa/logic"
)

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
	Seats  = [logic.MaxSeats]canvas.Colour{rgb(0x2fd4f2), rgb(0xff9330), rgb(0xff7ac8), rgb(0xa8e640)}
)

// These colours recur in the drawings.
var (
	Amber = rgb(0xf5a321)
	Coral = rgb(0xff5a68)
	Leaf  = rgb(0x74dc4a)
	Wood  = rgb(0xb0724a)
	Rose  = rgb(0xff7f9a)
	Water = rgb(0x9feaff)
	Frost = rgb(0xcfd6f6)
)

// Drawing returns art that is drawn with a brush. The rectangle must hold all that is drawn.
func Drawing(x, y, w, h float32, draw func(canvas.Brush, int32)) *canvas.Art {
	return &canvas.Art{Draw: draw, Bounds: canvas.Rect{X: x, Y: y, W: w, H: h}}
}

// Points returns a list of points that are given as x, y, x, y and so on.
func Points(coordinates ...float32) []canvas.Point { return polygon(coordinates...)[0] }

// Dark returns a colour as it looks in shadow, which leans to violet.
func Dark(c canvas.Colour) canvas.Colour {
	return canvas.Colour{
		R: uint8(float32(c.R) * 0.84),
		G: uint8(float32(c.G) * 0.7),
		B: uint8(float32(c.B) * 0.82),
		A: c.A,
	}
}

// Flat fills a shape with one colour, inside an outline of ink that has the given width.
func Flat(b canvas.Brush, s canvas.Shape, c canvas.Colour, outline float32) {
	if outline > 0 {
		b.Fill(s.Grown(outline), Ink)
	}
	b.Fill(s, c)
}

// Shaded is like flat, but leaves a shadow of the given depth along the shape's lower right. It returns a brush that
// draws only inside the shape.
func Shaded(b canvas.Brush, s canvas.Shape, c, shade canvas.Colour, outline, depth float32) canvas.Brush {
	Flat(b, s, shade, outline)
	inside := b.Inside(s)
	inside.Fill(s.Moved(-0.55*depth, -depth), c)
	return inside
}

// Solid is like shaded, with the shadow's colour worked out by dark.
func Solid(b canvas.Brush, s canvas.Shape, c canvas.Colour, outline, depth float32) canvas.Brush {
	return Shaded(b, s, c, Dark(c), outline, depth)
}

// Line strokes a path in ink.
func Line(b canvas.Brush, along string, width float32) { b.Fill(path(along).Line(width), Ink) }

// Rod strokes a path in a colour, with an outline.
func Rod(b canvas.Brush, along string, width float32, c canvas.Colour) {
	Line(b, along, width+7)
	b.Fill(path(along).Line(width), c)
}

// Shine draws a small slanted highlight.
func Shine(b canvas.Brush, x, y, rx, ry float32) {
	b.Fill(ellipse(x, y, rx, ry).Turned(-35), white.Fade(0.65))
}

// Sparkle returns a four-pointed star with curved sides and the radius r.
func Sparkle(x, y, r float32) canvas.Shape {
	waist := 0.16 * r
	curves := fmt.Sprint(waist, -waist, r, 0, waist, waist, 0, r, -waist, waist, -r, 0, -waist, -waist, 0, -r)
	return path(fmt.Sprint("M0 ", -r, " Q", curves)).Moved(x, y)
}

// Crescent returns a moon with the radius 42, whose hollow side is to the upper right.
func Crescent() canvas.Shape { return arc(0, 0, 42, 42, 10, 280).Then(arc(20, -14, 30, 30, 245, 45)) }

// Rays returns wedges that spread from a point, with gaps as wide as themselves.
func Rays(x, y, reach float32, count int) canvas.Shape {
	rim := func(turns float32) canvas.Point { return pt(x+reach*canvas.Cos(turns), y+reach*canvas.Sin(turns)) }
	var wedges canvas.Shape
	for i := range count {
		from := float32(i) / float32(count)
		to := (float32(i) + 0.5) / float32(count)
		wedges = append(wedges, []canvas.Point{pt(x, y), rim(from), rim(to)})
	}
	return wedges
}

// Steps yields from, from + step and so on for as long as they are less than to, each with its index.
func Steps(from, to, step float32) iter.Seq2[int, float32] {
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

// Scatter returns a number in a range that looks random, but is always the same for the same item and use. The use
// tells apart the numbers of one item, such as its x and its y.
func Scatter(item, use int, low, high float32) float32 {
	return canvas.Lerp(low, high, canvas.Noise(item, use))
}

// Far is further from the screen than any window can show.
const Far = 60_000

// Below returns everything below a height.
func Below(y float32) canvas.Shape { return polygon(-Far, y, Far, y, Far, Far, -Far, Far) }
