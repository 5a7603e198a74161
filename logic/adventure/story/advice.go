package story

import (
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/review"
)

// lessonForFault has the id of the lesson that teaches how to avoid each kind of fault.
var lessonForFault = map[cause.Kind]string{
	cause.CutChain:      "spare",
	cause.BuriedTrigger: "now",
	cause.IgnoredAttack: "offset",
	cause.ToppedOut:     "dig",
}

// Lessons lists the ids of the school's lessons that would have helped the first seat in a round that
// it lost. The most fitting comes first.
func Lessons(setup *match.Setup, lost *replay.Recording) []string {
	playback := replay.NewPlayback(setup, lost)
	playback.Seek(lost.Ticks)

	ended := playback.Round
	status := &ended.Status[0]
	if setup.Seats[0].Rules.HasFever() {
		return feverLessons(status.Fevers)
	}

	// In Swap the lessons are for the board on which the round was lost.
	switch ended.FrontGame(0) {
	case match.Puyo:
		return puyoLessons(setup, lost, status.BestChain)
	case match.Tetro:
		return tetroLessons(ended)
	default:
		return nil
	}
}

// feverLessons teach the way into a fever to a player who has had none, and otherwise what to do in one.
func feverLessons(fevers int32) []string {
	if fevers == 0 {
		return []string{"fever-shapes", "fever-lamps", "fever-gauge"}
	}
	return []string{"fever-trigger", "fever-park", "fever-extend", "fever-whole"}
}

func puyoLessons(setup *match.Setup, lost *replay.Recording, bestChain int32) []string {
	if bestChain < 2 {
		return []string{"fall", "key", "three"}
	}

	var lessons []string
	own := review.Round(setup, lost)[0]
	for _, moment := range own.Moments {
		if lesson, found := lessonForFault[moment.Kind.Practise]; found {
			lessons = append(lessons, lesson)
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
