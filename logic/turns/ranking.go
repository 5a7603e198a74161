package turns

import (
	"cmp"
	"slices"

	"rensa/logic"
)

// PointsFor is what a place is worth in a round robin of more than two at a time: 4, 3, 2 or 1.
func PointsFor(place uint8) int { return logic.MaxSeats + 1 - int(place) }

// ByPoints reports whether the evening is decided by points for places, as opposed to wins.
func (s *State) ByPoints() bool { return s.Format == RoundRobin && !s.InPairs() }

// Score is the number of wins or points by which an entrant is ranked.
func (s *State) Score(who int) int {
	own := &s.Standings[who]
	if s.Format != RoundRobin {
		return own.Wins
	}

	score := 0
	if s.ByPoints() {
		for _, place := range s.CountedPlaces(who) {
			score += PointsFor(place)
		}
		return score
	}
	// A win over somebody who has left does not count, because not everybody had the chance of one.
	for rival := range s.Standings {
		if own.Beat[rival] && s.Standings[rival].Present {
			score++
		}
	}
	return score
}

// tieBreak separates entrants with the same score, and more is better. Among points it counts the matches won.
// Among wins it counts the rivals with the same score whom the entrant has beaten.
func (s *State) tieBreak(who int) (count int) {
	if s.ByPoints() {
		for _, place := range s.CountedPlaces(who) {
			if place == 1 {
				count++
			}
		}
		return count
	}
	for rival := range s.Standings {
		if s.Standings[who].Beat[rival] && s.Standings[rival].Present && s.Score(rival) == s.Score(who) {
			count++
		}
	}
	return count
}

// compare is negative if the first entrant ranks above the second, and 0 if they tie.
func (s *State) compare(a, b int) int {
	if s.Format == Knockout {
		return cmp.Or(s.progress(b)-s.progress(a), s.heats.lastPlace(a)-s.heats.lastPlace(b))
	}
	return cmp.Or(s.Score(b)-s.Score(a), s.tieBreak(b)-s.tieBreak(a))
}

// progress grows with each round of a knockout that an entrant has reached.
func (s *State) progress(who int) int {
	if s.InPairs() {
		return s.Bracket.progress(who)
	}
	return s.heats.progress(who)
}

// Ranked lists the entrants who are present, the best first.
func (s *State) Ranked() []int {
	ranked := s.Present()
	slices.SortFunc(ranked, func(a, b int) int { return cmp.Or(s.compare(a, b), a-b) })
	return ranked
}

// Rank is an entrant's place in the evening, counted from 1. Entrants who tie share a rank.
func (s *State) Rank(who int) int {
	rank := 1
	for _, rival := range s.Present() {
		if s.compare(rival, who) < 0 {
			rank++
		}
	}
	return rank
}
