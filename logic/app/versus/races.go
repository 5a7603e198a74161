package versus

// This file keeps a race from facing another game.

// fitGame gives a seat the game of another card if either is a race, since a race cannot face another game.
// A person's card is followed rather than a CPU's.
func (s *Screen) fitGame(seat int) {
	leader, found := s.people().Without(seat).First()
	if !found {
		leader = s.cards[0].seat
	}
	s.followRace(seat, leader)
}

// followRace gives a seat the leader's game, if either of the two has chosen a race.
func (s *Screen) followRace(seat, leader int) {
	games := &s.Settings.Versus.Games
	if games[seat].Info().Races || games[leader].Info().Races {
		games[seat] = games[leader]
	}
}

// bringCPUsAlong has the CPUs follow a seat that has just gone into a race, or out of one.
func (s *Screen) bringCPUsAlong(leader int) {
	for _, c := range s.cards {
		if !c.isPerson() {
			s.followRace(c.seat, leader)
		}
	}
}

// allFollow gives every card the game of a seat.
func (s *Screen) allFollow(leader int) {
	games := &s.Settings.Versus.Games
	for _, c := range s.cards {
		games[c.seat] = games[leader]
	}
}
