package learn

import (
	"rensa/logic/app/wardrobe"
	"rensa/logic/match"
	"rensa/logic/people"
)

// Samples returns the screens that can be shown only after something has been played, by name. Each makes up the stars
// that it needs. They are for screenshots, which store nothing.
func (s *Screens) Samples() map[string]func() {
	return map[string]func(){
		"school-midway": func() { s.sampleProgress(lessons{s}, place{stop: 3, exercise: 2}) },
		"course-end":    func() { s.sampleEnding(lessons{s}, 2) },
		"graduation":    func() { s.sampleEnding(lessons{s}, len(schoolTabs[0].courses)-1) },
		"set-end":       func() { s.sampleEnding(s.newPuzzles(), 1) },
	}
}

// sampleProgress opens a path for somebody who has passed all that lies before a place on its first track.
func (s *Screens) sampleProgress(subject subject, reached place) *path {
	p := s.openPath(subject)
	for i, stop := range p.syllabus[0].stops[:reached.stop+1] {
		passed := stop.exercises
		if i == reached.stop {
			passed = passed[:reached.exercise]
		}
		s.sampleStars(passed)
	}
	wardrobe.GiveSample(s.seats.Roster, s.seats.Roster.Alone(match.Human))
	p.resume()
	s.sh.Refresh()
	return p
}

// sampleEnding opens the ending of a stop on the first track, with its buttons already on show.
func (s *Screens) sampleEnding(subject subject, stop int) {
	at := place{stop: stop}
	p := s.sampleProgress(subject, at)
	s.sampleStars(p.syllabus.stop(at).exercises)
	p.openEnding(at, false).suspense.Over = true
	s.sh.Refresh()
}

// sampleStars gives three stars for most of some exercises, and two for the others.
func (s *Screens) sampleStars(exercises []exercise) {
	roster := s.seats.Roster
	for i, e := range exercises {
		stars := uint8(people.MostStars - i%3/2)
		roster.Commit(people.Change{EarnStars: &people.EarnStars{Person: roster.Soloist(), Exercise: e.ID, Stars: stars}})
	}
}
