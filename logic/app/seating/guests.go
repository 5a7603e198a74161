package seating

import (
	"rensa/logic/people"
)

// This file keeps together what belongs to one guest, who has no name to be known by: their pad, their place in the
// evening and their dials.

// KeepsPad reports whether somebody holds a pad, or has a seat that is kept for their pad to come back.
func (r *Roster) KeepsPad(player people.Player) bool {
	seat := r.seatOf(player)
	return seat != NoSeat && (r.sofa.holds[seat].pad != 0 || r.sofa.holds[seat].isLost())
}

// RenumberGuest gives the guest of a seat another number. A seat that had that number gets this one's.
func (r *Roster) RenumberGuest(seat, number int) {
	guests := &r.sofa.guests
	for other := range guests {
		if guests[other] == number {
			guests[other] = guests[seat]
		}
	}
	guests[seat] = number
}

// GivePlace gives a guest's place in the evening to a person, unless the guest has none or the person has one.
func (r *Roster) GivePlace(guest, person people.Player) {
	next := r.Evening().Clone()
	if next.Includes(guest) && !next.Includes(person) {
		next.Entrant(next.Number(guest)).Player = person
		r.KeepEvening(next)
	}
}

// succeedGuest passes what a seat's guest has on to the new person under whose name they have just been saved.
func (r *Roster) succeedGuest(seat int, id people.ID) {
	guest := r.PersonAt(seat).Player
	person := people.Player{Person: id}
	r.passDialsOn(guest, person)

	// The guests of an evening that is neither this run's nor under way were other people.
	evening := r.Evening()
	isCurrent := evening != nil && (evening.ID == r.ownEvening || evening.UnderWay())
	if isCurrent && evening.Includes(guest) && r.KeepsPad(guest) {
		r.setKit(Side{Player: person, Seat: NoSeat}, r.Kit(Side{Player: guest, Seat: NoSeat}))
		r.GivePlace(guest, person)
	}
}
