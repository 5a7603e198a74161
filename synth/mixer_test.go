package synth

import (
	"math"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rensa/logic"
	"rensa/logic/allocs"
)

const highestSample = 31000 // half a decibel under full scale

var fullLevels = logic.Levels{On: true, Music: 100, Effects: 100, FX: 100}

func TestAMatchAveragesMinus24(t *testing.T) {
	p := newPlayer(logic.VersusTrack)
	p.Boards = 2
	if got := p.follow(20*second, match).loudness(); math.Abs(got+24) > 1 {
		t.Errorf("%.1f dBFS", got)
	}
}

func TestLongChainsOverFullMusicDoNotClip(t *testing.T) {
	p := newPlayer(logic.VersusTrack)
	p.Levels, p.Tense = fullLevels, true
	r := append(p.follow(5*second, longChains), p.run(second, everyEvent()...)...)
	if peak := r.peak(); peak > highestSample || float64(peak) < knee*math.MaxInt16 {
		t.Errorf("peak %d, want it between the limiter's knee and %d", peak, highestSample)
	}
}

func TestTheLimiterTurnsDownWithoutDistorting(t *testing.T) {
	const hz = 1000
	var l limiter
	var r recording
	for b := range 120 {
		var in stereo
		for i := range blockFrames {
			if b >= 10 {
				in.left[i] = float32(5 * math.Sin(2*math.Pi*hz*float64(b*blockFrames+i)/SampleRate))
			}
		}
		var out [2 * blockFrames]int16
		l.process(&in, &out)
		r = append(r, out[:]...)
	}
	tone, overtone := r.from(2).strength(hz), r.from(2).strength(3*hz)
	if r.peak() > highestSample || tone < 25000 || overtone > tone/1000 {
		t.Errorf("peak %d, tone %.0f, third harmonic %.0f", r.peak(), tone, overtone)
	}
}

func TestOffIsExactSilence(t *testing.T) {
	for name, levels := range map[string]logic.Levels{
		"off":      {Music: 100, Effects: 100, FX: 100},
		"zero":     {On: true, FX: 100},
		"negative": {On: true, Music: -5, Effects: -5},
	} {
		p := newPlayer(logic.VersusTrack)
		p.Levels = levels
		if peak := p.follow(second, longChains).peak(); peak != 0 {
			t.Errorf("%s from the start: peak %d", name, peak)
		}
		p.Levels = fullLevels
		if p.follow(second, longChains).peak() == 0 {
			t.Errorf("%s: no sound after turning it up", name)
		}
		p.Levels = levels
		if peak := p.follow(second, longChains).from(2).peak(); peak != 0 {
			t.Errorf("%s during play: peak %d", name, peak)
		}
	}
}

func TestFXEchoesTheMusicAndGivesEffectsARoom(t *testing.T) {
	record := func(music, effects, fx int32) recording {
		p := newPlayer(logic.VersusTrack)
		p.Levels.Music, p.Levels.Effects, p.Levels.FX = music, effects, fx
		return p.follow(2*second, match)
	}
	if dry := record(0, 55, 0); dry.peak() == 0 || slices.Equal(dry, record(0, 55, 100)) {
		t.Error("FX did nothing to the effects")
	}
	if slices.Equal(record(25, 0, 0), record(25, 0, 100)) {
		t.Error("FX did nothing to the music")
	}
}

func TestTheCutsDoNotMatter(t *testing.T) {
	const ticks = 20
	whole := newPlayer(logic.BlocksTrack).follow(ticks, longChains)
	rapid.Check(t, func(t *rapid.T) {
		p := newPlayer(logic.BlocksTrack)
		cut := make(recording, len(whole))
		for tick := range ticks {
			p.Update(p.Sound, longChains(tick))
			for todo := cut.from(tick)[:tickSamples]; len(todo) > 0; {
				n := min(rapid.IntRange(0, 999).Draw(t, "samples"), len(todo))
				p.Render(todo[:n])
				todo = todo[n:]
			}
		}
		if !slices.Equal(cut, whole) {
			t.Fatal("the samples differ")
		}
	})
}

func TestNoBacklogBuildsUpWithoutRender(t *testing.T) {
	p := newPlayer(logic.NoTrack)
	p.run(1, event(logic.EventMatchEnd, 1, 0))
	events := everyEvent()
	for range 10 * second {
		p.Update(p.Sound, events)
	}
	for range staleTicks {
		p.Update(p.Sound, nil)
	}
	if peak := p.run(3 * second).peak(); peak != 0 {
		t.Errorf("old effects were played, with a peak of %d", peak)
	}
}

func TestEffectsOutlastTicksThatCatchUp(t *testing.T) {
	p, lock := newPlayer(logic.NoTrack), event(logic.EventLock, 1, 0)
	p.Update(p.Sound, []logic.Event{lock})
	for range 4 {
		p.Update(p.Sound, nil)
	}
	if !slices.Equal(p.run(10), alone(10, lock)) {
		t.Error("the effect was lost or changed")
	}
}

func TestUnknownInputIsIgnored(t *testing.T) {
	if peak := newPlayer(200).run(10, event(logic.KindCount, 1, 0), event(logic.EventLock, eventSeats, 0)).peak(); peak != 0 {
		t.Errorf("peak %d", peak)
	}
}

func TestPlayingDoesNotAllocate(t *testing.T) {
	p, events, samples := newPlayer(logic.MenuTrack), everyEvent(), make([]int16, 30*tickSamples)
	if n := allocs.In(func() {
		for track := range logic.DrillTrack + 1 {
			p.Track, p.Tense = track, !p.Tense
			p.Update(p.Sound, events)
			p.Render(samples)
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkNew(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		runtime.KeepAlive(New())
	}
}

// BenchmarkTick plays a tick at a time. In the busy case, effects are started so
// often that at least 16 always sound; it reports how many voices they hold.
func BenchmarkTick(b *testing.B) {
	busy := func(tick int) logic.Event { // each pop rings for 54 ticks
		if tick%3 != 0 {
			return event(logic.EventSpawn, 1, 0)
		}
		return event(logic.EventPop, uint8(tick%2+1), int32(tick%longestChain+1))
	}
	for _, c := range []struct {
		name   string
		track  logic.Track
		paused bool
		script func(int) logic.Event
	}{
		{"music and 16 effects", logic.VersusTrack, false, busy},
		{"music", logic.VersusTrack, false, nil},
		{"paused", logic.VersusTrack, true, nil},
		{"silence", logic.NoTrack, false, nil},
	} {
		b.Run(c.name, func(b *testing.B) {
			p := newPlayer(c.track)
			p.run(second)
			p.Paused, p.Boards = c.paused, 2
			events, samples := []logic.Event{{}}, make([]int16, tickSamples)
			b.ReportAllocs()
			tick, voices := 0, 0
			for ; b.Loop(); tick++ {
				if c.script != nil {
					events[0] = c.script(tick)
				}
				p.Update(p.Sound, events)
				p.Render(samples)
				voices += p.effects.voices.count
			}
			b.ReportMetric(float64(tick)/second/b.Elapsed().Seconds(), "x-real-time")
			b.ReportMetric(float64(voices)/float64(tick), "effect-voices")
		})
	}
}
