package app

import (
	"rensa/logic"
	"rensa/logic/app/bosses"
	"rensa/logic/app/seating"
	"rensa/logic/app/versus"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/people"
)

// sampleWoundsPercent is how hurt the giant of a fight for a screenshot begins, so that the fight is soon played.
const sampleWoundsPercent = 70

// bossScreens returns a function that opens each screen around a boss fight, by name. All but the first make up what
// they show, for screenshots.
func (a *App) bossScreens() map[string]func() {
	links := versus.Links{ChooseGiant: a.chooseGiant, Help: a.openHelp, NextStage: &a.comingStage}
	mode := versus.BossMode(a.seats)
	lineup := func() *versus.Screen { return versus.New(a.newTerms(), links, mode) }
	return map[string]func(){
		"boss":         func() { lineup().Open() },
		"boss-four":    func() { lineup().OpenSample(logic.MaxSeats) },
		"boss-rules":   func() { lineup().OpenRules() },
		"giants":       func() { a.sampleGiants().MakeUpMedals() },
		"boss-run":     func() { a.sampleGiants().SampleRun(3) },
		"boss-ending":  func() { a.sampleGiants().SampleRun(people.GiantCount) },
		"boss-results": func() { a.showSampleFight(logic.Easy, match.CPU(3), match.CPU(2), match.CPU(1)) },
		"boss-lost":    func() { a.showSampleFight(logic.Hard, match.Random, match.Random, match.Idle, match.Random) },
	}
}

func (a *App) chooseGiant(setup match.Setup, sides [logic.MaxSeats]seating.Side) {
	bosses.Open(a.seats, a.startMatch, setup, sides)
}

// sampleGiants offers the giants to a team of two people and a CPU.
func (a *App) sampleGiants() *bosses.Screen {
	setup := sampleTeam(match.Human, match.Human, match.CPU(3))
	return bosses.Open(a.seats, a.startMatch, setup, a.roster.Sides(&setup))
}

// showSampleFight has some players who are not people fight Gekka to the end, and shows their results.
func (a *App) showSampleFight(level logic.Difficulty, players ...match.Who) {
	setup := sampleTeam(players...)
	setup.Boss = boss.Terms{Giant: logic.Gekka, Difficulty: level}
	setup.Boss.Wounds = setup.Boss.FullHealth(len(players)) * sampleWoundsPercent / 100
	a.playSample(setup, match.MaxRoundTicks).OpenResults()
}

// sampleTeam returns the set-up of a fight without its giant. The second seat plays Blocks, and the others Rensa.
func sampleTeam(players ...match.Who) match.Setup {
	setup := match.Setup{Mode: match.Boss, Count: int32(len(players)), FirstTo: 1}
	for seat, who := range players {
		setup.Seats[seat] = match.Seat{Rules: match.Puyo.DefaultRules(match.Versus), Who: who}
	}
	setup.Seats[1].Rules = match.Tetro.DefaultRules(match.Versus)
	return setup
}
