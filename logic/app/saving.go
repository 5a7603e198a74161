package app

import "rensa/logic"

// lookEvery is the ticks between two looks at what other running copies have saved.
const lookEvery = logic.TicksPerSecond / 4

// saveWhenDue hands over the settings and the pending changes once they have stood still for a while.
// That allocates, so it waits while pieces fall.
func (a *App) saveWhenDue() {
	p, playing := a.top().(*play)
	if a.saveIn == 0 || playing && p.live() {
		return
	}
	a.saveIn--
	if a.saveIn == 0 {
		a.save()
	}
}

// Close hands the storage what it has not been given yet.
func (a *App) Close() {
	a.toTitle()
	if a.saveIn > 0 {
		a.saveIn = 0
		a.save()
	}
}

func (a *App) save() {
	a.storage.SaveSettings(&a.Settings)
	a.roster.noteSeats()
	a.roster.save()
}

// keepUpWithStorage shows what could not be saved, and takes in what other running copies have saved.
// It does the second only on the title, where no screen holds on to a person or an evening.
func (a *App) keepUpWithStorage() {
	for _, problem := range a.storage.Problems() {
		a.reportSave(problem)
	}
	if len(a.scenes) > 1 || len(a.roster.pending) > 0 || a.Ticks%lookEvery != 0 {
		return
	}
	latest := a.storage.Latest()
	if latest == nil {
		return
	}
	a.roster.replace(latest.People)
	a.scores.all = latest.Scores
	a.shelf.Positions = latest.Positions
	a.refresh()
}
