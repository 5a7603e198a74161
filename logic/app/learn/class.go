package learn

import (
	"rensa/logic"
	"rensa/logic/app/editor"
	"rensa/logic/app/play"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/match"
	"rensa/logic/menu"
	"rensa/logic/school"
	"rensa/logic/text"
)

// exercise is an entry of a list of lessons or puzzles.
type exercise struct {
	*school.Lesson
	title  func() string
	rating int // of a shipped puzzle
}

// classScene is the screen on which exercises are played, one after another.
type classScene struct {
	play.Boards
	classroom *view.Classroom
	series    [][]exercise // courses or sets
	row, at   int
	options   func()
	left      func(row, at int) // hears where it ended, if it came from a list
}

// VerdictTicks keep a late turn of the piece from dismissing what Fuku says.
const VerdictTicks = logic.TicksPerSecond / 3

func (t *classScene) open() {
	t.Seats.PlayOn()
	t.begin()
	t.Shell.Push(t)
}

func (t *classScene) exercise() *exercise { return &t.series[t.row][t.at] }

func (t *classScene) begin() {
	r := t.Seats.Roster
	seat := match.Seat{Rules: t.exercise().Rules(), Character: r.SeatKit(0).Character}
	if seat.Character == logic.Fuku {
		seat.Character = logic.Mofu // he cannot be his own pupil
	}
	setup := match.Setup{Mode: match.Training, FirstTo: 1, Stage: logic.Classroom, Seats: [logic.MaxSeats]match.Seat{seat}}
	*t.Setup = r.Personalised(setup, r.Sides(&setup))
	t.Arena.BeginRound(match.NewRound(t.Setup, 1))
	t.classroom = &view.Classroom{Class: school.Begin(t.exercise().Lesson, t.Seats.NewRunner(t.Setup, t.Round)), Place: t.at}
	t.Mode = t.classroom
	t.Shell.Invalidate()
}

// Leave implements shell.Game.
func (t *classScene) Leave() {
	if t.left != nil {
		t.left(t.row, t.at)
	}
}

// Refresh implements shell.Scene.
func (t *classScene) Refresh() []shell.Action {
	c := t.classroom
	c.Title, c.Goal, c.Speech = t.exercise().title(), c.Lesson.Goal(t.Shell.Language()), c.Says.In(t.Shell.Language())
	c.Series = c.Series[:0]
	for _, e := range t.series[t.row] {
		c.Series = append(c.Series, t.Seats.Roster.Stars()[e.ID])
	}
	t.Controls[0] = t.Seats.GamePrompts(t.Seats.SlotIn(t.Setup, 0), &t.Setup.Seats[0].Rules)
	undo := shell.Action{Label: text.Undo, Buttons: logic.Previous}
	pause := shell.Action{Label: text.Menu, Buttons: logic.Pause}
	switch {
	case c.Verdict == school.Passed:
		return []shell.Action{{Label: text.GoOn, Buttons: logic.Confirm}, {Label: text.TryAgain, Buttons: logic.Previous}, pause}
	case c.Verdict == school.Slipped:
		return []shell.Action{{Label: text.TryAgain, Buttons: logic.Confirm}, undo, pause}
	case t.holds():
		return []shell.Action{{Label: text.Hint, Buttons: logic.Extra}, pause}
	}
	return []shell.Action{{Label: text.Hint, Buttons: logic.Extra}, undo, pause}
}

// holds reports whether a pad's shoulders are needed for play, and so cannot undo.
func (t *classScene) holds() bool { return t.Setup.Seats[0].Rules.Traits().Buttons.Has(logic.Hold) }

// Update implements shell.Scene.
func (t *classScene) Update(in *input.Tick) {
	c := t.classroom
	pressed := in.All.Pressed
	verdict := c.Verdict
	says := c.Says.Phrase
	pressed &^= input.Shortcuts.If(verdict == school.Working && pressed.Has(logic.PlayButtons&^logic.Hold.If(!t.holds())))
	t.Moved = false
	if verdict != school.Working {
		t.SinceOver++
	}
	goOn := verdict != school.Working && t.SinceOver >= VerdictTicks && (in.Confirm && !pressed.Has(logic.Pause) || in.Pointer.Clicked)
	switch {
	case goOn && verdict == school.Passed:
		t.Shell.Blip(logic.EventAccept)
		t.next()
	case goOn:
		t.Shell.TryStep(c.Retry)
	case t.WantsPause(in) || in.Pointer.Cancel:
		t.Pause(t.Shell.NewMenu(text.Paused, t.menu))
	case pressed.Has(logic.Restart), pressed.Has(logic.Previous) && verdict == school.Passed:
		t.Shell.TryStep(c.Restart)
	case pressed.Has(logic.Previous):
		t.Shell.TryStep(c.Undo)
	case pressed.Has(logic.Extra):
		t.Shell.TryStep(func() bool { return c.AskHint(in.Deadline) })
	case verdict == school.Working:
		t.Moved = true
		c.Step(in.Deadline, &t.Shell.Events)
		if c.Verdict != school.Working {
			t.judged()
		}
	}
	t.Shell.InvalidateIf(pressed != 0 || c.Says.Phrase != says)
}

func (t *classScene) judged() {
	c := t.classroom
	t.SinceOver = 0
	t.Shell.Invalidate()
	if c.Verdict == school.Slipped {
		t.Shell.Blip(logic.EventCancel)
		return
	}
	t.Shell.Events.From(1).Add(logic.EventStageClear, 1)
	if c.ID != "" {
		t.Seats.Roster.Earn(c.ID, c.Stars)
	}
}

// next goes on to the following exercise. The end of a course or a set is a place to rest, so it goes back to the list.
func (t *classScene) next() {
	if t.at+1 < len(t.series[t.row]) {
		t.at++
		t.begin()
		return
	}
	if t.row+1 < len(t.series) {
		t.row++
		t.at = 0
	}
	t.Shell.Dismiss(t)
}

func (t *classScene) menu(m *shell.MenuScene) {
	c := t.classroom
	m.Shape = menu.Narrow
	t.PausePage(m)
	m.Button(text.Hint, m.Closing(func() { c.AskHint(nil) })).Disabled = c.Verdict != school.Working
	m.Button(text.Undo, m.Closing(func() { c.Undo() }))
	m.Button(text.Restart, m.Closing(func() { c.Restart() }))
	if !c.Guided() {
		m.Button(text.CopyPuzzle, m.Closing(func() { editor.CopyLink(t.Seats, c.Puzzle.URL(nil)) }))
	}
	m.Button(text.Options, t.options)
	m.Button(text.BackToList, func() { t.Shell.Dismiss(t) })
	m.Button(text.QuitToTitle, t.Shell.ToTitle)
}
