package app

import (
	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/match"
	"rensa/logic/netplay"
	"rensa/logic/netplay/wire"
	"rensa/logic/people"
	"rensa/logic/tetro"
	"rensa/logic/text"
	"rensa/logic/turns"
)

// samples are the screens that need something to have been played. They are for screenshots, which store nothing.
func (a *App) samples() map[string]func() {
	return map[string]func(){
		"pause":        func() { p := a.sample(match.Versus, 20*logic.TicksPerSecond); p.pauseSilently(p.pauseMenu()) },
		"results":      func() { a.sample(match.Versus, match.MaxRoundTicks).openResults() },
		"solo-results": func() { a.sample(match.Solo, match.MaxRoundTicks).openResults() },
		"review":       func() { a.review(a.sample(match.Solo, match.MaxRoundTicks).shown, 0, 0) },
		"talk":         func() { a.sampleEncounter().open() },
		"ending":       func() { a.sampleEncounter().theEnd() },
		"continue": func() {
			e := a.sampleEncounter()
			p := a.sample(match.Versus, match.MaxRoundTicks)
			a.close(p)
			e.offerContinue(p)
		},
		"search":   func() { o, _ := a.sampleOnline(); o.search() },
		"hosting":  func() { o, _ := a.sampleOnline(); o.try(Meeting{}) },
		"lobby":    a.sampleLobby,
		"progress": a.sampleProgress,
		"queue":    func() { a.sampleEvening(turns.WinnerStays, 6).open() },
		"league":   func() { a.sampleEvening(turns.RoundRobin, 9).open() },
		"bracket":  func() { a.sampleEvening(turns.Knockout, 3).open() },
		"person":   func() { a.openPerson(a.sampleEvening(turns.WinnerStays, 60).side(1).Person) },
	}
}

// sample has CPUs play a game that is stored nowhere, for the screens that need one behind them.
func (a *App) sample(mode match.Mode, ticks int32) *play {
	rules := match.Puyo.DefaultRules(mode)
	setup := match.Setup{Mode: mode, FirstTo: 1, Seats: [2]match.Seat{{Rules: rules, Who: match.CPU(3)}, {Rules: rules, Who: match.CPU(2)}}}
	if mode == match.Solo {
		setup.Seats[0].Who = match.CPU(1)
	}
	p := a.newMatch(setup, a.roster.sides(&setup))
	p.seed = 1
	p.store = nullHost{}.SaveReplay
	for p.open(); !p.Round.Over && p.Round.Tick < ticks; a.Events.Reset() {
		p.step(nil)
	}
	return p
}

// sampleEvening has five of the cast and a CPU take turns, with results by chance.
func (a *App) sampleEvening(format turns.Format, matches int32) evening {
	e := a.newEvening()
	random := logic.NewRand(1, logic.DecorationStream)
	e.begin(&people.Evening{Format: format, Goal: turns.MaxGoal}, nil)
	r := &a.roster
	for _, character := range cast[:5] {
		name := a.say(text.Characters[character])
		if r.Named(name) == nil {
			r.add(name, people.NewKit(character))
		}
		e.join(people.Player{Person: r.IDOf(name)})
	}
	e.join(people.Player{Who: match.CPU(2)})
	for number := range matches {
		pair, _ := r.Evening().State().Next()
		logic.Shuffle(&random, pair[:])
		chain := 2 + number/12 + int32(random.Intn(4))
		result := people.Match{ID: r.ids.Next(), Date: "2026-01-01"}
		for i, entrant := range pair {
			result.Sides[i] = people.Side{Player: e.side(entrant).Player, Chain: chain, Points: int64(310 * chain * chain), Replay: "sample.rensa"}
		}
		r.change(people.Change{Record: &result})
		next := r.Evening().Clone()
		a.Report(next.Take(people.Step{Step: turns.Step{Winner: pair[0], Loser: pair[1]}, Match: result.ID}))
		r.keepEvening(next)
	}
	return e
}

// sampleEncounter is the last step of a finished adventure.
func (a *App) sampleEncounter() *encounter {
	road := a.openAdventure()
	last := adventure.Step(adventure.Length - 1)
	before := people.Run{At: last, Continues: 3, Ticks: 754 * logic.TicksPerSecond}
	a.roster.change(people.Change{Encounter: &people.Encounter{Person: a.roster.soloist(), Road: road.road(), Before: before, Won: true}})
	return &encounter{road: road, step: last, record: true}
}

// sampleProgress plots results that improve, with some chance.
func (a *App) sampleProgress() {
	random := logic.NewRand(1, logic.DecorationStream)
	add := func(trend string, result int, splits tetro.Splits) {
		a.roster.change(people.Change{AddToTrend: &people.AddToTrend{Trend: trend, Result: int64(result), Splits: splits}})
	}
	for game := range 40 {
		ticks := 6000 - 50*game + random.Intn(900)
		add("swift-sprint", ticks, tetro.Splits{3: int32(ticks)})
		add("score-attack", 12_000+400*game+random.Intn(7000), tetro.Splits{})
		add(people.VersusTrend, 12+game/2+random.Intn(12), tetro.Splits{})
	}
	openProgress(&a.roster, people.Guest, match.Tetro)
}

// sampleOnline is on an imaginary network, where somebody waits.
func (a *App) sampleOnline() (*online, *wire.Wire) {
	o := a.newOnline()
	line := wire.New(1)
	o.network = line
	line.Delay = 1
	_, _ = line.Host(a.say(text.Characters[logic.Fuku])) // it cannot fail
	return o, line
}

// sampleLobby has a guest who is ready.
func (a *App) sampleLobby() {
	o, line := a.sampleOnline()
	o.try(Meeting{Accept: true})
	call, _ := line.Dial(wire.Address)
	guest := netplay.Join(call, netplay.Config{Release: a.release, Card: netplay.Card{Name: a.say(text.Characters[logic.Fuku]), Kit: people.NewKit(logic.Fuku)}})
	for range logic.TicksPerSecond / 4 {
		line.Tick()
		guest.Tick(nil, nil)
		guest.SetReady(true)
		a.meanwhile(&a.seats.in)
		a.refresh()
	}
	a.meanwhile = nil
}
