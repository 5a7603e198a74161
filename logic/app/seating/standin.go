package seating

import "rensa/logic/people"

// This file lets somebody else on the sofa play alone for a while, as when the loser of a match practises.

// standIn remembers whose mode it is while somebody else plays alone above one of its screens.
type standIn struct {
	depth    int // how many scenes were open before theirs, or 0 while nobody stands in
	opener   int
	soloSeat int
}

// SofaSeatOf returns the seat of a saved person, and reports whether they have one.
func (r *Roster) SofaSeatOf(id people.ID) (seat int, found bool) {
	if id == people.Guest {
		return NoSeat, false
	}
	seat = r.seatOf(people.Player{Person: id})
	return seat, seat != NoSeat
}

// AsSoloist calls do with whoever has a seat as the one who plays alone. If that opens a screen, they remain so until
// it has closed. Nobody changes seats.
func (r *Roster) AsSoloist(seat int, do func()) {
	before := standIn{depth: r.Shell.Depth(), opener: r.opener, soloSeat: r.soloSeat}
	r.openAs(seat)
	do()

	if r.Shell.Depth() <= before.depth {
		r.restoreSoloist(before)
	} else if r.standIn.depth == 0 {
		r.standIn = before
	}
}

// dismissStandIn gives the mode back to whoever had it, once the screens that AsSoloist opened have closed.
func (r *Roster) dismissStandIn() {
	if r.Shell.Depth() <= r.standIn.depth {
		r.restoreSoloist(r.standIn)
		r.standIn = standIn{}
		r.Shell.Invalidate()
	}
}

func (r *Roster) restoreSoloist(before standIn) {
	r.opener = before.opener
	r.soloSeat = before.soloSeat
}
