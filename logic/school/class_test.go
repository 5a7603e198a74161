package school

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/puzzle"
	"rensa/logic/text"
)

const left, right, clockwise = logic.Left, logic.Right, logic.Clockwise

// goAstray drops pieces at random until that is judged wrong.
func (p *pupil) goAstray() {
	p.tb.Helper()
	random := logic.NewRand(1, logic.PlayerStream)
	for tries := 0; p.Verdict != Slipped; tries++ {
		if p.Verdict == Passed {
			p.Restart()
			p.await()
		}
		if tries > 200 {
			p.tb.Fatal("no answer is wrong")
		}
		p.drop(slices.Concat(slices.Repeat([]logic.Buttons{clockwise}, random.Intn(4)), slices.Repeat([]logic.Buttons{left << random.Intn(2)}, random.Intn(4)))...)
	}
}

func TestEveryLessonIsFailedAndThenPassedThroughTheButtons(t *testing.T) {
	ids, games := map[string]bool{}, map[match.Game]int{}
	for _, lesson := range everyLesson() {
		t.Run(lesson.ID, func(t *testing.T) {
			p := enrol(t, lesson)
			p.want(Working, lesson.Idea.In(text.English))
			p.goAstray()
			if p.Says.Phrase == text.SlipGoal || p.Says.In(text.Japanese) == "" {
				t.Errorf("the reason is only %q", p.Says.In(text.English))
			}
			p.Retry()
			p.await()
			for p.Verdict == Working {
				p.follow()
			}
			p.want(Passed, lesson.Praise.In(text.English))
			if lesson.Puzzle != nil && lesson.Incoming > 0 && p.Round.Ledger(0).Cancelled != int64(lesson.Incoming) {
				t.Errorf("the garbage came to %+v", p.Round.Ledger(0))
			}
		})
		ids[lesson.ID] = true
		games[lesson.Rules().Game]++
	}
	if len(ids) != len(everyLesson()) || games[match.Puyo] < 40 || games[match.Tetro] < 10 {
		t.Errorf("%d different names for %v", len(ids), games)
	}
}

func TestALessonNeedsAllItsPairs(t *testing.T) {
	for _, lesson := range everyLesson() {
		pointIsNotToWait := lesson.ID == "now" || lesson.ID == "strike"
		if lesson.Puzzle == nil || len(lesson.Puzzle.Steps) == 1 || pointIsNotToWait || lesson.building {
			continue
		}
		shorter := *lesson.Puzzle
		shorter.Steps = shorter.Steps[:len(shorter.Steps)-1]
		if solver := puzzle.NewSolver(&shorter, shorter.Start()); solver.Next(math.MaxInt32) != puzzle.Exhausted {
			t.Errorf("%s is solved by %s", lesson.ID, shorter.URL(solver.Solution()))
		}
	}
}

func TestEveryPuzzleIsFailedAndThenSolvedThroughTheButtons(t *testing.T) {
	for number, set := range puzzle.Batches() {
		t.Run(fmt.Sprint("set ", number+1), func(t *testing.T) {
			t.Parallel()
			for _, entry := range set {
				p := enrol(t, &Lesson{Puzzle: entry.Puzzle})
				p.goAstray()
				p.Retry()
				p.await()
				solver := puzzle.NewSolver(entry.Puzzle, entry.Start())
				solver.Next(math.MaxInt64)
				for i, move := range solver.Solution() {
					field, pair := p.Round.Board[0].(*puyo.Board).Visible().Field, move.Pair(entry.Steps[i].Pair)
					p.dropOn(marksOf(pair, &field))
				}
				p.want(Passed, "Well thought out")
			}
		})
	}
}

func TestAWrongMoveGetsItsOwnReason(t *testing.T) {
	for _, c := range []struct {
		id, reason string
		presses    []logic.Buttons
	}{
		{"move", "Nothing popped", []logic.Buttons{right}},
		{"turn", "left 2 behind", nil},
		{"trigger", "nothing fell into place", []logic.Buttons{right, right}},
		{"key", "too soon", nil},
		{"key", "cannot finish it", []logic.Buttons{right, right, right}},
		{"stairs", "wants another colour", nil},
		{"gtr-base", "leaves a ghost", []logic.Buttons{right}},
		{"enough", "cancelled 1 of the 14", []logic.Buttons{right}},
		{"flat", "under a roof", nil},
		{"combo", "ends a combo", nil},
		{"t-spin", "no T-spin", nil},
		{"line", "0 of 1 line.", nil},
	} {
		p := enrol(t, Find(c.id))
		p.drop(c.presses...)
		p.want(Slipped, c.reason)
	}
}

func TestHintsComeInStepsAndCostStars(t *testing.T) {
	p := enrol(t, Find("key"))
	for step, words := range []string{"on top of the reds", "where the light is", "like this"} {
		p.AskHint(nil)
		p.want(Working, words)
		if p.Stars != [...]uint8{2, 1, 1}[step] {
			t.Errorf("%d stars after hint %d", p.Stars, step+1)
		}
	}
	p.follow()
	if p.Help != NoHelp || p.Marks != nil {
		t.Error("the hint outlasts its pair")
	}
	p.drop(left, left)
	p.Restart()
	p.await()
	p.drop(left)
	p.drop(left, left)
	p.want(Passed, "yourself")
	if p.Stars != MostStars {
		t.Errorf("a clean pass after one with help earns %d stars", p.Stars)
	}
}

func TestAPuzzleLetsAWrongMoveStandUntilAHintIsAsked(t *testing.T) {
	p := enrol(t, &Lesson{Puzzle: Find("key").Puzzle})
	p.AskHint(nil)
	p.want(Working, "Red pops first, on move 2")
	p.drop(right, right, right)
	p.want(Working, "Take your time")
	p.AskHint(nil)
	p.awaitHint()
	p.want(Working, "I have taken that move back. This one goes where the light is")
	if p.Undo() || p.Dealt() != 1 {
		t.Errorf("the hint led to pair %d", p.Dealt())
	}
}

func TestAChainThatFallsShortIsCounted(t *testing.T) {
	p := enrol(t, &Lesson{Puzzle: Find("three").Puzzle})
	p.drop(left)
	p.drop(left, left)
	p.want(Slipped, "That was a 2-chain, and we are after 3")
}

func TestAHoldOrADropBeforeThePieceAppearsLeavesEveryLessonItsStart(t *testing.T) {
	for _, lesson := range everyLesson() {
		for _, button := range []logic.Buttons{logic.Hold, logic.HardDrop} {
			setup := match.Setup{Mode: match.Training, Seats: [logic.MaxSeats]match.Seat{{Rules: lesson.Rules()}}}
			masher := &pupil{tb: t}
			masher.Class = Begin(lesson, match.Runner{Round: match.NewRound(&setup, 1), Players: [logic.MaxSeats]logic.Player{masher}})
			for masher.Verdict == Working && !masher.inAir() && masher.Round.Status[0].Pieces == 0 && masher.Round.Tick < 600 {
				masher.tick(logic.Tap(button))
			}
			if !masher.inAir() || len(masher.history) != 1 || masher.Round.Status[0].Pieces != 0 {
				t.Errorf("%s has no first moment after presses of %v", lesson.ID, button)
			}
		}
	}
}
