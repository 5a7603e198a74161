package play

import (
	"slices"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/replay"
)

// ConcludeRound counts a round that has ended, and the match if it was the last.
func (p *Match) ConcludeRound() {
	_, round := p.Driver.Final(p)
	p.Tally.Add(round)
	p.noteFeats(round, p.save())

	if winner := p.MatchWinner(); winner != 0 {
		p.UpdateSides()
		p.MatchesWon[winner-1]++
		p.Shell.Events.From(uint8(winner)).Add(logic.EventMatchEnd, 0)
	}
	if p.Finished() {
		p.stakes.MatchOver(p)
	}
}

// WinnerAndLoser returns those seats of a match that has ended, from 0.
func (p *Match) WinnerAndLoser() (winner, loser int) {
	winner = p.MatchWinner() - 1
	return winner, match.OtherSeat(winner)
}

// EnterResult puts a match that has ended into the players' records and their tally, unless it
// does not count. The caller saves the roster.
func (p *Match) EnterResult() (result people.Match, entered bool) {
	r := p.Seats.Roster
	pair := [2]people.Player{p.Sides[0].Player, p.Sides[1].Player}
	if !p.Driver.Counts() || pair[0] == pair[1] {
		return people.Match{}, false
	}

	winner, loser := p.WinnerAndLoser()
	result = people.Match{ID: r.NewID(), Date: r.Today(), Sides: [2]people.Side{p.resultOf(winner), p.resultOf(loser)}}
	r.Commit(people.Change{Record: new(result)})
	wins := r.Tally(pair)
	copy(p.MatchesWon[:], wins[:])
	return result, true
}

// MoveDials has the players' dials follow the result, if the settings ask for that.
// It returns the winner's and the loser's as they were, or else zeroes.
func (p *Match) MoveDials() [2]int32 {
	if !p.Seats.Settings.Versus.MoveDial {
		return [2]int32{}
	}
	winner, loser := p.WinnerAndLoser()
	return p.Seats.Roster.MoveDial(p.Sides[winner], p.Sides[loser])
}

// save stores the round, and returns its file's name, or "" if it is not worth one.
func (p *Match) save() string {
	if !p.Driver.Saves(p) {
		return ""
	}
	// A replay has one set-up, so a change of handling in mid-match begins another.
	setup, _ := p.Driver.Final(p)
	if p.Recorded == nil || p.Recorded.Setup != *setup {
		p.Recorded = &replay.Replay{Setup: *setup}
	}
	p.Recorded.Rounds = append(p.Recorded.Rounds, p.Recording)
	return p.Links.SaveReplay(&replay.Replay{Setup: *setup, Rounds: []*replay.Recording{p.Recording}})
}

// Leave implements shell.Game. It keeps a round that is given up half way as a replay too.
func (p *Match) Leave() {
	begun := slices.ContainsFunc(p.Round.Status[:], func(s logic.Status) bool { return s.Pieces > 0 })
	if !p.Round.Over && begun {
		p.save()
	}
	if p.MatchWinner() == 0 {
		p.stakes.GivenUp(p)
	}
}

// noteFeats keeps each seat's best round of the match.
func (p *Match) noteFeats(round *match.Round, file string) {
	for seat, status := range round.Status {
		feat := &p.feats[seat]
		if status.BestChain > feat.Chain || status.BestChain == feat.Chain && status.Score >= feat.Points {
			feat.Chain = status.BestChain
			feat.Replay = file
		}
		feat.Points = max(feat.Points, status.Score)
	}
}

// resultOf is what a seat did in the match that has ended.
func (p *Match) resultOf(seat int) people.Side {
	feat := p.feats[seat]
	seated := &p.Setup.Seats[seat]
	result := people.Side{Player: p.Sides[seat].Player, Game: seated.Rules.Game, Chain: feat.Chain, Points: feat.Points, Replay: feat.Replay}
	if seated.Who == match.Human && seated.Rules.Game == match.Tetro {
		result.Attack = people.Attack{Counts: true, Owner: result.Person, Lines: p.Tally.PerMinute(p.Tally.Seats[seat].Made)}
	}
	return result
}
