package puyobot

import (
	"flag"
	"fmt"
	"testing"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

var firstSeed = flag.Uint64("seed", 1, "of the first game in the tests of strength")

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	for name, rules := range versusPresets() {
		for level := 2; level <= sized(3, strongest); level++ {
			t.Run(fmt.Sprintf("%s/%d", name, level), func(t *testing.T) {
				rounds, wins, longest := sized(4, *rounds), 0, int32(0)
				for i := range rounds {
					seed := *firstSeed + uint64(i)
					r := match.NewRound(setupOf(match.Versus, rules), seed)
					playUntil(t, r, [logic.MaxSeats]logic.Player{botOf(level, seed, 0), botOf(level-1, seed, 1)}, never)
					longest = max(longest, r.Tick)
					if r.Winner == 1 {
						wins++
					}
				}
				t.Logf("won %d of %d rounds, the longest in %d s", wins, rounds, longest/logic.TicksPerSecond)
				if 100*wins < 70*rounds {
					t.Error("want 70 rounds in 100")
				}
			})
		}
	}
}

// The judge is what makes it more than a builder: with the same small search, it beats one who fires by rule.
func TestTheJudgeWinsFights(t *testing.T) {
	for name, rules := range versusPresets() {
		const rounds = 12
		judged, wins := levelOf(strongest), 0
		judged.searchSize = searchSize{width: 4, depth: 5, fresh: 1, work: usualWork}
		ruled := judged
		ruled.fights, ruled.finishes = false, true
		for seed := range uint64(rounds) {
			r := match.NewRound(setupOf(match.Versus, rules), seed)
			playUntil(t, r, [logic.MaxSeats]logic.Player{newBot(judged, logic.NewRand(seed, 1)), newBot(ruled, logic.NewRand(seed, 2))}, never)
			if r.Winner == 1 {
				wins++
			}
		}
		if 2*wins <= rounds {
			t.Errorf("under %s, it won %d of %d", name, wins, rounds)
		}
	}
}

// The novice stands in for a first-time player: it takes about four seconds over a
// pair, looks at no coming one, pops whatever it can, and misplaces one pair in five.
// It meets level 1, and the adventure's first three rivals on easy with their twists.
func TestNoviceCanBeatTheGentlestLevel(t *testing.T) {
	novice := level{searchSize: searchSize{width: 1, depth: 1, work: usualWork}, pace: pace{reaction: 90, pressTicks: 20, dropDelay: 120, softDropTicks: wholeDrop}, links: 1, blunders: 20}
	levelOne := setupOf(match.Versus, puyo.Classic())
	levelOne.Seats[1].Who = match.CPU(1)
	setups := []match.Setup{*levelOne}
	company := adventure.Company{Heroes: levelOne.Seats[:1], Rival: levelOne.Seats[1].Rules}
	for step := range adventure.Step(3) {
		setups = append(setups, adventure.Meeting{Step: step, Difficulty: logic.Easy}.Setup(company))
	}

	for _, setup := range setups {
		gentlest := setup.Seats[1].Who
		setup.Seats[0].Character = logic.DefaultCast[0]
		setup.Seats[1].Character = gentlest.Style()
		rounds, wins := sized(20, *rounds), 0
		for i := range rounds {
			seed := *firstSeed + uint64(i)
			r := match.NewRound(&setup, seed)
			rival := New(gentlest.Grade(), gentlest.Style(), logic.NewRand(seed, logic.PlayerStream+1))
			playUntil(t, r, [logic.MaxSeats]logic.Player{newBot(novice, logic.NewRand(seed, logic.PlayerStream)), rival}, never)
			if r.Winner == 1 {
				wins++
			}
		}
		t.Logf("the novice won %d of %d rounds against %s", wins, rounds, gentlest)
		if 2*wins < rounds {
			t.Error("want half of the rounds")
		}
	}
}
