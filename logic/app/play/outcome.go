package play

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/app/seating"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/replay"
)

// ConcludeRound counts a round that has ended, and the match if it was the last.
func (m *Match) ConcludeRound() {
	_, round := m.Driver.Final(m)
	m.Tally.Add(round)
	m.countFigures()
	file := m.saveRound()
	m.noteBestRounds(round, file)

	if winner := m.MatchWinner(); winner != 0 {
		m.UpdateSides()
		for seat := range m.Tally.Result(m.Setup.FirstTo).Winners.All() {
			m.MatchesWon[seat]++
		}
		m.Shell.Events.From(uint8(winner)).Add(logic.EventMatchEnd, 0)
	}
	m.noteLosers(round)
	if m.Finished() {
		m.stakes.MatchOver(m)
		m.handOverLosses()
	}
}

// WinnerAndLoser returns the first and the last of SeatsByPlace.
func (m *Match) WinnerAndLoser() (winner, loser int) {
	seats := m.SeatsByPlace()
	return seats[0], seats[len(seats)-1]
}

// EnterResult puts a match that has ended into the players' records, and a duel into their count of the day's wins,
// unless the match does not count. The caller saves the roster.
func (m *Match) EnterResult() (result people.Match, entered bool) {
	r := m.Seats.Roster
	pair := [2]people.Player{m.Sides[0].Player, m.Sides[1].Player}
	if !m.Driver.Counts() || m.Setup.IsDuel() && pair[0] == pair[1] {
		return people.Match{}, false
	}

	result = people.Match{ID: r.NewID(), Date: r.Today()}
	for _, seat := range m.SeatsByPlace() {
		result.Sides = append(result.Sides, m.resultOf(seat))
	}
	r.Commit(people.Change{Record: new(result)})
	m.entered = result.ID

	if m.Setup.IsDuel() {
		wins := r.Tally(pair)
		copy(m.MatchesWon[:], wins[:])
	}
	return result, true
}

// SeatsByPlace returns the seats of a match that has ended, from the first place to the last. Seats count from 0.
func (m *Match) SeatsByPlace() []int {
	places := m.Tally.Places()
	var seats []int
	for seat := range m.Setup.Boards() {
		seats = append(seats, seat)
	}
	slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(places[a], places[b]) })
	return seats
}

// FollowResult comes after EnterResult in a match that is played with the players' stored dials. It adjusts those to
// the result, if the settings ask for that.
func (m *Match) FollowResult(result people.ID) {
	m.followed = result
	m.Seats.Roster.SettleDials(result, m.Setup, m.Sides)
	if !m.Seats.Settings.Versus.MoveDial {
		return
	}
	outcome := m.outcome()
	step := outcome.Following()
	for seat := range step.Seats.All() {
		m.setDial(result, seat, outcome.Dials[seat].Turned(step.Steps))
	}
}

// outcome says who won and who came last in a match that has ended, and which dial each player has now.
func (m *Match) outcome() (outcome people.Outcome) {
	places := m.Tally.Places()
	for seat := range m.Setup.Boards() {
		outcome.Dials[seat] = m.Seats.Roster.Dial(m.Sides[seat], seating.Rivals(m.Setup, m.Sides, seat))
		switch places[seat] {
		case 1:
			outcome.Winners = outcome.Winners.With(seat)
		case slices.Max(places[:]):
			outcome.Losers = outcome.Losers.With(seat)
		}
	}
	return outcome
}

// setDial stores the dial of a seat's player for their next match against the same rivals.
func (m *Match) setDial(result people.ID, seat int, dial match.Dial) {
	m.Seats.Roster.SetDialAfter(result, m.Sides[seat], seating.Rivals(m.Setup, m.Sides, seat), dial)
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
	if !m.Finished() {
		m.stakes.GivenUp(m)
		m.handOverLosses()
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
		Place:  m.Tally.Places()[seat],
		Team:   seated.Team,
		Rounds: m.Tally.Seats[seat].Wins,
		Game:   seated.Rules.Game,
		Fever:  seated.Rules.HasFever(),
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
