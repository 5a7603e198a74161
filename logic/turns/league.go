package turns

import (
	"math/bits"
	"slices"
)

// This file has the round robin. Two at a time, everybody meets everybody once. With more at a time, everybody has
// the same number of matches, which is their quota, and gets points for their place in each.

// mostLeagueMatches is the largest quota that the patterns lead to.
const mostLeagueMatches = 6

// patterns says who plays in a round robin, by the size of a match and then by the number of entrants.
//
// The entrants stand in a circle. A pattern lists the positions that play, and moves on by one after each match until
// it has gone round, so everybody plays equally often. Every distance round the circle occurs between two of a
// pattern's positions, so everybody meets everybody. Only eight entrants in threes need a second pattern for that.
var patterns = map[int]map[int][][]int{
	3: {
		3: {{0, 1, 2}},
		4: {{0, 1, 2}},
		5: {{0, 1, 3}},
		6: {{0, 1, 3}},
		7: {{0, 1, 3}},
		8: {{0, 2, 5}, {0, 1, 4}},
	},
	4: {
		4: {{0, 1, 2, 3}},
		5: {{0, 1, 2, 3}},
		6: {{0, 1, 3, 5}},
		7: {{0, 1, 2, 4}},
		8: {{0, 1, 3, 5}},
	},
}

// fixtures is the plan of a round robin of more than two at a time. It is made as the first match is decided.
type fixtures struct {
	circle   [MostPresent]int
	entrants int
	size     int  // how many play in a match
	upset    bool // a match has been played that was not planned, because somebody came or went
}

func newFixtures(circle []int, size int) fixtures {
	f := fixtures{entrants: len(circle), size: size}
	copy(f.circle[:], circle)
	return f
}

// match returns the players of a match, which is counted from 0, or nil if the plan has no such match.
func (f *fixtures) match(number int) (players []int) {
	laps := patterns[f.size][f.entrants]
	if number >= len(laps)*f.entrants {
		return nil
	}
	for _, position := range laps[number/f.entrants] {
		players = append(players, f.circle[(position+number)%f.entrants])
	}
	return players
}

// note takes in who has played the match with a number.
func (f *fixtures) note(players []int, number int) {
	if !sameEntrants(players, f.match(number)) {
		f.upset = true
	}
}

// holdsFor reports whether the plan can go on with those who are present.
func (f *fixtures) holdsFor(present []int) bool {
	return !f.upset && f.size > LeastSeats && sameEntrants(present, f.circle[:f.entrants])
}

func sameEntrants(a, b []int) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// plan returns the fixtures, or before the first match those that the present entrants would have.
func (s *State) plan() fixtures {
	if s.Matches == 0 {
		return newFixtures(s.Present(), s.MatchSize())
	}
	return s.fixtures
}

// Quota is how many matches count for each entrant, in a round robin of more than two at a time.
func (s *State) Quota() int {
	plan := s.plan()
	laps := len(patterns[plan.size][plan.entrants])
	return max(laps, 1) * plan.size
}

// CountedPlaces returns an entrant's places in those of their matches that give points.
func (s *State) CountedPlaces(who int) []uint8 {
	own := &s.Standings[who]
	return own.Places[:min(own.Played(), s.Quota())]
}

// FillsIn reports whether an entrant has had their quota, so that they would play only to make up a match.
func (s *State) FillsIn(who int) bool {
	return s.ByPoints() && s.Standings[who].Played() >= s.Quota()
}

// nextFixture returns who plays next, or nil once everybody has had their quota.
func (s *State) nextFixture() []int {
	plan := s.plan()
	if plan.holdsFor(s.Present()) {
		return plan.match(s.Matches)
	}
	return s.neediestGroup()
}

// neediestGroup chooses a match after somebody has come or gone. It takes the group with the most matches still to
// play, and of those the one with the most rivals who have not met, and of those the one that has waited longest.
func (s *State) neediestGroup() (best []int) {
	present := s.Present()
	size := s.MatchSize()
	quota := s.Quota()
	bestNeed := 0
	// Each bit of a choice stands for one of those present, and the lowest bits for those who have waited longest.
	for choice := range uint(1) << len(present) {
		if bits.OnesCount(choice) != size {
			continue
		}
		var group []int
		for i, who := range present {
			if choice>>i&1 == 1 {
				group = append(group, who)
			}
		}
		if need := s.need(group, quota); need > bestNeed {
			best = group
			bestNeed = need
		}
	}
	return best
}

// need rates a group for neediestGroup. It is 0 if all of them have had their quota.
func (s *State) need(group []int, quota int) int {
	const weightOfAMatch = 7 // more than the six meetings that a match can have
	toPlay := 0
	newMeetings := 0
	for i, who := range group {
		own := &s.Standings[who]
		toPlay += max(quota-own.Played(), 0)
		for _, rival := range group[:i] {
			if !own.Met[rival] {
				newMeetings++
			}
		}
	}
	if toPlay == 0 {
		return 0
	}
	return weightOfAMatch*toPlay + newMeetings
}

// unplayedPair returns the two entrants who have waited longest among those who have not played each other yet.
func (s *State) unplayedPair() []int {
	present := s.Present()
	for i, a := range present {
		for _, b := range present[i+1:] {
			if !s.Standings[a].Met[b] {
				return []int{a, b}
			}
		}
	}
	return nil
}
