package play

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/replay"
)

// Local is the driver of a match whose rounds are made from a seed and played at this computer.
type Local struct {
	offline
	Seed      uint64             // the next round's seed
	Archive   *replay.Replay     // receives every round; may be nil
	NextStage func() logic.Stage // gives each rematch its stage; may be nil
}

// NextRound implements Driver.
func (l *Local) NextRound(m *Match) {
	// Names and handling may have changed in the pause menu, but a match that is recorded into Archive keeps one
	// set-up.
	if l.Archive == nil || m.Round == nil {
		m.UpdateSides()
		*m.Setup = m.Seats.Roster.Personalised(m.chosen, m.Sides)
	}
	m.Setup.Boss = m.chosen.Boss

	m.BeginRound(match.NewRound(m.Setup, l.Seed))
	m.Recording = replay.NewRecording(l.Seed)
	l.Seed++
	l.seatPlayers(m)

	if l.archives(m.Setup) {
		l.Archive.Setup = *m.Setup
		l.Archive.Rounds = append(l.Archive.Rounds, m.Recording)
	}
}

// archives reports whether a round with the set-up goes into Archive. A try against a giant who has kept its wounds
// does not, since it has another set-up than the first.
func (l *Local) archives(setup *match.Setup) bool {
	return l.Archive != nil && (len(l.Archive.Rounds) == 0 || l.Archive.Setup.Boss == setup.Boss)
}

// Control implements Driver.
func (l *Local) Control(m *Match, in *input.Tick) {
	if l.handleInterruptions(m, in) {
		l.Step(m, in.Deadline)
	}
}

// Step plays and records one tick of the round, or many if the round is being skipped.
func (l *Local) Step(m *Match, deadline logic.Deadline) { l.advance(m, deadline, l) }

// stepRound implements stepper.
func (*Local) stepRound(m *Match, out *logic.Events) {
	pads := m.Runner.Step(out)
	m.Recording.Note(m.Round, pads)
}

// Rematch implements Driver.
func (l *Local) Rematch(m *Match) {
	if !m.stakes.PrepareRematch(m) {
		return
	}
	if l.NextStage != nil && m.MatchWinner() != 0 {
		m.chosen.Stage = l.NextStage()
	}
	m.startOver()
}

// Counts implements Driver.
func (*Local) Counts() bool { return true }

// Saves implements Driver.
func (*Local) Saves(*Match) bool { return true }

// AmendResults implements Driver.
func (*Local) AmendResults(*shell.MenuScene, *menu.Item, *menu.Item) {}
