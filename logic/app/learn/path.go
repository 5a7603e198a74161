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

func (r itemRow) holds(item int) bool { return item >= r.first && item < r.first+r.count }

// These are the first items of a path.
const (
	mainItem = iota // the button that plays the chosen exercise
	sideItem        // the card beside that of the exercise
)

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

// turnTab turns to the tab on one side. The cursor stays in its row, unless that is the one of the exercises.
func (p *path) turnTab(side int) {
	p.slidFrom = 0
	p.chooseTrack(logic.Wrap(p.chosen.track+side, len(p.syllabus)))
	p.Shell.Blip(logic.EventCursor)
	if p.exercises.holds(p.Cursor) {
		p.Cursor = mainItem
	}
	p.followChoice()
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

// enterRow corrects a cursor that has gone up or down from an item. It skips no row, however short that is, and it lands
// on a row's choice, so that passing through changes nothing.
func (p *path) enterRow(from int, down bool) {
	leftCards := from == mainItem || from == sideItem
	switch {
	case down && p.stops.holds(from), !down && p.exercises.holds(from):
		p.Cursor = mainItem
	case down && p.tabs.holds(from), !down && leftCards:
		p.Cursor = p.stops.first + p.chosen.stop
	case p.exercises.holds(p.Cursor):
		p.Cursor = p.exercises.first + p.chosen.exercise
	default:
		p.followChoice()
	}
}

// followChoice moves a cursor that is on a tab or on a stop to the chosen one.
func (p *path) followChoice() {
	switch {
	case p.tabs.holds(p.Cursor):
		p.Cursor = p.tabs.first + p.chosen.track
	case p.stops.holds(p.Cursor):
		p.Cursor = p.stops.first + p.chosen.stop
	}
}

func (p *path) chooseUnderCursor() {
	switch {
	case p.tabs.holds(p.Cursor):
		p.chooseTrack(p.Cursor - p.tabs.first)
	case p.stops.holds(p.Cursor):
		p.chooseStop(p.Cursor - p.stops.first)
	case p.exercises.holds(p.Cursor):
		p.chosen.exercise = p.Cursor - p.exercises.first
	}
}

// play plays from an exercise to the end of its stop.
func (p *path) play(from place) {
	stop := p.syllabus.stop(from)
	wasDone := stop.lacking(p.stars()) == 0
	p.offer(from)
	p.moveBookmark(stop)

	class := p.screens.newClass(stop.exercises, from.exercise)
	class.onLeave = func(reached int) { p.comeBack(from, reached) }
	class.onEnd = func() { p.openEnding(from, wasDone) }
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
