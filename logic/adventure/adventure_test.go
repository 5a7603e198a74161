package adventure_test

import (
	"fmt"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/adventure"
	"rensa/logic/cpu"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/replay"
	"rensa/logic/tetro"
)

// companyOf returns some heroes who all play by the same rules, with the rival that the map would give them.
func companyOf(rules match.Rules, heroes int) adventure.Company {
	company := adventure.Company{Heroes: slices.Repeat([]match.Seat{{Rules: rules}}, heroes), Rival: rules}
	if rules.Game == match.Tetro {
		company.Rival = match.Puyo.DefaultRules(match.Versus)
	}
	return company
}

// usualCompany is a hero alone, under the usual rules of a game.
func usualCompany(game match.Game) adventure.Company {
	return companyOf(game.DefaultRules(match.Versus), 1)
}

// playOut has CPUs play a round, for at most ten minutes.
func playOut(setup *match.Setup, seed uint64) (*match.Round, *replay.Recording) {
	const longest = 10 * 60 * logic.TicksPerSecond
	runner := cpu.NewRunner(setup, match.NewRound(setup, seed))
	recording := replay.NewRecording(seed)
	for !runner.Round.Over && runner.Round.Tick < longest {
		recording.Note(runner.Round, runner.Step(nil))
	}
	return runner.Round, recording
}

func TestAHeadStartLeadsWhereItDidBeforeTheTwists(t *testing.T) {
	grades := [][]logic.Grade{
		{10, 12, 15, 17, 20, 22, 26, 29},
		{22, 23, 29, 25, 33, 34, 36, 39},
		{42, 39, 42, 39, 49, 47, 46, 50},
	}
	for d, row := range grades {
		for level := range match.CPULevels + 1 {
			want := slices.IndexFunc(row, func(g logic.Grade) bool { return g > logic.GradeOf(level) })
			if want < 0 {
				want = int(adventure.LastStep)
			}
			if got := adventure.HeadStart(logic.Difficulty(d), level); int(got) != want {
				t.Errorf("level %d on %s leads to step %d, want %d", level, logic.DifficultyNames[d], got, want)
			}
		}
	}
}

// checkPlayable checks that a set-up can be played, and that its replay opens with the same rules.
func checkPlayable(t *testing.T, what string, setup match.Setup) {
	t.Helper()
	if err := setup.Check(); err != nil {
		t.Fatalf("%s: %v", what, err)
	}
	header, err := replay.EncodeSetup(&setup)
	if err != nil {
		t.Fatalf("%s: %v", what, err)
	}
	decoded, err := replay.DecodeSetup(header)
	if err != nil {
		t.Fatalf("%s: its replay does not open: %v", what, err)
	}
	if decoded.Bare() != setup.Bare() {
		t.Fatalf("%s: its replay has other rules", what)
	}
}

func TestEveryMeetingCanBePlayedAndReplayedUnderEveryPreset(t *testing.T) {
	for _, game := range match.Games(match.Versus) {
		for i, preset := range game.Info().Presets {
			rules, _ := match.Preset(game, preset)
			if rules.Traits().SoloOnly {
				continue
			}
			for heroes := 1; heroes <= 2; heroes++ {
				meeting := adventure.Meeting{Game: game, Difficulty: logic.Difficulty((i + heroes) % 3)}
				for step := range adventure.Step(adventure.Length) {
					meeting.Step = step
					checkPlayable(t, fmt.Sprint(preset, meeting, heroes), meeting.Setup(companyOf(rules, heroes)))
				}
				checkPlayable(t, fmt.Sprint("the fight of ", preset, meeting, heroes), meeting.Fight(companyOf(rules, heroes)))
			}
		}
	}
}

func TestAMateIsMatchedByADoubleAndNobodyIsOutnumberedButByHibana(t *testing.T) {
	for step := range adventure.Step(adventure.Length) {
		meeting := adventure.Meeting{Step: step}
		rules := match.Puyo.DefaultRules(match.Versus)
		alone := meeting.Setup(companyOf(rules, 1))
		together := meeting.Setup(companyOf(rules, 2))

		wantBoards := 2
		if step.Rival() == logic.Hibana {
			wantBoards = 3
		}
		if alone.Boards() != wantBoards || alone.Mates(0).Count() != 1 || alone.Mates(1).Count() != wantBoards-1 {
			t.Errorf("step %d alone: %d boards, and the rival has the mates %v", step, alone.Boards(), alone.Mates(1))
		}
		if together.People() != 2 || together.Mates(0) != 0b0011 || together.Mates(2) != 0b1100 {
			t.Errorf("step %d with a mate: the teams are %v and %v", step, together.Mates(0), together.Mates(2))
		}
	}
}

func TestEveryTwistChangesTheMatch(t *testing.T) {
	for _, game := range match.Games(match.Versus) {
		bare := func(step adventure.Step) match.Setup {
			setup := adventure.Meeting{Step: step, Game: game, Difficulty: logic.Normal}.Setup(usualCompany(game))
			for seat := range setup.Seats {
				setup.Seats[seat].Who = match.Idle
			}
			return setup.Bare()
		}
		// The last meeting's twist is the fight that follows its duel.
		for step := adventure.Step(1); step < adventure.LastStep; step++ {
			for earlier := range step {
				if bare(step) == bare(earlier) {
					t.Errorf("in %s, step %d is played as step %d is", game, step, earlier)
				}
			}
		}
	}
}

func TestInTheExamSmallAttacksSendNothing(t *testing.T) {
	for d := range logic.Hard + 1 {
		exam := adventure.Meeting{Step: 6, Game: match.Tetro, Difficulty: d}
		setup := exam.Setup(usualCompany(match.Tetro))

		sentByChain := func(links int32) int32 {
			return setup.Seats[1].Rules.Puyo.Garbage(puyo.Chain{Links: links, Cleared: 8 * links, Score: 10_000})
		}
		if links := exam.ExamLinks(); sentByChain(links-1) != 0 || sentByChain(links) == 0 {
			t.Errorf("a chain of %d sends %d, and one of %d sends %d", links-1, sentByChain(links-1), links, sentByChain(links))
		}

		sentByLines := func(lines int32) int32 {
			return setup.Seats[0].Rules.Tetro.Scoring.Judge(tetro.Clear{Lines: lines}, &tetro.Streak{Clears: 5}, 1).Attack
		}
		if lines := exam.ExamLines(); sentByLines(lines-1) != 0 || sentByLines(lines) == 0 {
			t.Errorf("%d lines send %d, and %d send %d", lines-1, sentByLines(lines-1), lines, sentByLines(lines))
		}
	}
}
