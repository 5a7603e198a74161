package drill

import (
	"flag"
	"slices"
	"testing"

	"rensa/logic"
)

var long = flag.Bool("long", false, "also play the bots' games to their end")

const tuningSeeds = 100

// tally sums up a bot's games, one for each seed.
type tally struct {
	won, unhurt       int
	crushed, outOfAir int
	depths, seconds   []int
}

// playSeeds plays games that are won by clearing the given number of stages.
func playSeeds(rules Rules, stages int32, newBot func() bot) tally {
	rules.Stages = stages
	var sum tally
	for seed := range uint64(tuningSeeds) {
		b, player, ticks := New(rules, logic.Start{Seed: seed + 1}), newBot(), 0
		for ; b.Status().Outcome == logic.Playing; ticks++ {
			lives := b.Lives()
			b.Step(player.buttons(b), 0, nil)
			if b.Lives() < lives && b.Digger().Action == Crushed {
				sum.crushed++
			} else if b.Lives() < lives {
				sum.outOfAir++
			}
		}
		if b.Status().Outcome == logic.Cleared {
			sum.won++
		}
		if b.Lives() == rules.Lives {
			sum.unhurt++
		}
		sum.depths = append(sum.depths, int(b.Depth()))
		sum.seconds = append(sum.seconds, ticks/logic.TicksPerSecond)
	}
	return sum
}

func (sum tally) log(t *testing.T) {
	t.Helper()
	median := func(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }
	t.Logf("of %d games %d won, %d with no life lost; %d crushes, %d empty tanks; median depth %d, median time %d s",
		tuningSeeds, sum.won, sum.unhurt, sum.crushed, sum.outOfAir, median(sum.depths), median(sum.seconds))
}

func TestTuningCarefulBotClearsStageOne(t *testing.T) {
	eachPreset(t, func(t *testing.T, rules Rules) {
		sum := playSeeds(rules, 1, func() bot { return &carefulBot{rules: rules} })
		sum.log(t)
		if sum.won < 80 {
			t.Errorf("cleared on %d seeds, want at least 80", sum.won)
		}
	})
}

func TestTuningStraightDiggerLosesByStageThree(t *testing.T) {
	eachPreset(t, func(t *testing.T, rules Rules) {
		sum := playSeeds(rules, 3, func() bot { return straightDigger{} })
		sum.log(t)
		if lost := tuningSeeds - sum.won; lost < 70 {
			t.Errorf("lost every life on %d seeds, want at least 70", lost)
		}
	})
}

func TestTuningCarePays(t *testing.T) {
	if !*long {
		t.Skip("plays whole games; run with -long")
	}
	eachPreset(t, func(t *testing.T, rules Rules) {
		careful := playSeeds(rules, rules.Stages, func() bot { return &carefulBot{rules: rules} })
		straight := playSeeds(rules, rules.Stages, func() bot { return straightDigger{} })
		careful.log(t)
		straight.log(t)
		deeper := 0
		for i, depth := range careful.depths {
			if depth > straight.depths[i] {
				deeper++
			}
		}
		if deeper < 80 {
			t.Errorf("the careful bot went deeper on %d seeds, want at least 80", deeper)
		}
	})
}
