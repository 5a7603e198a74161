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

// Play opens a game without going through the menus. If archive is not nil, it receives the set-up
// and every round.
func (a *App) Play(setup match.Setup, seed uint64, archive *replay.Replay) {
	sides := a.roster.Sides(&setup)
	if setup.Mode == match.Training {
		practice.Open(a.seats, a.withScenery(setup, sides), seed, a.practiceLinks())
		return
	}

	driver := &play.Local{Seed: seed, Archive: archive}
	a.newLocalMatch(setup, sides, driver, defaultStakes(&setup)).Open()
}

func (a *App) practiceLinks() practice.Links {
	return practice.Links{
		Shelf:      &a.shelf,
		NewSeed:    a.newSeed,
		Options:    a.openOptions,
		MakePuzzle: a.learnScreens().MakePuzzle,
	}
}

// playFromMenu opens a game that was set up in a menu, with a fresh seed.
func (a *App) playFromMenu(setup match.Setup) { a.Play(setup, a.newSeed(), nil) }

// startMatch is the play.Starter that every screen is given.
func (a *App) startMatch(setup match.Setup, sides [logic.MaxSeats]seating.Side, stakes play.Stakes) {
	driver := &play.Local{Seed: a.newSeed()}
	a.newLocalMatch(setup, sides, driver, stakes).Open()
}

// newLocalMatch makes a match that is played at this computer. Each rematch moves on to another stage,
// unless a stage was chosen or the match is archived, since an archive has only one set-up.
func (a *App) newLocalMatch(
	setup match.Setup, sides [logic.MaxSeats]seating.Side, driver *play.Local, stakes play.Stakes,
) *play.Match {
	anyStage := cmp.Or(setup.Stage, a.Settings.Stage) == logic.AnyStage
	if setup.Mode == match.Versus && anyStage && driver.Archive == nil {
		driver.NextStage = a.nextStage
	}

	m := play.New(a.seats, a.withScenery(setup, sides), driver, stakes, a.matchLinks())
	m.Sides = sides
	return m
}

// newMatch is the play.Maker that every screen is given.
func (a *App) newMatch(setup match.Setup, driver play.Driver) *play.Match {
	return play.New(a.seats, setup, driver, defaultStakes(&setup), a.matchLinks())
}

// defaultStakes returns the stakes of a match whose screen has none of its own.
func defaultStakes(setup *match.Setup) play.Stakes {
	switch setup.Mode {
	case match.Solo:
		return &solo.Stakes{}
	case match.Boss:
		return &play.Fight{}
	default:
		return play.Friendly{}
	}
}

func (a *App) matchLinks() play.MatchLinks {
	return play.MatchLinks{
		SaveReplay: a.storage.SaveReplay,
		Watch:      a.Watch,
		Review:     a.reviewLastRound,
		Explain:    a.desk.Hand,
		Cause:      a.desk.Cause,
		Weaknesses: a.desk.Weaknesses,
		Options:    a.openOptions,
		Clips:      a.clips,
	}
}

// withScenery fills in the characters and the stage that a set-up leaves open.
func (a *App) withScenery(setup match.Setup, sides [logic.MaxSeats]seating.Side) match.Setup {
	for i := range setup.Boards() {
		seat := &setup.Seats[i]
		kit := a.roster.Kit(sides[i])
		seat.Character = cmp.Or(seat.Character, seat.Who.Style(), kit.Character)
	}

	if setup.Mode == match.Versus {
		setup.Stage = cmp.Or(setup.Stage, a.Settings.Stage)
		if setup.Stage == logic.AnyStage {
			setup.Stage = a.nextStage()
		}
	}
	return setup
}

// nextStage returns each of the stages in turn.
func (a *App) nextStage() logic.Stage {
	stage := a.comingStage
	a.comingStage = stage.Next()
	return stage
}

// newSeed returns the seed for a new game. It has only 32 bits, so that it can be read out and typed.
func (a *App) newSeed() uint64 { return a.random.Uint64() >> 32 }
