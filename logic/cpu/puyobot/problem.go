package puyobot

import (
	"slices"

	"rensa/logic/puyo"
)

// visiblePairs is how many pairs can be seen while the first of them is in the air.
const visiblePairs = 3

// problem is the choice of a move for one pair.
type problem struct {
	field     puyo.Field
	pairs     [visiblePairs]puyo.Colours
	known     int   // of the pairs: one fewer until the first appears
	fallTicks int32 // a row
	turnTicks int32 // how long the player takes over a pair
	valuation valuation
	threat    threat
	goal      int32 // the worth at which a chain should be fired
	horizon   int   // pairs to search, this one included
	patient   bool  // a chain counts although no pair in the search fires it
	liking    liking
	keeps     *puyo.Form // that no line may spoil; nil except for a hint
}

// problemOf is the move of the pair in the air, or else of the coming pair.
func problemOf(s *puyo.VisibleState, versus bool) problem {
	pr := problem{field: s.Field, fallTicks: s.FallTicks, turnTicks: usualTurnTicks, valuation: valuationOf(s, versus)}
	pr.pairs = [visiblePairs]puyo.Colours{s.Control.Pair.Colours, s.Next[0], s.Next[1]}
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

// follows reports whether thought spent on an earlier problem serves this one.
func (pr *problem) follows(earlier *problem) bool {
	return earlier.known > 0 && pr.field == earlier.field && pr.threat.resembles(earlier.threat) &&
		slices.Equal(pr.pairs[:earlier.known], earlier.pairs[:earlier.known]) && *pr.valuation.rules == *earlier.valuation.rules
}
