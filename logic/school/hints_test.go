package school

import (
	"flag"
	"fmt"
	"testing"

	"rensa/logic"
	"rensa/logic/puzzle"
	"rensa/logic/text"
)

var mistakenTries = flag.Int("mistaken-tries", 4, "at each lesson, with random mistakes between the hints")

// blunder presses buttons at random. Mostly it drops the piece, and sometimes it does not wait to see what comes of that.
func (p *pupil) blunder(random *logic.Rand) {
	buttons := [...]logic.Buttons{left, left, right, right, clockwise, logic.Anticlockwise, logic.Hold, logic.Down}
	for range random.Intn(6) {
		p.press(buttons[random.Intn(len(buttons))])
	}
	switch random.Intn(5) {
	case 0:
	case 1:
		p.press(logic.HardDrop)
	default:
		p.drop()
	}
}

// followAfterMistake asks for a hint whatever has just happened, and plays the piece where the hints show it.
func (p *pupil) followAfterMistake() {
	p.tb.Helper()
	if !p.AskHint(nil) && p.Help != Ghost {
		p.tb.Fatalf("a hint is refused while Fuku says %q", p.Says.In(text.English))
	}
	p.await()
	if p.Verdict != Passed {
		p.awaitHint()
		p.follow()
	}
}

// blunderAndRecover mixes mistakes with hints for some moves. After that, the hints alone must pass without a slip.
func (p *pupil) blunderAndRecover(seed uint64) {
	p.tb.Helper()
	random := logic.NewRand(seed, logic.PlayerStream)
	for moves := 1 + random.Intn(max(2*p.pieceCount(), 6)); moves > 0 && p.Verdict != Passed; moves-- {
		if p.Verdict == Working && p.inAir() && random.Intn(2) == 0 {
			p.blunder(&random)
		} else {
			p.followAfterMistake()
		}
	}

	for moves := 0; p.Verdict != Passed; moves++ {
		p.followAfterMistake()
		if p.Verdict == Slipped || moves > 100 {
			p.tb.Fatalf("after %d hints Fuku says %q", moves+1, p.Says.In(text.English))
		}
	}
}

func TestHintsLeadToAPassAfterAnyMistakes(t *testing.T) {
	lessons := everyLesson()
	for i, set := range puzzle.Batches()[:9] {
		lessons = append(lessons, &Lesson{ID: fmt.Sprint("puzzle-", i), Puzzle: set[i].Puzzle})
	}
	for i, lesson := range lessons {
		for try := range *mistakenTries {
			t.Run(fmt.Sprint(lesson.ID, " ", try), func(t *testing.T) {
				enrol(t, lesson).blunderAndRecover(uint64(1000*try + i))
			})
		}
	}
}

func TestAPupilWhoIsAlwaysTooSlowIsTakenFurtherBackEachTime(t *testing.T) {
	p := enrol(t, Find("fever-whole"))
	p.follow()
	for _, want := range []int{2, 1} {
		p.dawdle(2 * timedSeconds)
		p.AskHint(nil)
		p.awaitHint()
		if p.Dealt() != want {
			t.Fatalf("the hint goes back to piece %d, want %d", p.Dealt(), want)
		}
	}
}

func TestAHintTakesBackNoMoreThanItMust(t *testing.T) {
	// The first piece is off the teacher's answer, but does no harm. The second covers the well.
	p := enrol(t, Find("keep-well"))
	p.drop(left, left, left)
	p.want(Working, "")
	p.AskHint(nil)
	p.awaitHint()
	p.want(Working, "I have taken that move back")

	p = enrol(t, Find("blocks-pace"))
	p.drop(left, left, left)
	p.drop(right, right, right, right)
	p.AskHint(nil)
	p.awaitHint()
	if p.Says.TakenBack != 0 || p.Dealt() != 3 {
		t.Errorf("a sound stack of the pupil's own is taken back to piece %d", p.Dealt())
	}
	p.drop()
	p.drop()
	p.want(Slipped, "under a roof")

	p = enrol(t, &Lesson{Puzzle: Find("five-stairs").Puzzle})
	p.drop(right)
	p.drop(left, left)
	p.drop(right, right, right)
	p.AskHint(nil)
	p.awaitHint()
	if p.Says.TakenBack != 2 || p.Dealt() != 2 {
		t.Errorf("a puzzle with two wrong moves after a right one goes back to pair %d", p.Dealt())
	}
}

func TestAHintGoesAStepFurtherIfTheLastOneDidNotHelp(t *testing.T) {
	p := enrol(t, Find("key"))
	for _, want := range []Help{InWords, Columns, Ghost, Ghost} {
		p.drop(right, right, right)
		p.want(Slipped, "")
		p.AskHint(nil)
		p.awaitHint()
		if p.Help != want || p.Stars != starsWith[want] {
			t.Fatalf("the help is %d, with %d stars; want %d", p.Help, p.Stars, want)
		}
	}
}

func TestAHintThatIsAskedForAsThePassComesCostsNothing(t *testing.T) {
	p := enrol(t, Find("move"))
	p.press(left, logic.HardDrop)
	p.AskHint(nil)
	p.await()
	if p.Verdict != Passed || p.Stars != MostStars {
		t.Errorf("the verdict is %d, with %d stars", p.Verdict, p.Stars)
	}
}

func TestTheClockRunsFromTheSecondPieceAndStopsForAShownHint(t *testing.T) {
	for _, id := range []string{"pace", "blocks-pace"} {
		p := enrol(t, Find(id))
		seconds := int(p.Seconds)
		p.dawdle(2 * seconds)
		p.follow()
		p.AskHint(nil)
		p.AskHint(nil)
		p.dawdle(2 * seconds)
		p.follow()
		p.dawdle(seconds - 1)
		p.want(Working, "")
		p.dawdle(1)
		p.want(Slipped, "Time is up")

		p.Retry()
		if p.Dealt() != 1 || p.Clock != p.Seconds*logic.TicksPerSecond {
			t.Errorf("%s begins again at piece %d, with %d ticks", id, p.Dealt(), p.Clock)
		}
	}
}
