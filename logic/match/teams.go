package match

import "rensa/logic"

// Team says with whom a seat plays. Seats of one team are mates: they send each other no garbage, and win together.
type Team uint8

// These are the teams. Four seats cannot make more than two teams that have a mate.
const (
	NoTeam Team = iota // the seat plays for itself
	Sun
	Bolt
)

// Mates is the seats in play that win with a seat, itself included.
func (s *Setup) Mates(seat int) logic.SeatSet {
	mates := logic.OnlySeat(seat)
	team := s.Seats[seat].Team
	for other := range s.Boards() {
		if team != NoTeam && s.Seats[other].Team == team {
			mates = mates.With(other)
		}
	}
	return mates
}

// HasTeams reports whether any seat has a mate besides itself.
func (s *Setup) HasTeams() bool {
	for seat := range s.Boards() {
		if s.Mates(seat).Count() > 1 {
			return true
		}
	}
	return false
}

// IsDuel reports whether the match is one seat against one other.
func (s *Setup) IsDuel() bool { return s.Boards() == MinVersusSeats }

// Mates is the seats that win with a seat, itself and those that are knocked out included.
func (r *Round) Mates(seat int) logic.SeatSet { return r.exchange.mates[seat] }

// areAllMates reports whether no two of the seats are rivals.
func (r *Round) areAllMates(seats logic.SeatSet) bool {
	first, found := seats.First()
	return !found || seats&^r.Mates(first) == 0
}
