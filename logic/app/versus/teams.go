package versus

import (
	"slices"

	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/text"
)

// teams holds the team of each card.
type teams [logic.MaxSeats]match.Team

// presentTeams returns the teams that play. Teams that were made with a seat that is now empty rest until it has a card
// again, and meanwhile all play against all.
func (s *Screen) presentTeams() (present teams) {
	for seat, team := range s.seatTeams {
		if index := s.cardAt(seat); index >= 0 {
			present[index] = team
		} else if team != match.NoTeam {
			return teams{}
		}
	}
	return present
}

// setTeams replaces all the teams, also any that rest.
func (s *Screen) setTeams(chosen teams) {
	clear(s.seatTeams[:])
	for i, c := range s.cards {
		s.seatTeams[c.seat] = chosen[i]
	}
}

// evenTeamsWith turns two against one into two against two, with a fourth card that has no team yet.
func (s *Screen) evenTeamsWith(index int) {
	present := s.presentTeams()
	members := map[match.Team]int{}
	for _, team := range present[:len(s.cards)] {
		members[team]++
	}

	switch {
	case present[index] != match.NoTeam:
	case members[match.Sun] == 1 && members[match.Bolt] == 2:
		s.seatTeams[s.cards[index].seat] = match.Sun
	case members[match.Sun] == 2 && members[match.Bolt] == 1:
		s.seatTeams[s.cards[index].seat] = match.Bolt
	}
}

// divided returns the teams in which Sun has the cards that onSun is true of, and Bolt the rest.
func (s *Screen) divided(onSun func(index int) bool) (division teams) {
	for i := range s.cards {
		division[i] = match.Bolt
		if onSun(i) {
			division[i] = match.Sun
		}
	}
	return division
}

// halves returns the teams in which the first two cards face the rest.
func (s *Screen) halves() teams { return s.divided(func(index int) bool { return index < 2 }) }

// addTeamsChoice adds an item that steps through the usual ways to make teams, for all the cards at once.
func (s *Screen) addTeamsChoice(m *shell.MenuScene) {
	usual := []teams{{}, s.halves(), s.divided(func(index int) bool { return index == 0 })}
	peopleAgainstCPUs := s.divided(func(index int) bool { return s.cards[index].isPerson() })
	isMixed := s.people() != 0 && s.lastCPU() >= 0
	if isMixed && !slices.Contains(usual, peopleAgainstCPUs) {
		usual = append(usual, peopleAgainstCPUs)
	}

	name := func(t teams) string {
		switch {
		case t == teams{}:
			return s.Shell.Say(text.AllAgainstAll)
		case isMixed && t == peopleAgainstCPUs:
			return s.Shell.Say(text.PeopleAgainstCPUs)
		case !slices.Contains(usual, t):
			return s.Shell.Say(text.AsOnCards)
		}
		sun := slices.Index(t[:], match.Bolt)
		return s.Shell.Say(text.TeamSizes, text.Number(sun), text.Number(len(s.cards)-sun))
	}
	chosen := s.presentTeams()
	item := menu.Choice(&m.Menu, s.Shell.Say(text.TeamsChoice), &chosen, usual, name)
	item.Note = s.Shell.Say(text.TeamNote)
	item.Then(func() { s.setTeams(chosen) })
}
