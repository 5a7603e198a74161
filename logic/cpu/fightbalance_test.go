package cpu_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/cpu"
	"rensa/logic/match"
)

// The tests of this file hold the boss fight to its targets. They take long, so they run only if -fights is given.

var fights = flag.Int("fights", 0, "fights that each team plays against each boss to measure the balance; 0 skips that")

func teamOf(who match.Who, games ...match.Game) (team []match.Seat) {
	for _, game := range games {
		team = append(team, match.Seat{Who: who, Rules: game.DefaultRules(match.Boss)})
	}
	return team
}

func littleSeat(who match.Who, game match.Game) match.Seat {
	return match.Seat{Who: who, Rules: game.DefaultRules(match.Boss), Dial: match.Little}
}

func fightOf(giant logic.Character, difficulty logic.Difficulty, team ...match.Seat) *match.Setup {
	setup := &match.Setup{Mode: match.Boss, Count: int32(len(team)), FirstTo: 1}
	setup.Boss = boss.Terms{Giant: giant, Difficulty: difficulty}
	copy(setup.Seats[:], team)
	return setup
}

// fightFigures add up some fights.
type fightFigures struct {
	fights, wins               int
	wonTicks                   []int32
	ticks, trickTicks          int // of the first seat
	garbage                    int // sent to the first seat
	heartsLost, bursts         int
	warnings, foiled, restored int
}

// playFights plays a set-up once for each of so many seeds.
func playFights(t *testing.T, setup *match.Setup, count int) (f fightFigures) {
	t.Helper()
	if err := setup.Check(); err != nil {
		t.Fatal(err)
	}
	for i := range uint64(count) {
		round := match.NewRound(setup, *firstSeed+i)
		f.play(round, cpu.NewRunner(setup, round))
		if !round.Over {
			t.Fatalf("the fight with seed %d does not end", round.Seed)
		}
	}
	return f
}

func (f *fightFigures) play(round *match.Round, runner match.Runner) {
	fight := round.Fight()
	var events logic.Events
	for !round.Over && round.Tick < match.MaxRoundTicks {
		health := fight.Health
		events.Reset()
		runner.Step(&events)
		f.restored += int(max(fight.Health-health, 0))
		if fight.Seats[0].Trick != boss.NoTrick {
			f.trickTicks++
		}
		if events.Has(logic.EventBossFoiled) {
			f.foiled++
		}
		if events.Has(logic.EventBossFoiled) || events.Has(logic.EventBossMove) {
			f.warnings++
		}
	}

	f.fights++
	f.ticks += int(round.Clock())
	f.garbage += int(round.Ledger(0).Received)
	f.heartsLost += int(boss.Hearts - fight.Hearts)
	f.bursts += int(fight.Bursts)
	if fight.Phase == boss.Won {
		f.wins++
		f.wonTicks = append(f.wonTicks, round.Clock())
	}
}

func (f *fightFigures) percentWon() int { return 100 * f.wins / f.fights }

// seconds is the median length of the fights that were won, or 0.
func (f *fightFigures) seconds() int {
	if f.wins == 0 {
		return 0
	}
	return int(slices.Sorted(slices.Values(f.wonTicks))[f.wins/2] / logic.TicksPerSecond)
}

func (f *fightFigures) perMinute(count int) float64 {
	return float64(count) * 60 * logic.TicksPerSecond / float64(f.ticks)
}

func (f *fightFigures) perFight(count int) float64 { return float64(count) / float64(f.fights) }

// againstEachBoss has a team fight every boss so many times, and logs the percent that it wins and the seconds that a
// win takes.
func againstEachBoss(t *testing.T, count int, difficulty logic.Difficulty, team ...match.Seat) map[string]*fightFigures {
	t.Helper()
	if count == 0 {
		t.Skip("this needs -fights")
	}

	figures := map[string]*fightFigures{}
	var row strings.Builder
	for giant := logic.Mofu; giant <= logic.Gekka; giant++ {
		f := playFights(t, fightOf(giant, difficulty, team...), count)
		figures[logic.CharacterNames[giant]] = &f
		fmt.Fprintf(&row, "| %s %3d%% %3d s ", logic.CharacterNames[giant], f.percentWon(), f.seconds())
	}
	t.Log(row.String())
	return figures
}

func TestBalanceOnEasyALittleSeatHelps(t *testing.T) {
	for _, game := range match.Games(match.Boss) {
		t.Run(game.String(), func(t *testing.T) {
			parent := teamOf(match.CPU(2), game)[0]
			withRandom := againstEachBoss(t, *fights, logic.Easy, parent, littleSeat(match.Random, game))
			withIdle := againstEachBoss(t, *fights, logic.Easy, parent, littleSeat(match.Idle, game))
			for giant, f := range withRandom {
				if f.percentWon() < 80 || f.seconds() >= withIdle[giant].seconds() {
					t.Errorf("%s: %d%% are won, in %d s, and with an idle seat in %d s",
						giant, f.percentWon(), f.seconds(), withIdle[giant].seconds())
				}
			}
		})
	}
}

func TestBalanceOnHardOnlyStrongTeamsWin(t *testing.T) {
	for _, game := range match.Games(match.Boss) {
		t.Run(game.String()+"-2", func(t *testing.T) {
			for giant, f := range againstEachBoss(t, *fights, logic.Hard, teamOf(match.CPU(2), game, game)...) {
				if f.percentWon() >= 20 {
					t.Errorf("%s: %d%% are won, which should be under 20%%", giant, f.percentWon())
				}
			}
		})
		t.Run(game.String()+"-4", func(t *testing.T) {
			for giant, f := range againstEachBoss(t, *fights, logic.Hard, teamOf(match.CPU(4), game, game)...) {
				if f.percentWon() <= 80 {
					t.Errorf("%s: %d%% are won, which should be over 80%%", giant, f.percentWon())
				}
			}
		})
	}
}

// Each subtest is named for its team, with an R for each seat of Rensa and a B for each of Blocks. The teams of one
// size share the fights that -fights asks for.
func TestBalanceOnNormalAFightTakesThreeToFiveMinutes(t *testing.T) {
	for seats := 1; seats <= logic.MaxSeats; seats++ {
		mixes := seats + 1
		share := (*fights + mixes - 1) / mixes
		for blocks := range mixes {
			games := slices.Repeat([]match.Game{match.Puyo}, seats-blocks)
			games = append(games, slices.Repeat([]match.Game{match.Tetro}, blocks)...)
			t.Run(strings.Repeat("R", seats-blocks)+strings.Repeat("B", blocks), func(t *testing.T) {
				for giant, f := range againstEachBoss(t, share, logic.Normal, teamOf(match.CPU(3), games...)...) {
					if f.seconds() < 3*60 || f.seconds() > 5*60 || f.percentWon() < 80 {
						t.Errorf("%s: %d%% are won, in %d s", giant, f.percentWon(), f.seconds())
					}
				}
			})
		}
	}
}

// Two bosses are told apart by a figure if one has a fifth more of it than the other.
func TestBalanceTellsTheBossesApart(t *testing.T) {
	figures := againstEachBoss(t, *fights, logic.Normal, teamOf(match.CPU(2), match.Puyo, match.Tetro)...)
	t.Log("boss | won | seconds | garbage a minute | trick seconds a minute | moves a minute | " +
		"percent stopped | health regained | bursts | hearts lost")

	earlier := map[string][]float64{}
	for _, giant := range logic.CharacterNames[1:] {
		f := figures[giant]
		traits := []float64{
			f.perMinute(f.garbage), f.perMinute(f.trickTicks) / logic.TicksPerSecond, f.perMinute(f.warnings),
			100 * float64(f.foiled) / float64(f.warnings), f.perFight(f.restored), f.perFight(f.bursts),
		}
		columns := strings.ReplaceAll(strings.Trim(fmt.Sprintf("%.1f", traits), "[]"), " ", " | ")
		t.Logf("%s | %d%% | %d | %s | %.1f", giant, f.percentWon(), f.seconds(), columns, f.perFight(f.heartsLost))

		isClose := func(a, b float64) bool { return max(a, b) <= 1.2*min(a, b) }
		for other, otherTraits := range earlier {
			if slices.EqualFunc(traits, otherTraits, isClose) {
				t.Errorf("no figure tells %s from %s", giant, other)
			}
		}
		earlier[giant] = traits
	}
}
