package app

import (
	"image"

	"rensa/logic/replay"
)

// Film plays the round at an index of a replay from a tick on, with nothing around it, for a clip to be drawn from.
func (a *App) Film(recorded *replay.Replay, index int, from int32) {
	a.replayScreens().Film(recorded, index, from)
}

// WantsScreenshot reports whether the frame that is drawn next is to be passed to SaveScreenshot.
func (a *App) WantsScreenshot() bool { return a.clips.WantsScreenshot() }

// SaveScreenshot takes the picture of the window that was wanted, or the reason why there is none.
func (a *App) SaveScreenshot(picture *image.RGBA, err error) { a.clips.SaveScreenshot(picture, err) }
