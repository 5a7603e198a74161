package puyobot

import (
	"slices"

	"rensa/logic/puyo"
)

// visiblePairs is how many pairs can be seen while the first of them is in the air.
const visiblePairs = 3

// problem is all that the planner needs to know in order to choose the move of one pair.
type problem struct {
	field       puyo.Field
	pairs       [visiblePairs]puyo.Colours // the pair to place, and those that follow it
	known       int                        // how many of the pairs are known: one fewer until the first appears
	fallTicks   int32                      // how long a pair takes to fall a row
	turnTicks   int32                      // how long the player takes over a pair
	valuation   valuation
	threat      threat
	goal        int32 // the worth at which a chain should be fired
	horizon     int   // how many pairs to search, the first included
	patient     bool  // a chain that stands ready counts, even if no searched pair fires it
	preferences preferences
	keeps       *puyo.Form // a form that no line may spoil; nil except for a hint
}

// problemOf returns the problem of the pair in the air, or else of the coming pair.
func problemOf(s *puyo.VisibleState, versus bool) problem {
	pr := problem{field: s.Field, fallTicks: s.FallTicks, turnTicks: usualTurnTicks, valuation: valuationOf(s, versus)}
	pr.pairs = [visiblePairs]puyo.Colours{s.Control.Piece.Colours, s.Next[0], s.Next[1]}
	pr.known = visiblePairs
	if s.Phase != puyo.Steering {
		pr.skipPair()
	}
	return pr
}

// skipPair makes the problem one about the following pair.
func (pr *problem) skipPair() {
	pr.pairs = [visiblePairs]puyo.Colours{pr.pairs[1], pr.pairs[2]}
	pr.known = visiblePairs - 1
}

// follows reports whether the searches that were begun for an earlier problem serve this one too.
func (pr *problem) follows(earlier *problem) bool {
	return earlier.known > 0 &&
		pr.field == earlier.field &&
		pr.threat.resembles(earlier.threat) &&
		slices.Equal(pr.pairs[:earlier.known], earlier.pairs[:earlier.known]) &&
		*pr.valuation.rules == *earlier.valuation.rules
}
