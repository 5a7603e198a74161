package app

import (
	"rensa/logic/app/versus"
)

// versusScreens returns a function that opens the set-up of a versus match, or a page under it, by name.
func (a *App) versusScreens() map[string]func() {
	links := versus.Links{Start: a.startMatch, NextStage: &a.comingStage}
	memory := versus.NewMemory(a.seats)
	setUp := func() *versus.Screen { return versus.New(a.newTerms(), links, memory) }
	return map[string]func(){
		"versus":       func() { setUp().Open() },
		"cpu":          func() { versus.NewAgainstCPUs(a.newTerms(), links, memory).Open() },
		"more":         func() { setUp().OpenRules() },
		"handicap":     func() { setUp().OpenHandicap() },
		"versus-three": func() { setUp().OpenSample(3) },
		"versus-four":  func() { setUp().OpenSample(4) },
	}
}
