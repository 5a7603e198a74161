package party

import (
	"rensa/logic/match"
	"rensa/logic/people"
)

// This file says which game each entrant plays.

// ownGame is the game that an entrant has chosen.
func (s *Screen) ownGame(entrant people.Entrant) match.Game {
	if entrant.Game == nil {
		return s.Settings.Versus.Games[0]
	}
	return *entrant.Game
}

// race returns the game of an evening in which everybody races, and false for any other evening.
func (s *Screen) race(entrants []people.Entrant) (match.Game, bool) {
	for _, entrant := range entrants {
		if game := s.ownGame(entrant); game.Info().Races {
			return game, true
		}
	}
	return 0, false
}

// games returns what each of some entrants plays. A race cannot face another game, so all play it or none.
func (s *Screen) games(numbers []int) (games []match.Game) {
	evening := s.roster.Evening()
	race, races := s.race(evening.Present())
	for _, number := range numbers {
		game := s.ownGame(*evening.Entrant(number))
		if races {
			game = race
		}
		games = append(games, game)
	}
	return games
}

// setGame has some entrants play a game from now on.
func (s *Screen) setGame(game match.Game, numbers ...int) {
	next := s.roster.Evening().Clone()
	for _, number := range numbers {
		next.Entrant(number).Game = &game
	}
	s.keep(next)
}
