package app

import (
	"rensa/logic/cause"
	"rensa/logic/school"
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

func (a *App) findPractice(kind cause.Kind) (title func() string, open func(), found bool) {
	remedy := school.RemedyFor(kind)
	if len(remedy.Lessons) == 0 {
		return nil, nil, false
	}
	lesson := remedy.NextLesson(a.roster.Stars())
	return a.learnScreens().FindLesson([]string{lesson})
}
