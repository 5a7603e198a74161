package versus

import "rensa/logic/match"

// This file is about the games that all cards play together, because they cannot face another: a race, and Swap.

// fitGame gives a seat the game of another card if either of the two games cannot face another.
// A person's card is followed rather than a CPU's.
func (s *Screen) fitGame(seat int) {
	leader, found := s.people().Without(seat).First()
	if !found {
		leader = s.cards[0].seat
	}
	s.followGame(seat, leader)
}

// followGame gives a seat the leader's game, if either of the two has chosen one that cannot face another.
func (s *Screen) followGame(seat, leader int) {
	games := s.mode.games
	if !games[seat].FacesOthers() || !games[leader].FacesOthers() {
		games[seat] = games[leader]
	}
}

// bringCPUsAlong has the CPUs follow a seat that has just chosen a game that cannot face another, or left one.
func (s *Screen) bringCPUsAlong(leader int) {
	for _, c := range s.cards {
		if !c.isPerson() {
			s.followGame(c.seat, leader)
		}
	}
}

// giveAll gives every card a game.
func (s *Screen) giveAll(game match.Game) {
	for _, c := range s.cards {
		s.mode.games[c.seat] = game
	}
}
