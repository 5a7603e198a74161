package party

import (
	"slices"

	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// This file has the page of one entrant. The evening does not follow the pads while it is open, so their number holds.

// openEntrant lets an entrant change their game and their kit, or leave.
func (s *Screen) openEntrant(number int) {
	s.Shell.OpenMenu(nil, func(m *shell.MenuScene) {
		m.Title = s.name(number)
		seat := s.seatOf(number)
		s.addOwnGame(m, number, seat.Rules.Game)
		widgets.AddKitAgainst(m, s.Seats, s.side(number), s.rivals(number), seat)
		m.Button(text.Leave, func() { s.askLeave(m, number) })
		m.BackButton()
	})
}

// rivals returns all whom an entrant may meet.
func (s *Screen) rivals(number int) []seating.Side {
	isOwn := func(other int) bool { return other == number }
	return s.sides(slices.DeleteFunc(s.roster.Evening().State().Present(), isOwn))
}

// addOwnGame adds an entrant's choice among the games that can face each other.
func (s *Screen) addOwnGame(m *shell.MenuScene, number int, game match.Game) {
	games := slices.DeleteFunc(match.Games(match.Versus), func(g match.Game) bool { return !g.FacesOthers() })
	item := menu.Choice(&m.Menu, s.Shell.Say(text.Game), &game, games, s.Shell.GameName)
	item.Then(func() { s.setGame(game, number) })
	if !game.FacesOthers() {
		item.Disabled = true
		m.Note = s.Shell.Say(text.Together[game.String()].InEvening)
	}
}

// askLeave closes an entrant's page and takes them out of the evening. It asks first if they could not come back.
func (s *Screen) askLeave(page *shell.MenuScene, number int) {
	leave := func() {
		s.Shell.Dismiss(page)
		s.leave(number)
	}
	if evening := s.roster.Evening(); evening.State().Matches == 0 || evening.CanComeBack(number) {
		leave()
		return
	}
	s.Shell.AskAbout(text.LeaveEveningQuestion, s.Shell.Say(text.LeaveForGood, s.name(number)), text.Leave, leave)
}

// leave takes an entrant out of the evening. Before the first match, it is as if they had never come.
func (s *Screen) leave(number int) {
	evening := s.roster.Evening()
	if evening.State().Matches == 0 {
		isLeaver := func(e people.Entrant) bool { return e.Player == evening.Entrant(number).Player }
		s.keep(evening.Drawn(slices.DeleteFunc(evening.Present(), isLeaver)))
		return
	}

	s.take(turns.Step{Leave: number})
	if s.roster.Evening().State().Over() {
		s.Shell.Pop() // The page below has the ceremony.
	}
}
