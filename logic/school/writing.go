package school

import (
	"strings"

	"rensa/logic/puyo"
	"rensa/logic/puzzle"
	"rensa/logic/text"
)

// This file has the shorthand in which the courses write their lessons down.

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
// the steps is a pair such as RG, or a fall of garbage such as O2 for two rows. Either every pair or none is followed by
// the teacher's answer, as parseMove reads it.
func puyoLesson(id, picture, steps string, goal puzzle.Goal) Lesson {
	lesson := newLesson(id)
	lesson.Puzzle = &puzzle.Puzzle{Field: fieldOf(picture, "RGBYPO"), Form: fieldOf(picture, "rgbyp"), Goal: goal}
	for word := range strings.FieldsSeq(steps) {
		lesson.Puzzle.Steps = append(lesson.Puzzle.Steps, parseStep(word))
		lesson.answer = append(lesson.answer, parseMove(word))
	}

	firstPair := strings.Fields(steps)[0]
	if len(firstPair) == stepLetters {
		lesson.answer = nil
	}
	return lesson
}

// buildingLesson makes a puyo lesson in which every move must keep a chain of so many links sound. The chain is the
// picture with its ghosts, and the first colour of the last pair fires it.
func buildingLesson(id, picture, steps string, links int32) Lesson {
	lesson := puyoLesson(id, picture, steps, chain(links))
	lesson.building = true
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

// from adds a note, which the teacher says from a piece on. Pieces are counted from 1.
func (l Lesson) from(piece int, words *text.Phrase) Lesson {
	l.notes = append(l.notes, note{piece, words})
	return l
}

// whenEarly gives the lesson its own words for a pop that came too soon.
func (l Lesson) whenEarly(words *text.Phrase) Lesson {
	l.ifEarly = words
	return l
}

// whenStuck gives the lesson its own words for a move after which the goal cannot be met.
func (l Lesson) whenStuck(words *text.Phrase) Lesson {
	l.ifStuck = words
	return l
}

// within sets the lesson against the clock.
func (l Lesson) within(seconds int32) Lesson {
	l.Seconds = seconds
	return l
}

// keeping asks that a chain of so many links is still ready at the end.
func (l Lesson) keeping(links int32) Lesson {
	l.Keep = links
	return l
}

// against shows a rival's board, from the rows of its field. A field that pops as it stands is a running chain.
func (l Lesson) against(picture string) Lesson {
	l.Rival = newRival(fieldOf(picture, "RGBYPO"))
	return l
}

// cancelLesson makes a tetro lesson in which lines of garbage wait, and all of them must be cancelled.
func cancelLesson(id, picture, pieces string, lines int32) Lesson {
	lesson := tetroLesson(id, picture, pieces, Aim{Cancel: lines})
	lesson.Incoming = lines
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

// stepLetters is the length of a step that is written without its answer.
const stepLetters = 2

// parseMove reads the answer that follows a pair, in columns from 1. RG2 stands in the second column with red below,
// RG2v stands there with green below, and RG32 lies with red in the third column and green in the second.
func parseMove(word string) puyo.Move {
	place := word[stepLetters:]
	if place == "" {
		return 0
	}

	pair := puyo.NewPair(parseStep(word).Pair)
	pair.X = int8(place[0] - '1')
	switch {
	case len(place) == 1:
		pair.Facing = puyo.FacingUp
	case place[1] == 'v':
		pair.Facing = puyo.FacingDown
	case place[1] > place[0]:
		pair.Facing = puyo.FacingRight
	default:
		pair.Facing = puyo.FacingLeft
	}
	return pair.Move()
}

func parseStep(word string) puyo.Step {
	if word[0] == 'O' {
		rows := word[1] - '0'
		return puyo.Step{Garbage: [puyo.Width]uint8{rows, rows, rows, rows, rows, rows}}
	}
	return puyo.Step{Pair: puyo.Colours{puyo.CellOf(rune(word[0])), puyo.CellOf(rune(word[1]))}}
}
