package story

import (
	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/review"
	"rensa/logic/school"
)

// stepsATick is the most steps of the review that one tick takes, if no deadline stops it sooner.
const stepsATick = 4

// Advice finds the school's lessons that would have helped the first seat in a round that it lost. It has a guess at
// once, and does better when the round has been reviewed, which takes many ticks.
type Advice struct {
	game    match.Game   // in Swap, that of the board on which the round was lost
	guessed []cause.Kind // from how the round ended
	found   []cause.Kind // by the review, the gravest first
	job     *review.Job  // nil once the review is done
}

// NewAdvice begins to think about a lost round.
func NewAdvice(setup *match.Setup, lost *replay.Recording) *Advice {
	playback := replay.NewPlayback(setup, lost)
	playback.Seek(lost.Ticks)
	ended := playback.Round
	return &Advice{game: ended.FrontGame(0), guessed: guessCauses(setup, ended), job: review.Start(setup, lost)}
}

// Think goes on with the review for one tick, and reports whether that has just finished it.
func (a *Advice) Think(deadline logic.Deadline) (finished bool) {
	for steps := 0; a.job != nil && steps < stepsATick; steps++ {
		if a.job.Step() {
			a.finish()
			return true
		}
		if logic.Late(deadline) {
			break
		}
	}
	return false
}

func (a *Advice) finish() {
	own := a.job.Sides()[0]
	a.job = nil
	if own.Cause != nil {
		a.found = append(a.found, own.Cause.Kind)
	}
	for _, moment := range own.Moments {
		a.found = append(a.found, moment.Kind.Practise)
	}
}

// Lessons lists the ids of the lessons, with the most fitting first.
func (a *Advice) Lessons() (lessons []string) {
	for _, kinds := range [...][]cause.Kind{a.found, a.guessed} {
		for _, kind := range kinds {
			lessons = append(lessons, school.RemedyFor(kind).LessonsOf(a.game)...)
		}
	}
	return lessons
}

// guessCauses says what the end of a round alone suggests.
func guessCauses(setup *match.Setup, ended *match.Round) []cause.Kind {
	status := &ended.Status[0]
	garbage := ended.Ledger(0)
	hasFever := setup.Seats[0].Rules.HasFever()
	isBlocks := ended.FrontGame(0) == match.Tetro
	switch {
	case hasFever && status.Fevers == 0:
		return []cause.Kind{cause.NoSmallPops}
	case hasFever:
		return []cause.Kind{cause.MissedSeeds, cause.SlowFever}
	case isBlocks && garbage.Made == 0:
		return []cause.Kind{cause.LeftHoles, cause.SmallClears}
	case isBlocks && garbage.Fallen > garbage.Made:
		return []cause.Kind{cause.DugSlowly, cause.SmallClears}
	case isBlocks:
		return []cause.Kind{cause.WastedWell, cause.MissedSpin}
	case status.BestChain < 2:
		return []cause.Kind{cause.NoChain}
	}
	return []cause.Kind{cause.FiredTooSoon}
}
