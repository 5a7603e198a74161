package school

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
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

// follow asks for every hint, and plays the piece where the last one shows it.
func (p *pupil) follow() {
	p.tb.Helper()
	for tries := 0; p.Help < Ghost; tries++ {
		if !p.AskHint(nil) {
			p.tick(logic.Pad{})
		}
		if tries > 1000 {
			p.tb.Fatalf("no hint came: %s", p.Says.In(text.English))
		}
	}
	p.drop(p.route(p.Marks)...)
}

// route finds presses that bring the piece over the marks, by trying them on copies of the round.
func (p *pupil) route(marks []Mark) []logic.Buttons {
	p.tb.Helper()
	type way struct {
		round   *match.Round
		presses []logic.Buttons
	}
	seen := map[string]bool{}
	for ways := []way{{round: p.Round}}; len(ways) > 0; ways = ways[1:] {
		place, landing := sight(ways[0].round.Board[0])
		if seen[place] {
			continue
		}
		seen[place] = true
		if !slices.ContainsFunc(marks, func(m Mark) bool { return !slices.Contains(landing, m) }) {
			return ways[0].presses
		}
		for _, button := range []logic.Buttons{logic.Clockwise, logic.Anticlockwise, logic.Left, logic.Right, logic.Hold, logic.Down} {
			round := ways[0].round.Clone()
			round.Step(match.Pads{logic.Tap(button)}, nil)
			for i := 0; button == logic.Down && i < 50; i++ {
				round.Step(match.Pads{{Held: logic.Down}}, nil)
			}
			if round.Status[0].Pieces == p.Round.Status[0].Pieces {
				ways = append(ways, way{round, append(slices.Clone(ways[0].presses), button)})
			}
		}
	}
	p.tb.Fatalf("no buttons lead to %v", marks)
	return nil
}

// sight names where a board's piece is, and lists the cells in which it would land.
func sight(board logic.Board) (place string, landing []Mark) {
	if blocks, ok := board.(*tetro.Board); ok {
		piece, _ := blocks.Falling()
		ghost, _ := blocks.Ghost()
		shape := blocks.Shape(ghost.Kind, ghost.State)
		for i := range int(shape.Width * shape.Height) {
			if x, y := i%int(shape.Width), i/int(shape.Width); shape.Has(x, y) {
				landing = append(landing, Mark{int(ghost.X+shape.Left) + x, int(ghost.Y+shape.Bottom) + y, uint8(ghost.Kind)})
			}
		}
		return fmt.Sprint(piece), landing
	}
	seen := board.(*puyo.Board).Visible()
	for _, spot := range seen.Control.Piece.Landing(&seen.Field).All {
		landing = append(landing, Mark{spot.X, spot.Y, uint8(spot.Colour)})
	}
	return fmt.Sprint(seen.Control.Piece), landing
}

func everyLesson() (lessons []*Lesson) {
	for _, course := range Courses {
		for i := range course.Lessons {
			lessons = append(lessons, &course.Lessons[i])
		}
	}
	return lessons
}

func lessonCalled(id string) *Lesson {
	lessons := everyLesson()
	return lessons[slices.IndexFunc(lessons, func(l *Lesson) bool { return l.ID == id })]
}

func (p *pupil) want(verdict Verdict, words string) {
	p.tb.Helper()
	if says := p.Says.In(text.English); p.Verdict != verdict || !strings.Contains(says, words) {
		p.tb.Fatalf("verdict %d, and Fuku says %q; want %d and %q", p.Verdict, says, verdict, words)
	}
}
