package app

import (
	"rensa/logic"
	"rensa/logic/app/versus"
	"rensa/logic/match"
	"rensa/logic/text"
)

// versusScreens returns a function that opens the set-up of a versus match, or a page under it, by name.
func (a *App) versusScreens() map[string]func() {
	prefs := &a.Settings
	return map[string]func(){
		"versus":   func() { a.newVersus(&prefs.Versus.Friends).Open(text.Versus) },
		"cpu":      func() { a.newVersus(&prefs.Versus.Machines).Open(text.VersusCPU) },
		"more":     func() { a.newVersus(&prefs.Versus.Friends).OpenMore() },
		"handicap": func() { a.newVersus(&prefs.Versus.Friends).OpenHandicap() },
	}
}

func (a *App) newVersus(who *[logic.MaxSeats]match.Who) *versus.Screen {
	links := versus.Links{Start: a.startMatch, TakeTurns: a.openEvening, NextStage: &a.comingStage}
	return versus.New(a.newTerms(), who, links)
}
