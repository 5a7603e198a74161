package match

import (
	"rensa/logic"
	"rensa/logic/drill"
)

// A merit ranks a seat. More is better, and minor decides only between equal majors.
type merit struct{ major, minor int32 }

func (m merit) beats(other merit) bool {
	if m.major != other.major {
		return m.major > other.major
	}
	return m.minor > other.minor
}

// A ranking holds what is needed to put the seats of a round or a match in order.
type ranking struct {
	seats  int
	mates  [logic.MaxSeats]logic.SeatSet
	merits [logic.MaxSeats]merit
}

// teamMerit is the merit of the best of a seat's mates.
func (r *ranking) teamMerit(seat int) merit {
	best := r.merits[seat]
	for mate := range r.mates[seat].All() {
		if r.merits[mate].beats(best) {
			best = r.merits[mate]
		}
	}
	return best
}

// place is 1 more than the number of teams that did better than a seat's own. A seat without mates counts as a team.
func (r *ranking) place(seat int) uint8 {
	own := r.teamMerit(seat)
	place := uint8(1)
	var counted logic.SeatSet
	for other := range r.seats {
		if !counted.Has(other) && r.teamMerit(other).beats(own) {
			place++
			counted |= r.mates[other]
		}
	}
	return place
}

func (r *ranking) places() (places [logic.MaxSeats]uint8) {
	for seat := range r.seats {
		places[seat] = r.place(seat)
	}
	return places
}

// Result says how the round ended. It is the zero value until the round is over.
func (r *Round) Result() Result {
	if !r.Over {
		return Result{}
	}

	ranking := r.ranking()
	result := Result{Place: ranking.places()}
	if r.Winner != 0 {
		result.Winners = r.Mates(r.Winner - 1)
	}
	return result
}

// IsOut reports whether a seat's board has lost. Its team may still play on, and win.
func (r *Round) IsOut(seat int) bool { return r.Status[seat].Outcome == logic.Lost }

// TicksOut is how long the round has gone on since it knocked a seat out, or else 0.
func (r *Round) TicksOut(seat int) int32 {
	if r.exchange.alive.Has(seat) {
		return 0
	}
	return r.Tick - r.knockedOutAt[seat]
}

// Place is a seat's place in the round, from 1, as soon as that is certain. It is 0 while
// the seat or a mate of it still plays.
func (r *Round) Place(seat int) int {
	if !r.Over && r.Mates(seat)&r.exchange.alive != 0 {
		return 0
	}
	ranking := r.ranking()
	return int(ranking.place(seat))
}

func (r *Round) ranking() ranking {
	ranking := ranking{seats: r.Boards(), mates: r.exchange.mates}
	for seat := range r.Boards() {
		ranking.merits[seat] = r.merit(seat)
	}
	return ranking
}

// merit ranks a seat of a round. A seat that lost later ranks higher, one that has not lost
// ranks higher still, and one that reached its goal ranks highest.
func (r *Round) merit(seat int) merit {
	switch {
	case !r.exchange.alive.Has(seat):
		return merit{major: r.knockedOutAt[seat]}
	case r.IsOut(seat):
		return merit{major: r.Tick}
	case r.Status[seat].Outcome == logic.Playing:
		return merit{major: r.Tick + 1, minor: r.raceProgress(seat)}
	default:
		return merit{major: r.Tick + 2}
	}
}

// raceProgress is the thousandths of its own distance that a seat has dug in a race. It is 0 outside a race.
func (r *Round) raceProgress(seat int) int32 {
	board, digs := r.Board[seat].(*drill.Board)
	if !digs || board.Goal() == 0 {
		return 0
	}
	return 1000 * r.Status[seat].Feat / board.Goal()
}
