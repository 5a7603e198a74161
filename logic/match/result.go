package match

import "rensa/logic"

// Result says how a round or a match ended. The zero value means that it has not ended yet.
type Result struct {
	// Place is 1 for the best seat, and 0 for a seat that did not play. Seats that tie share a place.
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

// places ranks seats by a merit of which more is better.
func places(merit []int32) (place [logic.MaxSeats]uint8) {
	for seat, own := range merit {
		place[seat] = 1
		for _, other := range merit {
			if other > own {
				place[seat]++
			}
		}
	}
	return place
}
