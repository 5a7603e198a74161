package play

import (
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/replay"
	"rensa/logic/text"
)

// TakenOver is the driver of a match in which a person plays on from a point of a replay, as often as they like.
// A match.Recorded seat repeats the recording.
type TakenOver struct {
	offline
	From        *match.Round      // where each round starts
	Recording   *replay.Recording // of the round that From belongs to
	SameAttacks bool              // a recorded seat sends its recorded attacks, in place of pressing its recorded keys
	CountIn     bool              // each round begins with a count, as after a pause

	shadow *replay.Shadow // sends those attacks
}

// NextRound implements Driver.
func (d *TakenOver) NextRound(p *Match) {
	p.BeginRound(d.From.Clone())
	p.Recording = d.Recording.Branch(p.Round)
	d.seatPlayers(p)

	for seat := range p.Setup.Boards() {
		switch {
		case p.Setup.Seats[seat].Who != match.Recorded:
		case d.SameAttacks:
			d.shadow = replay.NewShadow(d.Recording, p.Round, seat)
			p.Runner.Players[seat] = d.shadow
		default:
			p.Runner.Players[seat] = replay.Player{Recording: d.Recording, Round: p.Round, Seat: seat}
		}
	}
	if d.CountIn {
		p.Resuming = countInTicks
	}
}

// Control implements Driver.
func (d *TakenOver) Control(p *Match, in *input.Tick) {
	if !d.attend(p, in) {
		return
	}
	d.beforeStep(p, in.Deadline)
	if d.shadow != nil {
		d.shadow.Step(&p.Runner, &p.Shell.Events)
	} else {
		pads := p.Runner.Step(&p.Shell.Events)
		p.Recording.Note(p.Round, pads)
	}
	d.afterStep(p)
}

// Rematch implements Driver.
func (*TakenOver) Rematch(p *Match) {
	if p.stakes.PrepareRematch(p) {
		p.startOver()
	}
}

// Counts implements Driver.
func (*TakenOver) Counts() bool { return false }

// Saves implements Driver. No replay can hold attacks that no board made, and an untouched round has nothing new.
func (d *TakenOver) Saves(p *Match) bool { return d.shadow == nil && d.From.Tick != p.Round.Tick }

// AmendResults implements Driver. There is no set-up to change.
func (*TakenOver) AmendResults(page *shell.MenuScene, _, exit *menu.Item) {
	exit.Label = page.Shell.Say(text.Back)
}
