package puyobot

import (
	"fmt"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

func presetOf(t testing.TB, name string) puyo.Rules {
	t.Helper()
	rules, found := puyo.Preset(name)
	if !found {
		t.Fatalf("there is no preset %s", name)
	}
	return rules
}

// feverTally sums up rounds from the first seat's side.
type feverTally struct {
	rounds, wins int
	withFever    int     // the rounds in which any seat entered fever
	seconds      []int32 // the length of each round

	// These members count the first seat's chains in fever.
	seeds, whole, extended, allClears int
	longestSeed                       int32
}

// play adds a round, which it ends once the first seat has placed so many pieces.
func (sum *feverTally) play(t testing.TB, r *match.Round, players [logic.MaxSeats]logic.Player, pieces int32) {
	t.Helper()
	chaining := false
	playUntil(t, r, players, func() bool {
		status := &r.Status[0]
		if status.Chaining && status.InFever && !chaining {
			sum.addSeed(boardOf(r, 0).Visible())
		}
		chaining = status.Chaining
		return status.Pieces > pieces
	})

	sum.rounds++
	sum.seconds = append(sum.seconds, r.Clock()/logic.TicksPerSecond)
	if r.Winner == 1 {
		sum.wins++
	}
	if r.Status[0].Fevers+r.Status[1].Fevers > 0 {
		sum.withFever++
	}
}

// anyPieces is more pieces than any round has.
const anyPieces = 1 << 20

// addSeed counts the chain that has just begun on a board in fever.
func (sum *feverTally) addSeed(s puyo.VisibleState) {
	left, chain, _ := s.Outlook()
	sum.seeds++
	sum.longestSeed = max(sum.longestSeed, s.Fever.SeedLinks)
	if chain.Links >= s.Fever.SeedLinks {
		sum.whole++
	}
	if chain.Links > s.Fever.SeedLinks {
		sum.extended++
	}
	if left == (puyo.Field{}) {
		sum.allClears++
	}
}

func (sum *feverTally) String() string {
	slices.Sort(sum.seconds)
	percent := func(count int) int { return 100 * count / max(sum.seeds, 1) }
	return fmt.Sprintf("won %d of %d, fever in %d, median %d s, longest %d s; "+
		"%d seeds of up to %d links, %d%% whole, %d%% extended, %d%% cleared",
		sum.wins, sum.rounds, sum.withFever, sum.seconds[sum.rounds/2], sum.seconds[sum.rounds-1],
		sum.seeds, sum.longestSeed, percent(sum.whole), percent(sum.extended), percent(sum.allClears))
}

// playLevels plays so many rounds between two plain CPUs.
func playLevels(t *testing.T, rules puyo.Rules, first, second, rounds int) *feverTally {
	var sum feverTally
	for i := range uint64(rounds) {
		seed := *firstSeed + i
		r := match.NewRound(setupOf(match.Versus, rules), seed)
		sum.play(t, r, [logic.MaxSeats]logic.Player{botOf(first, seed, 0), botOf(second, seed, 1)}, anyPieces)
	}
	t.Log(&sum)
	return &sum
}

func TestEachLevelBeatsTheOneBelowUnderFever(t *testing.T) {
	// Under nonstop, the two strongest levels can trade the longest seeds for longer than a test's round may last.
	highestLevels := map[string]int{"fever": sized(3, strongest), "nonstop": sized(2, strongest-1)}
	for preset, highest := range highestLevels {
		for level := 2; level <= highest; level++ {
			t.Run(fmt.Sprintf("%s/%d", preset, level), func(t *testing.T) {
				sum := playLevels(t, presetOf(t, preset), level, level-1, sized(7, *rounds))
				if 100*sum.wins < 70*sum.rounds {
					t.Error("want 70 rounds in 100")
				}
				if level == strongest {
					sum.wantSeedsWhole(t)
				}
			})
		}
	}
}

// wantSeedsWhole checks that nine chains in ten of those in fever were at least as long as their seeds.
func (sum *feverTally) wantSeedsWhole(t *testing.T) {
	t.Helper()
	if sum.seeds == 0 || 10*sum.whole < 9*sum.seeds {
		t.Error("want nine seeds in ten to be fired whole")
	}
}

func TestAloneTheStrongestLevelFiresSeedsWhole(t *testing.T) {
	rules := presetOf(t, "endless")
	if *rounds == 0 { // The quick test has no time to work its way up to long seeds.
		rules.Fever.SeedLinks = 12
	}

	var sum feverTally
	for i := range uint64(sized(1, (*rounds+9)/10)) {
		seed := *firstSeed + i
		r := match.NewRound(setupOf(match.Solo, rules), seed)
		sum.play(t, r, [logic.MaxSeats]logic.Player{botOf(strongest, seed, 0)}, int32(sized(12, anyPieces)))
	}
	t.Log(&sum)
	sum.wantSeedsWhole(t)
}

func TestMostRoundsBetweenMiddlingPlayersReachFever(t *testing.T) {
	sum := playLevels(t, puyo.Fever(), 3, 3, sized(3, *rounds))
	if 2*sum.withFever <= sum.rounds {
		t.Error("want more than half of the rounds")
	}
}
