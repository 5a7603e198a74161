package app

import (
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
)

// watchedMode stores the first seconds of a duel between CPUs under some rules, and opens its replay.
func watchedMode(t *testing.T, game match.Game, preset string) *rig {
	rules, err := match.Preset(game, preset)
	must(t, err)
	if game == match.Swap {
		rules.Swap.Seconds = 5
	}
	setup := setupOf(match.Versus, game, match.CPU(2), match.Rival(logic.Pachi, logic.GradeOf(2)))
	setup.Seats[0].Rules = rules
	setup.Seats[1].Rules = rules

	r := newRig(t)
	r.begin(setup)
	r.wait(12 * logic.TicksPerSecond)
	r = r.relaunch()
	r.Watch(r.newest())
	return r
}

func underNonstopAndSwap(t *testing.T, test func(t *testing.T, r *rig)) {
	t.Run("nonstop", func(t *testing.T) { test(t, watchedMode(t, match.Puyo, "nonstop")) })
	t.Run("swap", func(t *testing.T) { test(t, watchedMode(t, match.Swap, "tsu")) })
}

func TestTheViewerStepsThroughFeversAndSwapsAndBack(t *testing.T) {
	underNonstopAndSwap(t, func(t *testing.T, r *rig) {
		var stops []*match.Round
		for r.round().Clock() < 7*logic.TicksPerSecond {
			r.keys("Right Bracket")
			stops = append(stops, r.round().Clone())
		}
		for _, stop := range slices.Backward(stops) {
			equal(t, "tick", r.round().Tick, stop.Tick)
			equal(t, "game in front", r.round().FrontGame(0), stop.FrontGame(0))
			equal(t, "statuses", r.round().Status, stop.Status)
			r.keys("Left Bracket")
		}
	})
}

func TestATakeOverInAFeverOrASwapGivesAReplayThatVerifies(t *testing.T) {
	underNonstopAndSwap(t, func(t *testing.T, r *rig) {
		r.until("the middle of the first swap", func() bool { return r.round().Clock() == 5*logic.TicksPerSecond+10 })
		r.keys("P")
		r.set("The other board then", "CPU 1")
		r.choose("Take over from CPU 2", "Resume")
		r.countIn()
		r.keys("Right")
		r.wait(3 * logic.TicksPerSecond)
		r.Close()
		equal(t, "replays", len(r.files), 2)
		must(t, r.newest().Verify())
	})
}
