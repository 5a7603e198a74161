package learn

import (
	"slices"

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

// exercise is an entry of a list of lessons or puzzles. Its title is a function, so that it follows the language.
type exercise struct {
	*school.Lesson
	title func() string
}

// classScene is the screen on which exercises are played, one after another.
type classScene struct {
	play.Boards
	classroom *view.Classroom
	series    []exercise // a course of lessons, a set of puzzles, or a single exercise
	at        int        // where in the series the present exercise is
	resting   bool       // the last tick went on from one exercise to the next
	completed bool       // a pass has given the series its last missing star
	options   func()
	onLeave   func(at int) // is told which exercise was reached; may be nil
	onEnd     func()       // is called when the scene has closed at the end of the series; may be nil
}

// VerdictTicks is how long Confirm is ignored after a try has passed or failed, so that a late turn of the piece does
// not dismiss what Fuku, the teacher, says.
const VerdictTicks = logic.TicksPerSecond / 3

// stopsShow has the buttons, besides Confirm, that take the board back from Fuku, the teacher, while he plays a lesson.
const stopsShow = input.Shortcuts | logic.Restart | logic.HardDrop

func (s *classScene) open() {
	s.Seats.PlayOn()
	s.begin()
	s.Shell.Push(s)
}

func (s *classScene) exercise() *exercise { return &s.series[s.at] }

// begin sets the board up for the present exercise.
func (s *classScene) begin() {
	roster := s.Seats.Roster
	seat := match.Seat{Rules: s.exercise().Rules(), Character: roster.SoloKit().Character}
	if seat.Character == logic.Fuku {
		// Fuku, the teacher, cannot be his own pupil.
		seat.Character = logic.Mofu
	}
	setup := match.Setup{
		Mode:    match.Training,
		FirstTo: 1,
		Stage:   logic.Classroom,
		Seats:   [logic.MaxSeats]match.Seat{seat},
	}
	*s.Setup = roster.Personalised(setup, roster.Sides(&setup))
	s.BeginRound(match.NewRound(s.Setup, 1))

	class := school.Begin(s.exercise().Lesson, s.Seats.NewRunner(s.Setup, s.Round))
	s.classroom = &view.Classroom{Class: class, Place: s.at}
	s.Mode = s.classroom
	s.Shell.Invalidate()
}

// Leave implements shell.Game.
func (s *classScene) Leave() {
	if s.onLeave != nil {
		s.onLeave(s.at)
	}
}

// Resting implements wardrobe.Rester, so that a reward can be shown between two exercises.
func (s *classScene) Resting() bool { return s.resting }

// endRest begins the exercise afresh if the pupil has put on a reward since it was set up.
func (s *classScene) endRest() {
	s.resting = false
	roster := s.Seats.Roster
	pupil := &s.Setup.Seats[0]
	if roster.Outfit(roster.Alone(match.Human).Player, pupil.Character) != pupil.Outfit {
		s.begin()
	}
}

// Refresh implements shell.Scene.
func (s *classScene) Refresh() []shell.Action {
	room := s.classroom
	language := s.Shell.Language()
	room.Title = s.exercise().title()
	room.Goal = room.Lesson.Goal(language)
	room.Speech = room.Says.In(language)

	room.Series = room.Series[:0]
	for _, e := range s.series {
		room.Series = append(room.Series, s.Seats.Roster.Stars()[e.ID])
	}

	s.Controls[0] = s.Seats.GamePrompts(s.Seats.SlotIn(s.Setup, 0), &s.Setup.Seats[0].Rules)
	return s.prompts()
}

func (s *classScene) prompts() []shell.Action {
	hint := shell.Action{Label: text.Hint, Buttons: logic.Extra}
	undo := shell.Action{Label: text.Undo, Buttons: logic.Previous}
	pause := shell.Action{Label: text.Menu, Buttons: logic.Pause}
	watch := shell.Action{Label: text.Watch, Buttons: logic.Next}
	retry := shell.Action{Label: text.TryAgain, Buttons: logic.Confirm}
	room := s.classroom
	switch {
	case room.Show != school.NoShow:
		return []shell.Action{{Label: text.StopWatching, Buttons: logic.Confirm}, pause}
	case room.Verdict == school.Passed:
		return []shell.Action{
			{Label: text.GoOn, Buttons: logic.Confirm},
			{Label: text.TryAgain, Buttons: logic.Previous},
			pause,
		}
	case room.Verdict == school.Slipped && room.Guided():
		return []shell.Action{retry, hint, undo, watch, pause}
	case room.Verdict == school.Slipped:
		return []shell.Action{retry, hint, undo, pause}
	case s.usesHold():
		return []shell.Action{hint, pause}
	case room.Guided():
		return []shell.Action{hint, undo, watch, pause}
	}
	return []shell.Action{hint, undo, pause}
}

// usesHold reports whether the game has a hold button. A pad's shoulder buttons then hold, and cannot undo.
func (s *classScene) usesHold() bool { return s.Setup.Seats[0].Rules.Traits().Buttons.Has(logic.Hold) }

// pressed returns the tick's presses. A control that both moves the piece and is a shortcut, such as undo, counts only
// as the move, for as long as there is a piece to move.
func (s *classScene) pressed(in *input.Tick) logic.Buttons {
	moves := logic.PlayButtons
	if !s.usesHold() {
		moves &^= logic.Hold
	}

	pressed := in.All.Pressed
	if s.classroom.Verdict == school.Working && pressed.Has(moves) {
		pressed &^= input.Shortcuts
	}
	return pressed
}

// Update implements shell.Scene.
func (s *classScene) Update(in *input.Tick) {
	if s.resting {
		s.endRest()
	}

	room := s.classroom
	pressed := s.pressed(in)
	verdict := room.Verdict
	says := room.Says
	show := room.Show
	s.Moved = false
	if verdict != school.Working {
		s.SinceOver++
	}
	confirmed := (in.Confirm && !pressed.Has(logic.Pause)) || in.Pointer.Clicked
	goOn := confirmed && verdict != school.Working && s.SinceOver >= VerdictTicks
	switch {
	case goOn && verdict == school.Passed:
		s.Shell.Blip(logic.EventAccept)
		s.next()
	case goOn:
		s.Shell.TryStep(room.Retry)
	case show != school.NoShow && (confirmed || pressed.Has(stopsShow)):
		s.Shell.TryStep(room.StopWatching)
	case s.WantsPause(in) || in.Pointer.Cancel:
		s.Pause(s.Shell.NewMenu(text.Paused, s.pauseMenu))
	case pressed.Has(logic.Restart), pressed.Has(logic.Previous) && verdict == school.Passed:
		s.Shell.TryStep(room.Restart)
	case pressed.Has(logic.Previous):
		s.Shell.TryStep(room.Undo)
	case pressed.Has(logic.Next) && room.Guided():
		s.Shell.TryStep(room.Watch)
	case pressed.Has(logic.Extra):
		s.Shell.TryStep(func() bool { return room.AskHint(in.Deadline) })
	case verdict == school.Working:
		s.Moved = true
		room.Step(in.Deadline, &s.Shell.Events)
		if room.Verdict != school.Working {
			s.announceVerdict()
		}
	}

	s.Shell.InvalidateIf(pressed != 0 || room.Show != show || !room.Says.Equal(says))
}

// announceVerdict makes the sound of a try that has passed or failed, and gives the stars for one that has passed.
func (s *classScene) announceVerdict() {
	room := s.classroom
	s.SinceOver = 0
	s.Shell.Invalidate()
	if room.Verdict == school.Slipped {
		s.Shell.Blip(logic.EventCancel)
		return
	}

	s.Shell.Events.From(1).Add(logic.EventStageClear, 1)
	if room.ID != "" {
		wasComplete := s.allHaveStars()
		s.Seats.Roster.Earn(room.ID, room.Stars)
		s.completed = s.completed || !wasComplete && s.allHaveStars()
	}
}

// allHaveStars reports whether every exercise of the series has a star.
func (s *classScene) allHaveStars() bool {
	stars := s.Seats.Roster.Stars()
	return !slices.ContainsFunc(s.series, func(e exercise) bool { return stars[e.ID] == 0 })
}

// next goes on to the following exercise. The end of a course or a set is a place to rest, so there it
// goes back to the list.
func (s *classScene) next() {
	if s.completed || s.at+1 == len(s.series) {
		s.endSeries()
		return
	}
	s.at++
	s.begin()
	s.resting = true
}

func (s *classScene) endSeries() {
	s.Shell.Dismiss(s)
	if s.onEnd != nil {
		s.onEnd()
	}
}

// backToList leaves the exercise. A pupil who has just completed the series does not miss its end by that.
func (s *classScene) backToList() {
	if s.completed {
		s.endSeries()
	} else {
		s.Shell.Dismiss(s)
	}
}

func (s *classScene) pauseMenu(m *shell.MenuScene) {
	room := s.classroom
	m.Shape = menu.Narrow
	s.PausePage(m)

	if room.Show == school.NoShow {
		s.addHelp(m)
	} else {
		m.Button(text.StopWatching, m.Closing(func() { room.StopWatching() }))
	}
	if !room.Guided() {
		m.Button(text.CopyPuzzle, m.Closing(func() { editor.CopyLink(s.Seats, room.Puzzle.URL(nil)) }))
	}
	if !room.Guided() && len(s.series) > 1 {
		m.Button(text.SkipPuzzle, m.Closing(s.next))
	}

	m.Button(text.Options, s.options)
	if s.onLeave != nil {
		m.Button(text.BackToList, s.backToList)
	} else {
		m.Button(text.Back, s.backToList)
	}
	m.Button(text.QuitToTitle, s.Shell.ToTitle)
}

// addHelp adds the buttons that help a pupil who has the board.
func (s *classScene) addHelp(m *shell.MenuScene) {
	room := s.classroom
	hint := m.Button(text.Hint, m.Closing(func() { room.AskHint(nil) }))
	hint.Disabled = room.Verdict == school.Passed
	m.Button(text.Undo, m.Closing(func() { room.Undo() }))
	m.Button(text.Restart, m.Closing(func() { room.Restart() }))
	if room.Guided() {
		m.Button(text.Watch, m.Closing(func() { room.Watch() }))
	}
}
