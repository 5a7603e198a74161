// Package learn is the screens of the school and the puzzles, with the puzzle maker. Start with Screens.
package learn

import (
	"rensa/logic/app/editor"
	"rensa/logic/app/play"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/match"
	"rensa/logic/puzzle"
	"rensa/logic/school"
	"rensa/logic/text"
)

// Screens opens the school, the puzzles and the puzzle maker.
type Screens struct {
	sh      *shell.Shell
	seats   *seating.Seats
	shelf   *editor.Shelf
	options func()
}

// New returns the screens for whoever has the first seat. Their pause menu calls options.
func New(seats *seating.Seats, shelf *editor.Shelf, options func()) *Screens {
	return &Screens{sh: seats.Shell, seats: seats, shelf: shelf, options: options}
}

// OpenSchool lists the lessons.
func (s *Screens) OpenSchool() { s.newList().openSchool(s.sh) }

// OpenFirstLesson begins the first lesson, over the list of them.
func (s *Screens) OpenFirstLesson() {
	list := s.newList()
	list.openSchool(s.sh)
	s.teach(list.series, 0, 0, list.pointAt)
}

// OpenPuzzles lists the puzzles, and offers the daily puzzle of the given date.
func (s *Screens) OpenPuzzles(today string) { s.newList().openPuzzles(s.sh, today, s.MakePuzzle) }

// MakePuzzle opens the puzzle maker on a puzzle, which takes the place of the one that was last edited. Given nil, it
// opens that last one.
func (s *Screens) MakePuzzle(draft *puzzle.Puzzle) {
	if draft == nil {
		s.openMaker(new(s.shelf.LastDraft()))
		return
	}
	s.shelf.AskToReplaceDraft(s.sh, draft, func() { s.openMaker(draft) })
}

func (s *Screens) openMaker(draft *puzzle.Puzzle) {
	maker := &puzzleMaker{seats: s.seats, draft: draft, shelf: s.shelf, play: s.tryPuzzle}
	maker.open(s.sh)
}

// FindLesson picks the first of the named lessons that has no star yet, or else the first.
func (s *Screens) FindLesson(ids []string) (title func() string, open func(), found bool) {
	list := s.newList()
	list.listSchool(s.sh)
	row, at, found := list.firstUnpassed(ids)
	if !found {
		return nil, nil, false
	}
	lesson := list.series[row][at]
	return lesson.title, func() { s.teach([][]exercise{{lesson}}, 0, 0, nil) }, true
}

// tryPuzzle plays the puzzle that is being made.
func (s *Screens) tryPuzzle(p *puzzle.Puzzle) {
	own := exercise{Lesson: &school.Lesson{Puzzle: p}, title: func() string { return s.sh.Say(text.OwnPuzzle) }}
	s.teach([][]exercise{{own}}, 0, 0, nil)
}

func (s *Screens) newList() *exerciseList { return &exerciseList{seats: s.seats, teach: s.teach} }

// teach plays exercises from series[row][at] to the end of that row.
func (s *Screens) teach(series [][]exercise, row, at int, onLeave func(row, at int)) {
	scene := &classScene{
		Boards:  play.NewBoards(s.seats, match.Setup{}),
		series:  series,
		row:     row,
		at:      at,
		options: s.options,
		onLeave: onLeave,
	}
	scene.open()
}
