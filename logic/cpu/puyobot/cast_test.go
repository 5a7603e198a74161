package puyobot

import (
	"fmt"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// buildWins plays every two characters' builds against each other so many times, with plain CPUs of one level. The
// builds take turns in the first seat, and no two rounds share a seed. It returns the wins of each, a draw counting half.
func buildWins(t *testing.T, level, meetings int) (wins [logic.Gekka + 1]float64) {
	seed := *firstSeed
	for a := logic.Mofu; a <= logic.Gekka; a++ {
		for b := a + 1; b <= logic.Gekka; b++ {
			for i := range meetings {
				setup := setupOf(match.Versus, puyo.Fever())
				setup.Seats[i%2].Character = a
				setup.Seats[1-i%2].Character = b
				r := match.NewRound(setup, seed)
				playUntil(t, r, [logic.MaxSeats]logic.Player{botOf(level, seed, 0), botOf(level, seed, 1)}, never)
				seed++

				if r.Winner == 0 {
					wins[a] += 0.5
					wins[b] += 0.5
				} else {
					wins[setup.Seats[r.Winner-1].Character]++
				}
			}
		}
	}
	return wins
}

func TestNoBuildIsFavoured(t *testing.T) {
	if *rounds == 0 {
		t.Skip("needs -rounds")
	}
	const rivals = int(logic.Gekka) - 1
	meetings := *rounds
	for _, level := range []int{2, 4} {
		t.Run(fmt.Sprint(level), func(t *testing.T) {
			wins := buildWins(t, level, meetings)
			for c := logic.Mofu; c <= logic.Gekka; c++ {
				percent := 100 * wins[c] / float64(rivals*meetings)
				t.Logf("%s won %.1f%% of %d rounds", logic.CharacterNames[c], percent, rivals*meetings)
				if percent < 42 || percent > 58 {
					t.Error("want 42 to 58 rounds in 100")
				}
			}
		})
	}
}
