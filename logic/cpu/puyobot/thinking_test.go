//go:build linux || darwin

package puyobot

import (
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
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
	b.Run("fever/versus", func(b *testing.B) { benchmarkThinking(b, setupOf(match.Versus, puyo.Fever())) })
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

// threadDeadline passes once this thread has had so much CPU time.
type threadDeadline struct {
	b  *testing.B
	at time.Duration
}

func (d *threadDeadline) Passed() bool { return threadTime(d.b) > d.at }

// BenchmarkBesideAPerson times the ticks of a person's first half minute against one and three of the strongest level.
// The window gives CPUs a third of a frame. A tenth of that stands for a computer that is ten times slower.
func BenchmarkBesideAPerson(b *testing.B) {
	const thirdOfAFrame = time.Second / logic.TicksPerSecond / 3
	for _, allowed := range []time.Duration{thirdOfAFrame, thirdOfAFrame / 10} {
		b.Run("one/"+allowed.String(), func(b *testing.B) { benchmarkBeside(b, setupOf(match.Versus, puyo.Tsu()), allowed) })
		b.Run("three/"+allowed.String(), func(b *testing.B) { benchmarkBeside(b, fourSeats(puyo.Tsu()), allowed) })
	}
}

func benchmarkBeside(b *testing.B, setup *match.Setup, allowed time.Duration) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var ticks []time.Duration
	for b.Loop() {
		r := match.NewRound(setup, *firstSeed)
		deadline := &threadDeadline{b: b}
		runner := match.Runner{Round: r, Players: [logic.MaxSeats]logic.Player{idle{}}, Deadline: deadline}
		for seat := 1; seat < r.Boards(); seat++ {
			runner.Players[seat] = botOf(strongest, r.Seed, seat)
			runner.Thinkers = runner.Thinkers.With(seat)
		}
		for !r.Over && r.Clock() < 30*logic.TicksPerSecond {
			start := threadTime(b)
			deadline.at = start + allowed
			runner.Step(nil)
			ticks = append(ticks, threadTime(b)-start)
		}
	}
	slices.Sort(ticks)
	b.ReportMetric(ticks[len(ticks)/2].Seconds()*1000, "ms/median-tick")
	b.ReportMetric(ticks[len(ticks)*99/100].Seconds()*1000, "ms/p99-tick")
	b.ReportMetric(slices.Max(ticks).Seconds()*1000, "ms/worst-tick")
}

// BenchmarkSkipping times the rest of a round in which three CPUs hurry, as they do once a person has skipped it.
func BenchmarkSkipping(b *testing.B) {
	for _, level := range []int{3, 4, strongest} {
		b.Run(strconv.Itoa(level), func(b *testing.B) { benchmarkSkipping(b, level) })
	}
}

func benchmarkSkipping(b *testing.B, level int) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	start := threadTime(b)
	seed := *firstSeed
	var ticks int32
	for b.Loop() {
		r := match.NewRound(fourSeats(puyo.Classic()), seed)
		r.Concede(0, nil)
		runner := match.Runner{Round: r, Hurry: true}
		for seat := range r.Boards() {
			runner.Players[seat] = botOf(level, seed, seat)
		}
		for !r.Over {
			runner.Step(nil)
		}
		ticks += r.Tick
		seed++
	}
	b.ReportMetric((threadTime(b)-start).Seconds()/float64(b.N), "s-of-work/round")
	b.ReportMetric(float64(ticks)/logic.TicksPerSecond/float64(b.N), "s-of-play/round")
}
