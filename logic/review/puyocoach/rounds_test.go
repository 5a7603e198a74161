package puyocoach_test

import (
	"flag"
	"testing"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/review"
	"rensa/logic/review/finding"
)

var (
	roundsFlag = flag.Int("rounds", 0, "the rounds of each kind to play; 0 plays only a few, and leaves out level 5")
	firstSeed  = flag.Uint64("seed", 1, "the seed of the first round of each kind")
)

// presets are the rules under which the coach is measured.
var presets = []string{"classic", "tsu"}

// pairings are the grades of the CPUs whose rounds are reviewed.
var pairings = [][2]logic.Grade{{15, 30}, {20, 40}, {30, 30}}

// measuring reports whether enough rounds were asked for to hold the coach to exact figures.
func measuring() bool { return *roundsFlag > 0 }

// rounds is the number of rounds to play of each kind. It is given the number that suits a quick test.
func rounds(quick int) int {
	if measuring() {
		return *roundsFlag
	}
	return quick
}

func cpuSeat(t testing.TB, preset string, grade logic.Grade) match.Seat {
	rules, err := match.Preset(match.Puyo, preset)
	if err != nil {
		t.Fatal(err)
	}
	return match.Seat{Rules: rules, Who: match.Rival(logic.AnyCharacter, grade)}
}

func duel(t testing.TB, preset string, first, second logic.Grade) *match.Setup {
	setup := &match.Setup{Mode: match.Versus, FirstTo: 1}
	setup.Seats[0] = cpuSeat(t, preset, first)
	setup.Seats[1] = cpuSeat(t, preset, second)
	return setup
}

// played is a recorded round with its review.
type played struct {
	setup     *match.Setup
	recording *replay.Recording
	ended     *match.Round
	sides     []review.Side
}

// spoiler wraps the CPU of the first seat, to change how it plays.
type spoiler func(cpu logic.Player) logic.Player

// play plays and reviews a round. The spoiler may be nil.
func play(setup *match.Setup, seed uint64, spoil spoiler) played {
	runner := cpu.NewRunner(setup, match.NewRound(setup, seed))
	if spoil != nil {
		runner.Players[0] = spoil(runner.Players[0])
	}
	recording := record(runner, match.MaxRoundTicks)
	return played{setup, recording, runner.Round, review.Round(setup, recording)}
}

func record(runner match.Runner, ticks int32) *replay.Recording {
	recording := replay.NewRecording(runner.Round.Seed)
	for !runner.Round.Over && runner.Round.Tick < ticks {
		recording.Note(runner.Round, runner.Step(nil))
	}
	return recording
}

// duelKey names a plain duel between CPUs.
type duelKey struct {
	preset string
	grades [2]logic.Grade
	seed   uint64
}

// playedDuels lets several tests look at the same rounds. None of those tests is parallel.
var playedDuels = map[duelKey]played{}

// duels returns so many reviewed rounds between two CPUs.
func duels(t *testing.T, preset string, grades [2]logic.Grade, count int) (all []played) {
	for i := range uint64(count) {
		key := duelKey{preset, grades, *firstSeed + i}
		if _, found := playedDuels[key]; !found {
			playedDuels[key] = play(duel(t, preset, grades[0], grades[1]), key.seed, nil)
		}
		all = append(all, playedDuels[key])
	}
	return all
}

// usualDuels returns the rounds of every pairing under every preset.
func usualDuels(t *testing.T) (all []played) {
	for _, preset := range presets {
		for _, grades := range pairings {
			all = append(all, duels(t, preset, grades, rounds(2))...)
		}
	}
	return all
}

// loser returns the review of the seat that lost a duel. It reports false after a draw.
func (p *played) loser() (side *review.Side, found bool) {
	if p.ended.Winner == 0 {
		return nil, false
	}
	return &p.sides[2-p.ended.Winner], true
}

// at returns the round as it stood in a tick.
func (p *played) at(tick int32) *match.Round {
	playback := replay.NewPlayback(p.setup, p.recording)
	playback.Seek(tick)
	return playback.Round
}

func faultsOf(side *review.Side) (faults []finding.Moment) {
	for _, m := range side.Moments {
		if !m.Kind.Good() {
			faults = append(faults, m)
		}
	}
	return faults
}
