// Package signs holds the pictures that explain a boss fight without words: the giants' moves, the tasks that stop
// them, the hearts and the gauge.
//
// Start reading at Move in moves.go. Unless its comment says otherwise, a picture is about 100 units across, and its
// origin is its middle.
package signs

import (
	"rensa/draw/art/sketch"
	"rensa/draw/canvas"
)

// These are the parts of a Heart.
const (
	WholeHeart = iota
	LeftHalf
	RightHalf
	EmptyHeart
)

var (
	// Heart is one of the team's hearts. Its code says which part of it shows.
	Heart = icon(drawHeart)
	// Burst is the sign of the gauge, and of the burst that it brings.
	Burst = icon(func(b brush, _ int32) { drawBurstStar(b) })
	// Done is the tick of a seat that has done its part.
	Done = icon(func(b brush, _ int32) {
		flat(b, circle(0, 0, 22), rgb(0x1fa84a), 3)
		b.Fill(path("M-11 1 L-3 9 11 -8").Line(7), white)
	})
	// Onwards is a white arrow that points to the right.
	Onwards = icon(func(b brush, _ int32) { flat(b, arrow(-20, 20, 8), white, 4) })
	// Hold labels the held piece where its word has no room.
	Hold = icon(func(b brush, _ int32) {
		b.Fill(arrow(-22, 22, 3.5).Moved(0, -10), ink)
		b.Turned(180).Fill(arrow(-22, 22, 3.5).Moved(0, -10), ink)
	})
	// Blot is a splash of ink. Each code gives another shape.
	Blot = icon(func(b brush, code int32) { drawBlot(b, int(code)) })
)

// GaugeFill is the colours of a full gauge, which is as many units wide as its code says and GaugeHeight high. Its
// origin is its upper left corner.
var GaugeFill = sketch.Drawing(0, 0, widestGauge, GaugeHeight, drawGaugeFill)

// GaugeHeight is the height of a GaugeFill.
const GaugeHeight = 28

const widestGauge = 600

func drawGaugeFill(b brush, width int32) {
	const notches, stripWidth = 8, 4
	length := float32(width)
	b = b.Inside(box(0, 0, length, GaugeHeight, GaugeHeight/2))

	// A brush's gradients run downwards, so this one is made of upright strips.
	colours := [...]canvas.Colour{sketch.Seats[0], rgb(0x7af0a0), gold, rgb(0xff9330)}
	for _, x := range sketch.Steps(0, length, stripWidth) {
		along := x / length * float32(len(colours)-1)
		stop := int(along)
		b.Fill(box(x, 0, 2*stripWidth, GaugeHeight, 0), colours[stop].Mix(colours[stop+1], along-float32(stop)))
	}
	b.Fill(box(10, 3, length-20, 6, 3), white.Fade(0.4))
	for _, x := range sketch.Steps(length/notches, length-1, length/notches) {
		b.Fill(box(x-1, 0, 2, GaugeHeight, 0), ink.Fade(0.25))
	}
}

func drawBurstStar(b brush) {
	shaded(b, star(0, 0, 25, 10, 0.72), gold, sketch.Amber, 3, 2.5)
	b.Fill(sketch.Sparkle(0, 0, 13), white)
}

func drawHeart(b brush, part int32) {
	const crack = "0 -11 -5 -3 4 3 -2 11 0 22"
	whole := path("M0 -11 C6 -26 24 -20 23 -5 C22 7 8 15 0 22 C-8 15 -22 7 -23 -5 C-24 -20 -6 -26 0 -11")
	shape := whole
	switch part {
	case EmptyHeart:
		b.Fill(whole.Grown(3), ink)
		b.Fill(whole, sketch.Dull)
		b.At(0, -0.5).Scaled(0.78).Fill(whole, rgb(0x32265c))
		return
	case LeftHalf:
		shape = path("M0 22 C-8 15 -22 7 -23 -5 C-24 -20 -6 -26 0 -11 L" + crack)
	case RightHalf:
		shape = path("M0 22 C8 15 22 7 23 -5 C24 -20 6 -26 0 -11 L" + crack)
	}
	sketch.Shine(solid(b, shape, sketch.Pink, 3, 3.5), -12, -10, 5, 3)
}

func drawBlot(b brush, variant int) {
	const arms = 8
	splash := circle(0, 0, 17)
	for arm := range arms {
		item := arms*variant + arm
		reach := sketch.Scatter(item, 1, 15, 24)
		drop := canvas.Capsule(8, 0, 5, reach, 0, sketch.Scatter(item, 2, 3, 6))
		splash = join(splash, drop.Swung(360*float32(arm)/arms+sketch.Scatter(item, 3, -14, 14)))
	}
	b.Fill(splash.Grown(1.2), rgb(0x9a7cf0))
	b.Fill(splash, rgb(0x3a2078))
	b.Fill(canvas.Ellipse(-7, -8, 5, 2.5).Turned(-35), white.Fade(0.45))
}

// arrow returns an arrow along the x axis, whose shaft is twice the given thickness.
func arrow(tail, tip, thickness float32) canvas.Shape {
	head := thickness + 8
	neck := tip - head - 2
	return canvas.Polygon(
		tail, -thickness, neck, -thickness, neck, -head, tip, 0, neck, head, neck, thickness, tail, thickness,
	)
}

// icon returns art that is drawn in units twice the usual, and reaches 33 of them each way.
func icon(draw func(brush, int32)) *canvas.Art {
	return sketch.Drawing(-66, -66, 132, 132, func(b brush, code int32) { draw(b.Scaled(2), code) })
}
