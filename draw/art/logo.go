package art

import (
	"rensa/draw/canvas"
	"rensa/logic/puyo"
)

// Logo is the game's name, in letters that are made of puyos. Its origin is the middle of its top.
var Logo = drawing(-440, -70, 880, 270, drawLogo)

// A logoLetter is a letter of thick strokes, with a bead at each end of a stroke and a larger one for the face.
type logoLetter struct {
	colour     puyo.Cell
	x, y, tilt float32      // the place of the letter's top left corner, and its lean in degrees
	strokes    string       // a path, measured from the letter's top left corner
	face       canvas.Point // where the face is, measured from the letter's top left corner
}

var logoLetters = [...]logoLetter{
	{puyo.Red, -366, 0, -4, "M0 0 L0 130 M0 0 L40 -2 C104 -2 104 76 40 76 L0 76 M44 76 L88 130", pt(0, 0)},
	{puyo.Green, -208, 8, 2, "M0 0 L0 130 M0 0 L72 0 M0 65 L60 65 M0 130 L72 130", pt(0, 0)},
	{puyo.Blue, -72, 0, -2, "M0 0 L0 130 M0 0 L108 130 M108 0 L108 130", pt(0, 0)},
	{puyo.Yellow, 104, 8, 3, "M76 6 C20 -18 -10 20 6 46 C16 66 60 64 72 86 C88 116 50 146 -2 124", pt(76, 6)},
	{puyo.Purple, 246, 0, -2, "M0 130 L2 66 Q6 -2 56 -2 Q106 -2 110 66 L112 130 M2 84 L110 84", pt(56, -2)},
}

func drawLogo(b brush, _ int32) {
	// A rim is one of the logo's outlines. All the letters get one rim before any gets the next, so that neighbouring
	// rims merge.
	for _, rim := range logoRims {
		for _, l := range logoLetters {
			strokes := path(l.strokes).Line(38 + 2*rim.width)
			head := circle(l.face.X, l.face.Y, 34+rim.width)
			grown := join(strokes, l.beads().Grown(rim.width), head)
			b.At(l.x, l.y+rim.drop).Turned(l.tilt).Fill(grown, rim.colour)
		}
	}
	for _, l := range logoLetters {
		l.draw(b.At(l.x, l.y).Turned(l.tilt))
	}
}

func (l logoLetter) draw(b brush) {
	beads := l.beads()
	body := join(path(l.strokes).Line(38), beads, circle(l.face.X, l.face.Y, 34))
	solid(b, body, puyoColours[l.colour], 0, 7)

	// Every bead (the circle at the end of a stroke) shines, except the one under the face. A circle's outline begins
	// at its rightmost point.
	for _, bead := range beads {
		if right := bead[0]; right != l.face.Plus(24, 0) {
			shine(b, right.X-32, right.Y-11, 7, 3.5)
		}
	}
	drawPuyoFace(b.At(l.face.X, l.face.Y).Scaled(1.65), l.colour)
}

// beads returns a circle at each end of each of the letter's strokes.
func (l logoLetter) beads() shape {
	var beads shape
	for _, stroke := range path(l.strokes) {
		first := stroke[0]
		last := stroke[len(stroke)-1]
		beads = join(beads, circle(first.X, first.Y, 24), circle(last.X, last.Y, 24))
	}
	return beads
}

// logoRims are the outlines around the logo, from the outermost in. A rim's drop moves it down, which makes a shadow.
var logoRims = [...]struct {
	width, drop float32
	colour      colour
}{{17, 0, white}, {17, 8, white}, {8, 8, Ink}, {8, 0, Ink}}
