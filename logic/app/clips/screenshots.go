package clips

import (
	"image"

	"rensa/logic"
	"rensa/logic/app/system"
	"rensa/logic/text"
)

// AskForScreenshot has the next frame saved. It takes away any notice about an earlier picture, which would be in it.
func (c *Clips) AskForScreenshot() {
	if c.screenshotsWaiting >= MaxWaiting {
		c.sh.Blip(logic.EventCancel)
		return
	}
	c.wantsScreenshot = true
	c.sh.WithdrawRemark(c.lastRemark)
	c.sh.Blip(logic.EventAccept)
}

// WantsScreenshot reports whether the frame that is drawn next is to be passed to SaveScreenshot.
func (c *Clips) WantsScreenshot() bool { return c.wantsScreenshot }

// SaveScreenshot takes the picture of the window that was wanted, or the reason why there is none.
func (c *Clips) SaveScreenshot(picture *image.RGBA, err error) {
	c.wantsScreenshot = false
	if err != nil {
		c.sh.Refused(system.Picture{Err: err}.Failure())
		return
	}
	c.screenshotsWaiting++
	c.album.SaveScreenshot(picture)
}

func (c *Clips) finishScreenshot(picture system.Picture, piecesFall bool) {
	c.screenshotsWaiting--
	if picture.Err != nil {
		c.sh.Refused(picture.Failure())
		return
	}

	var ticks int32 = pathTicks
	if piecesFall {
		ticks = briefTicks
	}
	c.remark(c.sh.Say(text.ScreenshotSaved, picture.Place), ticks)
}
