package finding

import "rensa/logic/puyo"

// PuyoChoice is a position of a puyo board, with the move that was made and the one to prefer.
type PuyoChoice struct {
	Field puyo.Field // before the move
	Next  [2]puyo.Colours
	// Played and Better are equal if the moment is praise.
	Played, Better PuyoOutcome
}

// PuyoOutcome is a move and what it led to.
type PuyoOutcome struct {
	Piece puyo.Piece // Piece.Landing gives the cells in which it lands on the choice's field
	// Shown is the picture of the outcome. It has the piece in place, with nothing popped yet. If the move pops
	// nothing, it also has the garbage that fell before the next pair.
	Shown puyo.Field

	Links  int32 // the length of the chain that the move fires, or 0
	Held   int32 // the length of the chain that stands ready after the move
	Sent   int32 // the garbage that its chain is worth, before any cancelling
	Fallen int32 // the garbage that fell before the next pair
}
