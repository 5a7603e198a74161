package play

import (
	"slices"

	"rensa/logic/app/view"
	"rensa/logic/match"
	"rensa/logic/text"
)

// countForAwards adds the round that has just ended to the figures from which a podium's awards are drawn.
func (m *Match) countForAwards() {
	switch {
	case !m.IsParty():
	case m.Driver.Saves(m):
		m.figures.Add(m.Setup, m.Recording)
	default:
		m.figures.AddOutcome(m.Setup, m.Round)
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
	given := m.figures.Awards()
	ranking := &view.Ranking{}
	for seat := range m.Setup.Boards() {
		finisher := view.Finisher{Handicap: m.handicapLabel(seat)}
		if m.IsParty() {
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
	case own.GarbageRows > 0 && !own.Rules.Game.Info().Races:
		return m.Shell.Say(text.ExtraRows, text.Number(own.GarbageRows))
	case colours != nil && slices.ContainsFunc(m.Setup.Playing(), hasOtherColours):
		return m.Shell.Say(text.ColourCount, text.Number(*colours))
	}
	return ""
}
