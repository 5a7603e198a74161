package learn

import (
	"cmp"
	"slices"
	"strings"

	"rensa/logic"
	"rensa/logic/app/editor"
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/app/widgets"
	"rensa/logic/menu"
	"rensa/logic/people"
	"rensa/logic/puyo"
	"rensa/logic/puzzle"
	"rensa/logic/school"
	"rensa/logic/text"
)

// exerciseList lists lessons or puzzles as rows of numbered badges, beside a picture of the one under the cursor.
type exerciseList struct {
	*shell.MenuScene
	seats    *seating.Seats
	teach    func(series [][]exercise, row, at int, onLeave func(row, at int))
	addPills func(*shell.MenuScene) // adds the list's own buttons to the bottom row

	series      [][]exercise // a row for each course of lessons or set of puzzles
	rowNames    []func() string
	hasBelts    bool // the rows are courses, each of which earns a belt
	rowsPerPage int
	page        int
	badgeWidth  int32
	rowHeight   int32
}

// The list stands on the left of the page, and the picture of one exercise on the right.
var (
	listBox    = menu.Box{X: 30, Y: 30, W: 818, H: 536}
	previewBox = menu.Box{X: 870, Y: 30, W: 380, H: 536}
)

// These are the measures of the rows of numbered badges, one for each exercise.
const (
	firstRowTop = 78
	rowsHeight  = 484 // of all the rows of a page
	rowRight    = 840
	beltWidth   = 60 // of the belt before the name of a course
)

func (s *exerciseList) addRow(row []exercise, name func() string) {
	s.series = append(s.series, row)
	s.rowNames = append(s.rowNames, name)
}

// listSchool adds a row for each course. Lessons are numbered through the whole school.
func (s *exerciseList) listSchool(sh *shell.Shell) {
	number := 0
	for _, course := range school.Courses {
		var row []exercise
		for i := range course.Lessons {
			number++
			lesson := &course.Lessons[i]
			label := text.Number(number)
			title := func() string { return sh.Say(text.LessonTitle, label, sh.Say(lesson.Title)) }
			row = append(row, exercise{Lesson: lesson, title: title})
		}
		s.addRow(row, func() string { return sh.Say(course.Title) })
	}
}

// listPuzzles adds a row for each set of built-in puzzles.
func (s *exerciseList) listPuzzles(sh *shell.Shell) {
	for i, set := range puzzle.Batches() {
		var row []exercise
		for j, entry := range set {
			row = append(row, exercise{
				Lesson: &school.Lesson{ID: entry.Code, Puzzle: entry.Puzzle},
				rating: entry.Rating,
				title:  func() string { return sh.Say(text.PuzzleTitle, text.Number(i+1), text.Number(j+1)) },
			})
		}
		s.addRow(row, func() string { return sh.Say(text.PuzzleSet, text.Number(i+1)) })
	}
}

// firstUnpassed finds the first of the named lessons that has no star yet, or else the first.
func (s *exerciseList) firstUnpassed(ids []string) (row, at int, found bool) {
	if len(ids) == 0 {
		return 0, 0, false
	}

	unpassed := slices.IndexFunc(ids, func(id string) bool { return s.seats.Roster.Stars()[id] == 0 })
	id := ids[max(unpassed, 0)]
	for row, exercises := range s.series {
		if at := slices.IndexFunc(exercises, func(e exercise) bool { return e.ID == id }); at >= 0 {
			return row, at, true
		}
	}
	return 0, 0, false
}

func (s *exerciseList) openSchool(sh *shell.Shell) {
	s.listSchool(sh)
	s.rowsPerPage = len(s.series)
	s.hasBelts = true
	s.badgeWidth = 70
	s.rowHeight = rowsHeight / int32(len(s.series))
	s.addPills = func(*shell.MenuScene) {}
	s.open(sh, text.School)
}

func (s *exerciseList) openPuzzles(sh *shell.Shell, today string, makePuzzle func(*puzzle.Puzzle)) {
	s.listPuzzles(sh)
	s.rowsPerPage = 9
	s.badgeWidth = 56
	s.rowHeight = 48
	s.addPills = func(m *shell.MenuScene) {
		s.addDaily(m, today)
		m.Button(text.PastePuzzle, s.teachPasted)
		m.Button(text.MakePuzzle, func() { makePuzzle(nil) })
	}
	s.open(sh, text.Puzzles)
}

// addDaily adds the button for the day's puzzle, whose note says whether it has been solved.
func (s *exerciseList) addDaily(m *shell.MenuScene, today string) {
	id := people.Daily(today)
	daily := m.Button(text.Daily, func() {
		s.teachOne(&school.Lesson{ID: id, Puzzle: puzzle.Daily(today).Puzzle}, text.DailyTitle, today)
	})
	solved := min(s.seats.Roster.Stars()[id], 1)
	daily.Note = m.Shell.Say(text.DailyNotes[solved])
}

func (s *exerciseList) teachPasted() {
	if pasted, found := editor.PastedPuzzle(s.seats); found {
		s.teachOne(&school.Lesson{Puzzle: pasted}, text.OthersPuzzle)
	}
}

// teachOne plays an exercise that belongs to no course or set. The words fill the placeholders of its title.
func (s *exerciseList) teachOne(lesson *school.Lesson, title *text.Phrase, words ...string) {
	only := exercise{Lesson: lesson, title: func() string { return s.Shell.Say(title, words...) }}
	s.teach([][]exercise{{only}}, 0, 0, nil)
}

func (s *exerciseList) open(sh *shell.Shell, title *text.Phrase) {
	s.MenuScene = sh.NewMenu(title, s.fillPage)
	s.pointAtNew()
	sh.Push(s.MenuScene)
}

// pointAtNew puts the cursor on the first exercise that has not been passed.
func (s *exerciseList) pointAtNew() {
	stars := s.seats.Roster.Stars()
	for row, exercises := range s.series {
		if at := slices.IndexFunc(exercises, func(e exercise) bool { return stars[e.ID] == 0 }); at >= 0 {
			s.pointAt(row, at)
			return
		}
	}
}

// pointAt turns to an exercise's page, and puts the cursor on its badge.
func (s *exerciseList) pointAt(row, at int) {
	s.page = row / s.rowsPerPage
	s.Cursor = at
	for _, exercises := range s.series[s.page*s.rowsPerPage : row] {
		s.Cursor += len(exercises)
	}
}

func (s *exerciseList) fillPage(m *shell.MenuScene) {
	m.Shape = menu.Sheet
	m.Stage = logic.Classroom
	if s.hasBelts {
		m.Content = s.describeRewards()
	}

	// Fuku, the teacher, stands in for the picture while the cursor is on no exercise.
	preview := menu.Panel{Box: previewBox, Card: &menu.Card{Character: logic.Fuku, Title: m.Title}}
	if selected := s.addBadges(m); selected != nil {
		preview = s.preview(selected)
	}
	m.Panels = append(m.Panels, menu.Panel{Box: listBox, Title: s.starCount()}, preview)

	if pages := (len(s.series) + s.rowsPerPage - 1) / s.rowsPerPage; pages > 1 {
		pager := m.Pager(text.Page, s.page, pages, func(to int) { s.page = to })
		pager.Place(menu.Line, 240, firstRowTop+s.rowHeight*int32(s.rowsPerPage)+2, 400, shell.LineHeight)
	}

	first := len(m.Items)
	s.addPills(m)
	widgets.AddPupilButton(m, s.seats, s.pointAtNew)
	m.BackButton()
	m.PillRow(len(m.Items)-first, 226)
}

// addBadges adds the rows of the present page. It returns the exercise under the cursor, or nil.
func (s *exerciseList) addBadges(m *shell.MenuScene) (selected *exercise) {
	stars := s.seats.Roster.Stars()
	left := rowRight - s.badgeWidth*int32(len(s.series[0]))
	number := 0 // counts the exercises of all pages
	for row, exercises := range s.series {
		if row/s.rowsPerPage != s.page {
			number += len(exercises)
			continue
		}

		y := firstRowTop + s.rowHeight*int32(row%s.rowsPerPage)
		nameBox := menu.Box{X: 50, Y: y, W: left - 54, H: s.rowHeight}
		if s.hasBelts {
			nameBox.X += beltWidth - 8
			nameBox.W -= beltWidth - 8
		}
		m.Captions = append(m.Captions, menu.Caption{Box: nameBox, Words: s.rowNames[row]()})

		for at, e := range exercises {
			number++
			if len(m.Items) == m.Cursor {
				selected = &exercises[at]
			}
			badge := m.Add(menu.Item{
				Label:   text.Number(at + 1),
				Picture: int32(stars[e.ID]),
				Choose:  func() { s.teach(s.series, row, at, s.pointAt) },
			})
			badge.Place(menu.Badge, left+s.badgeWidth*int32(at), y, s.badgeWidth, s.rowHeight)
			if e.Guided() {
				badge.Label = text.Number(number)
				badge.Note = s.beltNote(row)
			}
		}
	}
	return selected
}

// starCount says how many of the list's stars the player has earned.
func (s *exerciseList) starCount() string {
	stars := s.seats.Roster.Stars()
	earned := 0
	possible := 0
	for _, exercises := range s.series {
		for _, e := range exercises {
			earned += int(stars[e.ID])
			possible += people.MostStars
		}
	}

	who := cmp.Or(s.seats.Roster.NameOf(s.seats.Roster.Soloist()), s.Shell.Say(text.Guest))
	return s.Shell.Say(text.StarCount, who, text.Number(earned), text.Number(possible))
}

// preview returns the picture of an exercise. For a puzzle it also puts the difficulty into the page's note.
func (s *exerciseList) preview(e *exercise) menu.Panel {
	sh := s.Shell
	panel := menu.Panel{Box: previewBox, Title: e.title(), Body: e.Goal(sh.Language()), Diagram: diagramOf(e.Lesson)}
	if e.Guided() {
		panel.Title = sh.Say(e.Title)
		return panel
	}

	pairs := sh.Say(text.PairCount, text.Number(e.Puzzle.Pairs(0)))
	s.Note = sh.Say(text.Difficulty, pairs, text.Number(e.rating))
	return panel
}

// diagramOf pictures an exercise's board, and the pieces that will come.
func diagramOf(lesson *school.Lesson) *menu.Diagram {
	d := &menu.Diagram{Rows: lesson.Picture(), Ghosts: true, Wide: lesson.Stack != nil}
	if lesson.Puzzle != nil {
		for _, step := range lesson.Puzzle.Steps {
			if step.IsGarbage() {
				step.Pair = puyo.Colours{puyo.Garbage, puyo.Garbage}
			}
			d.Coming = append(d.Coming, step.Pair.String())
		}
	}
	if lesson.Fever != nil {
		for i := range lesson.Fever.PieceCount() {
			d.Coming = append(d.Coming, lettersOf(lesson.Fever.Piece(i)))
		}
	}
	return d
}

// lettersOf spells a piece as a diagram does: column by column, each from the bottom. A big puyo is one letter.
func lettersOf(piece puyo.Piece) string {
	if piece.Shape == puyo.Big {
		return piece.Colours.String()[:1]
	}

	var square [2]puyo.Colours
	for _, one := range piece.Cells().All {
		square[one.X-int(piece.X)][one.Y-int(piece.Y)] = one.Colour
	}
	return strings.TrimRight(square[0].String()+square[1].String(), ".")
}
