package platform

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/platform/virtualpad"
)

func displayRates() []float64 { return []float64{30, 59.94, 60, 75, 120, 144} }

// refreshes returns the times at which a display's frames begin, each up to 3 ms late.
func refreshes(hertz float64, length time.Duration) []time.Duration {
	random := logic.NewRand(1, logic.DecorationStream)
	times := make([]time.Duration, int(length.Seconds()*hertz))
	for i := range times {
		times[i] = time.Duration(float64(i)/hertz*float64(time.Second)) + time.Duration(random.Intn(3000))*time.Microsecond
	}
	return times
}

func TestThePacerKeepsTimeOnEveryDisplay(t *testing.T) {
	for _, hertz := range append(displayRates(), 50, 58.5, 61, 165, 240) {
		var p pacer
		total := 0
		for _, now := range refreshes(hertz, 10*time.Minute) {
			ticks, stalled := p.advance(now)
			total += ticks
			if stalled || p.between < 0 || p.between > 1 {
				t.Fatalf("%v Hz at %v: stalled is %v and between %v", hertz, now, stalled, p.between)
			}
		}
		// Following a display that is nearly right may cost as much as 59.94 Hz does.
		if speed := float64(total) / (10 * 60 * logic.TicksPerSecond); math.Abs(speed-1) > 0.002 {
			t.Errorf("at %v Hz the game runs at %.4f of its speed", hertz, speed)
		}
	}
}

func TestThePacerNeverHitchesAtAWholeNumberOfTicks(t *testing.T) {
	for hertz, want := range map[float64]int{30: 2, 59.94: 1, 60: 1} {
		var p pacer
		for _, now := range refreshes(hertz, 10*time.Minute) {
			if ticks, _ := p.advance(now); ticks != want && now > 3*time.Second {
				t.Fatalf("at %v Hz the frame at %v ran %d ticks", hertz, now, ticks)
			}
		}
	}
}

func TestTheLoopOnEveryDisplay(t *testing.T) {
	const length = 20 * time.Second
	for _, hertz := range displayRates() {
		t.Run(fmt.Sprint(hertz), func(t *testing.T) {
			useDummyDrivers(t)
			r := openRig(t, "")
			taps, presses := 0, 0
			r.game.onTick = func(in *input.Devices) {
				if in.Slots[input.LeftKeys].Pad.Pressed.Has(logic.Left) {
					presses++
				}
			}
			for frame, now := range refreshes(hertz, length) {
				r.limiter.setRate(int32(hertz))
				if frame%7 == 0 && now < length-time.Second {
					r.tap(sdl.SCANCODE_A)
					taps++
				}
				r.frameAfter(max(now-r.clock.now, 0))
				if late := r.clock.now - now; late > 3*time.Millisecond {
					t.Fatalf("the limiter held frame %d back by %v, though vsync works", frame, late)
				}
				// What is drawn is the ticks so far and a part of the next.
				shown := time.Duration((float64(r.game.ticks-1) + float64(r.game.between)) * float64(tickTime))
				if off := (shown - now).Abs(); hertz > 60 && now > time.Second && off > 6*time.Millisecond {
					t.Fatalf("frame %d shows a moment that is %v off", frame, off)
				}
			}
			if want := int(length / tickTime); r.game.ticks < want-2 || r.game.ticks > want+2 || presses != taps {
				t.Errorf("%d ticks and %d presses, want %d and %d", r.game.ticks, presses, want, taps)
			}
		})
	}
}

func TestWithoutVsyncTheLoopSleeps(t *testing.T) {
	for hertz, want := range map[int32]int{0: 600, 60: 610, 144: 1450} {
		t.Run(fmt.Sprint(hertz), func(t *testing.T) {
			r := newRig(t)
			r.limiter.setRate(hertz)
			frames := 0
			for end := r.clock.now + 10*time.Second; r.clock.now < end && frames < 2*want; frames++ {
				r.frameAfter(time.Millisecond)
			}
			if frames < want-3 || frames > want+3 {
				t.Errorf("%d frames in ten seconds, want %d", frames, want)
			}
		})
	}
}

func TestAGapIsNeverFastForwarded(t *testing.T) {
	for gap, want := range map[time.Duration]struct {
		ticks       int
		interrupted bool
	}{3 * tickTime: {3, false}, time.Second / 2: {maxCatchUp, false}, 3 * time.Second: {1, true}} {
		t.Run(gap.String(), func(t *testing.T) {
			r := newRig(t)
			if ticks := r.frameAfter(gap + time.Millisecond); ticks != want.ticks || r.game.input.Interrupted != want.interrupted {
				t.Errorf("%d ticks, interrupted %v; want %+v", ticks, r.game.input.Interrupted, want)
			}
			for range 100 {
				if r.tick().Interrupted {
					t.Fatal("the interruption goes on")
				}
			}
		})
	}
}

func TestASlowStartIsNoInterruption(t *testing.T) {
	useDummyDrivers(t)
	r := openRig(t, "")
	r.speaker.device = &fakeDevice{clock: &r.clock, missing: true, openTime: 8 * time.Second}
	r.tick()
	r.clock.Sleep(2 * time.Second) // the sprites
	for frame := range 10 {
		if r.tick().Interrupted {
			t.Fatalf("frame %d is interrupted", frame+2)
		}
	}
}

func TestAMinimisedWindowTicksButHardlyWakes(t *testing.T) {
	r := newRig(t)
	r.tell(sdl.WINDOWEVENT_MINIMIZED)
	r.tick()
	before, frames := r.game, 0
	for end := r.clock.now + 10*time.Second; r.clock.now < end && frames < 1000; frames++ {
		r.frameAfter(0)
	}
	if r.game.draws != before.draws || r.game.samples != before.samples || frames > 125 {
		t.Errorf("%d frames drew %d times and made %d samples", frames, r.game.draws-before.draws, r.game.samples-before.samples)
	}
	if ticks := r.game.ticks - before.ticks; ticks < 595 || ticks > 606 || !r.game.input.Hidden {
		t.Errorf("%d ticks in ten seconds; hidden is %v", ticks, r.game.input.Hidden)
	}
	r.tell(sdl.WINDOWEVENT_RESTORED)
	r.frameAfter(0)
	if r.game.input.Hidden || r.game.draws != before.draws+1 {
		t.Error("the restored window is not drawn")
	}
}

func TestResetsReachTheNextDrawOnce(t *testing.T) {
	r := newRig(t)
	push := func(event uint32) func() { return func() { must(t, virtualpad.PushEvent(event, 0)) } }
	for name, happen := range map[string]func(){
		"targets lost": push(sdl.RENDER_TARGETS_RESET),
		"device lost":  push(sdl.RENDER_DEVICE_RESET),
		"resized":      func() { r.window.SetSize(701, 403) },
		"full screen": func() {
			r.game.options.FullScreen = true
			r.tick()
			r.game.resets = 0
			r.game.options.FullScreen = false
		},
		"device lost while minimised": func() {
			r.tell(sdl.WINDOWEVENT_MINIMIZED)
			push(sdl.RENDER_DEVICE_RESET)()
			r.frameAfter(tickTime)
			r.tell(sdl.WINDOWEVENT_RESTORED)
		},
	} {
		r.game.resets = 0
		happen()
		r.frameAfter(tickTime)
		first := r.game.resets
		r.frameAfter(tickTime)
		if first != 1 || r.game.resets != 1 {
			t.Errorf("%s: %d resets after one frame and %d after two", name, first, r.game.resets)
		}
	}
}

func TestAGameThatQuitsGetsNoMoreTicks(t *testing.T) {
	r := newRig(t)
	before := r.game.ticks
	r.game.quit = true
	r.clock.Sleep(4 * tickTime)
	if goOn := r.Frame(&r.game); goOn || r.game.ticks != before+1 {
		t.Errorf("the frame ran %d ticks and reports %v", r.game.ticks-before, goOn)
	}
}

func TestABusyFrameAllocatesNothing(t *testing.T) {
	r := newRig(t)
	known, raw := r.plug(virtualpad.Controller), r.plug(virtualpad.Raw)
	down := false
	if allocs := testing.AllocsPerRun(100, func() {
		down = !down
		tilt := int16(30000)
		if down {
			tilt = -tilt
		}
		r.key(sdl.SCANCODE_A, down)
		must(t, known.SetButton(sdl.CONTROLLER_BUTTON_A, down))
		must(t, known.SetAxis(0, tilt))
		must(t, raw.SetAxis(3, tilt))
		r.window.WarpMouseInWindow(200+int32(tilt)/300, 100)
		r.frameAfter(tickTime)
	}); allocs != 0 {
		t.Errorf("%v allocations a frame", allocs)
	}
}

func TestThoughtHasAThirdOfTheFrame(t *testing.T) {
	r := newRig(t)
	var passed [2]bool
	r.game.onTick = func(in *input.Devices) {
		for i := range passed {
			r.clock.Sleep(tickTime / 4)
			passed[i] = in.Deadline.Passed()
		}
	}
	for range 3 {
		r.frameAfter(tickTime)
		if passed != [2]bool{false, true} {
			t.Fatalf("after a quarter and a half of a tick, the deadline had passed: %v", passed)
		}
	}
}
