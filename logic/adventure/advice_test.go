package adventure_test

import (
	"testing"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/adventure/story"
	"rensa/logic/cause"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/replay"
	"rensa/logic/review"
	"rensa/logic/school"
)

// plainDuel is the first meeting, which has no twist.
func plainDuel(own, rival match.Rules) match.Setup {
	return adventure.Meeting{Game: own.Game}.Setup(adventure.Company{Heroes: []match.Seat{{Rules: own}}, Rival: rival})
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
			setup := plainDuel(game.DefaultRules(match.Versus), match.Puyo.DefaultRules(match.Versus))
			setup.Seats[1].Who = match.Rival(logic.Hibana, 34)
			setup.Seats[0].Who = who
			runner, recording := cpu.NewRunner(&setup, match.NewRound(&setup, uint64(seed))), replay.NewRecording(uint64(seed))
			for !runner.Round.Over {
				recording.Note(runner.Round, runner.Step(nil))
			}
			own := review.Round(&setup, recording)[0]
			var found []cause.Kind
			if own.Cause != nil {
				found = append(found, own.Cause.Kind)
			}
			for _, moment := range own.Moments {
				found = append(found, moment.Kind.Practise)
			}
			lessons := story.NewAdvice(&setup, recording).Lessons(found)
			if lost := own.Cause; lost != nil {
				if want := school.RemedyFor(lost.Kind).Lessons[0]; lessons[0] != want {
					t.Errorf("a loss by %s is advised %v, want %q first", lost.Kind, lessons, want)
				}
			}
			for _, id := range lessons {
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
		{match.Puyo, "fever", match.EitherFirst, "fever-lamps"},
		{match.Puyo, "nonstop", match.EitherFirst, "fever-trigger"},
		{match.Swap, "tsu", match.PuyoFirst, "fall"},
		{match.Swap, "tsu", match.TetroFirst, "flat"},
	} {
		rules, _ := match.Preset(c.game, c.preset)
		rules.Swap.First = c.first
		setup := plainDuel(rules, rules)
		round := match.NewRound(&setup, 1)
		recording := replay.NewRecording(1)
		for !round.Over {
			drop := logic.Down | logic.HardDrop.If(round.Tick%2 == 0)
			pads := match.Pads{{Held: drop, Pressed: drop}}
			round.Step(pads, nil)
			recording.Note(round, pads)
		}

		advised := story.NewAdvice(&setup, recording).Lessons(nil)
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
