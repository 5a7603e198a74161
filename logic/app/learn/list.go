package learn

import (
	"cmp"
	"slices"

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

// exerciseList lists exercises as rows of badges, beside a picture of the one under the cursor.
type exerciseList struct {
	*shell.MenuScene
	seats  *seating.Seats
	teach  func(series [][]exercise, row, at int, left func(row, at int))
	series [][]exercise
	names  []func() string // of the rows
	rows   int             // on a page
	page   int
	badge  int32                  // a badge's width
	pills  func(*shell.MenuScene) // adds its own
}

var previewBox = menu.Box{X: 870, Y: 30, W: 380, H: 536}

func (s *exerciseList) listSchool(sh *shell.Shell) {
	number := 0
	for _, course := range school.Courses {
		var row []exercise
		for i := range course.Lessons {
			number++
			lesson := &course.Lessons[i]
			label := text.Number(number)
			row = append(row, exercise{Lesson: lesson, title: func() string { return sh.Say(text.LessonTitle, label, sh.Say(lesson.Title)) }})
		}
		s.series, s.names = append(s.series, row), append(s.names, func() string { return sh.Say(course.Title) })
	}
}

// firstUnpassed finds the first of the named lessons that has no star yet, or else the first.
func (s *exerciseList) firstUnpassed(ids []string) (row, at int, found bool) {
	if len(ids) == 0 {
		return 0, 0, false
	}
	id := ids[max(slices.IndexFunc(ids, func(id string) bool { return s.seats.Roster.Stars()[id] == 0 }), 0)]
	for row, exercises := range s.series {
		if at := slices.IndexFunc(exercises, func(e exercise) bool { return e.ID == id }); at >= 0 {
			return row, at, true
		}
	}
	return 0, 0, false
}

func (s *exerciseList) openSchool(sh *shell.Shell) {
	s.listSchool(sh)
	s.rows = len(s.series)
	s.badge = 74
	s.pills = func(*shell.MenuScene) {}
	s.open(sh, text.School)
}

func (s *exerciseList) openPuzzles(sh *shell.Shell, today string, makeOne func(*puzzle.Puzzle)) {
	for i, set := range puzzle.Sets() {
		var row []exercise
		for j, entry := range set {
			row = append(row, exercise{
				Lesson: &school.Lesson{ID: entry.Code, Puzzle: entry.Puzzle}, rating: entry.Rating,
				title: func() string { return sh.Say(text.PuzzleTitle, text.Number(i+1), text.Number(j+1)) },
			})
		}
		s.series, s.names = append(s.series, row), append(s.names, func() string { return sh.Say(text.PuzzleSet, text.Number(i+1)) })
	}
	s.rows = 9
	s.badge = 56
	s.pills = func(m *shell.MenuScene) {
		m.Button(text.Daily, func() {
			s.teachOne(&school.Lesson{ID: people.Daily(today), Puzzle: puzzle.Daily(today)}, text.DailyTitle, today)
		}).Note = sh.Say(text.DailyNotes[min(s.seats.Roster.Stars()[people.Daily(today)], 1)])
		m.Button(text.PastePuzzle, func() {
			if p, found := editor.PastedPuzzle(s.seats); found {
				s.teachOne(&school.Lesson{Puzzle: p}, text.OthersPuzzle)
			}
		})
		m.Button(text.MakePuzzle, func() { makeOne(nil) })
	}
	s.open(sh, text.Puzzles)
}

func (s *exerciseList) teachOne(lesson *school.Lesson, title *text.Phrase, words ...string) {
	s.teach([][]exercise{{{Lesson: lesson, title: func() string { return s.Shell.Say(title, words...) }}}}, 0, 0, nil)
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

func (s *exerciseList) pointAt(row, at int) {
	s.page = row / s.rows
	s.Cursor = at
	for _, exercises := range s.series[s.page*s.rows : row] {
		s.Cursor += len(exercises)
	}
}

func (s *exerciseList) fillPage(m *shell.MenuScene) {
	sh, r := m.Shell, s.seats.Roster
	const top, height = 78, 48
	m.Shape = menu.Sheet
	m.Stage = logic.Classroom
	preview := menu.Panel{Box: previewBox, Title: m.Title}
	number := 0
	earned := 0
	left := 840 - s.badge*int32(len(s.series[0]))
	for row, exercises := range s.series {
		y := top + height*int32(row%s.rows)
		shown := row/s.rows == s.page
		if shown {
			m.Captions = append(m.Captions, menu.Caption{Box: menu.Box{X: 50, Y: y, W: left - 54, H: height}, Words: s.names[row]()})
		}
		for at, e := range exercises {
			number, earned = number+1, earned+int(r.Stars()[e.ID])
			if !shown {
				continue
			}
			if len(m.Items) == m.Cursor {
				preview = s.preview(&e)
			}
			badge := m.Add(menu.Item{Label: text.Number(at + 1), Picture: int32(r.Stars()[e.ID]), Choose: func() { s.teach(s.series, row, at, s.pointAt) }})
			badge.Place(menu.Badge, left+s.badge*int32(at), y, s.badge, height)
			if e.Guided() {
				badge.Label = text.Number(number)
			}
		}
	}
	who := cmp.Or(s.seats.Settings.Profiles[0].Name, sh.Say(text.Guest))
	count := sh.Say(text.StarCount, who, text.Number(earned), text.Number(number*people.MostStars))
	if preview.Diagram == nil {
		preview.Card = &menu.Card{Character: logic.Fuku, Title: m.Title}
		preview.Title = ""
	}
	m.Panels = append(m.Panels, menu.Panel{Box: menu.Box{X: 30, Y: 30, W: 818, H: 536}, Title: count}, preview)
	if pages := (len(s.series) + s.rows - 1) / s.rows; pages > 1 {
		m.Pager(text.Page, s.page, pages, func(to int) { s.page = to }).Place(menu.Line, 240, top+height*int32(s.rows)+2, 400, shell.LineHeight)
	}
	first := len(m.Items)
	s.pills(m)
	widgets.AddPupilButton(m, s.seats, s.pointAtNew)
	m.BackButton()
	m.PillRow(len(m.Items)-first, 226)
}

func (s *exerciseList) preview(e *exercise) menu.Panel {
	panel := menu.Panel{Box: previewBox, Title: e.title(), Body: e.Goal(s.Shell.Language()), Diagram: diagramOf(e.Lesson)}
	if e.Guided() {
		panel.Title = s.Shell.Say(e.Title)
	} else {
		pairs := e.Puzzle.Pairs(0)
		s.Note = s.Shell.Say(text.Difficulty, s.Shell.Say(text.PairCount, text.Number(pairs)), text.Number(e.rating))
	}
	return panel
}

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
	return d
}
