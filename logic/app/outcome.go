package app

import (
	"slices"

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
			feat.Chain, feat.Replay = status.BestChain, file
		}
		feat.Points = max(feat.Points, status.Score)
	}
}

// settle enters a match that has ended into the tally and the records. One that CPUs
// play by themselves, or that was taken over, counts only while it is on.
func (p *play) settle(winner int) {
	p.follow()
	r, sides := p.seats.roster, [2]side{p.sides[winner], p.sides[1-winner]}
	if p.matches[winner]++; p.fork != nil || p.Setup.People() == 0 && !p.inTurn() || sides[0].Player == sides[1].Player {
		return
	}
	result := people.Result{Players: [2]people.Player{sides[0].Player, sides[1].Player}}
	for i, seat := range [...]int{winner, 1 - winner} {
		feat := p.feats[seat]
		feat.Match, feat.Game, feat.Date = r.Matches+1, p.Setup.Seats[seat].Rules.Game, r.storage.Today()
		result.Feats[i] = feat
	}
	r.change(func(all *people.Roster) { all.Record(result) })
	p.matches = r.Tally([2]people.Player{p.sides[0].Player, p.sides[1].Player})

	step := people.Step{Match: r.Matches}
	if p.occasion != nil && r.prefs.Versus.MoveDial {
		step.Dials = r.moveDial(sides[0], sides[1])
	}
	if p.inTurn() {
		next := r.Evening.Clone()
		step.Step = turns.Step{Winner: p.occasion.entrants[winner], Loser: p.occasion.entrants[1-winner]}
		p.sh.Report(next.Take(step))
		r.change(func(all *people.Roster) { all.Evening = next.Clone() })
	}
	r.save()
	for i, feat := range result.Feats {
		if person := r.Find(sides[i].Name); person != nil && feat.Replay != "" && slices.Contains(person.Best, feat) {
			_, err := r.storage.KeepReplay(replay.File{Name: feat.Replay}, true)
			p.sh.saved(err)
		}
	}
}

// moveDial helps the loser by a step, or else hinders the winner. It returns both dials as they were.
func (r *roster) moveDial(winner, loser side) [2]int32 {
	won, lost := r.kit(winner), r.kit(loser)
	before := [2]int32{won.Dial, lost.Dial}
	if lost.Dial > match.MostHelp {
		lost.Dial--
	} else {
		won.Dial = min(won.Dial+1, match.LeastHelp)
	}
	r.setKit(winner, won)
	r.setKit(loser, lost)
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
		p.noteTrend()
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
	name, err := p.store(&replay.Replay{Setup: *setup, Rounds: []*replay.Recording{p.recording}})
	p.sh.saved(err)
	return name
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
