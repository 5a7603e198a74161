package replay

import (
	"os"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// longRound is five minutes of two fast CPUs, whose attacks are weakened so that
// both last.
func longRound(b *testing.B, seat string) *Replay {
	setup := versus(seat)
	for i := range setup.Boards() {
		s := &setup.Seats[i]
		s.Who = match.CPU(4)
		s.Rules.Puyo.Attack, s.Rules.Puyo.TargetPoints, s.Rules.Puyo.MarginSeconds = puyo.AttackPoints, 10_000, 0
		s.Rules.Tetro.Scoring.Attack, s.Rules.Tetro.FloodAfter, s.Rules.Tetro.LinesPerLevel = tetro.Attack{}, 3600, 0
	}
	for seed := range uint64(20) {
		if rp := replayOf(setup, seed, fiveMinutes); rp.Rounds[0].Ticks == fiveMinutes {
			return rp
		}
	}
	b.Fatal("no round lasted five minutes")
	return nil
}

func benchmarkSeats(b *testing.B, run func(b *testing.B, rp *Replay)) {
	for _, seat := range []string{"puyo:classic", "puyo:tsu", "tetro:modern"} {
		b.Run(seat, func(b *testing.B) {
			run(b, longRound(b, seat))
		})
	}
}

// BenchmarkTick is one tick of a stored match with its events: two boards, the
// exchange and the verdict.
func BenchmarkTick(b *testing.B) {
	for _, name := range []string{"classic", "tsu", "blocks", "mixed"} {
		b.Run(name, func(b *testing.B) {
			rp := must(Decode(must(os.ReadFile(fixturePath(name)))))
			rec := rp.Rounds[0]
			pads := make([]match.Pads, rec.Ticks)
			for tick := range rec.Ticks {
				pads[tick] = match.Pads{rec.Pad(0, tick), rec.Pad(1, tick)}
			}
			r, events := match.NewRound(&rp.Setup, rec.Seed), logic.Events{List: make([]logic.Event, 0, 1024)}
			b.ReportAllocs()
			for b.Loop() {
				if r.Over {
					r = match.NewRound(&rp.Setup, rec.Seed)
				}
				events.Reset()
				r.Step(pads[r.Tick], &events)
			}
		})
	}
}

// BenchmarkVerify reads a five-minute replay file and plays it through.
func BenchmarkVerify(b *testing.B) {
	benchmarkSeats(b, func(b *testing.B, rp *Replay) {
		file := must(rp.Encode())
		for b.Loop() {
			if err := must(Decode(file)).Verify(); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(len(file)), "file-bytes")
	})
}

// BenchmarkSeek is the longest seek: to the end of five minutes not yet played.
func BenchmarkSeek(b *testing.B) {
	benchmarkSeats(b, func(b *testing.B, rp *Replay) {
		for b.Loop() {
			NewPlayback(&rp.Setup, rp.Rounds[0]).Seek(fiveMinutes)
		}
	})
}
