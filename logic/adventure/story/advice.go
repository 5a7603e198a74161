package story

import (
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/review"
)

// lessonForFault has the id of the lesson that teaches how to avoid each kind of fault.
var lessonForFault = [...]string{
	review.Cut:         "spare",
	review.Unfired:     "now",
	review.Uncancelled: "offset",
	review.ToppedOut:   "dig",
}

// Lessons lists the ids of the school's lessons that would have helped the first seat in a round that
// it lost. The most fitting comes first.
func Lessons(setup *match.Setup, lost *replay.Recording) []string {
	playback := replay.NewPlayback(setup, lost)
	playback.Seek(lost.Ticks)

	switch setup.Seats[0].Rules.Game {
	case match.Puyo:
		return puyoLessons(setup, lost, playback.Round.Status[0].BestChain)
	case match.Tetro:
		return tetroLessons(playback.Round)
	default:
		return nil
	}
}

func puyoLessons(setup *match.Setup, lost *replay.Recording, bestChain int32) []string {
	if bestChain < 2 {
		return []string{"fall", "key", "three"}
	}

	var lessons []string
	own := review.Round(setup, lost)[0]
	for _, moment := range own.Moments {
		if !moment.Kind.Good() {
			lessons = append(lessons, lessonForFault[moment.Kind])
		}
	}

	if bestChain < 5 {
		return append(lessons, "stairs", "third-step", "five-stairs")
	}
	return append(lessons, "time", "head", "tail")
}

func tetroLessons(ended *match.Round) []string {
	garbage := ended.Ledger(0)
	switch {
	case garbage.Made == 0:
		return []string{"flat", "step", "quad"}
	case garbage.Fallen > garbage.Made:
		return []string{"downstack", "quad", "combo"}
	}
	return []string{"hold", "t-spin", "roof"}
}
