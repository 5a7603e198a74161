// Package school has the lessons that the character Fuku teaches, and runs a lesson or a puzzle as it is played.
//
// Start reading at Lesson, and see courses.go for the lessons themselves. Class plays one: it judges each
// move, gives hints and takes moves back, with the help of a tutor for the lesson's game.
package school

import (
	"strings"

	"rensa/logic/puyo"
	"rensa/logic/puzzle"
	"rensa/logic/text"
)

// Lesson is a task, with what Fuku, the teacher, says about it. A plain puzzle is a Lesson that has no words.
type Lesson struct {
	ID string // names the lesson in a person's saved progress, so it never changes

	Title  *text.Phrase
	Idea   *text.Phrase // said at the start
	Hint   *text.Phrase // said when the player first asks for a hint
	Praise *text.Phrase // said at the end

	// A lesson has one of these three tasks.
	Puzzle *puzzle.Puzzle // for Rensa with pairs
	Stack  *Stack         // for Blocks
	Fever  *FeverTask

	Incoming int32 // garbage that waits at the start; in a puzzle, it falls only after the last pair
}

// Guided reports whether Fuku, the teacher, has words for the lesson. In such a lesson he also stops a move after which
// it cannot be solved.
func (l *Lesson) Guided() bool { return l.Idea != nil }

// Timed reports whether the lesson is a whole fever against the timer, with the pieces that the board deals.
func (l *Lesson) Timed() bool { return l.Fever != nil && l.Fever.Aim == FireSeeds }

// Picture is the field at the start, as rows of letters. Ghosts, which are the cells that the player
// is asked to fill, are in lower case.
func (l *Lesson) Picture() []string {
	switch {
	case l.Stack != nil:
		return l.Stack.picture()
	case l.Fever != nil:
		return l.Fever.Start.Field.Rows()
	}
	return l.Puzzle.Field.Ghosted(&l.Puzzle.Form)
}

// newLesson makes a lesson that has its words, and as yet no task.
func newLesson(id string) Lesson {
	prefix := "lesson." + id
	return Lesson{
		ID:     id,
		Title:  text.New(prefix + ".title"),
		Idea:   text.New(prefix + ".idea"),
		Hint:   text.New(prefix + ".hint"),
		Praise: text.New(prefix + ".praise"),
	}
}

// puyoLesson makes a lesson from the rows of a field, top first, with its ghosts in lower case. Each of
// the steps is a pair such as RG, or a fall of garbage such as O2 for two rows.
func puyoLesson(id, picture, steps string, goal puzzle.Goal) Lesson {
	lesson := newLesson(id)
	lesson.Puzzle = &puzzle.Puzzle{Field: fieldOf(picture, "RGBYPO"), Form: fieldOf(picture, "rgbyp"), Goal: goal}
	for word := range strings.FieldsSeq(steps) {
		lesson.Puzzle.Steps = append(lesson.Puzzle.Steps, parseStep(word))
	}
	return lesson
}

// offsetLesson makes a puyo lesson in which garbage waits, and all of it must be cancelled.
func offsetLesson(id, picture, steps string, garbage int32) Lesson {
	lesson := puyoLesson(id, picture, steps, puzzle.Goal{Kind: puzzle.Attack, N: garbage, AtLeast: true})
	lesson.Incoming = garbage
	return lesson
}

// tetroLesson makes a lesson from a picture and pieces as newStack reads them.
func tetroLesson(id, picture, pieces string, aim Aim) Lesson {
	lesson := newLesson(id)
	lesson.Stack = newStack(picture, pieces, aim)
	return lesson
}

// chain is the goal of making a chain of at least so many links.
func chain(links int32) puzzle.Goal { return puzzle.Goal{Kind: puzzle.Links, N: links, AtLeast: true} }

// fieldOf reads only those cells of a picture that have one of the given letters.
func fieldOf(picture, letters string) puyo.Field {
	kept := strings.Map(func(r rune) rune {
		if r == ' ' || strings.ContainsRune(letters, r) {
			return r
		}
		return '.'
	}, picture)
	field, _ := puyo.ParseRows(strings.Fields(kept)...) // a test plays every lesson, and would find a bad picture
	return field
}

func parseStep(word string) puyo.Step {
	if word[0] == 'O' {
		rows := word[1] - '0'
		return puyo.Step{Garbage: [puyo.Width]uint8{rows, rows, rows, rows, rows, rows}}
	}
	return puyo.Step{Pair: puyo.Colours{puyo.CellOf(rune(word[0])), puyo.CellOf(rune(word[1]))}}
}
