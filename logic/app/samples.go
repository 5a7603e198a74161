package app

import (
	"rensa/logic"
	"rensa/logic/app/party"
	"rensa/logic/app/play"
	"rensa/logic/app/records"
	"rensa/logic/app/system"
	"rensa/logic/match"
	"rensa/logic/turns"
)

// samples are the screens that need something to have been played. They are for screenshots, which store nothing.
func (a *App) samples() map[string]func() {
	finished := func(mode match.Mode) *play.Match { return a.sampleMatch(mode, match.MaxRoundTicks) }
	evening := func(format turns.Format, matches int32) party.Screen {
		e := a.newEvening()
		e.Sample(format, matches)
		return e
	}
	return map[string]func(){
		"pause":        func() { a.sampleMatch(match.Versus, 20*logic.TicksPerSecond).ShowPauseMenu() },
		"results":      func() { finished(match.Versus).OpenResults() },
		"solo-results": func() { finished(match.Solo).OpenResults() },
		"review":       func() { a.replayScreens().Review(finished(match.Solo).Recorded, 0, 0) },
		"talk":         func() { a.openAdventure().SampleTalk() },
		"ending":       func() { a.openAdventure().SampleEnding() },
		"continue":     func() { a.openAdventure().SampleContinue(func() *play.Match { return finished(match.Versus) }) },
		"search":       func() { a.newOnline().SampleSearch() },
		"hosting":      func() { a.newOnline().SampleHosting() },
		"lobby":        func() { a.newOnline().SampleLobby() },
		"progress":     func() { records.SampleProgress(a.roster) },
		"queue":        func() { evening(turns.WinnerStays, 6).Open() },
		"league":       func() { evening(turns.RoundRobin, 9).Open() },
		"bracket":      func() { evening(turns.Knockout, 3).Open() },
		"person": func() {
			evening(turns.WinnerStays, 60)
			a.openPerson(a.roster.Evening().Entrant(1).Person)
		},
	}
}

// sampleMatch has CPUs play a game that is stored nowhere, for the screens that need one behind them.
func (a *App) sampleMatch(mode match.Mode, ticks int32) *play.Match {
	rules := match.Puyo.DefaultRules(mode)
	setup := match.Setup{Mode: mode, FirstTo: 1, Seats: [logic.MaxSeats]match.Seat{{Rules: rules, Who: match.CPU(3)}, {Rules: rules, Who: match.CPU(2)}}}
	if mode == match.Solo {
		setup.Seats[0].Who = match.CPU(1)
	}

	driver := &play.Local{Seed: 1}
	p := a.newLocalMatch(setup, a.roster.Sides(&setup), driver, plainStakes(&setup))
	p.Links.SaveReplay = system.None{}.SaveReplay
	p.Open()
	for !p.Round.Over && p.Round.Tick < ticks {
		driver.Step(p, nil)
		a.Events.Reset()
	}
	return p
}
