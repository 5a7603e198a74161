package e2e

import (
	"fmt"
	"hash/crc32"
	"io"
	"runtime"
	"slices"
	"testing"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/cli/session"
	"rensa/draw"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/app"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/settings"
	"rensa/platform"
	"rensa/platform/virtualpad"
	"rensa/synth"
)

// steadyClock moves by one refresh a frame, as if vsync did all the waiting.
type steadyClock struct{ now time.Duration }

func (c *steadyClock) Now() time.Duration { return c.now }
func (*steadyClock) Sleep(time.Duration)  {}

// window is the whole game in this process, on a fake clock.
type window struct {
	*session.Session
	desktop *platform.Desktop
	clock   steadyClock
	hertz   int
}

// inWindow hands a test a solo game in which control has just begun.
func inWindow(t *testing.T, game match.Game, hertz int, test func(*window)) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	t.Setenv("SDL_RENDER_VSYNC", "0") // SDL would imitate it by the real clock
	w := &window{hertz: hertz}
	var err error
	w.desktop, err = platform.Open(platform.Config{SampleRate: synth.SampleRate, Clock: &w.clock})
	must(t, err)
	defer w.desktop.Close()

	w.Session = &session.Session{
		App:     app.New(app.Config{Settings: settings.Default(), Desktop: w.desktop}),
		Painter: draw.New(canvas.New(w.desktop.Renderer)), Mixer: synth.New(), Log: io.Discard,
	}
	defer w.Painter.Close()
	rules, err := match.Preset(game, game.DefaultRules(match.Solo).Name)
	must(t, err)
	setup := &match.Setup{Mode: match.Solo, FirstTo: 1, Seats: [logic.MaxSeats]match.Seat{{Rules: rules}}}
	w.App.Play(*setup, 1, nil)
	for range setup.Countdown() + 1 {
		w.Tick(new(input.Devices))
	}
	// Sprites arrive in their own time, which would make two runs differ.
	for settled := 0; settled < 10; settled++ {
		w.Draw(0, false)
		if w.Painter.Baking() {
			settled = 0
		}
	}
	test(w)
}

func (w *window) frame(p platform.Program) {
	w.clock.now += time.Second / time.Duration(w.hertz)
	w.desktop.Frame(p)
}

// camera notes each frame as it is about to be presented.
type camera struct {
	*window
	t        *testing.T
	pictures []uint32 // their checksums
	ticks    []int32
}

func (c *camera) Draw(between float32, reset bool) {
	c.window.Draw(between, reset)
	width, height, err := c.desktop.Renderer.GetOutputSize()
	must(c.t, err)
	pixels := make([]byte, 4*width*height)
	must(c.t, c.desktop.Renderer.ReadPixels(nil, sdl.PIXELFORMAT_RGB888, unsafe.Pointer(&pixels[0]), 4*int(width)))
	c.pictures, c.ticks = append(c.pictures, crc32.ChecksumIEEE(pixels)), append(c.ticks, c.App.Ticks)
}

// Two runs differ only in one press, so the first frame in which they differ shows it.
func TestAPressShowsInTheFrameOfItsTick(t *testing.T) {
	const lead, tail = 8, 4
	for _, c := range []struct {
		game  match.Game
		hertz int
	}{{match.Puyo, 60}, {match.Puyo, 144}, {match.Tetro, 60}, {match.Drill, 60}} {
		t.Run(fmt.Sprint(c.game, " at ", c.hertz), func(t *testing.T) {
			film := func(press bool) *camera {
				cam := &camera{t: t}
				inWindow(t, c.game, c.hertz, func(w *window) {
					cam.window = w
					for frame := range lead + tail {
						if press && frame == lead {
							must(t, virtualpad.PushKey(sdl.SCANCODE_A, true, false))
						}
						w.frame(cam)
					}
				})
				return cam
			}
			idle, pressed := film(false), film(true)
			ticked := slices.Index(pressed.ticks, pressed.ticks[lead-1]+1)
			shown := 0
			for shown < lead+tail && idle.pictures[shown] == pressed.pictures[shown] {
				shown++
			}
			if shown != ticked || (ticked-lead)*logic.TicksPerSecond >= c.hertz {
				t.Errorf("a press before frame %d got its tick in frame %d, and showed in frame %d", lead, ticked, shown)
			}
		})
	}
}

func TestSteadyPlayAllocatesNothing(t *testing.T) {
	inWindow(t, match.Puyo, 60, func(w *window) {
		keys, frame := []sdl.Scancode{sdl.SCANCODE_A, sdl.SCANCODE_W, sdl.SCANCODE_D}, 0
		play := func() {
			must(t, virtualpad.PushKey(keys[frame/2%len(keys)], frame%2 == 0, false))
			w.frame(w)
			frame++
		}
		for range 5 * logic.TicksPerSecond { // while the sprites are made
			play()
		}
		if allocs := testing.AllocsPerRun(logic.TicksPerSecond, play); allocs != 0 || w.App.Menu() != nil {
			t.Errorf("%v allocations a frame, under the menu %v", allocs, w.App.Menu())
		}
	})
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
