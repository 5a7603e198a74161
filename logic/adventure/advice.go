package adventure

import (
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/review"
)

// Lessons names those of the school that would have helped the first seat in a round that it lost, the most fitting first.
func Lessons(setup *match.Setup, lost *replay.Recording) []string {
	playback := replay.NewPlayback(setup, lost)
	playback.Seek(lost.Ticks)
	status, ledger := playback.Round.Status[0], playback.Round.Ledger(0)
	switch game := setup.Seats[0].Rules.Game; {
	case game == match.Tetro && ledger.Made == 0:
		return []string{"flat", "step", "quad"}
	case game == match.Tetro && ledger.Fallen > ledger.Made:
		return []string{"downstack", "quad", "combo"}
	case game == match.Tetro:
		return []string{"hold", "t-spin", "roof"}
	case game != match.Puyo:
		return nil
	case status.BestChain < 2:
		return []string{"fall", "key", "three"}
	}
	var lessons []string
	for _, moment := range review.Round(setup, lost)[0].Moments {
		if !moment.Kind.Good() {
			lessons = append(lessons, mends[moment.Kind])
		}
	}
	if status.BestChain < 5 {
		return append(lessons, "stairs", "third-step", "five-stairs")
	}
	return append(lessons, "time", "head", "tail")
}

// mends is the lesson for each kind of fault.
var mends = [review.BestChain]string{review.Cut: "spare", review.Unfired: "now", review.Uncancelled: "offset", review.ToppedOut: "dig"}
