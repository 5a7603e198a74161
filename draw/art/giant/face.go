package giant

import (
	"slices"

	"rensa/draw/canvas"
)

// An Expression is one of a giant's faces.
type Expression uint8

// These are the expressions, and Expressions is their number.
const (
	Smug Expression = iota
	Blinking
	Glaring
	Roaring
	Shocked
	Wincing
	Dizzy
	Sheepish
	Laughing
	Expressions
)

// Tilt returns how the head is held with this expression.
func (e Expression) Tilt() Tilt {
	switch e {
	case Wincing, Laughing:
		return ThrownBack
	case Dizzy, Sheepish:
		return Slumped
	default:
		return Upright
	}
}

// faceX is the x of a face's middle. It is left of the head's, because the giant is turned towards the team.
const faceX = -7

// A face is a giant's face that is being drawn. Its methods draw the features that the giants have in common.
type face struct {
	figure
	expression Expression
}

func (f face) is(expressions ...Expression) bool { return slices.Contains(expressions, f.expression) }

// atRest reports whether the giant shows its own mouth, and not one of those that all share.
func (f face) atRest() bool { return f.is(Smug, Blinking) }

// eyes describes a pair of eyes.
type eyes struct {
	y, apart float32 // the middle of each eye lies this far to its side, at this height
	rx, ry   float32 // the radii of each eye
	iris     colour
	lid      float32 // how much of each eye its lid covers at rest, from 0 to 1
	// slant is the slope of the eyelids at rest. A positive slope makes them lower at the nose.
	slant  float32
	lashes bool
	brow   colour // if unset, there are no eyebrows
}

func (f face) drawEyes(e eyes) {
	switch {
	case f.is(Glaring, Roaring):
		e.lid = 0.27
		e.slant = 0.55
	case f.is(Sheepish):
		e.lid = 0.16
		e.slant = -0.4
	case f.is(Shocked, Dizzy, Laughing):
		e.lid = 0
		e.slant = -0.25
	case f.enraged || f.is(Wincing):
		e.lid = 0.25
		e.slant = 0.48
	}

	for _, side := range sides {
		// Each eye is drawn as the right one, and the brush mirrors it for the left.
		b := f.b.At(faceX+side*e.apart, e.y).Stretched(side, 1)
		f.drawEye(b, e, side)
		if e.brow.A > 0 {
			f.drawBrow(b, e)
		}
	}
}

func (f face) drawEye(b brush, e eyes, side float32) {
	switch f.expression {
	case Blinking:
		b.Fill(arc(0, 0, e.rx*0.95, e.ry*0.45, 15, 165).Line(8), ink)
	case Laughing:
		b.Fill(arc(0, 14, e.rx*0.9, e.ry*0.8, 195, 345).Line(10), ink)
	case Wincing:
		b.Fill(polygon(e.rx*0.8, -e.ry*0.55, -e.rx*0.7, 2, e.rx*0.8, e.ry*0.55).Line(11), ink)
	case Shocked:
		flat(b, ellipse(1, -2, e.rx*1.1, e.ry*1.12), white, 4.5)
		b.Fill(ellipse(-4*side-2, 0, 6.5, 8), ink)
	case Dizzy:
		flat(b, ellipse(0, 0, e.rx*1.04, e.ry), white, 4)
		b.Fill(spiral(0.8*min(e.rx, e.ry), 2.3).Line(4.5), ink)
	default:
		f.drawOpenEye(b, e, side)
	}
}

func (f face) drawOpenEye(b brush, e eyes, side float32) {
	gaze := pt(-5*side-2, 5) // where the iris lies in the eye: the giant looks down at the team
	pupil := float32(0.42)
	if f.is(Glaring, Roaring) || f.enraged {
		pupil = 0.26
	}

	// Nothing of the eye is drawn above its lid.
	ball := ellipse(0, 0, e.rx, e.ry)
	lid := e.ry * (2*e.lid - 1)
	open := b.Inside(polygon(-60, lid+60*e.slant, 60, lid-60*e.slant, 60, 80, -60, 80))
	flat(open, ball, white, 4)
	open = open.Inside(ball)
	open.Fill(polygon(-60, lid+60*e.slant, 60, lid-60*e.slant).Line(20), frost)

	open = open.At(gaze.X, gaze.Y)
	iris := ellipse(0, 0, e.rx*0.66, e.ry*0.72)
	open.Fill(iris.Grown(3), ink)
	open.Blend(iris, -e.ry*0.6, e.ry*0.7, e.iris.Shade(0.8), e.iris, e.iris.Mix(white, 0.45))
	open.Fill(ellipse(0, -1, e.rx*pupil, e.ry*0.46), ink)
	largeGlint := circle(-side*e.rx*0.3, max(-e.ry*0.32, lid+13-gaze.Y), e.rx*0.22)
	smallGlint := circle(side*e.rx*0.3, e.ry*0.34, e.rx*0.11)
	open.Fill(join(largeGlint, smallGlint), white)

	outer := pt(e.rx+3, lid-(e.rx+3)*e.slant)
	b.Fill(capsule(-e.rx-1, lid+(e.rx+1)*e.slant, 3.5, outer.X, outer.Y, 5), ink)
	if e.lashes {
		lashes := join(capsule(0, 0, 4, 13, -9, 1.5), capsule(-12, 0, 4, -5, -12, 1.5))
		b.Fill(lashes.Moved(outer.X-2, outer.Y+2), ink)
	}
	if f.is(Sheepish) {
		flat(b, join(ellipse(e.rx*0.55, e.ry-2, 13, 8), circle(e.rx*0.9, e.ry+3, 9)), water, 3)
	}
}

// drawBrow draws a thick eyebrow, which has the slope of the eyelid.
func (f face) drawBrow(b brush, e eyes) {
	y := -e.ry - 10 + 1.3*e.ry*e.lid
	if e.lid == 0 {
		y -= 7
	}
	reach := e.rx * 0.8
	flat(b, capsule(-reach, y+reach*e.slant, 4, reach, y-reach*e.slant-3, 7), e.brow, 3)
}

// spiral returns a line that winds out from the origin to a radius.
func spiral(radius, turns float32) shape {
	var along []canvas.Point
	for _, turn := range steps(0, turns, 1.0/24) {
		reach := radius * turn / turns
		along = append(along, pt(reach*canvas.Cos(turn), reach*canvas.Sin(turn)))
	}
	return shape{along}
}

// drawCheeks draws a blush on each cheek. A beaten giant has a sticking plaster on one of them.
func (f face) drawCheeks(y, apart float32, c colour) {
	for _, side := range sides {
		cheek := f.b.At(faceX+side*apart, y)
		cheek.Fill(ellipse(0, 0, 20, 12), c.Fade(0.8))
		cheek.Fill(path("M-7 -4 L-11 4 M2 -4 L-2 4 M11 -4 L7 4").Line(2.5), white.Fade(0.6))
	}
	if f.is(Sheepish) {
		drawPlaster(f.b.At(faceX+apart+4, y+10))
	}
}

func drawPlaster(b brush) {
	for _, degrees := range [...]float32{40, -35} {
		strip := b.Turned(degrees)
		flat(strip, box(-24, -8, 48, 16, 7), rgb(0xffe2b8), 3)
		strip.Fill(box(-7, -5, 14, 10, 2), white)
	}
}

var insideMouth = rgb(0x8c1f4b)

// openMouths holds the outline of the mouth, for the expressions in which it is open.
var openMouths = [Expressions]string{
	Roaring:  "M-42 -4 Q0 -14 42 -4 C48 62 -48 62 -42 -4",
	Shocked:  "M0 -2 C24 -2 24 42 0 42 C-24 42 -24 -2 0 -2",
	Dizzy:    "M-32 8 Q-18 -4 -4 6 Q12 -4 30 4 Q36 28 14 26 Q0 20 -14 28 Q-38 30 -32 8",
	Laughing: "M-48 -10 Q0 4 48 -10 C44 58 -44 58 -48 -10",
}

// teeth says what shows in an open mouth.
type teeth uint8

const (
	noTeeth teeth = iota
	fangs
	buckTeeth
)

// drawMouth draws the mouth of any expression but those at rest, with its upper lip at the brush's origin.
func (f face) drawMouth(b brush, kind teeth) {
	switch f.expression {
	case Sheepish:
		line(b, "M-24 6 Q-16 18 -8 11 Q0 20 8 11 Q16 18 24 6", 5)
	case Glaring:
		drawClenchedTeeth(b, path("M-44 -6 Q0 8 44 -6 Q38 30 0 30 Q-38 30 -44 -6"))
	case Wincing:
		drawClenchedTeeth(b, path("M-32 2 Q0 -6 32 2 Q48 16 36 30 Q0 20 -36 30 Q-48 16 -32 2"))
	default:
		f.drawOpenMouth(b, kind)
	}
}

func drawClenchedTeeth(b brush, mouth shape) {
	flat(b, mouth, white, 4)
	line(b.Inside(mouth), "M-22 -8 L-22 34 M0 -8 L0 34 M22 -8 L22 34 M-48 10 Q0 18 48 10", 2.6)
}

func (f face) drawOpenMouth(b brush, kind teeth) {
	mouth := path(openMouths[f.expression])
	flat(b, mouth, insideMouth, 4)
	inside := b.Inside(mouth)
	inside.Fill(join(circle(-10, 44, 19), circle(10, 44, 19)), rose)
	switch kind {
	case fangs:
		inside.Fill(pair(polygon(13, -12, 25, 15, 36, -12)), white)
	case buckTeeth:
		flat(inside, pair(box(1, -14, 14, 28, 4)), white, 2)
	default:
	}

	if f.is(Dizzy) { // The tongue hangs out.
		flat(b, path("M-24 16 Q-12 12 0 16 C2 48 -26 48 -24 16"), rose, 3)
		line(b, "M-12 16 L-12 28", 2.2)
	}
}
