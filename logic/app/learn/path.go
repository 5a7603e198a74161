package learn

import (
	"rensa/logic"
	"rensa/logic/app/shell"
	"rensa/logic/app/view"
	"rensa/logic/input"
	"rensa/logic/people"
	"rensa/logic/text"
)

// subject is all that differs between the path of School and that of the puzzles.
type subject interface {
	syllabus() syllabus
	// bookmark returns the one of somebody's bookmarks that belongs to the subject.
	bookmark(*people.Bookmarks) *string

	// furnish gives a page its title, its wallpaper and its second card, and adds the subject's own buttons.
	furnish(p *path, page *view.Path)
	// describe fills in the words on the card of an exercise.
	describe(card *view.ExerciseCard, at place, in *stop)

	endingWords() *text.EndingWords
	// prize names what a stop is played for.
	prize(*stop) string
	// praise is what Fuku, the teacher, says when a stop is done.
	praise(*stop) string
	// beyond returns what a stop that is done has made somebody ready for besides the path, if anything.
	beyond(at place, trackDone bool) (way, bool)
}

// path is the page of a subject. It has three rows of choices: the tabs, the stops of the chosen tab, and the exercises
// of the chosen stop. A cursor that is moved by keys chooses whatever it reaches in a row, but the mouse only by a click,
// so that it can cross a row on its way to a button.
type path struct {
	*shell.MenuScene
	screens  *Screens
	subject  subject
	syllabus syllabus

	chosen    place
	firstStop int   // the leftmost stop that is in full view
	slidFrom  int32 // see view.Path

	// These are set as the page is filled.
	tabs, stops, exercises itemRow
	onExtra                func() // what the button logic.Extra does; may be nil
}

// itemRow is some items of a page that follow each other.
type itemRow struct{ first, count int }

// indexOf returns where in the row one of the page's items is.
func (r itemRow) indexOf(item int) (index int, inRow bool) {
	index = item - r.first
	return index, index >= 0 && index < r.count
}

// mainItem is the button that plays the chosen exercise.
const mainItem = 0

func (s *Screens) openPath(subject subject) *path {
	p := &path{screens: s, subject: subject, syllabus: subject.syllabus()}
	p.MenuScene = s.sh.NewMenu(nil, p.fill)
	p.Hook = p.update
	p.resume()
	s.sh.Push(p.MenuScene)
	return p
}

func (p *path) stars() people.Stars { return p.screens.seats.Roster.Stars() }

// lastStop is the id of the stop in which the pupil last played.
func (p *path) lastStop() string {
	roster := p.screens.seats.Roster
	bookmarks := roster.ProgressOf(roster.Soloist()).Bookmarks
	return *p.subject.bookmark(&bookmarks)
}

// resume turns to where the pupil left off.
func (p *path) resume() {
	p.offer(p.syllabus.resume(p.syllabus.findStop(p.lastStop()), p.stars()))
}

// offer turns to an exercise at once, with the cursor on the button that plays it.
func (p *path) offer(at place) {
	p.choose(at)
	p.slidFrom = 0
	p.Cursor = mainItem
}

// choose turns to an exercise. The road slides as little as it takes to show its stop and both neighbours.
func (p *path) choose(at place) {
	first := min(max(p.firstStop, at.stop+2-stopsInView), at.stop-1)
	first = max(min(first, len(p.syllabus[at.track].stops)-stopsInView), 0)
	if at.track == p.chosen.track {
		p.slidFrom = int32(first-p.firstStop) * view.PathPitch
	}
	p.firstStop = first
	p.chosen = at
}

func (p *path) chooseTrack(index int) {
	if index != p.chosen.track {
		p.choose(p.syllabus.resumeOnTrack(p.lastStopOn(index), p.stars()))
	}
}

// lastStopOn returns the stop in which the pupil last played if that is on a track, and otherwise the track's first.
func (p *path) lastStopOn(track int) place {
	if last := p.syllabus.findStop(p.lastStop()); last.track == track {
		return last
	}
	return place{track: track}
}

func (p *path) chooseStop(index int) {
	if index != p.chosen.stop {
		p.choose(p.syllabus.enter(place{track: p.chosen.track, stop: index}, p.stars()))
	}
}

// update handles all of a tick's input.
func (p *path) update(in *input.Tick) (usedUp bool) {
	side := p.edgeUnder(in.Pointer)
	switch {
	case in.Pressed(logic.Previous):
		p.turnTab(-1)
	case in.Pressed(logic.Next):
		p.turnTab(1)
	case in.Pressed(logic.Extra) && p.onExtra != nil:
		p.Shell.Blip(logic.EventAccept)
		p.onExtra()
	case side != 0 && in.Pointer.Clicked:
		p.slide(side)
	default:
		p.moveCursor(in)
	}
	return true
}

// turnTab turns to the tab on one side. A cursor that is in a row stays with that row's choice.
func (p *path) turnTab(side int) {
	p.slidFrom = 0
	p.chooseTrack(logic.Wrap(p.chosen.track+side, len(p.syllabus)))
	p.Shell.Blip(logic.EventCursor)
	if _, onTab := p.tabs.indexOf(p.Cursor); onTab {
		p.Cursor = p.tabs.first + p.chosen.track
	} else if _, onStop := p.stops.indexOf(p.Cursor); onStop {
		p.Cursor = p.stops.first + p.chosen.stop
	} else if _, onExercise := p.exercises.indexOf(p.Cursor); onExercise {
		p.Cursor = mainItem
	}
}

// slide brings the stops into view that lie beyond one side of the screen.
func (p *path) slide(side int) {
	beyond := p.firstStop - 1
	if side > 0 {
		beyond = p.firstStop + stopsInView
	}
	p.chooseStop(beyond)
	p.Cursor = p.stops.first + beyond
	p.Shell.Blip(logic.EventCursor)
}

// moveCursor lets the menu handle the input, and then has the choices follow the cursor.
func (p *path) moveCursor(in *input.Tick) {
	from := p.Cursor
	was := p.chosen
	p.Handle(in)
	if p.Cursor == from {
		return
	}
	if p.chosen == was {
		p.slidFrom = 0
	}

	switch {
	case in.DY != 0:
		p.enterRow(from, in.DY > 0)
	case in.DX != 0, in.Pointer.Wheel != 0:
		p.chooseUnderCursor()
	}
}

// enterRow puts a cursor that has come up or down into a row on that row's choice, so that passing through changes
// nothing. Below a stop lies its own card.
func (p *path) enterRow(from int, down bool) {
	if _, leftStops := p.stops.indexOf(from); leftStops && down {
		p.Cursor = mainItem
	} else if _, onTab := p.tabs.indexOf(p.Cursor); onTab {
		p.Cursor = p.tabs.first + p.chosen.track
	} else if _, onStop := p.stops.indexOf(p.Cursor); onStop {
		p.Cursor = p.stops.first + p.chosen.stop
	} else if _, onExercise := p.exercises.indexOf(p.Cursor); onExercise {
		p.Cursor = p.exercises.first + p.chosen.exercise
	}
}

func (p *path) chooseUnderCursor() {
	if index, onTab := p.tabs.indexOf(p.Cursor); onTab {
		p.chooseTrack(index)
	} else if index, onStop := p.stops.indexOf(p.Cursor); onStop {
		p.chooseStop(index)
	} else if index, onExercise := p.exercises.indexOf(p.Cursor); onExercise {
		p.chosen.exercise = index
	}
}

// play plays from an exercise to the end of its stop.
func (p *path) play(from place) {
	stop := p.syllabus.stop(from)
	wasDone := stop.lacking(p.stars()) == 0
	p.offer(from)
	p.moveBookmark(stop)

	class := p.screens.newClass(stop.exercises, from.exercise)
	class.onLeave = func(_, reached int) { p.comeBack(from, reached) }
	class.onCourseEnd = func(int) { p.openEnding(from, wasDone) }
	class.open()
}

// comeBack offers the exercise that was reached in a stop. If that has a star, it offers the one that the stop goes on with.
func (p *path) comeBack(at place, reached int) {
	at.exercise = reached
	if p.stars()[p.syllabus.exercise(at).ID] > 0 && p.syllabus.stop(at).lacking(p.stars()) > 0 {
		at = p.syllabus.enter(at, p.stars())
	}
	p.offer(at)
}

func (p *path) moveBookmark(to *stop) {
	if to.id == p.lastStop() {
		return
	}
	roster := p.screens.seats.Roster
	move := people.MoveBookmarks{Person: roster.Soloist()}
	*p.subject.bookmark(&move.To) = to.id
	roster.Commit(people.Change{MoveBookmarks: &move})
}
