package app

import (
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/school"
	"rensa/logic/text"
)

// PracticeFor names the lesson or the drill that Practise would open now. It is "" for a cause that has none.
func (a *App) PracticeFor(kind cause.Kind) string {
	title, _, found := a.findPractice(kind)
	if !found {
		return ""
	}
	return title()
}

// Practise opens the lesson or the drill that helps against a cause of a loss, for whoever plays alone. It opens
// above the present screen, to which the player comes back afterwards.
func (a *App) Practise(kind cause.Kind) {
	if _, open, found := a.findPractice(kind); found {
		open()
	}
}

// findPractice picks the first of a remedy's lessons that has no star. After those it picks a drill of the Dojo, or
// else the lesson with the fewest stars.
func (a *App) findPractice(kind cause.Kind) (title func() string, open func(), found bool) {
	remedy := school.RemedyFor(kind)
	if page := remedy.Page; page != nil {
		title = func() string { return a.Say(text.HelpPage, a.Say(page.Title)) }
		return title, func() { a.openHelp(*page) }, true
	}

	lessons := remedy.LessonsOf(a.gameLostBy(kind))
	if len(lessons) == 0 {
		lessons = remedy.Lessons
	}
	if len(lessons) == 0 {
		return nil, nil, false
	}

	stars := a.roster.Stars()
	lesson := school.Weakest(lessons, stars)
	if stars[lesson] > 0 && len(remedy.Katas) > 0 {
		return a.findKata(remedy.Katas)
	}
	return a.learnScreens().FindLesson([]string{lesson})
}

// gameLostBy guesses the game of a loss whose cause does not tell it. That is the game which the first seat last chose
// for such a match.
func (a *App) gameLostBy(kind cause.Kind) match.Game {
	if kind == cause.SlowFight {
		return a.Settings.Boss.Games[0]
	}
	return a.Settings.Versus.Games[0]
}
