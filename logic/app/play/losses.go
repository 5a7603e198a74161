package play

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// LostRound is a round whose loss is to be explained.
type LostRound struct {
	Setup     match.Setup
	Recording *replay.Recording
	People    [logic.MaxSeats]people.ID // the saved person who lost at each seat, or people.Guest
	Match     people.ID                 // empty if the match is in nobody's records
}

// noteLosers keeps a round that has just ended, if a saved person has lost it, or if it has lost a lone person the match.
func (m *Match) noteLosers(round *match.Round) {
	if !m.Driver.Counts() || !m.Driver.Saves(m) || m.Setup.Mode == match.Solo {
		return
	}
	setup, _ := m.Driver.Final(m)
	lost := LostRound{Setup: *setup, Recording: m.Recording}
	for seat := range m.Setup.Boards() {
		if !round.Result().Winners.Has(seat) {
			lost.People[seat] = m.Sides[seat].Person
		}
	}
	if lost.People != [logic.MaxSeats]people.ID{} || m.lostToCPU() {
		m.lostRounds = append(m.lostRounds, lost)
	}
}

// handOverLosses has the causes of the rounds that noteLosers has kept found.
func (m *Match) handOverLosses() {
	for _, lost := range m.lostRounds {
		lost.Match = m.entered
		m.Links.Explain(lost)
	}
	m.lostRounds = nil
	m.entered = ""
}

// StudyLastRound has the last round reviewed, even if only guests have lost it.
func (m *Match) StudyLastRound() {
	setup, _ := m.Driver.Final(m)
	m.Links.Explain(LostRound{Setup: *setup, Recording: m.Recording})
}

// lostToCPU reports whether the match is a duel that a CPU has won against a person.
func (m *Match) lostToCPU() bool {
	winner := m.MatchWinner()
	return m.Setup.IsDuel() && m.Setup.People() == 1 && winner != 0 && m.Setup.Seats[winner-1].Who.Level() > 0
}

// noteCause says on the results why a lone person lost the last round, once that is known.
func (m *Match) noteCause(page *shell.MenuScene) {
	if page.Note != "" || !m.lostToCPU() {
		return
	}
	if kind := m.Links.Cause(m.Recording, FirstPerson(m.Setup)); kind != cause.None {
		page.Note = m.Shell.Say(text.CauseOnResults, m.Shell.Say(text.CauseName(kind)))
	}
}

// SeatToReview is the seat that the review of a recorded round begins with. A person comes before a CPU, and then a
// loser before a winner.
func SeatToReview(setup *match.Setup, recording *replay.Recording) int {
	winner, _, _ := recording.Result()
	for i, seat := range setup.Playing() {
		lost := winner != 0 && !setup.Mates(winner-1).Has(i)
		if lost && (seat.Who == match.Human || setup.People() == 0) {
			return i
		}
	}
	return FirstPerson(setup)
}
