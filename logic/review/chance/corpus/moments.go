package corpus

import (
	"iter"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/review/chance"
)

// Moments plays a recorded round back, and yields it with the players' strengths once in each interval of ticks, from
// the start of play until just before its end. If asPeople is set, the scout is not told who plays.
func Moments(round *replay.Replay, interval int32, asPeople bool) iter.Seq2[*match.Round, chance.Strengths] {
	return func(yield func(*match.Round, chance.Strengths) bool) {
		setup := round.Setup
		if asPeople {
			for seat := range setup.Boards() {
				setup.Seats[seat].Who = match.Human
			}
		}

		scout := chance.NewScout(&setup)
		playback := replay.NewPlayback(&setup, round.Rounds[0])
		for r := playback.Round; !playback.Ended(); {
			if r.Clock() >= 0 && r.Clock()%interval == 0 && !yield(r, scout.Strengths()) {
				return
			}
			playback.Step(nil)
			scout.Watch(r)
		}
	}
}

// Winners is the seats that won a recorded round. It is empty after a draw, and if the round was given up.
func Winners(round *replay.Replay) logic.SeatSet {
	winner, _, _ := round.Rounds[0].Result()
	if winner == 0 {
		return 0
	}
	return round.Setup.Mates(winner - 1)
}
