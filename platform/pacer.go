package platform

import (
	"math"
	"time"

	"rensa/logic"
)

const tickTime = time.Second / logic.TicksPerSecond

const (
	// maxCatchUp is the most ticks in one frame. If more are due, the game slows down instead.
	maxCatchUp = 6
	// stallTime is the longest gap between frames that counts as play. A longer one
	// means that the window was being dragged or that the computer slept.
	stallTime = time.Second
	// averagedFrames is roughly how many recent frames make up the pacer's average.
	averagedFrames = 16
)

// At 60 or 30 Hz, jitter would give some frames a tick too many and others one too few. So while
// a frame lasts close to a whole number of ticks, every frame gets that number. That is lockstep.
const (
	// lockstepRange is how close a frame's length must be to a whole number of ticks, as a fraction of that number, for
	// every frame to get the same number of ticks.
	lockstepRange = 0.03
	// lockstepSlack is how many ticks the game may run ahead of the clock or behind it, while every frame gets the same
	// number of ticks.
	lockstepSlack = 0.75
	// lockstepDrift is how much of the game's lead or lag on the clock is forgotten in each frame, in ticks. It is
	// enough for a 59.94 Hz display.
	lockstepDrift = 0.0015
)

// pacer turns the time between frames into ticks. The display never sets the speed.
type pacer struct {
	between float32 // how far past the last tick this frame is, as a fraction of a tick

	started bool
	last    time.Duration // when the last frame began
	owed    float64       // ticks that are due and have not been run; negative when ahead
	average float64       // the length of recent frames, in ticks
}

// advance returns the ticks to run in the frame that begins now, and whether the loop had stalled.
func (p *pacer) advance(now time.Duration) (ticks int, stalled bool) {
	gap := now - p.last
	if !p.started || gap > stallTime {
		stalled = p.started
		*p = pacer{started: true, last: now, average: 1}
		return 1, stalled
	}

	elapsed := float64(gap) / float64(tickTime)
	p.last = now
	p.owed += elapsed
	p.average += (elapsed - p.average) / averagedFrames

	whole := math.Round(p.average)
	if whole >= 1 && math.Abs(p.average/whole-1) < lockstepRange {
		ticks = p.takeInLockstep(whole)
	} else {
		ticks = p.takeOwed()
	}
	return min(ticks, maxCatchUp), false
}

// takeInLockstep returns the usual number of ticks, unless that would stray too far from the clock.
func (p *pacer) takeInLockstep(usual float64) int {
	ticks := int(usual)
	if math.Abs(p.owed-usual) > lockstepSlack {
		ticks = max(int(math.Round(p.owed)), 0)
	}
	p.owed -= float64(ticks)

	writtenOff := max(min(p.owed, lockstepDrift), -lockstepDrift)
	p.owed -= writtenOff
	p.between = 0
	return ticks
}

// takeOwed returns the whole ticks that are due, and leaves the fraction for drawing between ticks.
func (p *pacer) takeOwed() int {
	ticks := max(int(p.owed), 0)
	p.owed -= float64(ticks)
	p.between = float32(max(p.owed, 0))
	return ticks
}
