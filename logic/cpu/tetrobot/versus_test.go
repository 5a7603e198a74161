package tetrobot_test

import (
	"testing"

	"rensa/logic"
	"rensa/logic/cpu/tetrobot"
	"rensa/logic/match"
)

// duel plays rounds between two levels, and returns the first one's wins and the
// length of the longest round in seconds.
func duel(t *testing.T, presetName string, levels [2]int, rounds int) (wins int, longest int32) {
	t.Helper()
	rules, err := match.Preset(match.Tetro, presetName)
	if err != nil {
		t.Fatal(err)
	}
	setup := match.Setup{Mode: match.Versus, Seats: [logic.MaxSeats]match.Seat{{Rules: rules}, {Rules: rules}}, FirstTo: 1}
	for seed := range uint64(rounds) {
		var players [logic.MaxSeats]logic.Player
		for seat, level := range levels {
			players[seat] = tetrobot.New(level, logic.NewRand(seed, logic.PlayerStream+logic.Stream(seat)))
		}
		round := match.NewRound(&setup, seed)
		for runner := (match.Runner{Round: round, Players: players}); !round.Over; {
			runner.Step(nil)
			if round.Clock() > 5*minute {
				t.Fatalf("%s, levels %v, seed %d: no end after five minutes", presetName, levels, seed)
			}
		}
		if round.Winner == 1 {
			wins++
		}
		longest = max(longest, round.Clock()/logic.TicksPerSecond)
	}
	return wins, longest
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	t.Parallel()
	// The lowest levels are the cheapest to play, and the most a matter of luck.
	leastRounds := [...]int{2: 40, 3: 16, 4: 4, 5: 4}
	for _, name := range []string{"modern", "classic"} {
		for level := 2; level <= 5; level++ {
			rounds := max(*rounds, leastRounds[level])
			wins, _ := duel(t, name, [2]int{level, level - 1}, rounds)
			t.Logf("%s: level %d won %d of %d", name, level, wins, rounds)
			if wins*4 < rounds*3 {
				t.Error("want three rounds in four")
			}
		}
	}
}

func TestRoundsBetweenEqualsEnd(t *testing.T) {
	t.Parallel()
	rounds := max(*rounds/5, 1)
	for _, name := range []string{"modern", "classic"} {
		for level := 1; level <= 5; level++ {
			_, longest := duel(t, name, [2]int{level, level}, rounds)
			t.Logf("%s: the longest round at level %d took %d s", name, level, longest)
		}
	}
}
