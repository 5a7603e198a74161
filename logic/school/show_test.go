package school

import (
	"testing"

	"rensa/logic"
	"rensa/logic/text"
)

// watchUntil lets the teacher play until his show has come to a stage. It returns the ticks in which he moved a piece.
func (p *pupil) watchUntil(stage Show) (presses []int) {
	p.tb.Helper()
	for ticks := 0; p.Show != stage; ticks++ {
		// What the pupil presses meanwhile must not reach the board.
		p.tick(logic.Tap(logic.Left))
		if p.hand.pad.Pressed != 0 {
			presses = append(presses, ticks)
		}
		if p.Verdict != Working || p.Show == NoShow && stage != NoShow || ticks > 180*logic.TicksPerSecond {
			p.tb.Fatalf("after %d ticks the show is at %d, and the verdict is %d", ticks, p.Show, p.Verdict)
		}
	}
	return presses
}

func (p *pupil) wantFreshBoard() {
	p.tb.Helper()
	p.want(Working, p.Idea.In(text.English))
	fresh := enrol(p.tb, p.Lesson)
	p.await()
	if p.Round.Status[0] != fresh.Round.Status[0] || p.Round.Tray(0) != fresh.Round.Tray(0) || p.Clock != fresh.Clock {
		p.tb.Errorf("the board is handed over as %+v, want %+v", p.Round.Status[0], fresh.Round.Status[0])
	}
	if p.Help != NoHelp || p.Marks != nil || p.Stars != 1 {
		p.tb.Errorf("the pupil goes on with help %d, marks %v and %d stars", p.Help, p.Marks, p.Stars)
	}
}

func TestFukuPlaysEveryLessonToItsPassAtAPaceThatCanBeFollowed(t *testing.T) {
	for _, lesson := range everyLesson() {
		t.Run(lesson.ID, func(t *testing.T) {
			p := enrol(t, lesson)
			p.Watch()
			presses := p.watchUntil(Shown)
			for i := 1; i < len(presses); i++ {
				if gap := presses[i] - presses[i-1]; gap < logic.TicksPerSecond/5 {
					t.Fatalf("two presses are %d ticks apart", gap)
				}
			}
			if verdict, _, _ := p.tutor.judge(nil, &p.events); verdict != Passed {
				t.Fatalf("the show ends on the verdict %d", verdict)
			}
			p.watchUntil(NoShow)
			p.wantFreshBoard()
		})
	}
}

func TestAShowCanBeBegunAfterASlipAndStoppedAtAnyMoment(t *testing.T) {
	for _, id := range []string{"three", "pace", "cancel-first", "fever-whole"} {
		for ticks := 0; ticks < 500; ticks += 37 {
			p := enrol(t, Find(id))
			p.goAstray()
			p.Watch()
			for i := 0; i < ticks && p.Show == Showing; i++ {
				p.tick(logic.Pad{})
			}
			if p.AskHint(nil) || !p.StopWatching() || p.StopWatching() {
				t.Fatalf("%s cannot be stopped once after %d ticks", id, ticks)
			}
			p.wantFreshBoard()
		}
	}
}

func TestAPuzzleIsNotShown(t *testing.T) {
	p := enrol(t, &Lesson{Puzzle: Find("key").Puzzle})
	if p.Watch() || p.Stars != MostStars {
		t.Errorf("the show is at %d, with %d stars", p.Show, p.Stars)
	}
}
