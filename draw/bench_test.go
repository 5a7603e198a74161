package draw

import (
	"os"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/allocs"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/settings"
)

// openWindow returns the renderer of a real window, without vsync.
func openWindow(b *testing.B) *sdl.Renderer {
	if os.Getenv("DISPLAY") == "" {
		b.Skip("needs an X display: run it under xvfb-run")
	}
	runtime.LockOSThread()
	sdl.SetHint(sdl.HINT_RENDER_BATCHING, "1")
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(sdl.Quit)
	_, renderer, err := sdl.CreateWindowAndRenderer(logic.ScreenWidth, logic.ScreenHeight, 0)
	if err != nil {
		b.Fatal(err)
	}
	return renderer
}

type timings []time.Duration

func (t timings) ms(percent int) float64 {
	slices.Sort(t)
	return t[(len(t)-1)*percent/100].Seconds() * 1000
}

// frames runs and presents frames, and times each without and with presenting.
func frames(s *scene, count int, draw func()) (work, whole timings) {
	work, whole = make(timings, count), make(timings, count)
	for i := range count {
		start := time.Now()
		s.wait(1)
		draw()
		work[i] = time.Since(start)
		s.renderer.Present()
		whole[i] = time.Since(start)
	}
	return work, whole
}

func windowScene(b *testing.B, renderer *sdl.Renderer) *scene {
	s := newScene(b, New(canvas.New(renderer)), settings.Default())
	s.renderer = renderer
	return s
}

// drawDirectly is draw, but has gfx draw the shapes of each puyo anew.
func (s *scene) drawDirectly() {
	var later []func()
	s.painter.Spy.Art = func(st canvas.Stamp, to sdl.Rect) bool {
		if st.Art != art.Body && st.Art != art.Face {
			return true
		}
		later = append(later, func() {
			st.Art.Paint(&canvas.Pen{Renderer: s.renderer, Origin: pt(float32(to.X+to.W/2), float32(to.Y+to.H/2)), Scale: st.Size / 100}, st.Code)
		})
		return false
	}
	s.draw()
	s.painter.Spy.Art = nil
	for _, paint := range later {
		paint()
	}
}

func reportWork(b *testing.B, work, whole timings) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(work.ms(50), "work-ms-p50")
	b.ReportMetric(work.ms(99), "work-ms-p99")
	b.ReportMetric(whole.ms(50), "frame-ms-p50")
	b.ReportMetric(whole.ms(99), "frame-ms-p99")
}

// BenchmarkChainFrames draws two full boards through a chain of 16 links.
func BenchmarkChainFrames(b *testing.B) {
	const chainTicks, turns = 480, 25
	renderer := openWindow(b)
	for b.Loop() {
		s := windowScene(b, renderer)
		frames(s, 3*match.CountdownBeat, s.draw) // as long as a countdown gives the atlas
		s.fireChains()
		work, whole := frames(s, chainTicks, s.draw)
		if !s.app.Arena().Round.Status[0].Chaining {
			b.Fatal("the chain ended early")
		}
		reportWork(b, work, whole)

		// The two ways take turns, so that a busy moment of the machine costs both alike.
		s.fireChains()
		var full, direct timings
		for range turns {
			_, copied := frames(s, 2, s.draw)
			_, drawn := frames(s, 1, s.drawDirectly)
			full, direct = append(full, copied[1]), append(direct, drawn[0])
		}
		b.ReportMetric(full.ms(50), "full-frame-ms")
		b.ReportMetric(direct.ms(50), "full-gfx-frame-ms")
		b.ReportMetric(direct.ms(50)/full.ms(50), "times-cheaper")
		s.painter.Close()
	}
}

// beginBaked plays a set-up through its countdown, and waits until every sprite is baked.
func (s *scene) beginBaked(setup match.Setup) {
	s.app.Play(setup, 1, nil)
	frames(s, int(setup.Countdown())+1, s.draw)
	for s.painter.Baking() {
		s.draw()
		s.renderer.Present()
	}
}

// chainingScene has the long chain about to pop on each board, and every sprite baked.
func chainingScene(b *testing.B, renderer *sdl.Renderer, games []match.Game) *scene {
	s := windowScene(b, renderer)
	s.beginBaked(s.setup(match.Versus, match.Idle, games...))
	for seat := range games {
		fire(seat)(s)
	}
	return s
}

// timedTicks is how many ticks of the long chain are timed.
const timedTicks = 480

// A timedScene is one of several scenes that a benchmark compares, with the times of its frames.
type timedScene struct {
	*scene
	name        string
	work, whole timings
}

// timeFrameOfEach has the scenes draw a frame in turn, so that a busy moment of the machine costs all alike.
func timeFrameOfEach(scenes []*timedScene) {
	for _, s := range scenes {
		work, whole := frames(s.scene, 1, s.draw)
		s.work = append(s.work, work...)
		s.whole = append(s.whole, whole...)
	}
}

// finish reports the times and the allocations of a scene whose chain must still be running, and closes it.
func (s *timedScene) finish(b *testing.B) {
	if !s.app.Arena().Round.Status[0].Chaining {
		b.Fatalf("%s: the chain ended early", s.name)
	}
	s.report(b)
}

// report reports the times and the allocations of a scene, and closes it.
func (s *timedScene) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(s.work.ms(50), s.name+"-work-ms-p50")
	b.ReportMetric(s.work.ms(99), s.name+"-work-ms-p99")
	b.ReportMetric(s.whole.ms(50), s.name+"-frame-ms-p50")
	b.ReportMetric(float64(allocs.In(func() { s.wait(1); s.draw() })), s.name+"-allocs")
	s.painter.Close()
}

// timesAsLongAs compares the median whole frames of two scenes.
func (s *timedScene) timesAsLongAs(other *timedScene) float64 {
	return s.whole.ms(50) / other.whole.ms(50)
}

// BenchmarkFourBoards draws a duel and a match of four, each with every board in a chain of 16 links.
func BenchmarkFourBoards(b *testing.B) {
	renderer := openWindow(b)
	for b.Loop() {
		duel := &timedScene{name: "duel", scene: chainingScene(b, renderer, fourRensa[:2])}
		four := &timedScene{name: "four", scene: chainingScene(b, renderer, fourRensa)}
		for range timedTicks {
			timeFrameOfEach([]*timedScene{duel, four})
		}

		duel.finish(b)
		four.finish(b)
		b.ReportMetric(four.timesAsLongAs(duel), "times-a-duel")
	}
}

// BenchmarkBurstFrames draws a burst of four seats that CPUs play, beside the match of four of BenchmarkFourBoards.
func BenchmarkBurstFrames(b *testing.B) {
	renderer := openWindow(b)
	for b.Loop() {
		four := &timedScene{name: "four", scene: chainingScene(b, renderer, fourRensa)}
		burst := &timedScene{name: "burst", scene: windowScene(b, renderer)}
		burst.beginBaked(burst.fightSetup(logic.Gekka, match.CPU(2), fourMixed))
		then(beginBurst, untilFightPhase(boss.Bursting))(burst.scene)
		for range timedTicks {
			timeFrameOfEach([]*timedScene{four, burst})
		}
		if !burst.fight().Burst.Doubled {
			b.Fatal("a seat has not joined the burst")
		}

		four.finish(b)
		burst.report(b)
		b.ReportMetric(burst.timesAsLongAs(four), "times-four-boards")
	}
}

// swappingScene is a round of Swap in which the boards are about to change places for the first time. Each Rensa board
// has just set the long chain off, and each Blocks board has many rows of garbage.
func swappingScene(b *testing.B, renderer *sdl.Renderer, seats int) *scene {
	s := windowScene(b, renderer)
	setup := s.partySetup(match.Idle, swapGames(seats), swapEvery(5, match.PuyoFirst))
	for seat := range seats {
		setup.Seats[seat].GarbageRows = match.MaxGarbageRows
	}
	s.beginBaked(setup)
	for seat := range seats {
		s.app.Arena().Round.Board[seat].(*puyo.Board).SetField(puyo.Field{})
	}
	untilSwapIn(60)(s)
	for seat := range seats {
		fire(seat)(s)
	}
	return s
}

// BenchmarkSwap draws Swap for two and for four, through two swaps and a chain of 16 links on every Rensa board, beside
// the matches of BenchmarkFourBoards.
func BenchmarkSwap(b *testing.B) {
	renderer := openWindow(b)
	for b.Loop() {
		scenes := []*timedScene{
			{name: "duel", scene: chainingScene(b, renderer, fourRensa[:2])},
			{name: "swap-duel", scene: swappingScene(b, renderer, 2)},
			{name: "four", scene: chainingScene(b, renderer, fourRensa)},
			{name: "swap-four", scene: swappingScene(b, renderer, 4)},
		}
		exchanging := make([]timings, len(scenes))
		for tick := range timedTicks {
			// The frames of an exchange are compared with those that the other matches draw at the same time.
			passed, _ := scenes[1].app.Arena().Round.SwapProgress(0)
			timeFrameOfEach(scenes)
			if passed == 0 {
				continue
			}
			for i, s := range scenes {
				exchanging[i] = append(exchanging[i], s.whole[tick])
			}
		}

		for i, s := range scenes {
			s.finish(b)
			b.ReportMetric(exchanging[i].ms(50), s.name+"-exchange-frame-ms-p50")
		}
	}
}

// BenchmarkOtherGames draws Blocks and Drill, played at random.
func BenchmarkOtherGames(b *testing.B) {
	for name, games := range map[string][]match.Game{"blocks": {match.Tetro, match.Tetro}, "drill": {match.Drill}} {
		b.Run(name, func(b *testing.B) {
			renderer := openWindow(b)
			for b.Loop() {
				s := windowScene(b, renderer)
				setup := s.setup(modeFor(games), match.Random, games...)
				setup.Seats[0].GarbageRows, setup.Seats[1].GarbageRows = match.MaxGarbageRows, match.MaxGarbageRows
				s.app.Play(setup, 1, nil)
				frames(s, int(setup.Countdown()), s.draw)
				work, whole := frames(s, 600, s.draw)
				reportWork(b, work, whole)
				s.painter.Close()
			}
		})
	}
}

// BenchmarkAnHour plays and draws an hour of rematches, and reports the Go heap
// after its first five minutes and at its end.
func BenchmarkAnHour(b *testing.B) {
	const minute = 60 * logic.TicksPerSecond
	for b.Loop() {
		s := offscreenScene(b, logic.ScreenWidth, logic.ScreenHeight, settings.Default())
		s.app.Play(s.setup(match.Versus, match.CPU(2), match.Puyo, match.Puyo), 1, nil)
		var peak uint64
		var memory runtime.MemStats
		for minutes := 1; minutes <= 60; minutes++ {
			for range minute {
				s.wait(1)
				s.painter.compose(s.app.Frame(), 0, false)
			}
			s.shelf.replays = nil
			runtime.ReadMemStats(&memory)
			peak = max(peak, memory.HeapSys)
			if unit := map[int]string{5: "MB-at-5-min", 60: "MB-at-60-min"}[minutes]; unit != "" {
				runtime.GC()
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(memory.HeapAlloc)/1e6, unit)
			}
		}
		b.ReportMetric(float64(peak)/1e6, "MB-reserved")
		_, sprites := s.painter.Counts()
		b.ReportMetric(float64(sprites), "sprites")
	}
}
