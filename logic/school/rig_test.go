package school

import (
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// pupil plays a class through the buttons.
type pupil struct {
	*Class
	tb     testing.TB
	pad    logic.Pad
	events logic.Events
}

func enrol(tb testing.TB, lesson *Lesson) *pupil {
	p := &pupil{tb: tb}
	setup := match.Setup{Mode: match.Training, Seats: [logic.MaxSeats]match.Seat{{Rules: lesson.Rules()}}}
	p.Class = Begin(lesson, match.Runner{Round: match.NewRound(&setup, 1), Players: [logic.MaxSeats]logic.Player{p}})
	p.await()
	return p
}

func (p *pupil) Buttons(logic.View) logic.Pad { return p.pad }

func (p *pupil) tick(pad logic.Pad) {
	p.pad = pad
	p.events.Reset()
	p.Step(nil, &p.events)
}

func (p *pupil) press(buttons ...logic.Buttons) {
	for _, button := range buttons {
		p.tick(logic.Tap(button))
		for i := 0; button == logic.Down && i < 50; i++ {
			p.tick(logic.Pad{Held: logic.Down})
		}
	}
}

// await waits for a verdict, or for a piece that can be dropped.
func (p *pupil) await() {
	p.tb.Helper()
	for ticks := 0; p.Verdict == Working && !p.inAir(); ticks++ {
		p.tick(logic.Pad{})
		if ticks > 900 {
			p.tb.Fatal("the next piece never came")
		}
	}
	for range puyo.HardDropGuard {
		p.tick(logic.Pad{})
	}
}

func (p *pupil) drop(buttons ...logic.Buttons) {
	p.tb.Helper()
	p.press(append(buttons, logic.HardDrop)...)
	p.await()
}

// awaitHint waits until a hint that has been asked for has its marks.
func (p *pupil) awaitHint() {
	p.tb.Helper()
	for ticks := 0; p.Marks == nil; ticks++ {
		p.tick(logic.Pad{})
		if ticks > 2000 {
			p.tb.Fatalf("no hint came: %s", p.Says.In(text.English))
		}
	}
	p.await()
}

// follow asks for every hint, and plays the piece where the last one shows it.
func (p *pupil) follow() {
	p.tb.Helper()
	for p.Help < Ghost {
		if !p.AskHint(nil) {
			p.tb.Fatalf("a hint is refused: %s", p.Says.In(text.English))
		}
		p.awaitHint()
	}
	p.dropOn(p.Marks)
}

// dropOn steers the piece over some marks, and drops it.
func (p *pupil) dropOn(marks []Mark) {
	p.tb.Helper()
	for held := true; held; {
		presses, found := p.tutor.route(marks)
		if !found {
			p.tb.Fatalf("no buttons lead to %v", marks)
		}
		p.press(presses...)
		held = slices.Contains(presses, logic.Hold)
	}
	p.drop()
}

func everyLesson() (lessons []*Lesson) {
	for _, course := range Courses {
		for i := range course.Lessons {
			lessons = append(lessons, &course.Lessons[i])
		}
	}
	return lessons
}

func (p *pupil) want(verdict Verdict, words string) {
	p.tb.Helper()
	if says := p.Says.In(text.English); p.Verdict != verdict || !strings.Contains(says, words) {
		p.tb.Fatalf("verdict %d, and Fuku says %q; want %d and %q", p.Verdict, says, verdict, words)
	}
}
