package versus

import (
	"cmp"
	"slices"

	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/people"
	"rensa/logic/text"
)

// This file has the pages under the set-up.

// OpenRules offers the terms of the match, and what is changed less often.
func (s *Screen) OpenRules() {
	sh := s.Shell
	sh.OpenMenu(text.RulesAndMore, func(m *shell.MenuScene) {
		s.followPads()
		s.followPlayers()
		setup := s.setup()
		m.Stage = cmp.Or(s.Settings.Stage, *s.links.NextStage)

		if s.mode.isPlain() {
			game := widgets.AddGameForAll(m, s.games(), s.giveAll)
			game.Note = sh.Say(text.GameForAllCards)
		}
		if s.mode.together {
			s.AddRulesOf(m, s.games())
		} else {
			s.AddTermsOf(m, s.games())
		}
		if s.offersTeams() {
			s.addTeamsChoice(m)
		}
		s.AddOverrides(m, &setup)
		if !s.mode.together {
			moveDial := m.Toggle(text.MoveDial, &s.Settings.Versus.MoveDial)
			moveDial.Note = sh.Say(text.MoveDialNote)
		}
		m.Button(text.OtherHandicaps, s.OpenHandicap)

		if pair, isDuel := s.pair(); isDuel {
			m.Button(text.SwapSeats, m.Closing(s.swapCards))
			reset := m.Button(text.ResetTally, func() { s.askResetTally(pair) })
			reset.Disabled = s.tallyText() == ""
		}
		m.Button(text.Seats, func() { seating.OpenMenu(sh, s.Seats) })
		if !s.mode.isPlain() {
			m.Button(text.HowToPlay, func() { s.links.Help(s.mode.topic) })
		}
		m.BackButton()
	})
}

// OpenHandicap offers the handicaps other than the dial.
func (s *Screen) OpenHandicap() {
	s.Shell.OpenMenu(text.Handicap, func(m *shell.MenuScene) {
		m.Note = s.Shell.Say(text.HandicapNote)
		for i, game := range s.games() {
			side := s.sideOf(s.cards[i])
			name := cmp.Or(s.Seats.Roster.SideName(side), shell.SeatLabel(i))
			widgets.AddHandicap(m, s.Shell.Whose(name), s.Seats.Roster.Editable(m, side), new(s.RulesOf(game)))
		}
		m.BackButton()
	})
}

// pair returns the two players of a duel, if the cards make one.
func (s *Screen) pair() (pair [2]people.Player, isDuel bool) {
	sides := s.sides()
	return [2]people.Player{sides[0].Player, sides[1].Player}, s.isDuel()
}

// tallyText says how often each player of a duel has beaten the other today. It is empty if neither has.
func (s *Screen) tallyText() string {
	pair, isDuel := s.pair()
	tally := s.Seats.Roster.Tally(pair)
	if !isDuel || tally == [2]int32{} {
		return ""
	}
	return text.Number(tally[0]) + " - " + text.Number(tally[1])
}

// askResetTally offers to forget how often each of two players has beaten the other.
func (s *Screen) askResetTally(pair [2]people.Player) {
	s.Shell.Ask(text.ResetQuestion, text.ResetTally, func() {
		s.Seats.Roster.Commit(people.Change{ResetTally: &pair})
		s.Shell.Pop()
	})
}

// swapCards has the two players of a duel change sides. If they have the first two seats, those are swapped, so that the
// left half of the keyboard still plays on the left.
func (s *Screen) swapCards() {
	slices.Reverse(s.cards)
	if s.cardAt(0) >= 0 && s.cardAt(1) >= 0 {
		s.Seats.Swap()
		s.reseat(s.cardAt(0), 1)
		s.pads = s.padsNow()
	}
	s.remember()
}
