package puyobot

import (
	"slices"

	"rensa/logic/puyo"
)

// inSight is how many pairs can be seen while the first of them is in the air.
const inSight = 3

// question is the choice of a move for one pair.
type question struct {
	field     puyo.Field
	pairs     [inSight]puyo.Colours
	known     int   // of the pairs: one fewer until the first appears
	fallTicks int32 // a row
	turnTicks int32 // how long the player takes over a pair
	tariff    tariff
	threat    threat
	goal      int32 // the worth at which a chain should be fired
}

// questionOf is the move of the pair in the air, or else of the coming pair.
func questionOf(s *puyo.Sight, versus bool) question {
	q := question{field: s.Field, fallTicks: s.FallTicks, turnTicks: usualTurnTicks, tariff: tariffOf(s, versus)}
	q.pairs, q.known = [inSight]puyo.Colours{s.Control.Pair.Colours, s.Next[0], s.Next[1]}, inSight
	if s.Phase != puyo.Steering {
		q.skipPair()
	}
	return q
}

// skipPair makes the question one about the following pair.
func (q *question) skipPair() {
	q.pairs, q.known = [inSight]puyo.Colours{q.pairs[1], q.pairs[2]}, inSight-1
}

// follows reports whether thought spent on an earlier question serves this one.
func (q *question) follows(earlier *question) bool {
	return earlier.known > 0 && q.field == earlier.field && q.threat.resembles(earlier.threat) &&
		slices.Equal(q.pairs[:earlier.known], earlier.pairs[:earlier.known]) && *q.tariff.rules == *earlier.tariff.rules
}
