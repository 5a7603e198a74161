package drill

import (
	"testing"

	"rensa/logic"
	"rensa/logic/allocs"
)

const fiveMinutes = 5 * 60 * logic.TicksPerSecond

// recording is five minutes of a bot's buttons, with lives enough to last.
type recording struct {
	start Board
	pads  []logic.Pad
	out   logic.Events
}

func record(rules Rules, player bot) *recording {
	b := New(rules, logic.Start{Seed: 1})
	b.lives = 99
	r := &recording{start: *b}
	for range fiveMinutes {
		in := player.buttons(b)
		b.Step(in, 0, nil)
		r.pads = append(r.pads, in)
	}
	return r
}

func (r *recording) replay() {
	b := r.start
	for _, in := range r.pads {
		r.out.Reset()
		b.Step(in, 0, &r.out)
	}
}

func TestTicksAllocateNothing(t *testing.T) {
	eachPreset(t, func(t *testing.T, rules Rules) {
		equal(t, "allocations", allocs.In(record(rules, newMasher(1)).replay), 0)
	})
}

func BenchmarkFiveMinutes(b *testing.B) {
	for _, preset := range PresetNames() {
		rules, _ := Preset(preset)
		run := func(name string, player bot) {
			b.Run(preset+"/"+name, func(b *testing.B) {
				r := record(rules, player)
				for b.Loop() {
					r.replay()
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N)/fiveMinutes, "ns/tick")
			})
		}
		run("straight", straightDigger{})
		run("random", newMasher(1))
	}
}
