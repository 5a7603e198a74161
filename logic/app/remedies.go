package app

import (
	"rensa/logic/cause"
	"rensa/logic/match"
	"rensa/logic/school"
	"rensa/logic/text"
)

// PracticeFor names the lesson or the drill that Practise would open now. It is "" for a cause that has none.
func (a *App) PracticeFor(kind cause.Kind, game match.Game, sofaSeat int) (name string) {
	a.roster.AsSoloist(sofaSeat, func() {
		if title, _, found := a.findPractice(kind, game); found {
			name = title()
		}
	})
	return name
}

// Practise opens the lesson or the drill that helps against a cause of a loss in a game, for whoever has a seat on the
// sofa. It opens above the present screen, to which the player comes back afterwards.
func (a *App) Practise(kind cause.Kind, game match.Game, sofaSeat int) {
	a.roster.AsSoloist(sofaSeat, func() {
		if _, open, found := a.findPractice(kind, game); found {
			open()
		}
	})
}

// findPractice picks the first of a remedy's lessons that has no star. After those it picks a drill of the Dojo, or
// else the lesson with the fewest stars.
func (a *App) findPractice(kind cause.Kind, game match.Game) (title func() string, open func(), found bool) {
	remedy := school.RemedyFor(kind)
	if page := remedy.Page; page != nil {
		title = func() string { return a.Say(text.HelpPage, a.Say(page.Title)) }
		return title, func() { a.openHelp(*page) }, true
	}

	lessons := remedy.LessonsOf(game)
	if len(lessons) == 0 {
		lessons = remedy.Lessons
	}
	if len(lessons) == 0 {
		return nil, nil, false
	}

	stars := a.roster.Stars()
	allPassed := stars[school.Weakest(lessons, stars)] > 0
	if allPassed && len(remedy.Katas) > 0 {
		return a.findKata(remedy.Katas)
	}
	return a.learnScreens().FindLesson(lessons)
}
