package play

import (
	"slices"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/replay"
)

// ConcludeRound counts a round that has ended, and the match if it was the last.
func (m *Match) ConcludeRound() {
	_, round := m.Driver.Final(m)
	m.Tally.Add(round)
	file := m.saveRound()
	m.noteBestRounds(round, file)

	if winner := m.MatchWinner(); winner != 0 {
		m.UpdateSides()
		m.MatchesWon[winner-1]++
		m.Shell.Events.From(uint8(winner)).Add(logic.EventMatchEnd, 0)
	}
	if m.Finished() {
		m.stakes.MatchOver(m)
	}
}

// WinnerAndLoser returns the winning and the losing seat of a match that has ended. Seats count from 0.
func (m *Match) WinnerAndLoser() (winner, loser int) {
	winner = m.MatchWinner() - 1
	return winner, match.OtherSeat(winner)
}

// EnterResult puts a match that has ended into the players' records and their count of the day's wins, unless the match
// does not count. The caller saves the roster.
func (m *Match) EnterResult() (result people.Match, entered bool) {
	r := m.Seats.Roster
	pair := [2]people.Player{m.Sides[0].Player, m.Sides[1].Player}
	if !m.Driver.Counts() || pair[0] == pair[1] {
		return people.Match{}, false
	}

	winner, loser := m.WinnerAndLoser()
	result = people.Match{
		ID:    r.NewID(),
		Date:  r.Today(),
		Sides: [2]people.Side{m.resultOf(winner), m.resultOf(loser)},
	}
	r.Commit(people.Change{Record: new(result)})

	wins := r.Tally(pair)
	copy(m.MatchesWon[:], wins[:])
	return result, true
}

// MoveDials adjusts the players' handicap dials to the result, if the settings ask for that.
// It returns the winner's and the loser's dial from before, or else zeroes.
func (m *Match) MoveDials() [2]match.Dial {
	if !m.Seats.Settings.Versus.MoveDial {
		return [2]match.Dial{}
	}
	winner, loser := m.WinnerAndLoser()
	return m.Seats.Roster.MoveDial(m.Sides[winner], m.Sides[loser])
}

// saveRound stores the round as a replay and returns the file's name, or "" if the driver does not save it.
func (m *Match) saveRound() string {
	if !m.Driver.Saves(m) {
		return ""
	}
	// A replay has one set-up, so a change of handling in mid-match begins another replay.
	setup, _ := m.Driver.Final(m)
	if m.Recorded == nil || m.Recorded.Setup != *setup {
		m.Recorded = &replay.Replay{Setup: *setup}
	}
	m.Recorded.Rounds = append(m.Recorded.Rounds, m.Recording)
	return m.Links.SaveReplay(&replay.Replay{Setup: *setup, Rounds: []*replay.Recording{m.Recording}})
}

// Leave implements shell.Game. A round that is given up half way is saved as a replay.
func (m *Match) Leave() {
	begun := slices.ContainsFunc(m.Round.Status[:], func(s logic.Status) bool { return s.Pieces > 0 })
	if !m.Round.Over && begun {
		m.saveRound()
	}
	if m.MatchWinner() == 0 {
		m.stakes.GivenUp(m)
	}
}

// noteBestRounds keeps each seat's best chain and score, and the replay of the round with that chain.
// The file is the replay of the round that has just ended.
func (m *Match) noteBestRounds(round *match.Round, file string) {
	for seat, status := range round.Status {
		best := &m.bestRounds[seat]
		winsTie := status.BestChain == best.Chain && status.Score >= best.Points
		if status.BestChain > best.Chain || winsTie {
			best.Chain = status.BestChain
			best.Replay = file
		}
		best.Points = max(best.Points, status.Score)
	}
}

// resultOf is what a seat did in the match that has ended.
func (m *Match) resultOf(seat int) people.Side {
	best := m.bestRounds[seat]
	seated := &m.Setup.Seats[seat]
	result := people.Side{
		Player: m.Sides[seat].Player,
		Game:   seated.Rules.Game,
		Chain:  best.Chain,
		Points: best.Points,
		Replay: best.Replay,
	}
	if seated.Who == match.Human && seated.Rules.Game == match.Tetro {
		linesPerMinute := m.Tally.PerMinute(m.Tally.Seats[seat].Made)
		result.Attack = people.Attack{Counts: true, Owner: result.Person, Lines: linesPerMinute}
	}
	return result
}
