package platform

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// hiddenFrameTime is the pace of the loop while the window is minimised.
const hiddenFrameTime = 5 * tickTime

// limiter keeps the loop to the display's rate where vsync does not.
type limiter struct {
	period time.Duration // from one frame to the next
	next   time.Duration // when the next frame may begin
}

// follow sets the limiter to the refresh rate of the display that the window is on.
func (l *limiter) follow(window *sdl.Window) {
	display, _ := window.GetDisplayIndex()
	mode, _ := sdl.GetCurrentDisplayMode(max(display, 0))
	l.setRate(mode.RefreshRate)
}

// setRate takes a display's rate, or 0 if it is unknown.
func (l *limiter) setRate(hertz int32) {
	l.period = tickTime
	if hertz > 0 {
		// SDL rounds the display's rate down. Staying a little faster than
		// the display lets a working vsync do all the waiting.
		l.period = time.Second / time.Duration(hertz+1)
	}
}

// wait sleeps until the next frame may begin.
func (l *limiter) wait(clock Clock, hidden bool) {
	now := clock.Now()
	if now < l.next {
		clock.Sleep(l.next - now)
	}

	period := l.period
	if hidden {
		period = hiddenFrameTime
	}
	// After a late frame the loop may make up half a period, but no more.
	l.next = max(l.next+period, now+period/2)
}
