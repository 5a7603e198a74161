package app

import (
	"rensa/logic/app/party"
	"rensa/logic/turns"
)

// eveningScreens returns a function that opens each screen of Take turns, by name. All but the first make up the
// results that they show. They are for screenshots, which store nothing.
func (a *App) eveningScreens() map[string]func() {
	evening := func(format turns.Format, matches int32) party.Screen {
		e := a.newEvening()
		e.Sample(format, matches)
		return e
	}
	return map[string]func(){
		"turns":   a.openEvening,
		"queue":   func() { evening(turns.WinnerStays, 6).Open() },
		"league":  func() { evening(turns.RoundRobin, 9).Open() },
		"bracket": func() { evening(turns.Knockout, 3).Open() },
		"person": func() {
			evening(turns.WinnerStays, 60)
			a.openPerson(a.roster.Evening().Entrant(1).Person)
		},
	}
}

func (a *App) newEvening() party.Screen { return party.New(a.newTerms(), a.startMatch) }

func (a *App) openEvening() { a.newEvening().Open() }
