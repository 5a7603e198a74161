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
	NextRound(m *Match)
	// Control handles a tick in which no menu covers the boards.
	Control(m *Match, in *input.Tick)
	// Describe fills in the texts that the arena shows about devices and the connection.
	Describe(m *Match)
	// Unpause closes the pause menu.
	Unpause(m *Match)
	// Rematch begins another match, or asks for one.
	Rematch(m *Match)
	// Final returns the set-up and the round that decide the result. Online, they differ from those that are shown.
	Final(m *Match) (*match.Setup, *match.Round)
	// Counts reports whether results go into people's records and the best scores.
	Counts() bool
	// Saves reports whether the current round is to be saved as a replay.
	Saves(m *Match) bool
	// AmendResults may change the results' note, and their buttons for a rematch and for leaving.
	AmendResults(page *shell.MenuScene, rematch, exit *menu.Item)
}

// offline holds the methods that Local and TakenOver share.
type offline struct{}

// cpuRematchDue reports whether a match that no person plays should start again in this tick.
func (m *Match) cpuRematchDue() bool {
	return m.Finished() && m.Setup.People() == 0 && m.SinceOver+1 >= shell.NextRoundTicks
}

// handleInterruptions handles pauses, skips, restarts and the time between rounds. It returns true if none of those takes up
// the tick, so that the round is to be stepped.
func (offline) handleInterruptions(m *Match, in *input.Tick) bool {
	switch {
	case m.restartsAtOnce(in):
		m.restartAtOnce()
	case m.cpuRematchDue():
		m.Moved = true
		m.SinceOver++
		m.Rematch()
	case m.Finished():
		m.Linger(in)
	case m.wantsSkip(in):
		m.beginSkip()
	case m.WantsPause(in) || m.waitsForPad():
		m.Pause(m.pauseMenu())
	case in.Pressed(logic.Restart):
		m.Pause(m.confirmRestart())
	case m.Resuming > 0:
		m.countIn()
	case m.Round.Over:
		m.SinceOver++
		m.Moved = true
		if m.NextRoundDue(in) {
			m.Driver.NextRound(m)
		}
	default:
		return true
	}
	return false
}

// seatPlayers gives the round that has just been put on the boards its players.
func (offline) seatPlayers(m *Match) {
	m.Runner = m.Seats.NewRunner(m.Setup, m.Round)
	m.Shell.Invalidate()
}

// A stepper plays a tick of a match's round, and records it if it can.
type stepper interface {
	stepRound(m *Match, out *logic.Events)
}

// advance moves the round on for one tick of the app, rumbles the pads, and concludes a round that has ended. A CPU
// has a deadline only if a person is playing, so that a match between CPUs depends on its seed alone.
func (offline) advance(m *Match, deadline logic.Deadline, s stepper) {
	m.Moved = true
	offeredSkip := m.OffersSkip()
	if m.skipping() {
		m.fastForward(deadline, s)
	} else {
		if m.Setup.People() > 0 {
			m.Runner.Deadline = deadline
		}
		s.stepRound(m, &m.Shell.Events)
	}

	m.Shell.InvalidateIf(m.OffersSkip() != offeredSkip)
	m.Seats.Shake(m.Setup, m.Shell.Events.List)
	if m.Round.Over {
		m.ConcludeRound()
	}
}

// Describe implements Driver.
func (offline) Describe(m *Match) {
	m.ShowControls(func(seat int) int { return m.Seats.SlotIn(m.Setup, seat) })
}

// Unpause implements Driver. If people are playing, a short countdown gives them time to get ready.
func (offline) Unpause(m *Match) {
	switch {
	case m.waitsForPad():
		m.Shell.Blip(logic.EventCancel)
		m.Shell.PopTo(m)
		m.pauseSilently(m.pauseMenu())
	// Early in a round's own countdown there is time enough to get ready.
	case m.Setup.People() == 0 || m.Round.Over || m.Round.Clock() <= -match.CountdownBeat:
		m.Boards.Resume()
	default:
		m.Seats.PlayOn()
		m.Shell.PopTo(m)
		m.Resuming = countInTicks
		m.countIn()
	}
}

// Final implements Driver.
func (offline) Final(m *Match) (*match.Setup, *match.Round) { return m.Setup, m.Round }
