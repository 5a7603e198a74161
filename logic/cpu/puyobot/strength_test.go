package puyobot

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

var firstSeed = flag.Uint64("seed", 1, "of the first game in the tests of strength")

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for name, rules := range versusPresets() {
		for level := 2; level <= sized(3, strongest); level++ {
			t.Run(fmt.Sprintf("%s/%d", name, level), func(t *testing.T) {
				rounds, wins, longest := sized(4, 100), 0, int32(0)
				for i := range rounds {
					seed := *firstSeed + uint64(i)
					r := match.NewRound(setupOf(match.Versus, rules), seed)
					playUntil(t, r, [2]logic.Player{botOf(level, seed, 0), botOf(level-1, seed, 1)}, never)
					if longest = max(longest, r.Tick); r.Winner == 1 {
						wins++
					}
				}
				t.Logf("won %d of %d rounds, the longest in %d s", wins, rounds, longest/logic.TicksPerSecond)
				if 100*wins < 70*rounds {
					t.Fail()
				}
			})
		}
	}
}

func TestStrongestLevelBuildsLongChains(t *testing.T) {
	if !*long {
		t.Skip("needs -long")
	}
	const games, pairs, wanted = 100, 100, 80_000
	reached := 0
	for i := range uint64(games) {
		r := match.NewRound(setupOf(match.Solo, puyo.Tsu()), *firstSeed+i)
		ended := turns(r, pairs)
		enough := func() bool { return r.Status[0].BestChainScore >= wanted }
		playUntil(t, r, [2]logic.Player{botOf(strongest, r.Seed, 0)}, func() bool { return enough() || ended() })
		if enough() {
			reached++
		}
	}
	t.Logf("%d of %d games reached %d points in one chain", reached, games, wanted)
	if reached < 90 {
		t.Fail()
	}
}

func TestGentlestLevelLosesByItself(t *testing.T) {
	for seed := range uint64(sized(3, 100)) {
		r := match.NewRound(setupOf(match.Solo, puyo.Classic()), seed)
		playUntil(t, r, [2]logic.Player{botOf(1, seed, 0)}, never)
		if perPair := r.Tick / r.Status[0].Pieces; perPair < logic.TicksPerSecond*3/2 {
			t.Errorf("seed %d: it took only %d ticks a pair", seed, perPair)
		}
	}
}

// BenchmarkThinking times the strongest level through a solo game of 100 pairs.
// Every game is the same, so with -benchtime 3x or more each tick is taken at its
// quickest, which leaves out the pauses that other programs cause.
func BenchmarkThinking(b *testing.B) {
	for name, rules := range versusPresets() {
		b.Run(name, func(b *testing.B) {
			var ticks []time.Duration
			var pairs int32
			for b.Loop() {
				r := match.NewRound(setupOf(match.Solo, rules), *firstSeed)
				player := botOf(strongest, r.Seed, 0)
				for !r.Over && r.Status[0].Pieces < 100 {
					if int(r.Tick) == len(ticks) {
						ticks = append(ticks, time.Hour)
					}
					start := time.Now()
					pad := player.Buttons(r.View(0))
					ticks[r.Tick] = min(ticks[r.Tick], time.Since(start))
					r.Step([2]logic.Pad{pad}, nil)
				}
				pairs = r.Status[0].Pieces
			}
			var total time.Duration
			for _, tick := range ticks {
				total += tick
			}
			b.ReportMetric(total.Seconds()*1000/float64(pairs), "ms/move")
			b.ReportMetric(slices.Max(ticks).Seconds()*1000, "ms/worst-tick")
		})
	}
}
