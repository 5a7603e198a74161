package platform

import (
	"time"

	"rensa/logic/input"
)

// Program is what runs in the window.
type Program interface {
	// Tick plays one tick, and reports whether to go on.
	Tick(*input.Devices) bool
	// WindowOptions says how the window should behave. It is asked at the start of each frame.
	WindowOptions() input.WindowOptions
	// Draw paints the game. Between is the time since the last tick, as a fraction of a
	// tick. Reset says that the window's size has changed or that every texture is gone.
	Draw(between float32, reset bool)
	// Render fills samples with what is to be heard next.
	Render(samples []int16)
}

// startUpFrames is the number of first frames that may stall without pausing the game.
// The first one makes the sprites, and the second opens the audio device.
const startUpFrames = 2

// Frame waits until a frame is due, reads the devices, runs the ticks that are due,
// and presents the picture and the sound. It reports whether to go on.
func (d *Desktop) Frame(p Program) bool {
	d.limiter.wait(d.clock, d.hidden)
	d.Stats.beginFrame()
	start := d.clock.Now()
	d.cpuDeadline = deadline{d.clock, start + cpuTime}

	d.apply(p.WindowOptions())
	d.poll()
	d.runTicks(p, start)

	if d.hidden {
		d.speaker.rest()
	} else {
		d.present(p, start)
	}
	return !d.closing
}

// runTicks plays the ticks that are due in the frame that began at start.
func (d *Desktop) runTicks(p Program, start time.Duration) {
	ticks, stalled := d.pacer.advance(start)
	if stalled && d.Stats.Frames > startUpFrames {
		d.interrupted = true
	}
	for range ticks {
		d.Stats.Ticks++
		goOn := p.Tick(d.takeInput())
		if !goOn {
			d.closing = true
			return
		}
	}
}

// present draws the frame that began at start, queues its sound and shows it.
func (d *Desktop) present(p Program, start time.Duration) {
	p.Draw(d.pacer.between, d.reset)
	d.reset = false
	work := d.clock.Now() - start

	// Opening the audio device is slow, so the first frame is shown without it.
	if d.Stats.Frames > 0 {
		d.speaker.topUp(p.Render)
	}
	d.Renderer.Present()
	d.Stats.endFrame(start, work, &d.speaker)
}

// takeInput gathers one tick's input from all devices.
func (d *Desktop) takeInput() *input.Devices {
	d.input = input.Devices{
		Pointer:     d.mouse.take(),
		Typed:       d.keyboard.takeTyped(),
		Composing:   d.keyboard.composing,
		Dropped:     d.dropped,
		Deadline:    &d.cpuDeadline,
		Screenshot:  d.takeScreenshotPress(),
		Interrupted: d.interrupted,
		Hidden:      d.hidden,
	}
	d.interrupted = false
	d.dropped = ""

	for slot := range d.keyboard.states {
		d.input.Slots[slot] = d.keyboard.states[slot].take()
	}
	for i := range d.pads.slots {
		slot := &d.input.Slots[input.FirstPad+i]
		*slot = d.pads.slots[i].state.take()
		slot.Device = d.pads.slots[i].device
	}
	return &d.input
}

// takeScreenshotPress reports whether any device has asked for a screenshot since the last tick.
func (d *Desktop) takeScreenshotPress() bool {
	pressed := d.keyboard.screenshot
	d.keyboard.screenshot = false
	for i := range d.pads.slots {
		pressed = pressed || d.pads.slots[i].screenshot
		d.pads.slots[i].screenshot = false
	}
	return pressed
}

// cpuTime is the part of a frame in which CPU players may think. The rest is for drawing.
const cpuTime = tickTime / 3

// deadline tells CPU players when their time to think in this frame is up. It implements logic.Deadline.
type deadline struct {
	clock Clock
	at    time.Duration
}

func (d *deadline) Passed() bool { return d.clock.Now() > d.at }

// Clock is time as the frame loop sees it, so that tests can stand in for it.
type Clock interface {
	Now() time.Duration
	Sleep(time.Duration)
}

type realClock struct{ start time.Time }

func newRealClock() realClock { return realClock{time.Now()} }

func (c realClock) Now() time.Duration  { return time.Since(c.start) }
func (realClock) Sleep(d time.Duration) { time.Sleep(d) }
