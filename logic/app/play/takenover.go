package play

import (
	"rensa/logic"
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
	Recording   *replay.Recording // the recorded round that From was taken from
	SameAttacks bool              // a recorded seat sends its recorded attacks, in place of pressing its recorded keys
	CountIn     bool              // each round begins with a countdown, as after a pause

	shadows *replay.Shadows // send the recorded attacks; nil without SameAttacks
}

// NextRound implements Driver.
func (t *TakenOver) NextRound(m *Match) {
	m.BeginRound(t.From.Clone())
	m.Recording = t.Recording.Branch(m.Round)
	t.seatPlayers(m)

	for seat := range m.Setup.Boards() {
		if m.Setup.Seats[seat].Who == match.Recorded {
			m.Runner.Players[seat] = replay.Player{Recording: t.Recording, Round: m.Round, Seat: seat}
		}
	}
	if t.SameAttacks {
		t.shadows = replay.NewShadows(t.Recording, &m.Runner, FirstPerson(m.Setup))
	}
	if t.CountIn {
		m.Resuming = countInTicks
	}
}

// Control implements Driver.
func (t *TakenOver) Control(m *Match, in *input.Tick) {
	if t.handleInterruptions(m, in) {
		t.advance(m, in.Deadline, t)
	}
}

// stepRound implements stepper.
func (t *TakenOver) stepRound(m *Match, out *logic.Events) {
	if t.shadows != nil {
		t.shadows.Step(&m.Runner, out)
		return
	}
	pads := m.Runner.Step(out)
	m.Recording.Note(m.Round, pads)
}

// Rematch implements Driver.
func (*TakenOver) Rematch(m *Match) {
	if m.stakes.PrepareRematch(m) {
		m.startOver()
	}
}

// Counts implements Driver.
func (*TakenOver) Counts() bool { return false }

// Saves implements Driver. A replay holds only presses, so it cannot reproduce the attacks that SameAttacks copies from
// the recording. A round that has not moved on from the recording is not saved either.
func (t *TakenOver) Saves(m *Match) bool { return t.shadows == nil && t.From.Tick != m.Round.Tick }

// AmendResults implements Driver. The button that leaves says Back, as there is no set-up to change.
func (*TakenOver) AmendResults(page *shell.MenuScene, _, exit *menu.Item) {
	exit.Label = page.Shell.Say(text.Back)
}
