package clip

import (
	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/replay"
)

// These say how much a clip shows around its feat.
const (
	leadInTicks  = 2 * second     // before the first clear, to show the move that set it off
	tailTicks    = 3 * second / 2 // after the garbage has landed
	landingTicks = 6 * second     // the longest wait for the garbage to land
	finishTicks  = 3 * second     // a round that ends this soon after the landing is shown to its end
	victoryTicks = 2 * second     // after the round's end, to show who has won
	endingTicks  = 6 * second     // before the end of a round that has no feat
)

// Around asks for a move that lasted from one tick to another of the round at an index of Replay.Rounds, with a little
// of what came before and after. If that would be too long, the beginning is left out.
func Around(recorded *replay.Replay, index int, first, last int32) Choice {
	const before, after = second, 3 * second
	to := min(last+after, recorded.Rounds[index].Ticks)
	return Between(index, max(first-before, to-MaxTicks, 0), to)
}

// stretch returns the stretch that shows a feat, with what led to it and what came of it. If that would be too long,
// the beginning is left out.
func (f feat) stretch(recorded *replay.Replay) Stretch {
	recording := recorded.Rounds[f.index]
	from := recording.Ticks - endingTicks
	landed := recording.Ticks
	if f.happened() {
		from = f.first - leadInTicks
		landed = f.landing(replay.NewPlayback(&recorded.Setup, recording))
	}

	to := min(landed+tailTicks, recording.Ticks)
	_, decided, _ := recording.Result()
	if decided && recording.Ticks <= landed+finishTicks {
		to = recording.Ticks + victoryTicks
	}
	return Stretch{Index: f.index, From: max(from, to-MaxTicks, 0), To: to}
}

// landing returns the tick at which a feat's garbage first falls on a rival, or has all been cancelled. If the feat
// sent none, or the garbage is too long in falling, it returns the feat's own end.
func (f feat) landing(playback *replay.Playback) int32 {
	round := playback.Round
	if f.seat == wholeTeam || round.Fight() != nil {
		return f.last
	}

	playback.Seek(f.last)
	rivals := round.Rivals(f.seat)
	var events logic.Events
	for round.Tick < f.last+landingTicks {
		events.Reset()
		playback.Step(&events)
		settled := !round.Status[f.seat].Chaining && !awaitGarbage(round, rivals)
		if settled || playback.Ended() || fellOn(&events, rivals) {
			return round.Tick
		}
	}
	return f.last
}

// awaitGarbage reports whether any of some seats has garbage on its tray.
func awaitGarbage(round *match.Round, seats logic.SeatSet) bool {
	for seat := range seats.All() {
		if round.Tray(seat).Total() > 0 {
			return true
		}
	}
	return false
}

// fellOn reports whether garbage entered the board of any of some seats.
func fellOn(events *logic.Events, seats logic.SeatSet) bool {
	for _, e := range events.List {
		if e.Kind == logic.EventGarbage && seats.Has(int(e.Seat)-1) {
			return true
		}
	}
	return false
}
