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

// commonGame returns the game that all entrants play because it cannot face another, if one of them has chosen such a game.
func (s *Screen) commonGame(entrants []people.Entrant) (match.Game, bool) {
	for _, entrant := range entrants {
		if game := s.ownGame(entrant); !game.FacesOthers() {
			return game, true
		}
	}
	return 0, false
}

// games returns what each of some entrants plays.
func (s *Screen) games(numbers []int) (games []match.Game) {
	evening := s.roster.Evening()
	common, hasCommon := s.commonGame(evening.Present())
	for _, number := range numbers {
		game := s.ownGame(*evening.Entrant(number))
		if hasCommon {
			game = common
		}
		games = append(games, game)
	}
	return games
}

// seatOf returns the seat that an entrant would have against any of the others.
func (s *Screen) seatOf(number int) match.Seat {
	side := s.side(number)
	seat := s.SeatFor(s.roster.Kit(side), s.games([]int{number})[0])
	seat.Dial = s.roster.Dial(side, s.rivals(number))
	seat.Character = s.character(number)
	return seat
}

// setGame has some entrants play a game from now on.
func (s *Screen) setGame(game match.Game, numbers ...int) {
	next := s.roster.Evening().Clone()
	for _, number := range numbers {
		next.Entrant(number).Game = &game
	}
	s.keep(next)
}
