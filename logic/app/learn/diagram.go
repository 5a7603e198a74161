package learn

import (
	"strings"

	"rensa/logic/menu"
	"rensa/logic/puyo"
	"rensa/logic/school"
)

// diagramOf pictures an exercise's board, and the pieces that will come.
func diagramOf(lesson *school.Lesson) *menu.Diagram {
	d := &menu.Diagram{Rows: lesson.Picture(), Ghosts: true, Wide: lesson.Stack != nil}
	if lesson.Puzzle != nil {
		for _, step := range lesson.Puzzle.Steps {
			if step.IsGarbage() {
				step.Pair = puyo.Colours{puyo.Garbage, puyo.Garbage}
			}
			d.Coming = append(d.Coming, step.Pair.String())
		}
	}
	if lesson.Fever != nil {
		for i := range lesson.Fever.PieceCount() {
			d.Coming = append(d.Coming, lettersOf(lesson.Fever.Piece(i)))
		}
	}
	return d
}

// lettersOf spells a piece as a diagram does: column by column, each from the bottom. A big puyo is one letter.
func lettersOf(piece puyo.Piece) string {
	if piece.Shape == puyo.Big {
		return piece.Colours.String()[:1]
	}

	var square [2]puyo.Colours
	for _, one := range piece.Cells().All {
		square[one.X-int(piece.X)][one.Y-int(piece.Y)] = one.Colour
	}
	return strings.TrimRight(square[0].String()+square[1].String(), ".")
}
