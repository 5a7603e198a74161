// Package learn is the screens of the school and the puzzles, with the puzzle maker. Start with Screens.
//
// School and the puzzles are two subjects of one page, a path (path.go). A syllabus says what lies along it, and an ending
// closes each course and each set. The exercises themselves are played in a classScene.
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

// Links open the screens of other families.
type Links struct {
	Options func()
	Dojo    func()
}

// Screens opens the school, the puzzles and the puzzle maker.
type Screens struct {
	sh    *shell.Shell
	seats *seating.Seats
	shelf *editor.Shelf
	links Links
}

// New returns the screens for whoever has the first seat.
func New(seats *seating.Seats, shelf *editor.Shelf, links Links) *Screens {
	return &Screens{sh: seats.Shell, seats: seats, shelf: shelf, links: links}
}

// OpenSchool shows the path of the courses.
func (s *Screens) OpenSchool() { s.openPath(lessons{s}) }

// OpenFirstLesson begins the first lesson, over the path of the courses.
func (s *Screens) OpenFirstLesson() { s.openPath(lessons{s}).play(place{}) }

// OpenPuzzles shows the path of the sets of puzzles.
func (s *Screens) OpenPuzzles() { s.openPath(s.newPuzzles()) }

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
	try := func(p *puzzle.Puzzle) { s.teachOne(&school.Lesson{Puzzle: p}, text.OwnPuzzle) }
	maker := &puzzleMaker{seats: s.seats, draft: draft, shelf: s.shelf, play: try}
	maker.open(s.sh)
}

// FindLesson picks the one of the named lessons that has the fewest stars, and of several such the first.
func (s *Screens) FindLesson(ids []string) (title func() string, open func(), found bool) {
	if len(ids) == 0 {
		return nil, nil, false
	}
	courses := lessons{s}.syllabus()
	at, found := courses.findExercise(school.Weakest(ids, s.seats.Roster.Stars()))
	if !found {
		return nil, nil, false
	}
	lesson := *courses.exercise(at)
	return lesson.title, func() { s.newClass([]exercise{lesson}, 0).open() }, true
}

// teachOne plays an exercise that belongs to no course or set. The words fill the placeholders of its title.
func (s *Screens) teachOne(lesson *school.Lesson, title *text.Phrase, words ...string) {
	only := exercise{Lesson: lesson, title: func() string { return s.sh.Say(title, words...) }}
	s.newClass([]exercise{only}, 0).open()
}

// newClass returns the scene that plays some exercises, from one of them to the last.
func (s *Screens) newClass(exercises []exercise, at int) *classScene {
	return &classScene{
		Boards:  play.NewBoards(s.seats, match.Setup{}),
		series:  exercises,
		at:      at,
		options: s.links.Options,
	}
}
