package app

import (
	"rensa/logic"
	"rensa/logic/app/play"
)

// lookEvery is the ticks between two looks at what other running copies have saved.
const lookEvery = logic.TicksPerSecond / 4

// saveWhenDue hands over the settings and the pending changes once they have stood still for a while.
// That allocates, so it waits while pieces fall.
func (a *App) saveWhenDue() {
	p, playing := a.Top().(*play.Match)
	if playing && p.Live() {
		return
	}
	if a.CountDownToSave() {
		a.save()
	}
}

// Close hands the storage what it has not been given yet.
func (a *App) Close() {
	a.ToTitle()
	if a.TakeUnsaved() {
		a.save()
	}
}

func (a *App) save() {
	a.storage.SaveSettings(&a.Settings)
	a.roster.NoteSeats()
	a.roster.Save()
}

// keepUpWithStorage shows what could not be saved, and takes in what other running copies have saved.
// It does the second only on the title, where no screen holds on to a person or an evening.
func (a *App) keepUpWithStorage() {
	for _, problem := range a.storage.Problems() {
		a.ReportSaveProblem(problem)
	}
	if a.Depth() > 1 || a.roster.HasUnsaved() || a.Ticks%lookEvery != 0 {
		return
	}
	latest := a.storage.Latest()
	if latest == nil {
		return
	}
	a.roster.TakeLatest(latest)
	a.shelf.Positions = latest.Positions
	a.Refresh()
}
