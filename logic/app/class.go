package app

import (
	"rensa/logic"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/school"
	"rensa/logic/text"
)

// Classroom is a lesson or a puzzle, with what the blackboard and Fuku say.
type Classroom struct {
	*school.Class
	Title, Goal, Speech string
	Series              []uint8 // the stars of each in its course or set
	Place               int     // its own, among those
}

// exercise is an entry of a list of lessons or puzzles.
type exercise struct {
	*school.Lesson
	title  func() string
	rating int // of a shipped puzzle
}

// teacher is the screen on which exercises are played, one after another.
type teacher struct {
	boards
	series  [][]exercise // courses or sets
	row, at int
	options func()
	left    func(row, at int) // hears where it ended, if it came from a list
}

// verdictTicks keep a late turn of the piece from dismissing what Fuku says.
const verdictTicks = logic.TicksPerSecond / 3

func (t *teacher) open() {
	t.seats.playOn()
	t.begin()
	t.sh.push(t)
}

func (t *teacher) exercise() *exercise { return &t.series[t.row][t.at] }

func (t *teacher) begin() {
	r := t.seats.roster
	seat := match.Seat{Rules: t.exercise().Rules(), Character: r.seatKit(0).Character}
	if seat.Character == logic.Fuku {
		seat.Character = logic.Mofu // he cannot be his own pupil
	}
	setup := match.Setup{Mode: match.Training, FirstTo: 1, Stage: logic.Classroom, Seats: [2]match.Seat{seat}}
	*t.Setup = r.personalised(setup, r.sides(&setup))
	t.Arena.begin(match.NewRound(t.Setup, 1))
	t.Classroom = &Classroom{Class: school.Begin(t.exercise().Lesson, t.seats.newRunner(t.Setup, t.Round)), Place: t.at}
	t.sh.stale = true
}

func (t *teacher) leave() {
	if t.left != nil {
		t.left(t.row, t.at)
	}
}

func (t *teacher) refresh() []action {
	c := t.Classroom
	c.Title, c.Goal, c.Speech = t.exercise().title(), c.Lesson.Goal(t.sh.Language()), c.Says.In(t.sh.Language())
	c.Series = c.Series[:0]
	for _, e := range t.series[t.row] {
		c.Series = append(c.Series, t.seats.roster.stars()[e.ID])
	}
	t.Controls[0] = t.seats.gamePrompts(t.seats.slotIn(t.Setup, 0), &t.Setup.Seats[0].Rules)
	undo := action{text.Undo, logic.Previous}
	pause := action{text.Menu, logic.Pause}
	switch {
	case c.Verdict == school.Passed:
		return []action{{text.GoOn, logic.Confirm}, {text.TryAgain, logic.Previous}, pause}
	case c.Verdict == school.Slipped:
		return []action{{text.TryAgain, logic.Confirm}, undo, pause}
	case t.holds():
		return []action{{text.Hint, logic.Extra}, pause}
	}
	return []action{{text.Hint, logic.Extra}, undo, pause}
}

// holds reports whether a pad's shoulders are needed for play, and so cannot undo.
func (t *teacher) holds() bool { return t.Setup.Seats[0].Rules.Traits().Buttons.Has(logic.Hold) }

func (t *teacher) update(in *input.Tick) {
	c := t.Classroom
	pressed := in.All.Pressed
	verdict := c.Verdict
	says := c.Says.Phrase
	pressed &^= input.Shortcuts.If(verdict == school.Working && pressed.Has(logic.PlayButtons&^logic.Hold.If(!t.holds())))
	t.Moved = false
	if verdict != school.Working {
		t.SinceOver++
	}
	goOn := verdict != school.Working && t.SinceOver >= verdictTicks && (in.Confirm && !pressed.Has(logic.Pause) || in.Pointer.Clicked)
	switch {
	case goOn && verdict == school.Passed:
		t.sh.blip(logic.EventAccept)
		t.next()
	case goOn:
		t.sh.travel(c.Retry)
	case t.wantsPause(in) || in.Pointer.Cancel:
		t.pause(t.sh.newMenu(text.Paused, t.menu))
	case pressed.Has(logic.Restart), pressed.Has(logic.Previous) && verdict == school.Passed:
		t.sh.travel(c.Restart)
	case pressed.Has(logic.Previous):
		t.sh.travel(c.Undo)
	case pressed.Has(logic.Extra):
		t.sh.travel(func() bool { return c.AskHint(in.Deadline) })
	case verdict == school.Working:
		t.Moved = true
		c.Step(in.Deadline, &t.sh.Events)
		if c.Verdict != school.Working {
			t.judged()
		}
	}
	t.sh.stale = t.sh.stale || pressed != 0 || c.Says.Phrase != says
}

func (t *teacher) judged() {
	c := t.Classroom
	t.SinceOver = 0
	t.sh.stale = true
	if c.Verdict == school.Slipped {
		t.sh.blip(logic.EventCancel)
		return
	}
	t.sh.Events.From(1).Add(logic.EventStageClear, 1)
	if c.ID != "" {
		t.seats.roster.earn(c.ID, c.Stars)
	}
}

// next goes on to the following exercise. The end of a course or a set is a place to rest, so it goes back to the list.
func (t *teacher) next() {
	if t.at+1 < len(t.series[t.row]) {
		t.at++
		t.begin()
		return
	}
	if t.row+1 < len(t.series) {
		t.row = t.row + 1
		t.at = 0
	}
	t.sh.close(t)
}

func (t *teacher) menu(m *menuScene) {
	c := t.Classroom
	m.Shape = menu.Narrow
	t.pausePage(m)
	m.Button(text.Hint, m.closing(func() { c.AskHint(nil) })).Disabled = c.Verdict != school.Working
	m.Button(text.Undo, m.closing(func() { c.Undo() }))
	m.Button(text.Restart, m.closing(func() { c.Restart() }))
	if !c.Guided() {
		m.Button(text.CopyPuzzle, m.closing(func() { t.seats.copyLink(c.Puzzle.URL(nil)) }))
	}
	m.Button(text.Options, t.options)
	m.Button(text.BackToList, func() { t.sh.close(t) })
	m.Button(text.QuitToTitle, t.sh.toTitle)
}
