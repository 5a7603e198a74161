package kit

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic/puyo"
)

// PuyoField draws the lowest rows of a field at rest, with its groups joined.
func (k *Kit) PuyoField(field *puyo.Field, rows int, g Grid) {
	for x := range puyo.Width {
		for y := range min(field.Top(x), rows) {
			one := Puyo{Cell: field.At(x, y), Joins: JoinsIn(field, x, y), Size: g.Size}
			k.StretchPuyo(one, g.Cell(x, y), 1, 1, canvas.White)
		}
	}
}

// JoinsIn says which of its neighbours in a field a puyo is drawn joined to.
func JoinsIn(field *puyo.Field, x, y int) (joined art.Joins) {
	own := field.At(x, y)
	for i, direction := range art.JoinDirections {
		otherX := x + int(direction.X)
		otherY := y - int(direction.Y)
		inSight := otherX >= 0 && otherX < puyo.Width && otherY >= 0 && otherY < puyo.VisibleRows
		if inSight && own.Coloured() && field.At(otherX, otherY) == own {
			joined |= 1 << i
		}
	}
	return joined
}
