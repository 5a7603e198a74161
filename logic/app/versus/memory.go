package versus

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/match"
	"rensa/logic/people"
)

// memory is what a mode keeps from one opening of the set-up to the next. None of it is stored.
type memory struct {
	draft draft
	// teamsAgainstCPUs holds each seat's team under "Versus CPU", apart from the teams of "Versus".
	teamsAgainstCPUs [logic.MaxSeats]match.Team

	// The settings have a game and a team for each seat. These fields say whose those are, so that they can follow a
	// person to another seat.
	ownGames   map[people.Player]match.Game  // the game that each person last had on their card
	gameOwners [logic.MaxSeats]people.Player // who last had a card at each seat
	teamOwners [logic.MaxSeats]people.Player // who was last seen in each seat, with or without a card
}

// draft is a line-up that has not been played yet. It comes back while the same pads are there, so that
// Back loses nothing. A versus match ends it.
type draft struct {
	cards []card
	pads  padSlots
}

// newMemory returns the memory of a launch, in which each seat's game and team belong to whoever had that seat last.
func newMemory(seats *seating.Seats, games *[logic.MaxSeats]match.Game) memory {
	fresh := memory{ownGames: map[people.Player]match.Game{}}
	for seat, game := range games {
		player := seats.Roster.PersonAt(seat).Player
		fresh.ownGames[player] = game
		fresh.gameOwners[seat] = player
		fresh.teamOwners[seat] = player
	}
	return fresh
}

// followPlayers lets games and teams follow the people who have changed seats.
func (s *Screen) followPlayers() {
	s.carryGames()
	s.carryTeams()
}

// carryGames gives each person their own game back, if somebody else has had their seat's since. A newcomer keeps the
// game that their card has.
func (s *Screen) carryGames() {
	memory := &s.mode.memory
	games := s.mode.games
	for _, c := range s.cards {
		player := s.sideOf(c).Player
		if own, known := memory.ownGames[player]; known && memory.gameOwners[c.seat] != player {
			games[c.seat] = own
			s.Shell.SettingsChanged()
		}
		memory.gameOwners[c.seat] = player
		if c.isPerson() {
			memory.ownGames[player] = games[c.seat]
		}
	}
}

// carryTeams exchanges the teams of people who have exchanged seats. Somebody who takes another's place plays in that
// person's team.
func (s *Screen) carryTeams() {
	owners := &s.mode.teamOwners
	stored := s.mode.teams
	for seat := range owners {
		player := s.Seats.Roster.PersonAt(seat).Player
		if from := slices.Index(owners[:], player); from > seat {
			stored[seat], stored[from] = stored[from], stored[seat]
			owners[from] = owners[seat]
			s.Shell.SettingsChanged()
		}
		owners[seat] = player
	}
}
