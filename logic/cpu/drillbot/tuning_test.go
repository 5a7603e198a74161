package drillbot

import (
	"flag"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/drill"
)

var rounds = flag.Int("rounds", 0, "also play so many games to their end, as make check-strength does")

const tuningSeeds = 100

// tally sums up a bot's games, one for each seed.
type tally struct {
	won, unhurt       int
	crushed, outOfAir int
	depths, seconds   []int
}

// playSeeds plays so many games, each of which is won by clearing the given number of stages.
func playSeeds(games int, rules drill.Rules, stages int32, newPlayer func() logic.Player) tally {
	rules.Stages = stages
	var sum tally
	for seed := range uint64(games) {
		b, player, ticks := drill.New(rules, logic.Start{Seed: seed + 1}), newPlayer(), 0
		for ; b.Status().Outcome == logic.Playing; ticks++ {
			lives := b.Lives()
			b.Step(player.Buttons(logic.View{Own: b}), 0, nil)
			if b.Lives() < lives && b.Digger().Action == drill.Crushed {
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
		len(sum.depths), sum.won, sum.unhurt, sum.crushed, sum.outOfAir, median(sum.depths), median(sum.seconds))
}

func TestTuningCarefulBotClearsStageOne(t *testing.T) {
	eachPreset(t, func(t *testing.T, rules drill.Rules) {
		sum := playSeeds(tuningSeeds, rules, 1, careful)
		sum.log(t)
		if sum.won < 80 {
			t.Errorf("cleared on %d seeds, want at least 80", sum.won)
		}
	})
}

func TestTuningStraightDiggerLosesByStageThree(t *testing.T) {
	eachPreset(t, func(t *testing.T, rules drill.Rules) {
		sum := playSeeds(tuningSeeds, rules, 3, straight)
		sum.log(t)
		if lost := tuningSeeds - sum.won; lost < 70 {
			t.Errorf("lost every life on %d seeds, want at least 70", lost)
		}
	})
}

func TestTuningCarePays(t *testing.T) {
	if *rounds == 0 {
		t.Skip("needs -rounds")
	}
	eachPreset(t, func(t *testing.T, rules drill.Rules) {
		cared := playSeeds(*rounds, rules, rules.Stages, careful)
		rushed := playSeeds(*rounds, rules, rules.Stages, straight)
		cared.log(t)
		rushed.log(t)
		deeper := 0
		for i, depth := range cared.depths {
			if depth > rushed.depths[i] {
				deeper++
			}
		}
		if 100*deeper < *rounds*80 {
			t.Errorf("the careful bot went deeper on %d of %d seeds, want 80 in 100", deeper, *rounds)
		}
	})
}

func careful() logic.Player  { return newBot(skill{pause: 8}, logic.Rand{}) }
func straight() logic.Player { return straightDigger{} }

// straightDigger holds down and the drill, whatever is in the way.
type straightDigger struct{}

func (straightDigger) Buttons(logic.View) logic.Pad {
	return logic.Pad{Held: logic.Down | logic.Clockwise}
}

func eachPreset(t *testing.T, test func(*testing.T, drill.Rules)) {
	for _, name := range drill.PresetNames() {
		rules, _ := drill.Preset(name)
		t.Run(name, func(t *testing.T) { test(t, rules) })
	}
}
