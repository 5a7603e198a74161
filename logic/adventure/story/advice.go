package story

import (
	"slices"

	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/school"
)

// Advice finds the school's lessons that would have helped the first seat in a round that it lost. It has a guess at
// once, and does better when it is given what the round's review has found.
type Advice struct {
	game    match.Game   // in Swap, that of the board on which the round was lost
	guessed []cause.Kind // from how the round ended
}

// NewAdvice looks at how a lost round ended.
func NewAdvice(setup *match.Setup, lost *replay.Recording) *Advice {
	playback := replay.NewPlayback(setup, lost)
	playback.Seek(lost.Ticks)
	ended := playback.Round
	return &Advice{game: ended.FrontGame(0), guessed: guessCauses(setup, ended)}
}

// Lessons lists the ids of the lessons, with the most fitting first. The weaknesses are those that the review has
// found, the gravest first, and there are none while it is being worked out.
func (a *Advice) Lessons(weaknesses []cause.Kind) (lessons []string) {
	for _, kind := range slices.Concat(weaknesses, a.guessed) {
		lessons = append(lessons, school.RemedyFor(kind).LessonsOf(a.game)...)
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
