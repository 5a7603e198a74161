package finding

import (
	"rensa/logic/cause"
	"rensa/logic/review/chance"
	"rensa/logic/text"
)

// Kind is what a moment shows. Each coach declares the kinds that it finds.
type Kind struct {
	Name  string       // in the output of the command review
	Title *text.Phrase // two or three words for the screen
	// Practise is the cause that such a fault leads to. It is cause.None if the kind is praise.
	Practise cause.Kind
}

// Good reports whether the kind is praise.
func (k Kind) Good() bool { return k.Practise == cause.None }

// Moment is one move that mattered, with a better one if it was a fault.
type Moment struct {
	Kind  Kind
	Seat  int   // counted from 0
	Tick  int32 // the tick of the round in which the piece appeared
	Piece int32 // the number of the move, counted from 1
	Sentence

	// Before and After are chances to win. For a fault, Before is the chance that the better move kept,
	// and After is the one that the played move left. For praise, they are the chances before and after the move.
	// They are on the scale of the graph: between the real players, as strong as they were known to be at the time.
	Before, After chance.Chance
	// Stake is the loss of chance by which moments are ranked. A coach may measure it between equals, or by the
	// strengths of the whole round.
	Stake chance.Chance

	// At most one of these two members pictures the move. Both are nil if the moment is not about a single move.
	Puyo  *PuyoChoice
	Tetro *TetroChoice
}

// Cost is the chance to win that the move threw away. It is negative for a move that gained some.
func (m *Moment) Cost() chance.Chance { return m.Before - m.After }
