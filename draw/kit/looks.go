package kit

import (
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/puyo"
)

// LookSample draws a few puyos and tiles in a look, about a point. Size is that of one puyo, and the sample is four
// sizes wide and two high.
func (k *Kit) LookSample(look logic.PieceLook, at canvas.Point, size float32, tint canvas.Colour) {
	k.StretchPuyo(Puyo{Cell: puyo.Red, Size: size}, at, 1, 1, tint)
}
