package platform

import (
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
	"rensa/logic/input"
	"rensa/platform/virtualpad"
)

func TestPadsAreLeftAsTheirOwnersExpect(t *testing.T) {
	newRig(t)
	for hint, want := range map[string]string{
		"SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0", // buttons go by position, on Nintendo's pads too
		"SDL_JOYSTICK_RAWINPUT":                "0",
		"SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS": "0",
		"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE":       "", // these would spoil the pad for other programs
		"SDL_JOYSTICK_HIDAPI_PS5_RUMBLE":       "",
	} {
		if got := sdl.GetHint(hint); got != want {
			t.Errorf("%s is %q, want %q", hint, got, want)
		}
	}
}

func TestTheWindowFitsASmallDisplayAndFallsBackToSoftware(t *testing.T) {
	r := newRig(t)
	display, err := sdl.GetDisplayUsableBounds(0)
	must(t, err)
	width, height := r.window.GetSize()
	if width > display.W || height > display.H || height != width*logic.ScreenHeight/logic.ScreenWidth {
		t.Errorf("the window is %dx%d on a display of %dx%d", width, height, display.W, display.H)
	}
	if got := r.RendererName(); got != "software" {
		t.Errorf("the renderer is %q", got)
	}
}

func TestAMissingDisplayIsNamed(t *testing.T) {
	useDummyDrivers(t)
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	drivers := map[string]string{"nonexistent": "cannot open the display"}
	if runtime.GOOS == "linux" {
		drivers[""] = "no display"
	}
	for driver, want := range drivers {
		t.Setenv("SDL_VIDEODRIVER", driver)
		_, openErr := Open(Config{})
		info := ReadSystemInfo(Config{SampleRate: sampleRate})
		for _, err := range []error{openErr, info.VideoError} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("driver %q gives %v, want %q", driver, err, want)
			}
		}
	}
}

func TestSurveyNamesTheDriversAndCountsMappings(t *testing.T) {
	useDummyDrivers(t)
	s := ReadSystemInfo(Config{SampleRate: sampleRate, PadDatabase: "nonsense\n03000000aaaa0000bbbb000000000000,A pad,a:b0,\n"})
	must(t, errors.Join(s.VideoError, s.AudioError))
	if s.Video != "dummy" || s.Renderer != "software" || s.Audio != "dummy" || s.Mappings != 1 {
		t.Errorf("the system is %+v", s)
	}
}

func TestLocaleFollowsTheVariablesInOrder(t *testing.T) {
	t.Setenv("LC_ALL", "")
	t.Setenv("LC_MESSAGES", "")
	for _, step := range [][2]string{{"LANG", "fr_FR"}, {"LC_MESSAGES", "ja_JP.UTF-8"}, {"LC_ALL", "C"}} {
		t.Setenv(step[0], step[1])
		if got := Locale(); got != step[1] {
			t.Errorf("with %s set, the locale is %q, want %q", step[0], got, step[1])
		}
	}
}

func TestThePointerIsInScreenUnitsAtAnySize(t *testing.T) {
	r := newRig(t)
	r.window.SetSize(640, 480) // half size, with a bar of 60 above and below
	r.tick()
	expect := func(want input.Pointer) {
		t.Helper()
		if got := r.tick().Pointer; got != want {
			t.Errorf("the pointer is %+v, want %+v", got, want)
		}
	}
	r.mouse.event(&sdl.MouseMotionEvent{X: 100, Y: 110}) // the window opened under it
	expect(input.Pointer{X: 200, Y: 100})
	r.mouse.event(&sdl.MouseMotionEvent{X: 320, Y: 240, XRel: 1})
	r.mouse.event(&sdl.MouseButtonEvent{X: 320, Y: 240, Button: sdl.BUTTON_LEFT, State: sdl.PRESSED})
	r.mouse.event(&sdl.MouseWheelEvent{Y: -1})
	expect(input.Pointer{X: 640, Y: 360, Moved: true, Clicked: true, Held: true, Wheel: -1})
	expect(input.Pointer{X: 640, Y: 360, Held: true})

	r.mouse.pixels = sdl.Point{X: 1280, Y: 960} // as on a dense display
	r.tell(sdl.WINDOWEVENT_FOCUS_LOST)
	r.mouse.event(&sdl.MouseButtonEvent{X: 100, Y: 110, Button: sdl.BUTTON_RIGHT, State: sdl.PRESSED})
	expect(input.Pointer{X: 200, Y: 100, Cancel: true})
}

func TestAStillPointerHides(t *testing.T) {
	r := newRig(t)
	shown := func() bool {
		state, err := sdl.ShowCursor(sdl.QUERY)
		must(t, err)
		return state == sdl.ENABLE
	}
	r.run(stillFrames)
	if shown() {
		t.Error("the pointer still shows")
	}
	r.window.WarpMouseInWindow(10, 10)
	r.tick()
	if !shown() {
		t.Error("the pointer stays hidden as it moves")
	}
}

func TestStatsMeasureWorkAndAllocations(t *testing.T) {
	useDummyDrivers(t)
	r := openRig(t, "")
	r.Stats.CountAllocs = true
	var kept [3][]byte
	r.game.onTick = func(*input.Devices) {
		for i := range kept {
			kept[i] = make([]byte, 64)
		}
		r.clock.Sleep(time.Millisecond)
		if r.game.ticks%20 == 0 {
			r.clock.Sleep(2 * time.Millisecond)
		}
	}
	for frame := range 100 {
		r.frameAfter(time.Duration(frame)*tickTime - r.clock.now)
	}
	s := &r.Stats
	if s.Frames != 100 || s.Ticks != 100 || s.MedianAllocs() != len(kept) || s.DeepestQueue < firstDepth {
		t.Errorf("%d frames, %d ticks, %d allocations, %v queued", s.Frames, s.Ticks, s.MedianAllocs(), s.DeepestQueue)
	}
	if median, worst := s.WorkQuantile(50), s.WorkQuantile(99); median != time.Millisecond+workStep || worst != 3*time.Millisecond+workStep {
		t.Errorf("work is %v at the median and %v at p99", median, worst)
	}
}

func TestTheFirstOfSomeDroppedFilesIsReportedOnce(t *testing.T) {
	r := newRig(t)
	// These events do not go through SDL's queue, because sdl2-compat crashes on a drop that a program has pushed.
	r.handle(&sdl.DropEvent{Type: sdl.DROPTEXT, File: "some words"})
	r.handle(&sdl.DropEvent{Type: sdl.DROPFILE, File: "/home/友/1.rensa"})
	r.handle(&sdl.DropEvent{Type: sdl.DROPFILE, File: "/home/友/2.rensa"})
	first := r.tick().Dropped
	second := r.tick().Dropped
	if first != "/home/友/1.rensa" || second != "" {
		t.Errorf("two ticks were told of %q and %q", first, second)
	}
}

func TestTheBadPointerThatBeginsADropIsNeverRead(t *testing.T) {
	r := newRig(t)
	const badPointer = 2 // An event's device lies where a drop has its file.
	must(t, virtualpad.PushEvent(sdl.DROPBEGIN, badPointer))
	if dropped := r.tick().Dropped; dropped != "" {
		t.Errorf("%q was dropped", dropped)
	}
}
