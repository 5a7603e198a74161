//go:build linux || darwin

package puyobot

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"rensa/logic/match"
)

// threadTime is the CPU time of this thread, which leaves out other programs' turns.
func threadTime(b *testing.B) time.Duration {
	var now unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now); err != nil {
		b.Fatal(err)
	}
	return time.Duration(now.Nano())
}

// BenchmarkThinking times the strongest level through a solo game of 100 pairs, and through a round against itself.
// Every game is the same, and each tick counts at its quickest; -benchtime 1x gives the times of a single game.
func BenchmarkThinking(b *testing.B) {
	for name, rules := range versusPresets() {
		for _, mode := range []match.Mode{match.Solo, match.Versus} {
			b.Run(name+"/"+mode.String(), func(b *testing.B) { benchmarkThinking(b, setupOf(mode, rules)) })
		}
	}
}

func benchmarkThinking(b *testing.B, setup *match.Setup) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var ticks []time.Duration
	var pairs int32
	for b.Loop() {
		r := match.NewRound(setup, *firstSeed)
		player, rival := botOf(strongest, r.Seed, 0), botOf(strongest, r.Seed, 1)
		for !r.Over && r.Status[0].Pieces < 100 {
			if int(r.Tick) == len(ticks) {
				ticks = append(ticks, time.Hour)
			}
			start := threadTime(b)
			pads := match.Pads{player.Buttons(r.View(0))}
			ticks[r.Tick] = min(ticks[r.Tick], threadTime(b)-start)
			pads[1] = rival.Buttons(r.View(1))
			r.Step(pads, nil)
		}
		pairs = r.Status[0].Pieces
	}
	var total time.Duration
	for _, tick := range ticks {
		total += tick
	}
	b.ReportMetric(total.Seconds()*1000/float64(pairs), "ms/move")
	b.ReportMetric(slices.Max(ticks).Seconds()*1000, "ms/worst-tick")
}
