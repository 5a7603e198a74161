package app

import (
	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// The pace between rounds, in ticks since a round ended.
const (
	// Until then, a button that also plays is taken for a late move, not a choice.
	afterglowTicks = 90
	nextRoundTicks = 170
)

// play is a match or a solo game, with its rematches.
type play struct {
	boards
	scores    *scoreBook
	store     func(*replay.Replay) string
	watch     func(*replay.Replay)
	options   func()
	review    func(*replay.Replay, int)
	nextStage func() logic.Stage // if each match moves on to another

	chosen    match.Setup // before the people's names and auto-repeat went in
	sides     [2]side
	occasion  *occasion
	seed      uint64         // of the next round
	archive   *replay.Replay // gets every round, if it is set
	fork      *fork          // where each round starts, if it was taken over from a replay
	encounter *encounter     // if it is a step of the adventure
	remote    *remote        // if it is played online

	runner    match.Runner
	recording *replay.Recording
	shadow    *replay.Shadow
	shown     *replay.Replay // the match so far, for the results to offer
	feats     [2]people.Feat
	matches   [2]int32 // won by each seat
	place     int      // of the last solo result among the best, or -1
}

// fork is the point of a replay from which a person plays on, as often as they like.
type fork struct {
	round     *match.Round
	recording *replay.Recording
	shadow    bool // the other seat sends its recorded attacks, which no replay can hold
}

func (p *play) open() {
	p.seats.playOn()
	p.nextRound()
	p.sh.push(p)
}

func (p *play) nextRound() {
	if p.fork != nil {
		p.begin(p.fork.round.Clone())
		p.recording = p.fork.recording.Branch(p.Round)
	} else {
		// Names and handling may have changed in the pause menu, but an archive has one set-up.
		if p.archive == nil || p.Round == nil {
			p.follow()
			*p.Setup = p.seats.roster.personalised(p.chosen, p.sides)
		}
		p.begin(match.NewRound(p.Setup, p.seed))
		p.seed, p.recording = p.seed+1, replay.NewRecording(p.seed)
	}
	p.runner = p.seats.newRunner(p.Setup, p.Round)
	p.sh.stale = true
	for seat := range p.Setup.Boards() {
		switch {
		case p.fork == nil || p.Setup.Seats[seat].Who != match.Idle:
		case p.fork.shadow:
			p.shadow = replay.NewShadow(p.fork.recording, p.Round, seat)
			p.runner.Players[seat] = p.shadow
		default:
			p.runner.Players[seat] = replay.Player{Recording: p.fork.recording, Round: p.Round, Seat: seat}
		}
	}
	if p.Advice != nil {
		p.Resuming = 3*ResumeBeat + 1
	}
	if p.archive != nil {
		p.archive.Setup = *p.Setup
		p.archive.Rounds = append(p.archive.Rounds, p.recording)
	}
}

// follow keeps up with names that were given in the pause menu.
func (p *play) follow() {
	r := p.seats.roster
	for i, s := range p.sides {
		if s.seat != noSeat {
			p.sides[i] = r.seated(s.seat, s.Who)
		} else if p.occasion != nil {
			p.sides[i].Player = r.Evening().Entrant(p.occasion.entrants[i]).Player
		}
	}
}

func (p *play) rematch() {
	if p.remote != nil {
		p.askRematch()
		return
	} else if p.inTurn() && p.MatchWinner() != 0 {
		p.occasion.challenge(p)
		return
	}
	for seat := 0; p.occasion != nil && seat < len(p.sides); seat++ {
		p.chosen.Seats[seat].Dial = p.seats.roster.kit(p.sides[seat]).Dial
	}
	p.leave()
	if p.nextStage != nil && p.MatchWinner() != 0 {
		p.chosen.Stage = p.nextStage()
	}
	p.Tally = match.Tally{}
	p.shown = nil
	p.feats = [2]people.Feat{}
	p.nextRound()
	p.sh.popTo(p)
}

func (p *play) refresh() []action {
	p.label(p.sh)
	if p.remote != nil {
		p.Line.Holdups = p.remote.holdups()
	}
	for i, seat := range p.Setup.Playing() {
		if seat.Who == match.Human {
			slot := p.seats.slotIn(p.Setup, i)
			if p.remote != nil {
				slot = p.seats.slotIn(p.Setup, 0)
			}
			p.Devices[i], p.Controls[i] = p.sh.deviceName(slot), p.seats.gamePrompts(slot, &seat.Rules)
		}
	}
	if rules := &p.Setup.Seats[0].Rules; p.Setup.Mode == match.Solo && len(p.scores.best(rules)) > 0 {
		p.Best = resultText(p.scores.best(rules)[0], rules.Traits().Race)
	}
	if p.againstTheClock() {
		if !p.Round.Over {
			p.BestSplits = p.seats.roster.ProgressOf(p.sides[0].Person).Trends[people.SoloTrend(&p.Setup.Seats[0].Rules)].Splits
		}
		again := action{text.Restart, logic.Restart}
		if p.seats.onPad() {
			again.buttons = logic.Extra
		}
		return []action{again, {text.Pause, logic.Pause}}
	}
	return []action{{text.Pause, logic.Pause}}
}

func (p *play) update(in *input.Tick) {
	p.Moved = false
	switch {
	case p.remote != nil:
		p.updateOnline(in)
	case in.Pressed(logic.Restart|logic.Extra) && p.againstTheClock():
		p.restartAtOnce()
	case p.Round.Over && (p.Setup.Mode == match.Solo || p.MatchWinner() != 0):
		p.linger(in)
	case p.wantsPause(in) || p.waitsForPad():
		p.pause(p.pauseMenu())
	case in.Pressed(logic.Restart):
		p.pause(p.confirmRestart())
	case p.Resuming > 0:
		p.countIn()
	case p.Round.Over:
		p.SinceOver = p.SinceOver + 1
		p.Moved = true
		if p.SinceOver >= nextRoundTicks || in.Confirm && p.meant(in) {
			p.nextRound()
		}
	default:
		p.step(in.Deadline)
	}
}

func (p *play) step(deadline logic.Deadline) {
	p.Moved = true
	if p.Setup.People() > 0 {
		p.runner.Deadline = deadline
	}
	if p.shadow != nil {
		p.shadow.Step(&p.runner, &p.sh.Events)
	} else {
		p.recording.Note(p.Round, p.runner.Step(&p.sh.Events))
	}
	p.seats.shake(p.Setup, p.sh.Events.List)
	if p.Round.Over {
		p.conclude()
	}
}

// againstTheClock reports whether a person plays a short game of Blocks alone, which is started over more often than finished.
func (p *play) againstTheClock() bool {
	rules := &p.Setup.Seats[0].Rules
	return p.Setup.Mode == match.Solo && p.Setup.People() > 0 && p.fork == nil && rules.Game == match.Tetro && (rules.Tetro.Race() || rules.Tetro.TimeLimit > 0)
}

// restartAtOnce asks nothing, and leaves only the last beat of the countdown.
func (p *play) restartAtOnce() {
	for p.rematch(); p.Round.Clock() < -match.CountdownBeat-1; {
		p.Round.Step(match.Pads{}, nil)
		p.recording.Note(p.Round, match.Pads{})
	}
}

// live reports whether pieces are falling.
func (p *play) live() bool { return !p.Round.Over && p.Round.Clock() >= 0 }

// meant reports whether a press after the round is a choice.
func (p *play) meant(in *input.Tick) bool { return p.SinceOver >= afterglowTicks || !in.Playing() }

// linger shows the end of the last round, and then the results.
func (p *play) linger(in *input.Tick) {
	p.SinceOver = p.SinceOver + 1
	p.Moved = true
	switch {
	case p.encounter != nil:
		if p.SinceOver >= nextRoundTicks || (in.Confirm || in.Back) && p.meant(in) || in.Pointer.Clicked {
			p.encounter.conclude(p)
		}
	case p.Setup.People() == 0 && p.SinceOver >= nextRoundTicks && p.remote == nil, in.Pressed(logic.Restart):
		p.rematch()
	case in.Confirm && p.meant(in):
		p.rematch()
	case p.Setup.People() > 0 && p.SinceOver >= afterglowTicks, in.Back && p.meant(in), in.Pointer.Clicked:
		p.openResults()
	}
}
