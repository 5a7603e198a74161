package play

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/text"
)

// Once every person is out, a press skips to the round's result. The CPUs still play the round to its end, only
// faster, so that the result is a real one and the replay is whole.

// skipTicks is the most ticks of a skipped round that are played in one tick of the app.
const skipTicks = 4 * logic.TicksPerSecond

// skipActions returns the prompt for skipping to the round's result, while that is on offer.
func (m *Match) skipActions() []shell.Action {
	if !m.OffersSkip() || m.skipping() {
		return nil
	}
	return []shell.Action{{Label: text.SkipToResult, Buttons: logic.Confirm}}
}

// skipping reports whether the round is being skipped. The next round has a runner of its own, which ends the skip.
func (m *Match) skipping() bool { return m.Runner.Hurry }

// wantsSkip reports whether the input takes up the offer to skip. A pad's Start button pauses as ever.
func (m *Match) wantsSkip(in *input.Tick) bool {
	confirms := in.Confirm && !in.Pressed(logic.Pause)
	return (confirms || in.Pointer.Clicked) && m.OffersSkip() && !m.skipping()
}

func (m *Match) beginSkip() {
	m.Runner.Hurry = true
	m.Runner.Deadline = nil
	m.Shell.Blip(logic.EventAccept)
	m.Shell.Invalidate()
}

// fastForward plays as much of the round as fits before the frame's deadline, and as much again, which leaves a third
// of the frame for drawing. Of all that happens meanwhile, only the round's end is announced.
func (m *Match) fastForward(deadline logic.Deadline, s stepper) {
	limit := skipTicks
	for played := 1; played <= limit && !m.Round.Over; played++ {
		s.stepRound(m, nil)
		if logic.Late(deadline) {
			limit = min(limit, 2*played)
		}
	}
	if m.Round.Over {
		m.Shell.Events.From(uint8(m.Round.Winner)).Add(logic.EventRoundEnd, 0)
	}
}
