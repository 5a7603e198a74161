package app

import (
	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/records"
	"rensa/logic/app/system"
	"rensa/logic/app/wardrobe"
	"rensa/logic/match"
)

// samples returns the screens that can be shown only after something has been played, by name. Each
// makes up what it needs. They are for screenshots, which store nothing.
func (a *App) samples() map[string]func() {
	finished := func(mode match.Mode) *play.Match { return a.sampleMatch(mode, match.MaxRoundTicks) }
	finishedVersus := func() *play.Match { return finished(match.Versus) }
	return map[string]func(){
		"pause":         func() { a.sampleMatch(match.Versus, 20*logic.TicksPerSecond).ShowPauseMenu() },
		"results":       func() { finishedVersus().OpenResults() },
		"results3":      func() { a.sampleParty(match.NoTeam, match.NoTeam, match.NoTeam).OpenResults() },
		"results4":      func() { a.sampleParty(match.NoTeam, match.NoTeam, match.NoTeam, match.NoTeam).OpenResults() },
		"team-results":  func() { a.sampleParty(match.Sun, match.Sun, match.Bolt, match.Bolt).OpenResults() },
		"solo-results":  func() { finished(match.Solo).OpenResults() },
		"review":        func() { a.reviewScreens().SamplePuyo() },
		"blocks-review": func() { a.reviewScreens().SampleBlocks() },
		"map":           func() { a.openAdventure().SampleMap() },
		"road":          func() { a.openAdventure().SampleSettings() },
		"briefing":      func() { a.openAdventure().SampleBriefing() },
		"stars":         func() { a.openAdventure().SampleVerdict() },
		"talk":          func() { a.openAdventure().SampleTalk() },
		"ending":        func() { a.openAdventure().SampleEnding() },
		"continue":      func() { a.openAdventure().SampleContinue(finishedVersus) },
		"search":        func() { a.newOnline().SampleSearch() },
		"hosting":       func() { a.newOnline().SampleHosting() },
		"lobby":         func() { a.newOnline().SampleLobby() },
		"shelf":         func() { a.openPerson(wardrobe.SamplePerson(a.roster).Person) },
		"wardrobe":      func() { wardrobe.Open(a.roster, wardrobe.SamplePerson(a.roster)) },
		"reward":        func() { wardrobe.SampleReward(a.roster) },
		"rewards":       func() { wardrobe.SampleRewards(a.roster) },
		"progress":      func() { records.SampleProgress(a.roster) },
	}
}

// sampleMatch opens a match and has CPUs play it for at most the given ticks.
func (a *App) sampleMatch(mode match.Mode, ticks int32) *play.Match {
	rules := match.Puyo.DefaultRules(mode)
	setup := match.Setup{Mode: mode, FirstTo: 1}
	setup.Seats[0] = match.Seat{Rules: rules, Who: match.CPU(3)}
	setup.Seats[1] = match.Seat{Rules: rules, Who: match.CPU(2)}
	if mode == match.Solo {
		setup.Seats[0].Who = match.CPU(1)
	}
	return a.playSample(setup, ticks)
}

// sampleParty opens a match with a seat for each of the teams that are given, and has CPUs play it to its end.
func (a *App) sampleParty(teams ...match.Team) *play.Match {
	setup := match.Setup{Mode: match.Versus, Count: int32(len(teams)), FirstTo: match.DefaultFirstTo}
	players := [...]match.Who{match.CPU(2), match.CPU(3), match.CPU(1), match.CPU(2)}
	for seat, team := range teams {
		setup.Seats[seat] = match.Seat{Rules: match.Puyo.DefaultRules(match.Versus), Who: players[seat], Team: team}
	}
	setup.Seats[2].Dial = match.MostHelp
	return a.playSample(setup, match.MaxRoundTicks)
}

// playSample opens a match of CPUs, and plays it until it ends or a round has lasted the given ticks. No replay is saved.
func (a *App) playSample(setup match.Setup, ticks int32) *play.Match {
	driver := &play.Local{Seed: 1}
	m := a.newLocalMatch(setup, a.roster.Sides(&setup), driver, defaultStakes(&setup))
	m.Links.SaveReplay = system.None{}.SaveReplay
	m.Open()
	for !m.Finished() && m.Round.Tick < ticks {
		if m.Round.Over {
			driver.NextRound(m)
		}
		driver.Step(m, nil)
		a.Events.Reset()
	}
	return m
}
