package play

import (
	"slices"

	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/text"
)

// givesAwards reports whether the results praise each seat.
func (m *Match) givesAwards() bool { return m.IsParty() || m.IsFight() }

// countFigures adds the round that has just ended to the match's figures, if its results have a use for them.
func (m *Match) countFigures() {
	setup, round := m.Driver.Final(m)
	switch {
	case !m.givesAwards() && m.highlight().label == nil:
	case m.Driver.Saves(m):
		m.Figures.Add(setup, m.Recording)
	default:
		m.Figures.AddOutcome(setup, round)
	}
}

// winnersTitle names the winner of the match, or the winning team if it has several members.
func (m *Match) winnersTitle() string {
	seat := m.MatchWinner() - 1
	if m.Setup.Mates(seat).Count() == 1 {
		return m.Shell.Say(text.Wins, m.Names[seat])
	}
	team := m.Setup.Seats[seat].Team
	return m.Shell.Say(text.TeamTakesMatch, m.Shell.Say(text.Teams[team]))
}

// ranking gives each seat its handicap and its award in words.
func (m *Match) ranking() *view.Ranking {
	given := m.Figures.Awards()
	ranking := &view.Ranking{}
	for seat := range m.Setup.Boards() {
		finisher := view.Finisher{Handicap: m.handicapLabel(seat)}
		if m.givesAwards() {
			award := &finisher.Award
			award.Picture = int32(given[seat].Kind)
			award.Title, award.Figure = given[seat].Words(m.Shell.Language())
		}
		ranking.Finishers = append(ranking.Finishers, finisher)
	}
	return ranking
}

// handicapLabel names a seat's handicap, or returns "". Of several it names the dial, or else the rows of garbage.
func (m *Match) handicapLabel(seat int) string {
	own := &m.Setup.Seats[seat]
	colours := own.Rules.Traits().Colours
	hasOtherColours := func(other match.Seat) bool {
		others := other.Rules.Traits().Colours
		return others != nil && *others != *colours
	}

	switch {
	case own.Dialled():
		return m.Shell.Say(text.DialSteps[own.Dial])
	case own.GarbageRows > 0 && own.Rules.TakesGarbageRows():
		return m.Shell.Say(text.ExtraRows, text.Number(own.GarbageRows))
	case colours != nil && slices.ContainsFunc(m.Setup.Playing(), hasOtherColours):
		return m.Shell.Say(text.ColourCount, text.Number(*colours))
	}
	return ""
}
