package app

import (
	"rensa/logic"
	"rensa/logic/app/play"
	"rensa/logic/app/reviews"
)

// reloadInterval is the ticks between two checks for what other running copies of the game have saved.
const reloadInterval = logic.TicksPerSecond / 4

// saveWhenDue saves the settings and the people once nothing has changed for a while.
// Saving allocates, so it waits while pieces fall.
func (a *App) saveWhenDue() {
	if a.piecesFall() {
		return
	}
	if a.CountDownToSave() {
		a.save()
	}
}

// piecesFall reports whether a round of a match is being played, with no menu over it.
func (a *App) piecesFall() bool {
	m, playing := a.Top().(*play.Match)
	return playing && m.Live()
}

// Close closes every screen, and hands the storage whatever is still unsaved. That comes before the last
// reviews, in case the system does not wait for them.
func (a *App) Close() {
	a.ToTitle()
	a.saveUnsaved()
	a.desk.Finish(reviews.ClosingSteps)
	a.saveUnsaved()
}

func (a *App) saveUnsaved() {
	if a.TakeUnsaved() {
		a.save()
	}
}

func (a *App) save() {
	a.storage.SaveSettings(&a.Settings)
	a.roster.NoteSeats()
	a.roster.Save()
}

// keepUpWithStorage shows what could not be saved, and loads what other running copies of the game have saved. It loads
// only on the title screen, where no other screen holds on to a person or an evening.
func (a *App) keepUpWithStorage() {
	for _, problem := range a.storage.Problems() {
		a.ReportSaveProblem(problem)
	}

	onTitle := a.Depth() == 1
	if !onTitle || a.roster.HasUnsaved() || a.Ticks%reloadInterval != 0 {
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
