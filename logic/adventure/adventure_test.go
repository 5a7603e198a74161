package adventure_test

import (
	"flag"
	"fmt"
	"sync"
	"testing"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/adventure/story"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/school"
)

var (
	rounds    = flag.Int("rounds", 0, "for each rival against each of the panel; many take minutes")
	firstSeed = flag.Uint64("seed", 1, "of those rounds")
)

func TestHeadStartSkipsOnlyWhatWasBeaten(t *testing.T) {
	for d := range logic.Hard + 1 {
		for level := range match.CPULevels + 1 {
			start := adventure.HeadStart(d, level)
			if start > 0 && (start-1).Who(d).Grade() > logic.GradeOf(level) || !start.Last() && start.Who(d).Grade() <= logic.GradeOf(level) {
				t.Errorf("level %d leads to %s", level, start.Who(d))
			}
		}
	}
}

func TestEveryLessonThatIsAdvisedExistsForTheGame(t *testing.T) {
	games, advised := map[string]match.Game{}, map[string]bool{}
	for _, course := range school.Courses {
		for _, lesson := range course.Lessons {
			games[lesson.ID] = lesson.Rules().Game
		}
	}
	for _, game := range []match.Game{match.Puyo, match.Tetro} {
		for seed, who := range []match.Who{match.Random, match.CPU(2), match.CPU(3), match.CPU(3), match.CPU(3)} {
			setup := adventure.Step(5).Setup(logic.Normal, game.DefaultRules(match.Versus), match.Puyo.DefaultRules(match.Versus))
			setup.Seats[0].Who = who
			runner, recording := cpu.NewRunner(&setup, match.NewRound(&setup, uint64(seed))), replay.NewRecording(uint64(seed))
			for !runner.Round.Over {
				recording.Note(runner.Round, runner.Step(nil))
			}
			for _, id := range story.Lessons(&setup, recording) {
				if own, exists := games[id]; !exists || own != game {
					t.Errorf("%q is no lesson of %s", id, game)
				}
				advised[id] = true
			}
		}
	}
	if len(advised) < 12 {
		t.Errorf("only these were ever advised: %v", advised)
	}
}

func TestAdviceUnderFeverAndSwapFitsWhatWasPlayed(t *testing.T) {
	isLesson := map[string]bool{}
	for _, course := range school.Courses {
		for _, lesson := range course.Lessons {
			isLesson[lesson.ID] = true
		}
	}

	for _, c := range []struct {
		game   match.Game
		preset string
		first  match.FirstBoard
		want   string
	}{
		{match.Puyo, "fever", match.EitherFirst, "fever-shapes"},
		{match.Puyo, "nonstop", match.EitherFirst, "fever-trigger"},
		{match.Swap, "tsu", match.PuyoFirst, "fall"},
		{match.Swap, "tsu", match.TetroFirst, "flat"},
	} {
		rules, _ := match.Preset(c.game, c.preset)
		rules.Swap.First = c.first
		setup := adventure.Step(0).Setup(logic.Normal, rules, rules)
		round := match.NewRound(&setup, 1)
		recording := replay.NewRecording(1)
		for !round.Over {
			drop := logic.Down | logic.HardDrop.If(round.Tick%2 == 0)
			pads := match.Pads{{Held: drop, Pressed: drop}}
			round.Step(pads, nil)
			recording.Note(round, pads)
		}

		advised := story.Lessons(&setup, recording)
		if len(advised) == 0 || advised[0] != c.want {
			t.Errorf("%s %s: got %v, want %q first", c.game, c.preset, advised, c.want)
		}
		for _, id := range advised {
			if !isLesson[id] {
				t.Errorf("%q is no lesson", id)
			}
		}
	}
}

// wins counts a rival's against a panel of plain CPUs.
func wins(who match.Who, panel []logic.Grade) int {
	won, rules := make([]int, len(panel)), match.Puyo.DefaultRules(match.Versus)
	var matches sync.WaitGroup
	for i, grade := range panel {
		matches.Go(func() {
			setup := match.Setup{Seats: [logic.MaxSeats]match.Seat{{Rules: rules, Who: who}, {Rules: rules, Who: match.Rival(logic.AnyCharacter, grade)}}}
			for round := range *rounds {
				runner := cpu.NewRunner(&setup, match.NewRound(&setup, *firstSeed+uint64(i**rounds+round)))
				for !runner.Round.Over {
					runner.Step(nil)
				}
				if runner.Round.Winner == 1 {
					won[i]++
				}
			}
		})
	}
	matches.Wait()
	total := 0
	for _, n := range won {
		total += n
	}
	return total
}

func TestEachStepIsHarder(t *testing.T) {
	if *rounds == 0 {
		t.Skip("needs -rounds")
	}
	for d, panel := range [...][]logic.Grade{{12, 18, 25}, {20, 26, 34}, {32, 37, 40, 46}} {
		t.Run(logic.DifficultyNames[d], func(t *testing.T) {
			last, row := -1, ""
			for step := range adventure.Step(adventure.Length) {
				who := step.Who(logic.Difficulty(d))
				won := wins(who, panel)
				row += fmt.Sprintf("  %s %d%%", who, 100*won/len(panel) / *rounds)
				if won <= last {
					t.Errorf("%s is no harder than the step before", who)
				}
				last = won
			}
			t.Log(row)
		})
	}
}
