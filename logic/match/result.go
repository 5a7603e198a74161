package match

import "rensa/logic"

// Result says how a round or a match ended. The zero value means that it has not ended yet.
type Result struct {
	// Place is 1 for the best seat, and 0 for a seat that did not play. Mates share a place, and so do seats
	// that tie. A team takes up one place, so the losers of two against two are second.
	Place [logic.MaxSeats]uint8
	// Winners is empty after a draw, and after a solo game that did not reach its goal.
	Winners logic.SeatSet
}

// Winner is the lowest winning seat counted from 1, or 0 if nobody won. Events, replays and JSON number it so.
func (r Result) Winner() int {
	seat, found := r.Winners.First()
	if !found {
		return 0
	}
	return seat + 1
}
