package art

import (
	"rensa/draw/canvas"
	"rensa/logic/puyo"
)

// A puyo is a Body with a Face on it. A Body's code is made by Tinted, with its Joins as the variant. A Face's code is
// made by FaceCode.
var (
	Body = &canvas.Art{Paint: paintBody}
	Face = &canvas.Art{Paint: paintFace, Extent: pt(76, 68)}
)

// Joins is the set of neighbours that a cell is drawn joined to.
type Joins uint8

// Each neighbour has one bit.
const (
	JoinUp Joins = 1 << iota
	joinRight
	JoinDown
	joinLeft
	AllJoins = 1<<iota - 1
)

// JoinDirections holds the step to each neighbour, in the order of their bits.
var JoinDirections = [...]canvas.Point{pt(0, -1), pt(1, 0), pt(0, 1), pt(-1, 0)}

const (
	bodyRadius = 47.5
	filletSize = 30 // the radius of the hollow between two joined puyos
)

// paintBody paints a puyo's body. It looks round because each layer is a little smaller, higher and lighter.
func paintBody(p *canvas.Pen, code int32) {
	base, joined := splitTinted(code)
	paintBlob(p, Joins(joined), 0, 0, base.Shade(1))

	const layers = 5
	for layer := range layers {
		part := float32(layer) / (layers - 1)
		paintBlob(p, Joins(joined), 3.5+6*part, -4.5*part, base.Shade(0.42*(1-part)))
	}

	gloss := base.Mix(canvas.White, 0.62)
	p.Curve(8, gloss, pt(-29, -21), pt(-13, -33), -2.5)
	p.Circle(-1, -35, 3.2, gloss)
}

// paintBlob paints one layer of a body: a circle with a neck to each joined neighbour. The layer is smaller than the
// body by the inset, and is moved down by the lift.
func paintBlob(p *canvas.Pen, joined Joins, inset, lift float32, c canvas.Colour) {
	p.Circle(0, lift, bodyRadius-inset, c)

	// Each side of a neck follows the edge of a circle, the fillet, that touches both puyos. The fillet's middle lies
	// on the cell's edge, 50 units along the neck.
	const touch = bodyRadius + filletSize      // the distance from the puyo's middle to the fillet's
	hollow := filletSize + inset               // the fillet's radius in this layer
	apart := canvas.Sqrt(touch*touch - 50*50)  // the distance from the neck's axis to the fillet's middle
	start := 50 * (bodyRadius - inset) / touch // how far along the axis the fillet touches the puyo

	for i, d := range JoinDirections {
		if joined&(1<<i) == 0 {
			continue
		}
		const steps = 7
		var corners [2 * steps]canvas.Point
		for step := range steps {
			along := canvas.Lerp(start, 57, float32(step)/(steps-1))
			half := apart - canvas.Sqrt(hollow*hollow-(50-along)*(50-along))
			corners[step] = pt(d.X*along-d.Y*half, d.Y*along+d.X*half+lift)
			corners[2*steps-1-step] = pt(d.X*along+d.Y*half, d.Y*along-d.X*half+lift)
		}
		p.Polygon(c, corners[:]...)
	}
}

// A Mood is a face's expression.
type Mood uint8

// These are the moods, and Moods is their number.
const (
	Calm Mood = iota
	Blinking
	Startled
	Dizzy
	Worried
	Moods
)

// FaceCode returns the code of a Face on a body of the colour skin.
func FaceCode(skin canvas.Colour, cell puyo.Cell, m Mood) int32 {
	return Tinted(skin, int(cell)<<4|int(m))
}

// paintFace gives each colour its own expression, so that a board can be read without seeing colour.
func paintFace(p *canvas.Pen, code int32) {
	skin, variant := splitTinted(code)
	cell := puyo.Cell(variant >> 4)
	m := Mood(variant & 15)
	line := skin.Shade(1).Mix(Ink, 0.55)

	for _, side := range sides {
		x := 17 * side
		switch {
		case m == Dizzy:
			p.Stroke(5.5, line, pt(x-8, -11), pt(x+8, 5))
			p.Stroke(5.5, line, pt(x+8, -11), pt(x-8, 5))
		case m == Blinking:
			p.Curve(5, line, pt(x-10, -1), pt(x+10, -1), 5)
		case m == Startled:
			p.Ellipse(x*1.06, -6, 18, 21, line)
			p.Ellipse(x*1.06, -6, 15.5, 18.5, canvas.White)
			p.Circle(x, -6, 4.5, Ink)
		case cell == puyo.Garbage:
			p.Ellipse(x*0.9, 0, 5.5, 7, Ink.Mix(skin, 0.15))
		case m == Worried:
			p.Ellipse(x, 0, 15, 16, line)
			p.Ellipse(x, 0, 13, 14, canvas.White)
			p.Circle(x-2*side, -5, 6, Ink)
			p.Stroke(5, line, pt(7*side, -26), pt(29*side, -17))
		default:
			paintEye(p, cell, side, skin, line)
		}
	}

	if m == Startled {
		cell = puyo.Yellow // a yellow puyo's mouth is open
	}
	paintMouth(p, cell, line)
}

// paintEye paints one calm eye, which looks in its colour's own direction.
func paintEye(p *canvas.Pen, cell puyo.Cell, side float32, skin, line canvas.Colour) {
	x := 17 * side
	p.Ellipse(x, -3, 16, 17.5, line)
	p.Ellipse(x, -3, 14, 15.5, canvas.White)

	pupils := [...]canvas.Point{
		puyo.Red:    pt(-4*side, 2),
		puyo.Green:  pt(-2*side, -2),
		puyo.Blue:   pt(0, 3),
		puyo.Yellow: pt(-side, -6),
		puyo.Purple: pt(5, -1),
	}
	pupil := pupils[cell]
	size := pupilRadii[cell]
	p.Circle(x+pupil.X, pupil.Y, size, Ink)
	p.Circle(x+pupil.X-size/3, pupil.Y-size/2.6, size/3, canvas.White)

	// A red puyo has angry brows, and a blue one has sleepy lids.
	switch cell {
	case puyo.Red:
		p.Polygon(skin, pt(0, -23), pt(0, -6), pt(32*side, -19), pt(24*side, -23))
		p.Stroke(6, line, pt(3*side, -7), pt(31*side, -19))
	case puyo.Blue:
		lid := points(x-15, -3, x-13, -12, x-6, -19, x+6, -19, x+13, -12, x+15, -3)
		p.Polygon(skin.Shade(0.6), lid...)
		p.Stroke(4, line, pt(x-14, -3), pt(x+14, -3))
	default:
	}
}

func paintMouth(p *canvas.Pen, cell puyo.Cell, line canvas.Colour) {
	switch cell {
	case puyo.Red:
		p.Curve(4.5, line, pt(-9, 26), pt(9, 26), -4)
	case puyo.Green:
		p.Curve(4.5, line, pt(-15, 20), pt(15, 20), 8)
	case puyo.Blue:
		p.Stroke(4.5, line, pt(-6, 24), pt(6, 24))
	case puyo.Yellow:
		p.Ellipse(0, 24, 7, 8, line)
		p.Ellipse(0, 27, 4, 3.5, canvas.RGB(0xff7b7b))
	case puyo.Purple:
		p.Stroke(4, line, pt(-16, 26), pt(-8, 20), pt(0, 26), pt(8, 20), pt(16, 26))
	default:
	}
}

// pupilRadii holds the size of each colour's pupils.
var pupilRadii = [...]float32{puyo.Red: 7.5, puyo.Green: 9, puyo.Blue: 7.5, puyo.Yellow: 7.5, puyo.Purple: 6}
