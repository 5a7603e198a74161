package puyocoach_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"rensa/logic"
	"rensa/logic/cause"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/review"
	"rensa/logic/review/finding"
)

// causeCounts counts losses by their cause. A loss without one counts as cause.None.
type causeCounts map[cause.Kind]int

func (c causeCounts) add(loser *review.Side) {
	if loser.Cause == nil {
		c[cause.None]++
		return
	}
	c[loser.Cause.Kind]++
}

func (c causeCounts) total() (losses int) {
	for _, count := range c {
		losses += count
	}
	return losses
}

func (c causeCounts) commonest() cause.Kind {
	return slices.MaxFunc(slices.Sorted(maps.Keys(c)), func(a, b cause.Kind) int { return c[a] - c[b] })
}

func TestNearlyEveryLossGetsACauseAndNoneTakesMost(t *testing.T) {
	all := causeCounts{}
	for _, preset := range presets {
		for _, grades := range pairings {
			counts := causeCounts{}
			for _, p := range duels(t, preset, grades, rounds(2)) {
				if loser, found := p.loser(); found {
					counts.add(loser)
					all.add(loser)
				}
			}
			t.Logf("%s, %v: %v", preset, grades, counts)
		}
	}

	t.Logf("%d losses in all: %v", all.total(), all)
	if 100*all[cause.None] > 5*all.total() {
		t.Error("more than 5% of the losses have no cause")
	}
	if most := all.commonest(); 100*all[most] > 60*all.total() {
		t.Errorf("%s takes more than 60%%", most)
	}
}

func TestALossToBlocksGetsACause(t *testing.T) {
	counts := causeCounts{}
	for _, preset := range presets {
		setup := duel(t, preset, 25, 40)
		setup.Seats[1].Rules = match.Tetro.DefaultRules(match.Versus)
		for i := range uint64(rounds(2)) {
			if p := play(setup, *firstSeed+i, nil); p.ended.Winner == 2 {
				counts.add(&p.sides[0])
				checkClaims(t, &p, 0)
			}
		}
	}

	t.Log(counts)
	if counts.total() == 0 || 100*counts[cause.None] > 5*counts.total() {
		t.Error("too few losses have a cause")
	}
}

// faultsARound is the mean number of faults that a level is told of, in rounds against itself.
func faultsARound(t *testing.T, preset string, level int) float64 {
	count := rounds(2)
	if level == 5 {
		count = (count + 3) / 4 // These rounds take far longer to play.
	}

	kinds := map[string]int{}
	var faults int
	grade := logic.GradeOf(level)
	for _, p := range duels(t, preset, [2]logic.Grade{grade, grade}, count) {
		for seat := range p.sides {
			for _, m := range faultsOf(&p.sides[seat]) {
				kinds[m.Kind.Name]++
				faults++
			}
		}
	}
	mean := float64(faults) / float64(2*count)
	t.Logf("%s, level %d: %.2f faults a round; %v", preset, level, mean, kinds)
	return mean
}

func TestFaultsFallWithEachLevel(t *testing.T) {
	levels := []int{1, 3}
	if measuring() {
		levels = []int{1, 2, 3, 4, 5}
	}

	for _, preset := range presets {
		faults := map[int]float64{}
		for i, level := range levels {
			faults[level] = faultsARound(t, preset, level)
			if i > 0 && faults[level] >= faults[levels[i-1]] {
				t.Errorf("%s: level %d has no fewer faults than the level before", preset, level)
			}
		}
		if measuring() && 3*faults[5] >= faults[2] {
			t.Errorf("%s: level 5 has a third of level 2's faults, or more", preset)
		}
	}
}

// winsAfter plays a move at a moment, lets the same CPUs play on, and reports whether the moment's seat wins.
func winsAfter(p *played, m *finding.Moment, piece puyo.Piece) bool {
	round := p.at(m.Tick)
	round.Board[m.Seat].(*puyo.Board).Play(piece.Move().Step(piece.Colours))
	round.Seed = ^round.Seed // The CPUs make other guesses and slips than they did, but are dealt the same pairs.

	runner := cpu.NewRunner(p.setup, round)
	for !round.Over && round.Tick < match.MaxRoundTicks {
		runner.Step(nil)
	}
	return round.Winner == m.Seat+1
}

// trial counts moments, and the wins after each of their two moves.
type trial struct{ moments, played, better int }

func (r *trial) add(afterPlayed, afterBetter bool) {
	r.moments++
	if afterPlayed {
		r.played++
	}
	if afterBetter {
		r.better++
	}
}

func TestTheBetterMoveWinsMoreOften(t *testing.T) {
	if !measuring() {
		t.Skip("only hundreds of moments can show this; give -rounds")
	}

	// Only a round between equals is open enough for one move to show in who wins.
	var open []played
	for _, preset := range presets {
		for _, grade := range []logic.Grade{20, 30} {
			open = append(open, duels(t, preset, [2]logic.Grade{grade, grade}, *roundsFlag)...)
		}
	}

	var all trial
	byKind := map[string]trial{}
	for _, p := range open {
		for seat := range p.sides {
			for _, m := range faultsOf(&p.sides[seat]) {
				afterPlayed := winsAfter(&p, &m, m.Puyo.Played.Piece)
				afterBetter := winsAfter(&p, &m, m.Puyo.Better.Piece)
				all.add(afterPlayed, afterBetter)
				ofKind := byKind[m.Kind.Name]
				ofKind.add(afterPlayed, afterBetter)
				byKind[m.Kind.Name] = ofKind
			}
		}
	}

	t.Logf("%+v; by kind: %+v", all, byKind)
	if all.moments < 300 || 100*(all.better-all.played) < 5*all.moments {
		t.Error("want a lead of 5 wins in 100, over at least 300 moments")
	}
}

func BenchmarkThreeMinutes(b *testing.B) {
	const ticks = 3 * 60 * logic.TicksPerSecond
	setup := duel(b, "classic", 30, 30)
	setup.Seats[0].Dial = match.LeastHelp
	setup.Seats[1].Dial = match.LeastHelp
	recording := new(replay.Recording)
	for seed := uint64(1); recording.Ticks < ticks; seed++ {
		recording = record(cpu.NewRunner(setup, match.NewRound(setup, seed)), ticks)
	}

	var longest time.Duration
	for b.Loop() {
		job := review.Start(setup, recording)
		for done := false; !done; {
			began := time.Now()
			done = job.Step()
			longest = max(longest, time.Since(began))
		}
	}
	b.ReportMetric(longest.Seconds()*1000, "ms/longest-step")
}
