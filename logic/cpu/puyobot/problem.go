package puyobot

import (
	"slices"

	"rensa/logic/puyo"
)

// visiblePieces is how many pieces can be seen while the first of them is in the air.
const visiblePieces = 3

// problem is all that the planner needs to know in order to choose the move of one piece.
type problem struct {
	field       puyo.Field
	pieces      [visiblePieces]puyo.Piece // the piece to place, and those that follow it, as they appear
	index       int32                     // its number in the round, from 0, which tells the later shapes
	inPlay      puyo.ColourSet
	known       int   // how many of the pieces are known: one fewer until the first appears
	fallTicks   int32 // how long a piece takes to fall a row
	turnTicks   int32 // how long the player takes over a piece
	valuation   valuation
	threat      threat
	goal        int32 // the worth at which a chain should be fired
	horizon     int   // how many pieces to search, the first included
	patient     bool  // a chain that stands ready counts, even if no searched piece fires it
	preferences preferences
	gauge       gauge
	seed        seedProblem
	task        task
	keeps       *puyo.Form // a form that no line may spoil; nil except for a hint
}

// problemOf returns the problem of the piece in the air, or else of the coming piece.
func problemOf(s *puyo.VisibleState, versus bool) problem {
	pr := problem{field: s.Field, fallTicks: s.FallTicks, turnTicks: usualTurnTicks, valuation: valuationOf(s, versus)}
	pr.index = s.Pieces
	pr.inPlay = s.InPlay
	if s.Phase == puyo.Steering {
		inAir := puyo.NewPiece(s.Control.Piece.Shape, s.Control.Piece.Colours, s.InPlay)
		pr.pieces = [...]puyo.Piece{inAir, s.Coming(0), s.Coming(1)}
		pr.known = visiblePieces
	} else {
		pr.pieces = [visiblePieces]puyo.Piece{s.Coming(0), s.Coming(1)}
		pr.known = visiblePieces - 1
	}
	return pr
}

// skipPiece makes the problem one about the following piece.
func (pr *problem) skipPiece() {
	pr.pieces = [visiblePieces]puyo.Piece{pr.pieces[1], pr.pieces[2]}
	pr.index++
	pr.known = visiblePieces - 1
}

// follows reports whether the searches that were begun for an earlier problem serve this one too.
func (pr *problem) follows(earlier *problem) bool {
	return earlier.known > 0 &&
		pr.field == earlier.field &&
		pr.gauge.unlit == earlier.gauge.unlit &&
		pr.seed.resembles(&earlier.seed) &&
		pr.task.resembles(earlier.task) &&
		pr.threat.resembles(earlier.threat) &&
		slices.Equal(pr.pieces[:earlier.known], earlier.pieces[:earlier.known]) &&
		*pr.valuation.rules == *earlier.valuation.rules
}
