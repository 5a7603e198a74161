package art

import (
	"rensa/draw/canvas"
	"rensa/logic/puyo"
)

// WholePuyo is a Body with a calm or a worried Face in one sprite. It is quicker to draw than the two, but there are
// more of it to bake. Its code is made by WholePuyoCode.
var WholePuyo = wholePuyoArt(paintBody)

// A WholePuyo's variant has the joins in its low bits, then the kind of cell, and then a bit for worry.
const (
	wholeCellShift = 4
	wholeWorried   = 1 << 7
)

// WholePuyoCode returns the code of a WholePuyo, and reports whether there is one with the mood.
func WholePuyoCode(skin colour, c puyo.Cell, joined Joins, mood Mood) (code int32, exists bool) {
	variant := int(joined) | int(c)<<wholeCellShift
	if mood == Worried {
		variant |= wholeWorried
	}
	return Tinted(skin, variant), mood == Calm || mood == Worried
}

// wholePuyoArt returns the WholePuyo of the look whose bodies a function paints.
func wholePuyoArt(body painter) *canvas.Art {
	return &canvas.Art{Paint: func(p *canvas.Pen, code int32) { paintWholePuyo(p, code, body) }}
}

func paintWholePuyo(p *canvas.Pen, code int32, body painter) {
	skin, variant := splitTinted(code)
	c := puyo.Cell((variant &^ wholeWorried) >> wholeCellShift)
	mood := Calm
	if variant&wholeWorried != 0 {
		mood = Worried
	}
	body(p, Tinted(skin, variant&AllJoins))
	paintFace(p, FaceCode(skin, c, mood))
}
