package training

import (
	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// Palette and BlocksPalette are the editor's brushes for Rensa and for Blocks, from the top. The last one erases.
var (
	Palette       = [...]puyo.Cell{puyo.Red, puyo.Green, puyo.Blue, puyo.Yellow, puyo.Purple, puyo.Garbage, puyo.Empty}
	BlocksPalette = [...]tetro.Cell{
		tetro.Garbage, tetro.I, tetro.O, tetro.T, tetro.S, tetro.Z, tetro.J, tetro.L, tetro.Empty,
	}
)

// Editor is a field being painted. When it is done, floating puyos fall and full rows go.
type Editor struct {
	Field  puyo.Field
	Stack  *tetro.Cells // for Blocks, this is painted in place of Field; nil for Rensa
	Cursor puyo.Spot
	Brush  int // an index into the game's palette
}

// Size is the columns and rows that can be painted, and the brushes.
func (e *Editor) Size() (width, height, brushes int) {
	if e.Stack != nil {
		return tetro.Width, tetro.VisibleRows, len(BlocksPalette)
	}
	return puyo.Width, puyo.Height, len(Palette)
}

// Move steps the cursor right and up, and the brush down the palette. Each wraps round.
func (e *Editor) Move(dx, dy, down int) {
	width, height, brushes := e.Size()
	e.Cursor = puyo.Spot{X: logic.Wrap(e.Cursor.X+dx, width), Y: logic.Wrap(e.Cursor.Y+dy, height)}
	e.Brush = logic.Wrap(e.Brush+down, brushes)
}

// Painted reports whether the cell under the cursor is what the brush paints.
func (e *Editor) Painted() bool {
	if e.Stack != nil {
		return e.Stack[e.Cursor.Y][e.Cursor.X] == BlocksPalette[e.Brush]
	}
	return e.Field.At(e.Cursor.X, e.Cursor.Y) == Palette[e.Brush]
}

// Paint fills the cell under the cursor.
func (e *Editor) Paint() { e.paintWith(e.Brush) }

// Erase empties the cell under the cursor.
func (e *Editor) Erase() {
	_, _, brushes := e.Size()
	e.paintWith(brushes - 1)
}

func (e *Editor) paintWith(brush int) {
	if e.Stack != nil {
		e.Stack[e.Cursor.Y][e.Cursor.X] = BlocksPalette[brush]
	} else {
		e.Field.Set(e.Cursor.X, e.Cursor.Y, Palette[brush])
	}
}

// Clear empties every cell.
func (e *Editor) Clear() {
	e.Field = puyo.Field{}
	if e.Stack != nil {
		*e.Stack = tetro.Cells{}
	}
}
