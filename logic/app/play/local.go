package play

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/replay"
)

// Local is the driver of a match whose rounds are dealt at this computer.
type Local struct {
	offline
	Seed      uint64             // of the next round
	Archive   *replay.Replay     // gets every round, if it is set
	NextStage func() logic.Stage // gives each rematch its stage, if it is set
}

// NextRound implements Driver.
func (d *Local) NextRound(p *Match) {
	// Names and handling may have changed in the pause menu, but an archive has one set-up.
	if d.Archive == nil || p.Round == nil {
		p.UpdateSides()
		*p.Setup = p.Seats.Roster.Personalised(p.chosen, p.Sides)
	}

	p.BeginRound(match.NewRound(p.Setup, d.Seed))
	p.Recording = replay.NewRecording(d.Seed)
	d.Seed++
	d.seatPlayers(p)

	if d.Archive != nil {
		d.Archive.Setup = *p.Setup
		d.Archive.Rounds = append(d.Archive.Rounds, p.Recording)
	}
}

// Control implements Driver.
func (d *Local) Control(p *Match, in *input.Tick) {
	if d.attend(p, in) {
		d.Step(p, in.Deadline)
	}
}

// Step plays and records one tick of the round.
func (d *Local) Step(p *Match, deadline logic.Deadline) {
	d.beforeStep(p, deadline)
	pads := p.Runner.Step(&p.Shell.Events)
	p.Recording.Note(p.Round, pads)
	d.afterStep(p)
}

// Rematch implements Driver.
func (d *Local) Rematch(p *Match) {
	if !p.stakes.PrepareRematch(p) {
		return
	}
	if d.NextStage != nil && p.MatchWinner() != 0 {
		p.chosen.Stage = d.NextStage()
	}
	p.startOver()
}

// Counts implements Driver.
func (*Local) Counts() bool { return true }

// Saves implements Driver.
func (*Local) Saves(*Match) bool { return true }

// AmendResults implements Driver.
func (*Local) AmendResults(*shell.MenuScene, *menu.Item, *menu.Item) {}
