package match

import (
	"slices"

	"rensa/logic"
)

// Team says with whom a seat plays. Seats of one team are mates: they send each other no garbage, and win together.
type Team uint8

// These are the teams. Four seats cannot make more than two teams that have a mate.
const (
	NoTeam Team = iota // the seat plays for itself
	Sun
	Bolt
)

// ErrOneTeam refuses a match in which nobody has a rival.
var ErrOneTeam = logic.Errorf("seats.one_team", "every seat is on the same team, so nobody has a rival")

var teamNames = [...]string{NoTeam: "", Sun: "sun", Bolt: "bolt"}

// String is the team's name in files, and is empty for NoTeam.
func (t Team) String() string { return teamNames[t] }

// ParseTeam returns the team with the given name.
func ParseTeam(name string) (Team, error) {
	index := slices.Index(teamNames[:], name)
	if index < 0 {
		return NoTeam, logic.Errorf("seats.unknown_team", "unknown team %q", name)
	}
	return Team(index), nil
}

// TeamsOf makes a team of the seats that have the same label. The lowest such label becomes Sun, and the next Bolt.
// A seat whose label no other has plays for itself.
func TeamsOf(labels []int) (teams [logic.MaxSeats]Team) {
	next := Sun
	for _, label := range slices.Compact(slices.Sorted(slices.Values(labels))) {
		var members logic.SeatSet
		for seat := range labels {
			if labels[seat] == label {
				members = members.With(seat)
			}
		}
		if members.Count() == 1 {
			continue
		}

		for seat := range members.All() {
			teams[seat] = next
		}
		next++
	}
	return teams
}

// Mates is the seats in play that win with a seat, itself included.
func (s *Setup) Mates(seat int) logic.SeatSet {
	if s.Mode == Boss {
		return logic.FirstSeats(s.Boards())
	}

	mates := logic.OnlySeat(seat)
	team := s.Seats[seat].Team
	for other := range s.Boards() {
		if team != NoTeam && s.Seats[other].Team == team {
			mates = mates.With(other)
		}
	}
	return mates
}

// HasTeams reports whether any seat of versus has a mate besides itself.
func (s *Setup) HasTeams() bool {
	for seat := range s.Boards() {
		if s.Mode == Versus && s.Mates(seat).Count() > 1 {
			return true
		}
	}
	return false
}

// IsDuel reports whether the match is one seat against one other.
func (s *Setup) IsDuel() bool { return s.Mode == Versus && s.Boards() == MinVersusSeats }

// Mates is the seats that win with a seat, itself and those that are knocked out included.
func (r *Round) Mates(seat int) logic.SeatSet { return r.exchange.mates[seat] }

// areAllMates reports whether no two of the seats are rivals.
func (r *Round) areAllMates(seats logic.SeatSet) bool {
	first, found := seats.First()
	return !found || seats&^r.Mates(first) == 0
}
