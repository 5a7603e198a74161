package virtualpad

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startSDL(t *testing.T) {
	t.Helper()
	runtime.LockOSThread()
	must(t, sdl.Init(sdl.INIT_GAMECONTROLLER))
	t.Cleanup(sdl.Quit)
	if sdl.NumJoysticks() > 0 {
		t.Skip("a real pad is plugged in, and its events would mix with the test's")
	}
}

func attach(t *testing.T, kind Kind) *Pad {
	t.Helper()
	pad, err := Attach(kind)
	must(t, err)
	return pad
}

// frame plays the program under test: it opens what is plugged in and
// describes the events of one poll.
func frame() string {
	var seen []string
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		switch e := event.(type) {
		case *sdl.JoyDeviceAddedEvent:
			if sdl.GameControllerOpen(int(e.Which)) == nil {
				sdl.JoystickOpen(int(e.Which))
			}
			seen = append(seen, "added")
		case *sdl.JoyDeviceRemovedEvent:
			seen = append(seen, "removed")
		case *sdl.ControllerButtonEvent:
			name := sdl.GameControllerGetStringForButton(sdl.GameControllerButton(e.Button))
			seen = append(seen, fmt.Sprint(name, "=", e.State))
		case *sdl.JoyHatEvent:
			seen = append(seen, fmt.Sprint("hat=", e.Value))
		case *sdl.KeyboardEvent:
			seen = append(seen, fmt.Sprint("key ", e.Keysym.Scancode, e.State, e.Repeat))
		case *sdl.WindowEvent:
			seen = append(seen, fmt.Sprint("window ", e.Event))
		case *sdl.AudioDeviceEvent:
			seen = append(seen, fmt.Sprint("audio ", e.Which))
		}
	}
	return strings.Join(seen, ", ")
}

func TestDetachingOnePadLeavesTheOtherWorking(t *testing.T) {
	startSDL(t)
	first, second := attach(t, Controller), attach(t, Controller)
	frame()
	must(t, first.Detach())
	must(t, second.SetButton(sdl.CONTROLLER_BUTTON_B, true))
	must(t, second.SetAxis(sdl.CONTROLLER_AXIS_LEFTX, -20000))
	if got, want := frame(), "removed, b=1"; got != want {
		t.Errorf("events are %q, want %q", got, want)
	}
	controller := sdl.GameControllerFromInstanceID(second.ID())
	if got := controller.Axis(sdl.CONTROLLER_AXIS_LEFTX); got != -20000 {
		t.Errorf("the stick is at %d, want -20000", got)
	}
	_ = controller.Rumble(1000, 1000, 100) // sdl2-compat takes a virtual pad's success for failure
	if first.Rumbles() != 0 || second.Rumbles() != 1 {
		t.Errorf("rumbles are %d and %d, want 0 and 1", first.Rumbles(), second.Rumbles())
	}
	if first.SetButton(0, true) == nil || first.Detach() == nil {
		t.Error("a detached pad still answers")
	}
}

func TestOnlyControllersHaveAMapping(t *testing.T) {
	startSDL(t)
	for kind, want := range map[Kind]bool{Controller: true, Raw: false, Inert: false} {
		pad := attach(t, kind)
		if got := sdl.IsGameController(pad.Index()); got != want {
			t.Errorf("kind %d: mapped is %v, want %v", kind, got, want)
		}
		if hasButton := pad.SetButton(0, true) == nil; hasButton == (kind == Inert) {
			t.Errorf("kind %d: has a button is %v", kind, hasButton)
		}
	}
}

func TestPushedEventsArrive(t *testing.T) {
	startSDL(t)
	must(t, PushKey(sdl.SCANCODE_A, true, true))
	must(t, PushKey(sdl.SCANCODE_A, false, false))
	must(t, PushWindowEvent(sdl.WINDOWEVENT_FOCUS_LOST))
	must(t, PushEvent(sdl.AUDIODEVICEREMOVED, 0)) // the only id that sdl2-compat gives a device that is not open
	if got, want := frame(), "key 4 1 1, key 4 0 0, window 13, audio 0"; got != want {
		t.Errorf("events are %q, want %q", got, want)
	}
}

// arrived returns a script whose lines are all waiting, so that frames can be counted.
func arrived(lines ...string) *Script {
	script := NewScript(strings.NewReader(strings.Join(lines, "\n")), io.Discard)
	for len(script.lines) < len(lines) {
		runtime.Gosched()
	}
	return script
}

func TestScriptRunsALineAFrame(t *testing.T) {
	startSDL(t)
	script := arrived("attach one", "attach two raw", "tap one a", "tap one a", "wait 2", "# the hat",
		"press two dpleft", "press two dpup", "release two dpleft", "detach one")
	want := []string{"added", "added", "a=1", "a=0", "a=1", "a=0", "", "", "", "hat=8", "hat=9", "hat=1", "removed", ""}
	var got []string
	for range want {
		must(t, script.Poll())
		got = append(got, frame())
	}
	if !slices.Equal(got, want) {
		t.Errorf("frames are\n%q, want\n%q", got, want)
	}
}

func TestScriptEchoesAWordInItsTurn(t *testing.T) {
	var echoes strings.Builder
	script := arrived("wait 2", "echo done")
	script.echoes = &echoes
	for _, want := range []string{"", "", "done\n"} {
		must(t, script.Poll())
		if echoes.String() != want {
			t.Fatalf("the echoes are %q, want %q", echoes.String(), want)
		}
	}
}

func TestScriptNamesItsMistakes(t *testing.T) {
	startSDL(t)
	for line, want := range map[string]string{
		"jump":           "want attach",
		"attach two wet": "want attach",
		"attach one":     "already attached",
		"detach two":     "no pad",
		"tap two a":      "no pad",
		"press one fire": "no button",
		"wait soon":      "number of frames",
	} {
		script := arrived("attach one", line)
		must(t, script.Poll())
		if err := script.Poll(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want an error with %q", line, err, want)
		}
	}
}
