package finding

import "rensa/logic/tetro"

// TetroChoice is a position of Blocks, with the move that was made and the one to prefer.
type TetroChoice struct {
	// Position is the board before the move. Its queue has only the piece in play and the previews.
	Position tetro.Position
	// Played and Better are equal if the moment is praise.
	Played, Better TetroOutcome
}

// TetroOutcome is a move and what it led to.
type TetroOutcome struct {
	Piece tetro.Piece // where it locks in the choice's position; its kind may come from the hold
	Holds bool        // the hold is used first
	// Shown is the picture of the outcome. It has the piece in place, with no row cleared yet, and stands on the
	// garbage that rose before the next piece.
	Shown tetro.Cells

	Clear tetro.Clear // the zero value if the move clears nothing
	Risen int32       // the rows of garbage that rose before the next piece
}
