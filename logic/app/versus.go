package app

import (
	"rensa/logic/app/help"
	"rensa/logic/app/versus"
	"rensa/logic/text"
)

// versusScreens returns a function that opens the set-up of a versus match, or a page under it, by name.
func (a *App) versusScreens() map[string]func() {
	links := versus.Links{Start: a.startMatch, Help: a.openHelp, NextStage: &a.comingStage}
	plain := versus.PlainMode(a.seats)
	fever := versus.FeverMode(a.seats)
	swap := versus.SwapMode(a.seats)
	setUp := func() *versus.Screen { return versus.New(a.newTerms(), links, plain) }
	return map[string]func(){
		"versus":       func() { setUp().Open() },
		"cpu":          func() { versus.NewAgainstCPUs(a.newTerms(), links, plain).Open() },
		"fever":        func() { versus.New(a.newTerms(), links, fever).Open() },
		"swap":         func() { versus.New(a.newTerms(), links, swap).Open() },
		"more":         func() { setUp().OpenRules() },
		"handicap":     func() { setUp().OpenHandicap() },
		"versus-three": func() { setUp().OpenSample(3) },
		"versus-four":  func() { setUp().OpenSample(4) },
	}
}

// openHelp opens "How to play" at the page with a topic.
func (a *App) openHelp(topic text.Topic) {
	for page := range help.Topics {
		if help.Topics[page].Topic == topic {
			help.Open(&a.Shell, a.seats, page)
		}
	}
}
