package cpu_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/cpu"
	"rensa/logic/match"
)

var (
	rounds    = flag.Int("rounds", 0, "play so many rounds of each pairing, as make check-strength does; 0 is a quick test")
	firstSeed = flag.Uint64("seed", 1, "of the first round in the tests of the dial for a small child, and of the boss fight")
)

var measuredRules = []string{"puyo:classic", "puyo:tsu", "tetro:modern", "drill:arcade"}

// An adult is a CPU level at a step of the dial.
type adult struct {
	level int
	dial  match.Dial
}

func (a adult) String() string { return fmt.Sprintf("CPU %d at %v", a.level, a.dial) }

// beatable lists the adults whom a small child should usually beat, and tougher those who should still have a game.
var (
	beatable = []adult{{2, match.EvenDial}, {3, match.LeastHelp}}
	tougher  = []adult{{3, match.EvenDial}, {4, match.EvenDial}}
)

// A childKind says who plays for the child.
type childKind string

const (
	gentlestCPU childKind = "CPU 1"
	careless    childKind = "careless"
	guided      childKind = "careless, with the mark"
)

// A duel is a child at the dial Little against an adult. Their rules are given as "game:preset".
type duel struct {
	childRules, adultRules string
	child                  childKind
	adult                  adult
}

func rulesOf(t *testing.T, name string) match.Rules {
	t.Helper()
	gameName, preset, _ := strings.Cut(name, ":")
	game, err := match.ParseGame(gameName)
	if err != nil {
		t.Fatal(err)
	}
	rules, err := match.Preset(game, preset)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// percentWon plays some rounds, and logs and returns the percent of them that the child won.
func (d duel) percentWon(t *testing.T, rounds int) int {
	t.Helper()
	setup := &match.Setup{FirstTo: 1}
	setup.Seats[0] = match.Seat{Rules: rulesOf(t, d.childRules), Who: match.CPU(1), Dial: match.Little}
	setup.Seats[1] = match.Seat{Rules: rulesOf(t, d.adultRules), Who: match.CPU(d.adult.level), Dial: d.adult.dial}

	var wins, ticks int
	for i := range rounds {
		round := match.NewRound(setup, *firstSeed+uint64(i))
		runner := cpu.NewRunner(setup, round)
		if d.child != gentlestCPU {
			random := logic.NewRand(round.Seed, logic.PlayerStream)
			runner.Players[0] = newChild(setup.Seats[0].Rules.Game, d.child == guided, random)
		}
		for !round.Over {
			if round.Tick == match.MaxRoundTicks {
				t.Fatalf("%+v: the round of seed %d does not end", d, round.Seed)
			}
			runner.Step(nil)
		}
		ticks += int(round.Clock())
		if round.Winner == 1 {
			wins++
		}
	}

	t.Logf("%s, %s v %s, %v: won %d of %d, in %d s a round",
		d.childRules, d.child, d.adultRules, d.adult, wins, rounds, ticks/rounds/logic.TicksPerSecond)
	return 100 * wins / rounds
}

func TestASmallChildUsuallyWins(t *testing.T) {
	for _, rules := range measuredRules {
		t.Run(rules, func(t *testing.T) {
			if rules == "puyo:tsu" && *rounds == 0 {
				t.Skip("needs -rounds, because ten rounds are too few to tell 80 wins in 100 from 60")
			}
			for _, rival := range beatable {
				if (duel{rules, rules, gentlestCPU, rival}).percentWon(t, max(*rounds, 10)) < 60 {
					t.Error("want 60 rounds in 100")
				}
			}
		})
	}
}

func TestAGoodPlayerStillHasAGameAgainstASmallChild(t *testing.T) {
	for _, rules := range measuredRules {
		t.Run(rules, func(t *testing.T) {
			won := 0
			for _, rival := range tougher {
				won += duel{rules, rules, gentlestCPU, rival}.percentWon(t, max(*rounds, 4))
			}
			if won > 65*len(tougher) {
				t.Error("want at most 65 rounds in 100, taken together")
			}
		})
	}
}

func TestASmallChildCanWinAgainstTheOtherGame(t *testing.T) {
	for _, rules := range [][2]string{{"puyo:classic", "tetro:modern"}, {"tetro:modern", "puyo:classic"}} {
		t.Run(rules[0], func(t *testing.T) {
			for _, rival := range beatable {
				if (duel{rules[0], rules[1], gentlestCPU, rival}).percentWon(t, max(*rounds, 4)) < 50 {
					t.Error("want half of the rounds")
				}
			}
		})
	}
}

// A race of Drill is only logged, because it is over before air or X blocks matter much. The tests of package drill
// show that the mark helps in a longer game.
func TestTheMarkHelpsACarelessChild(t *testing.T) {
	if *rounds == 0 {
		t.Skip("needs -rounds")
	}
	for _, rules := range measuredRules {
		t.Run(rules, func(t *testing.T) {
			won := map[childKind]int{}
			for _, child := range []childKind{careless, guided} {
				for _, rival := range append([]adult{{1, match.EvenDial}}, beatable...) {
					won[child] += duel{rules, rules, child, rival}.percentWon(t, *rounds)
				}
			}
			if won[guided] <= won[careless] && rules != "drill:arcade" {
				t.Error("want more wins with the mark")
			}
		})
	}
}
