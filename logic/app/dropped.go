package app

import (
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/text"
)

// openDropped plays the replay in a file that was dropped on the window. On macOS, a double click on a replay comes
// this way too. It never interrupts a game or a connection, but takes the place of a replay that is playing.
func (a *App) openDropped(path string) {
	game := a.TopGame()
	watching := game != nil && view.Is[*view.Transport](game.Shown())
	if a.Background != nil || game != nil && !watching {
		a.Remark(a.Say(text.DroppedWhileBusy), shell.ProblemTicks)
		return
	}

	recorded, err := a.storage.OpenReplay(path)
	if a.Failed(text.CannotOpenReplay, err) {
		return
	}
	if watching {
		a.Dismiss(game)
	}
	a.Watch(recorded)
}
