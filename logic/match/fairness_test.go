package match_test

import (
	"flag"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
)

var fairRounds = flag.Int("fair-rounds", 600, "random rounds of each kind of match in which no seat may be favoured")

// chiSquareLimits has, by the number of counts, the chi-square that even counts exceed once in a thousand times.
var chiSquareLimits = [...]float64{2: 10.83, 3: 13.82, 4: 16.27}

// chiSquare measures how far some counts are from being equal.
func chiSquare(counts []int) (sum float64) {
	total := 0
	for _, count := range counts {
		total += count
	}
	expected := float64(total) / float64(len(counts))
	for _, count := range counts {
		sum += (float64(count) - expected) * (float64(count) - expected) / expected
	}
	return sum
}

func TestNoSeatOfThreeOrFourIsFavouredAndEveryRoundEnds(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		setup *match.Setup
		teams int
	}{
		"three Rensa":     {setupOf(match.Versus, repeatTo(3, "puyo:classic")...), 3},
		"four Rensa":      {setupOf(match.Versus, repeatTo(4, "puyo:classic")...), 4},
		"three Blocks":    {setupOf(match.Versus, repeatTo(3, "tetro:modern")...), 3},
		"four Blocks":     {setupOf(match.Versus, repeatTo(4, "tetro:modern")...), 4},
		"two against two": {inTeams(setupOf(match.Versus, "puyo:tsu", "tetro:modern", "tetro:modern", "puyo:tsu"), 1, 2, 1, 2), 2},
	} {
		var wins [1 + logic.MaxSeats]int // by Round.Winner
		for seed := range uint64(*fairRounds) {
			r := match.NewRound(c.setup, seed)
			for runner := runnerOf(c.setup, r); !r.Over; {
				if r.Tick == match.MaxRoundTicks {
					t.Fatalf("%s: seed %d does not end", name, seed)
				}
				runner.Step(nil)
			}
			wins[r.Winner]++
		}

		counts := wins[1 : 1+c.teams]
		t.Logf("%s: wins %v, %d drawn, chi-square %.2f", name, counts, wins[0], chiSquare(counts))
		if chiSquare(counts) > chiSquareLimits[c.teams] {
			t.Errorf("%s: the wins are uneven", name)
		}
	}
}
