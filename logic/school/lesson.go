// Package school has the lessons that the character Fuku teaches, and runs a lesson or a puzzle as it is played.
//
// Start reading at Lesson, and see courses.go for the lessons themselves. Class plays one: it judges each
// move, gives hints and takes moves back, with the help of a tutor for the lesson's game.
package school

import (
	"slices"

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

	Incoming int32  // garbage that waits at the start; except in Fever, it falls only after the last piece
	Seconds  int32  // the time that the pupil has for all the pieces, or 0 for no limit
	Keep     int32  // the links of a chain that must still be ready when the puzzle's goal has been met
	Rival    *Rival // the board to be read, or nil

	answer   []puyo.Move // the teacher's own move for each of the puzzle's steps; without it he asks the solver
	building bool        // the puzzle is too long for the solver, and a builder searches it

	notes   []note
	ifEarly *text.Phrase // replaces the usual words on a pop that came too soon; may be nil
	ifStuck *text.Phrase // replaces the usual words on a move after which the goal cannot be met; may be nil
}

// A note is what the teacher says in place of a lesson's idea, from one of its pieces on.
type note struct {
	piece int // counted from 1
	words *text.Phrase
}

// scoring is that of the tsu rules, under which every lesson with pairs is played.
var scoring = puyo.TsuScoring()

// noteAt returns the words of the latest note that a piece has reached, or nil.
func (l *Lesson) noteAt(piece int) (words *text.Phrase) {
	for _, note := range l.notes {
		if note.piece <= piece {
			words = note.words
		}
	}
	return words
}

// keepsChain reports whether one puyo would still fire the chain that the lesson wants kept.
func (l *Lesson) keepsChain(field *puyo.Field) bool {
	held, _ := field.Potential(&scoring, 1)
	return held.Links >= l.Keep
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

// Words lists all that the teacher may say in this lesson and in no other.
func (l *Lesson) Words() []*text.Phrase {
	words := []*text.Phrase{l.Idea, l.Hint, l.Praise, l.ifEarly, l.ifStuck}
	for _, note := range l.notes {
		words = append(words, note.words)
	}
	return slices.DeleteFunc(words, func(phrase *text.Phrase) bool { return phrase == nil })
}
