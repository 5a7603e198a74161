package platform

import (
	"math"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
)

const tickTime = time.Second / logic.TicksPerSecond

const (
	maxCatchUp = 6           // ticks in one frame; beyond it the game slows down instead
	stallTime  = time.Second // a longer gap is a dragged window or a sleep

	lockstepRange = 0.03   // how near to a whole number of ticks frames must be
	lockstepSlack = 0.75   // ticks that lockstep may run ahead or behind
	forgiven      = 0.0015 // of a tick, each frame: enough for a 59.94 Hz display
)

// pacer turns the time between frames into ticks. The display never sets the speed.
type pacer struct {
	between float32 // how far past the last tick this frame is

	started bool
	last    time.Duration
	owed    float64 // ticks
	average float64 // ticks a frame
}

// advance returns the ticks to run in the frame that begins now.
func (p *pacer) advance(now time.Duration) (ticks int, stalled bool) {
	gap := now - p.last
	if !p.started || gap > stallTime {
		stalled = p.started
		*p = pacer{started: true, last: now, average: 1}
		return 1, stalled
	}
	elapsed := float64(gap) / float64(tickTime)
	p.last, p.owed = now, p.owed+elapsed
	p.average += (elapsed - p.average) / 16

	// At 60 or 30 Hz, jitter would give some frames a tick too many and others one
	// too few. So they all get the same number, for as long as that keeps time.
	steady := math.Round(p.average)
	if steady >= 1 && math.Abs(p.average/steady-1) < lockstepRange {
		ticks = int(steady)
		if math.Abs(p.owed-steady) > lockstepSlack {
			ticks = max(int(math.Round(p.owed)), 0)
		}
		p.owed -= float64(ticks)
		p.owed -= max(min(p.owed, forgiven), -forgiven)
		p.between = 0
	} else {
		ticks = max(int(p.owed), 0)
		p.owed -= float64(ticks)
		p.between = float32(max(p.owed, 0))
	}
	return min(ticks, maxCatchUp), false
}

// hiddenFrameTime is the pace of the loop while the window is minimised.
const hiddenFrameTime = 5 * tickTime

// limiter keeps the loop to the display's rate where vsync does not.
type limiter struct {
	period time.Duration
	next   time.Duration
}

// follow takes the rate from the display that the window is on.
func (l *limiter) follow(window *sdl.Window) {
	display, _ := window.GetDisplayIndex()
	mode, _ := sdl.GetCurrentDisplayMode(max(display, 0))
	l.setRate(mode.RefreshRate)
}

// setRate takes a display's rate, or 0 if it is unknown.
func (l *limiter) setRate(hertz int32) {
	l.period = tickTime
	if hertz > 0 {
		// A little faster than the display, whose rate SDL rounds down, so that a
		// working vsync does all the waiting.
		l.period = time.Second / time.Duration(hertz+1)
	}
}

func (l *limiter) wait(clock Clock, hidden bool) {
	now := clock.Now()
	if now < l.next {
		clock.Sleep(l.next - now)
	}
	period := l.period
	if hidden {
		period = hiddenFrameTime
	}
	l.next = max(l.next+period, now+period/2)
}
