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

func (s *Screen) presentTeams() (present teams) {
	for i, c := range s.cards {
		present[i] = s.Settings.Versus.Teams[c.seat]
	}
	return present
}

func (s *Screen) setTeams(chosen teams) {
	for i, c := range s.cards {
		s.Settings.Versus.Teams[c.seat] = chosen[i]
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
