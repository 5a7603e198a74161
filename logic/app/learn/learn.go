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

// New returns the screens for whoever has the first seat. The function opens the options.
func New(seats *seating.Seats, shelf *editor.Shelf, options func()) *Screens {
	return &Screens{sh: seats.Shell, seats: seats, shelf: shelf, options: options}
}

// OpenSchool lists the lessons.
func (l *Screens) OpenSchool() { l.newList().openSchool(l.sh) }

// OpenFirstLesson begins the first lesson, over the list of them.
func (l *Screens) OpenFirstLesson() {
	list := l.newList()
	list.openSchool(l.sh)
	l.teach(list.series, 0, 0, list.pointAt)
}

// OpenPuzzles lists the puzzles, with that of the given date.
func (l *Screens) OpenPuzzles(today string) { l.newList().openPuzzles(l.sh, today, l.MakePuzzle) }

// MakePuzzle edits a puzzle in place, or with nil the one that was last edited.
func (l *Screens) MakePuzzle(draft *puzzle.Puzzle) {
	if draft == nil {
		draft = new(l.shelf.LastDraft())
	}
	k := &puzzleMaker{seats: l.seats, draft: draft, shelf: l.shelf, play: l.tryPuzzle}
	k.open(l.sh)
}

// FindLesson picks the first of the named lessons that has no star yet, or else the first.
func (l *Screens) FindLesson(ids []string) (title func() string, open func(), found bool) {
	list := l.newList()
	list.listSchool(l.sh)
	row, at, found := list.firstUnpassed(ids)
	if !found {
		return nil, nil, false
	}
	lesson := list.series[row][at]
	return lesson.title, func() { l.teach([][]exercise{{lesson}}, 0, 0, nil) }, true
}

func (l *Screens) tryPuzzle(p *puzzle.Puzzle) {
	own := exercise{Lesson: &school.Lesson{Puzzle: p}, title: func() string { return l.sh.Say(text.OwnPuzzle) }}
	l.teach([][]exercise{{own}}, 0, 0, nil)
}

func (l *Screens) newList() *exerciseList { return &exerciseList{seats: l.seats, teach: l.teach} }

func (l *Screens) teach(series [][]exercise, row, at int, left func(row, at int)) {
	t := &classScene{Boards: play.NewBoards(l.seats, match.Setup{}), series: series, row: row, at: at, options: l.options, left: left}
	t.open()
}
