package app

import (
	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/practice"
	"rensa/logic/app/reviews"
	"rensa/logic/app/shell"
	"rensa/logic/match"
	"rensa/logic/replay"
)

func (a *App) reviewScreens() *reviews.Screens {
	links := reviews.Links{
		Retry:       a.replayScreens().Retry,
		Train:       a.trainFromReview,
		MakePuzzle:  a.learnScreens().MakePuzzle,
		PracticeFor: a.PracticeFor,
		Practise:    a.Practise,
		Clips:       a.clips,
	}
	return reviews.New(a.seats, a.desk, links)
}

// review opens the review of a round of a replay, for a seat.
func (a *App) review(recorded *replay.Replay, seat, round int) {
	a.reviewScreens().Open(recorded, seat, round)
}

func (a *App) reviewLastRound(recorded *replay.Replay, seat int) {
	a.review(recorded, seat, len(recorded.Rounds)-1)
}

func (a *App) trainFromReview(setup match.Setup) {
	links := a.practiceLinks()
	links.FromReview = true
	practice.Open(a.seats, a.withScenery(setup, a.roster.Sides(&setup)), a.newSeed(), links)
}

// reviewWhenIdle gives the desk what is left of a tick. Reviewing allocates, so it waits while pieces fall.
func (a *App) reviewWhenIdle(deadline logic.Deadline) {
	switch top := a.Top().(type) {
	case *play.Match:
		if top.Round.Over {
			a.desk.Work(deadline)
		}
	case *shell.MenuScene:
		a.desk.Work(deadline)
	}
}
