package turns

import (
	"math/bits"
	"slices"
)

// Bracket is a knockout of two at a time, as a binary tree of places, each of which holds an entrant or Nobody.
// Place 1 is the champion's. The winner of the match between places 2n and 2n+1 goes to place n.
// Somebody who starts nearer to place 1 than the others has a bye.
type Bracket [2 * MostPresent]int

const championsPlace = 1

// winnersPlace is where the entrant at a place goes by winning.
func winnersPlace(place int) int { return place / 2 }

// rivalsPlace returns the place in the bracket of whoever plays against the entrant at the given place.
func rivalsPlace(place int) int { return place ^ 1 }

// IsMatch reports whether a place is won by a match, as opposed to being where somebody starts.
func (b *Bracket) IsMatch(place int) bool {
	return place < MostPresent && (b.used(2*place) || b.used(2*place+1))
}

func (b *Bracket) used(place int) bool { return b[place] != Nobody || b.IsMatch(place) }

// undecided reports whether an entrant starts at a place of the bracket, and has neither played nor been let through
// yet.
func (b *Bracket) undecided(place int) bool {
	return b[place] != Nobody && !b.IsMatch(place) && b[winnersPlace(place)] == Nobody
}

// splitOrder is the order in which places are turned into matches as entrants come. It fills the two
// halves of the bracket evenly, and leaves the byes to those who came first.
var splitOrder = [...]int{1, 3, 2, 7, 5, 6, 4}

// enter gives a newcomer a match against somebody who has not played yet, and reports whether it could.
func (b *Bracket) enter(who int) bool {
	if slices.Contains(b[:], who) {
		return false // Nobody gets a second life by leaving and coming back.
	}
	if !b.used(championsPlace) {
		b[championsPlace] = who
		return true
	}
	for _, place := range splitOrder {
		if b.undecided(place) {
			b[2*place] = b[place]
			b[2*place+1] = who
			b[place] = Nobody
			return true
		}
	}
	return false
}

// withdraw takes an entrant out of the bracket, if neither they nor their rival has played yet.
func (b *Bracket) withdraw(who int) {
	place := slices.Index(b[:], who)
	if place < championsPlace || !b.undecided(place) {
		return
	}
	if place == championsPlace {
		b[place] = Nobody
		return
	}
	rival := rivalsPlace(place)
	if b.undecided(rival) {
		b[winnersPlace(place)] = b[rival]
		b[rival] = Nobody
		b[place] = Nobody
	}
}

// advance moves the winner of a match up the bracket, to the place that the match was played for.
func (b *Bracket) advance(who int) {
	if place := slices.Index(b[:], who); place > championsPlace {
		b[winnersPlace(place)] = who
	}
}

// ready reports whether the match for a place has both of its players and no winner yet.
func (b *Bracket) ready(place int) bool {
	return b[place] == Nobody && b[2*place] != Nobody && b[2*place+1] != Nobody
}

// walkOver lets the rival of anybody who is absent through to the next round.
func (b *Bracket) walkOver(absent func(who int) bool) {
	for place := MostPresent - 1; place >= championsPlace; place-- {
		for _, side := range [...]int{2 * place, 2*place + 1} {
			if b.ready(place) && absent(b[side]) {
				b[place] = b[rivalsPlace(side)]
			}
		}
	}
}

// next picks, from the earliest round that has a match to play, the match whose players have rested longest.
func (b *Bracket) next(longestWaiting []int) (pair []int) {
	// An earlier round lies deeper in the tree. Within a round, matches are compared by whichever of their two players
	// has waited less.
	bestDepth := 0
	bestTurn := 0
	for place := championsPlace; place < MostPresent; place++ {
		if !b.ready(place) {
			continue
		}
		players := []int{b[2*place], b[2*place+1]}
		depth := bits.Len(uint(place))
		turn := max(slices.Index(longestWaiting, players[0]), slices.Index(longestWaiting, players[1]))
		if depth > bestDepth || turn < bestTurn {
			pair = players
			bestDepth = depth
			bestTurn = turn
		}
	}
	return pair
}
