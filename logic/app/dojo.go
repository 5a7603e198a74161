package app

import "rensa/logic/app/katas"

// This file wires the screens of the Dojo.

func (a *App) kataScreens() *katas.Screens {
	findLesson := func(ids []string) (func() string, func(), bool) { return a.learnScreens().FindLesson(ids) }
	return katas.New(a.seats, katas.Links{FindLesson: findLesson, Options: a.openOptions})
}

// openDojo opens the Dojo's hall, with the cursor on today's kata.
func (a *App) openDojo() { a.kataScreens().OpenHall() }

// findKata picks the first of the named katas that whoever plays alone has not mastered, or else the last. Its open
// begins a try above the present screen.
func (a *App) findKata(ids []string) (title func() string, open func(), found bool) {
	return a.kataScreens().Find(ids)
}
