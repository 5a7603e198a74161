package party

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/app/widgets"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/text"
)

// This file adds people, guests and CPUs to the evening.

// faces are the characters of CPUs that have no style of their own, by level.
var faces = [match.CPULevels]logic.Character{logic.Mofu, logic.Pachi, logic.Kaku, logic.Hibana, logic.Gekka}

// join adds somebody who was chosen from a list. A saved person brings their own kit, and anybody else is given one.
func (s *Screen) join(player people.Player) {
	evening := s.roster.Evening()
	if side, found := s.waitingGuest(); found && player == (people.Player{}) {
		s.enter(s.padEntrant(side.Seat, evening.Present()))
		return
	}
	if player.Person != people.Guest {
		s.enter(s.newEntrant(seating.Side{Player: player, Seat: seating.NoSeat}, evening.Present()))
		return
	}

	side := seating.Side{Player: evening.Unnamed(player.Who), Seat: seating.NoSeat}
	entrant := s.newEntrant(side, evening.Present())
	entrant.Kit = loadout.NewKit(s.freeCharacter())
	if level := player.Who.Level(); level > 0 {
		entrant.Kit.Character = cmp.Or(player.Who.Style(), faces[level-1])
	}
	s.enter(entrant)
}

// freeCharacter returns a character that no entrant has.
func (s *Screen) freeCharacter() logic.Character {
	free := slices.Clone(widgets.Cast)
	for _, number := range s.roster.Evening().State().Present() {
		taken := s.entrant(number).Character
		free = slices.DeleteFunc(free, func(c logic.Character) bool { return c == taken })
	}
	if len(free) == 0 {
		return widgets.Cast[0]
	}
	return free[0]
}

// newEntrant returns a side as an entrant. They bring the game that they have in the versus set-up, except that they
// play a game that cannot face another if the others do, and only then.
func (s *Screen) newEntrant(side seating.Side, others []people.Entrant) people.Entrant {
	game := s.Settings.Versus.Games[0]
	if side.Seat >= 0 && side.Seat < len(s.Settings.Versus.Games) {
		game = s.Settings.Versus.Games[side.Seat]
	}
	if common, hasCommon := s.commonGame(others); hasCommon {
		game = common
	} else if !game.FacesOthers() && len(others) > 0 {
		game = s.ownGame(others[0])
	}
	return people.Entrant{Player: side.Player, Kit: s.roster.Kit(side), Game: &game}
}

// enter adds an entrant to the evening, or says why it cannot. Before the first match, they are part of the draw.
func (s *Screen) enter(entrant people.Entrant) {
	next := s.roster.Evening().Clone()
	if next.State().Matches == 0 {
		s.keep(next.Drawn(append(next.Present(), entrant)))
		return
	}
	err := next.Join(entrant)
	if !s.Shell.Failed(text.CannotJoin, err) {
		s.keep(next)
	}
}
