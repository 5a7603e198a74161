package app

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/practice"
	"rensa/logic/app/seating"
	"rensa/logic/app/solo"
	"rensa/logic/match"
	"rensa/logic/replay"
)

// Play goes straight into a game. If archive is not nil, it receives the set-up
// and every round.
func (a *App) Play(setup match.Setup, seed uint64, archive *replay.Replay) {
	sides := a.roster.Sides(&setup)
	if setup.Mode == match.Training {
		links := practice.Links{Shelf: &a.shelf, NewSeed: a.newSeed, Options: a.openOptions, MakePuzzle: a.learnScreens().MakePuzzle}
		practice.Open(a.seats, a.withScenery(setup, sides), seed, links)
		return
	}
	driver := &play.Local{Seed: seed, Archive: archive}
	a.newLocalMatch(setup, sides, driver, plainStakes(&setup)).Open()
}

func (a *App) playFromMenu(setup match.Setup) { a.Play(setup, a.newSeed(), nil) }

// start is the play.Starter of every screen.
func (a *App) start(setup match.Setup, sides [logic.MaxSeats]seating.Side, stakes play.Stakes) {
	a.newLocalMatch(setup, sides, &play.Local{Seed: a.newSeed()}, stakes).Open()
}

// newLocalMatch makes a match that moves on from stage to stage, unless one is chosen or it is archived.
func (a *App) newLocalMatch(setup match.Setup, sides [logic.MaxSeats]seating.Side, driver *play.Local, stakes play.Stakes) *play.Match {
	tours := setup.Mode == match.Versus && cmp.Or(setup.Stage, a.Settings.Stage) == logic.AnyStage
	if tours && driver.Archive == nil {
		driver.NextStage = a.nextStage
	}
	p := play.New(a.seats, a.withScenery(setup, sides), driver, stakes, a.matchLinks())
	p.Sides = sides
	return p
}

// newMatch is the play.Maker of every screen.
func (a *App) newMatch(setup match.Setup, driver play.Driver) *play.Match {
	return play.New(a.seats, setup, driver, plainStakes(&setup), a.matchLinks())
}

// plainStakes are those of a match that no screen has given any.
func plainStakes(setup *match.Setup) play.Stakes {
	if setup.Mode == match.Solo {
		return &solo.Stakes{}
	}
	return play.Friendly{}
}

func (a *App) matchLinks() play.MatchLinks {
	return play.MatchLinks{SaveReplay: a.storage.SaveReplay, Watch: a.Watch, Review: a.reviewLastRound, Options: a.openOptions}
}

func (a *App) reviewLastRound(recorded *replay.Replay, seat int) {
	a.replayScreens().Review(recorded, seat, len(recorded.Rounds)-1)
}

// withScenery fills in the characters and the stage that a set-up leaves open.
func (a *App) withScenery(setup match.Setup, sides [logic.MaxSeats]seating.Side) match.Setup {
	for seat := range setup.Boards() {
		setup.Seats[seat].Character = cmp.Or(setup.Seats[seat].Character, setup.Seats[seat].Who.Style(), a.roster.Kit(sides[seat]).Character)
	}
	if setup.Mode == match.Versus {
		setup.Stage = cmp.Or(setup.Stage, a.Settings.Stage)
		if setup.Stage == logic.AnyStage {
			setup.Stage = a.nextStage()
		}
	}
	return setup
}

func (a *App) nextStage() logic.Stage {
	stage := a.tour
	a.tour = stage.Next()
	return stage
}

// newSeed is short enough to read out and type.
func (a *App) newSeed() uint64 { return a.random.Uint64() >> 32 }
