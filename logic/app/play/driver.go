package play

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
)

// Driver makes the rounds of a match and moves them on. Local and TakenOver do so at this
// computer; the online package has one that follows a session.
type Driver interface {
	// NextRound puts the next round on the boards, with its recording.
	NextRound(p *Match)
	// Control handles a tick in which no menu covers the boards.
	Control(p *Match, in *input.Tick)
	// Describe fills in the arena's words about devices and the connection.
	Describe(p *Match)
	// Unpause closes the pause menu.
	Unpause(p *Match)
	// Rematch begins another match, or asks for one.
	Rematch(p *Match)
	// Final returns the set-up and the round as they count, which online are not quite those that are shown.
	Final(p *Match) (*match.Setup, *match.Round)
	// Counts reports whether results go into people's records and the best scores.
	Counts() bool
	// Saves reports whether the round that is on is worth a replay.
	Saves(p *Match) bool
	// AmendResults may change the results' note, and their buttons for a rematch and for leaving.
	AmendResults(page *shell.MenuScene, rematch, exit *menu.Item)
}

// offline is what the drivers have in common whose rounds this computer steps by itself.
type offline struct{}

// attend handles pauses, restarts and the time between rounds. It reports whether the round is to be stepped.
func (offline) attend(p *Match, in *input.Tick) bool {
	switch {
	case p.restartsAtOnce(in):
		p.restartAtOnce()
	case p.Finished() && p.Setup.People() == 0 && p.SinceOver+1 >= shell.NextRoundTicks:
		p.Moved = true
		p.SinceOver++
		p.Rematch() // CPUs play on by themselves
	case p.Finished():
		p.Linger(in)
	case p.WantsPause(in) || p.waitsForPad():
		p.Pause(p.pauseMenu())
	case in.Pressed(logic.Restart):
		p.Pause(p.confirmRestart())
	case p.Resuming > 0:
		p.countIn()
	case p.Round.Over:
		p.SinceOver++
		p.Moved = true
		if p.NextRoundDue(in) {
			p.Driver.NextRound(p)
		}
	default:
		return true
	}
	return false
}

// seatPlayers gives the round that has just been put on the boards its players.
func (offline) seatPlayers(p *Match) {
	p.Runner = p.Seats.NewRunner(p.Setup, p.Round)
	p.Shell.Invalidate()
}

// beforeStep comes before each tick of the round. Only a person hurries a CPU.
func (offline) beforeStep(p *Match, deadline logic.Deadline) {
	p.Moved = true
	if p.Setup.People() > 0 {
		p.Runner.Deadline = deadline
	}
}

// afterStep comes after each tick of the round.
func (offline) afterStep(p *Match) {
	p.Seats.Shake(p.Setup, p.Shell.Events.List)
	if p.Round.Over {
		p.ConcludeRound()
	}
}

// Describe implements Driver.
func (offline) Describe(p *Match) {
	p.ShowControls(func(seat int) int { return p.Seats.SlotIn(p.Setup, seat) })
}

// Unpause implements Driver. Where people play, it counts them in.
func (offline) Unpause(p *Match) {
	switch {
	case p.waitsForPad():
		p.Shell.Blip(logic.EventCancel)
		p.Shell.PopTo(p)
		p.pauseSilently(p.pauseMenu())
	// Early in a round's own countdown there is time enough to get ready.
	case p.Setup.People() == 0 || p.Round.Over || p.Round.Clock() <= -match.CountdownBeat:
		p.Boards.Resume()
	default:
		p.Seats.PlayOn()
		p.Shell.PopTo(p)
		p.Resuming = countInTicks
		p.countIn()
	}
}

// Final implements Driver.
func (offline) Final(p *Match) (*match.Setup, *match.Round) { return p.Setup, p.Round }
