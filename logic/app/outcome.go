package app

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/logic/turns"
)

// occasion is what a match from the versus set-up has besides: dials from the kits, and somebody who is next.
type occasion struct {
	entrants  [2]int // if it is one of an evening's, and so has no rematch
	challenge func(*play)
}

func (p *play) inTurn() bool { return p.occasion != nil && p.occasion.entrants[0] != turns.Nobody }

// noteFeats keeps each seat's best round of the match.
func (p *play) noteFeats(round *match.Round, file string) {
	for seat, status := range round.Status {
		feat := &p.feats[seat]
		if status.BestChain > feat.Chain || status.BestChain == feat.Chain && status.Score >= feat.Points {
			feat.Chain = status.BestChain
			feat.Replay = file
		}
		feat.Points = max(feat.Points, status.Score)
	}
}

// settle enters a match that has ended into the tally and the records. One that CPUs
// play by themselves, or that was taken over, counts only while it is on.
func (p *play) settle(winner int) {
	p.follow()
	p.matches[winner]++
	r := p.seats.roster
	pair := [2]people.Player{p.sides[0].Player, p.sides[1].Player}
	if p.fork != nil || p.Setup.People() == 0 && !p.inTurn() || pair[0] == pair[1] {
		return
	}
	loser := 1 - winner
	result := people.Match{ID: r.ids.Next(), Date: r.storage.Today(), Sides: [2]people.Side{p.resultOf(winner), p.resultOf(loser)}}
	r.change(people.Change{Record: &result})
	p.matches = r.Tally(pair)

	step := people.Step{Match: result.ID}
	if p.occasion != nil && r.prefs.Versus.MoveDial {
		step.Dials = r.moveDial(p.sides[winner], p.sides[loser])
	}
	if p.inTurn() {
		step.Step = turns.Step{Winner: p.occasion.entrants[winner], Loser: p.occasion.entrants[loser]}
		next := r.Evening().Clone()
		p.sh.Report(next.Take(step))
		r.keepEvening(next)
	}
	r.save()
}

// resultOf is what a seat did in the match that has ended.
func (p *play) resultOf(seat int) people.Side {
	feat := p.feats[seat]
	seated := &p.Setup.Seats[seat]
	result := people.Side{Player: p.sides[seat].Player, Game: seated.Rules.Game, Chain: feat.Chain, Points: feat.Points, Replay: feat.Replay}
	if seated.Who == match.Human && seated.Rules.Game == match.Tetro {
		result.Attack = people.Attack{Counts: true, Owner: result.Person, Lines: p.Tally.PerMinute(p.Tally.Seats[seat].Made)}
	}
	return result
}

// moveDial has the dials follow a result. It returns both as they were.
func (r *roster) moveDial(winner, loser side) [2]int32 {
	before := [2]int32{r.kit(winner).Dial, r.kit(loser).Dial}
	after := people.MovedDials(before)
	for i, player := range [...]side{winner, loser} {
		kit := r.kit(player)
		kit.Dial = after[i]
		r.setKit(player, kit)
	}
	return before
}

// played is the set-up and the round as they count, which online are not quite those that are shown.
func (p *play) played() (*match.Setup, *match.Round) {
	if p.remote != nil {
		return p.remote.agreed, p.remote.duel.Known
	}
	return p.Setup, p.Round
}

// conclude counts a round that has ended, and the match if it was the last.
func (p *play) conclude() {
	_, round := p.played()
	p.Tally.Add(round)
	p.noteFeats(round, p.save())
	if winner := p.MatchWinner(); winner != 0 {
		p.settle(winner - 1)
		p.sh.Events.From(uint8(winner)).Add(logic.EventMatchEnd, 0)
	}
	if p.encounter != nil && p.MatchWinner() != 0 {
		p.encounter.settle(p.MatchWinner() == 1, p.Tally.Ticks)
	} else if p.Setup.Mode == match.Solo {
		p.rank()
	}
}

// save stores the round, and returns its file's name.
func (p *play) save() string {
	if p.shadow != nil {
		return ""
	}
	// A replay has one set-up, so a change of handling in mid-match begins another.
	setup, _ := p.played()
	if p.shown == nil || p.shown.Setup != *setup {
		p.shown = &replay.Replay{Setup: *setup}
	}
	p.shown.Rounds = append(p.shown.Rounds, p.recording)
	return p.store(&replay.Replay{Setup: *setup, Rounds: []*replay.Recording{p.recording}})
}

// leave keeps a round that is given up half way as a replay too.
func (p *play) leave() {
	untouched := p.fork != nil && p.fork.round.Tick == p.Round.Tick
	if !p.Round.Over && !untouched && p.Round.Status[0].Pieces+p.Round.Status[1].Pieces > 0 {
		p.save()
	}
	// To give a match up costs a continue, as to lose it does.
	if p.encounter != nil && p.MatchWinner() == 0 && (p.Tally.Rounds > 0 || p.Round.Status[0].Pieces > 0) {
		played := p.Tally.Ticks
		if p.live() {
			played += p.Round.Clock()
		}
		p.encounter.settle(false, played)
	}
}
