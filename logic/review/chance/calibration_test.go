package chance_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"rensa/logic/replay"
	"rensa/logic/review/chance"
	"rensa/logic/review/chance/corpus"
)

// tenth adds up the moments whose chance lies in one tenth.
type tenth struct {
	moments, rounds float64
	given, won      float64
	// variance is that of won if the chances are right. A team's moments in one round are all won or all lost, so
	// they count as one large bet.
	variance float64
}

// tally adds up how the chances of many rounds came true.
type tally struct {
	tenths            [10]tenth
	rounds            float64
	lateBrier         float64 // the sum over the rounds, three quarters through each
	steps, quietSteps float64 // the seconds, and those in which the chance moved by at most quietStep
}

const quietStep = 50

// add counts each second of a round, from the side of each team.
func (y *tally) add(round *replay.Replay, asPeople bool) {
	winners := corpus.Winners(round)
	if winners == 0 {
		return
	}

	judge := chance.NewJudge(&round.Setup)
	var graph []chance.Chances
	for r, strengths := range corpus.Moments(round, second, asPeople) {
		graph = append(graph, judge.Chances(r, strengths))
	}

	var own [10]tenth
	var teams, late float64
	for seat := range round.Setup.Boards() {
		if captain, _ := round.Setup.Mates(seat).First(); seat != captain {
			continue
		}
		won := 0.0
		if winners.Has(seat) {
			won = 1
		}
		var team [10]tenth
		for _, chances := range graph {
			t := &team[min(10*chances[seat]/chance.Certain, 9)]
			t.moments++
			t.given += fraction(chances[seat])
			t.won += won
		}
		for i := range team {
			own[i].addTeam(&team[i])
		}
		teams++
		late += square(fraction(graph[len(graph)*3/4][seat]) - won)
	}

	y.rounds++
	y.lateBrier += late / teams
	for i := range own {
		y.tenths[i].addRound(&own[i])
	}
	for i := 1; i < len(graph); i++ {
		y.steps++
		if abs(graph[i][0]-graph[i-1][0]) <= quietStep {
			y.quietSteps++
		}
	}
}

func square(x float64) float64 { return x * x }

func fraction(c chance.Chance) float64 { return float64(c) / float64(chance.Certain) }

func (t *tenth) addTeam(team *tenth) {
	t.moments += team.moments
	t.given += team.given
	t.won += team.won
	t.variance += team.given * (team.moments - team.given)
}

func (t *tenth) addRound(round *tenth) {
	t.rounds += min(round.moments, 1)
	t.moments += round.moments
	t.given += round.given
	t.won += round.won
	t.variance += round.variance
}

// check fails if the share won in a tenth is further from the chance given than some slack and luck explain.
func (y *tally) check(t *testing.T) {
	t.Helper()
	const slack, standardErrors, fewestRounds = 0.02, 2.5, 8

	var table strings.Builder
	for i, tenth := range y.tenths {
		if tenth.moments == 0 {
			continue
		}
		given, won := tenth.given/tenth.moments, tenth.won/tenth.moments
		luck := math.Sqrt(tenth.variance) / tenth.moments
		fmt.Fprintf(&table, "\n%2d to %3d%%: %6.0f moments of %4.0f rounds, given %4.1f%%, won %4.1f%% ± %.1f",
			10*i, 10*i+10, tenth.moments, tenth.rounds, 100*given, 100*won, 100*luck)
		if tenth.rounds >= fewestRounds && math.Abs(won-given) > slack+standardErrors*luck {
			t.Errorf("of the moments that were given %.0f%%, %.0f%% were won", 100*given, 100*won)
		}
	}
	t.Logf("%.0f rounds, Brier score %.3f three quarters through, %.0f%% of seconds quiet%s",
		y.rounds, y.lateBrier/y.rounds, 100*y.quietSteps/y.steps, &table)
}

// measure tallies so many test rounds of each kind, or as many as the flag says.
func measure(t *testing.T, quick int, asPeople bool, kinds ...string) *tally {
	t.Helper()
	count := quick
	if *rounds > 0 {
		count = *rounds
	}
	y := new(tally)
	for _, kind := range kinds {
		for i := range count {
			y.add(testRound(t, kind, i), asPeople)
		}
	}
	return y
}

// eachWay runs a test with the CPUs' own grades, and with the CPUs taken for people.
func eachWay(t *testing.T, name string, test func(t *testing.T, asPeople bool)) {
	t.Run(name+"/known", func(t *testing.T) { test(t, false) })
	t.Run(name+"/people", func(t *testing.T) { test(t, true) })
}

func TestCalibrationOfDuels(t *testing.T) {
	var all []string
	for _, preset := range []string{"classic", "tsu"} {
		kinds := []string{preset + "-1.5v3", preset + "-2v4", preset + "-3v3"}
		all = append(all, kinds...)
		if *rounds > 0 {
			eachWay(t, preset, func(t *testing.T, asPeople bool) { measure(t, 0, asPeople, kinds...).check(t) })
		}
	}
	eachWay(t, "both", func(t *testing.T, asPeople bool) { measure(t, 2, asPeople, all...).check(t) })
}

// A quick run has too few rounds to show the score of either rule set, so it holds only the two together to the target.
func TestBrierScoreBetweenEquals(t *testing.T) {
	const target = 0.18
	groups := [][]string{{"classic-3v3", "tsu-3v3"}}
	if *rounds > 0 {
		groups = [][]string{{"classic-3v3"}, {"tsu-3v3"}}
	}

	for _, kinds := range groups {
		eachWay(t, strings.Join(kinds, "+"), func(t *testing.T, asPeople bool) {
			y := measure(t, 4, asPeople, kinds...)
			y.check(t)
			if y.quietSteps < 0.65*y.steps {
				t.Error("the curve is too restless to read")
			}
			if y.lateBrier/y.rounds > target {
				t.Errorf("want a Brier score of at most %v", target)
			}
		})
	}
}

func TestCalibrationOfEachMode(t *testing.T) {
	if *rounds == 0 {
		eachWay(t, "all", func(t *testing.T, asPeople bool) { measure(t, 1, asPeople, modes...).check(t) })
		return
	}
	for _, mode := range modes {
		eachWay(t, mode, func(t *testing.T, asPeople bool) { measure(t, 0, asPeople, mode).check(t) })
	}
}
