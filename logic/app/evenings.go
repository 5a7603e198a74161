package app

import (
	"rensa/logic/app/party"
	"rensa/logic/app/records"
	"rensa/logic/app/wardrobe"
	"rensa/logic/people"
	"rensa/logic/turns"
)

// sampleEvenings are the screens of Take turns that make up the results that they show, by name. They are for
// screenshots, which store nothing.
var sampleEvenings = map[string]party.Sample{
	"queue":    {Format: turns.WinnerStays, Goal: 7, People: 5, CPUs: 1, Matches: 6},
	"league":   {Format: turns.RoundRobin, People: 5, CPUs: 1, Matches: 9},
	"bracket":  {Format: turns.Knockout, People: 5, CPUs: 1, Matches: 3},
	"queue4":   {Format: turns.WinnerStays, Seats: 4, Varied: true, People: 2, CPUs: 3, Matches: 6},
	"league4":  {Format: turns.RoundRobin, Seats: 4, Varied: true, People: 2, CPUs: 5, Matches: 4},
	"bracket4": {Format: turns.Knockout, Seats: 4, Varied: true, People: 2, CPUs: 6, Matches: 1},
	"trophy":   {Format: turns.RoundRobin, Seats: 4, People: 6, Matches: 6},
}

// eveningScreens returns a function that opens each screen of Take turns, by name.
func (a *App) eveningScreens() map[string]func() {
	screens := map[string]func(){
		"turns":    a.openEvening,
		"knockout": func() { a.newEvening().OpenKnockout() },
		"entrants": func() { a.ShowSampleEvening(sampleEvenings["league4"]).ShowEntrants() },
		"person":   func() { a.openPerson(a.sampleRegular()) },
		"records":  func() { records.SampleRecords(a.seats, a.sampleRegular()) },
	}
	for name, sample := range sampleEvenings {
		screens[name] = func() { a.ShowSampleEvening(sample) }
	}
	return screens
}

// sampleRegular makes up a long evening, and returns one of its people, who has been given their rewards.
func (a *App) sampleRegular() people.ID {
	a.newEvening().MakeUp(party.Sample{Goal: turns.MaxGoal, People: 5, CPUs: 1, Matches: 60})
	id := a.roster.Evening().Entrant(1).Person
	wardrobe.GiveSample(a.roster, a.roster.SideOf(id))
	return id
}

// ShowSampleEvening makes up an evening and shows it, for a screenshot.
func (a *App) ShowSampleEvening(sample party.Sample) *party.Screen {
	screen := a.newEvening()
	screen.MakeUp(sample)
	screen.Show()
	return screen
}

func (a *App) newEvening() *party.Screen { return party.New(a.newTerms(), a.startMatch, a.newSeed) }

func (a *App) openEvening() { a.newEvening().Open() }
