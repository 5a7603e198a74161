package learn

import (
	"slices"

	"rensa/logic/app/view"
	"rensa/logic/people"
	"rensa/logic/text"
)

// syllabus is all that a path offers: a track for each of its tabs.
type syllabus []track

// track is the stops that lie along one road.
type track struct {
	name  *text.Phrase
	stops []stop
}

// stop is a course of lessons or a set of puzzles. Nothing in it is ever locked.
type stop struct {
	id        string
	name      *text.Phrase
	belt      int // the index of the belt that it earns, or view.NoBelt
	exercises []exercise
}

// place says where in a syllabus an exercise is.
type place struct{ track, stop, exercise int }

func (s syllabus) stop(at place) *stop { return &s[at.track].stops[at.stop] }

func (s syllabus) exercise(at place) *exercise { return &s.stop(at).exercises[at.exercise] }

// starts lists the first place of each stop, in order.
func (s syllabus) starts() (places []place) {
	for i, track := range s {
		for j := range track.stops {
			places = append(places, place{track: i, stop: j})
		}
	}
	return places
}

func (s syllabus) findExercise(id string) (at place, found bool) {
	for _, at := range s.starts() {
		at.exercise = slices.IndexFunc(s.stop(at).exercises, func(e exercise) bool { return e.ID == id })
		if at.exercise >= 0 {
			return at, true
		}
	}
	return place{}, false
}

// findStop returns the start of the stop with an id, or else of the first.
func (s syllabus) findStop(id string) place {
	starts := s.starts()
	named := slices.IndexFunc(starts, func(at place) bool { return s.stop(at).id == id })
	return starts[max(named, 0)]
}

// enter returns the exercise with which somebody goes on in a stop.
func (s syllabus) enter(at place, stars people.Stars) place {
	at.exercise = s.stop(at).nextExercise(stars)
	return at
}

// nextOnTrack returns where somebody goes on after a stop: in the next one of its track that is not done. The search
// goes round from the track's end to its start, and leaves the given stop out.
func (s syllabus) nextOnTrack(from place, stars people.Stars) (next place, found bool) {
	count := len(s[from.track].stops)
	for step := 1; step < count; step++ {
		next = place{track: from.track, stop: (from.stop + step) % count}
		if s.stop(next).lacking(stars) > 0 {
			return s.enter(next, stars), true
		}
	}
	return from, false
}

// nextTrack returns where somebody goes on after a whole track: on the next one that is not done.
func (s syllabus) nextTrack(from place, stars people.Stars) (next place, found bool) {
	for step := 1; step < len(s); step++ {
		next = s.resumeOnTrack(place{track: (from.track + step) % len(s)}, stars)
		if s.stop(next).lacking(stars) > 0 {
			return next, true
		}
	}
	return from, false
}

// resumeOnTrack returns where somebody goes on who was last in a stop: in that one unless it is done, and otherwise in
// the next of its track that is not.
func (s syllabus) resumeOnTrack(last place, stars people.Stars) place {
	if s.stop(last).lacking(stars) == 0 {
		last, _ = s.nextOnTrack(last, stars)
	}
	return s.enter(last, stars)
}

// resume is like resumeOnTrack, but leaves a track that is done for one that is not.
func (s syllabus) resume(last place, stars people.Stars) place {
	at := s.resumeOnTrack(last, stars)
	if s.stop(at).lacking(stars) == 0 {
		at, _ = s.nextTrack(at, stars)
	}
	return at
}

// exerciseCount counts the exercises of all the track's stops.
func (t *track) exerciseCount() (count int) {
	for _, stop := range t.stops {
		count += len(stop.exercises)
	}
	return count
}

// lacking counts the exercises that have no star.
func (s *stop) lacking(stars people.Stars) int {
	medallion := s.medallion(stars)
	return len(s.exercises) - medallion.Passed()
}

// nextExercise is the one after the last that has a star, so that nobody is sent back to one that they chose to skip.
// From the end it is the first that has no star, or else the very first.
func (s *stop) nextExercise(stars people.Stars) int {
	next := 0
	for i, e := range s.exercises {
		if stars[e.ID] > 0 {
			next = i + 1
		}
	}
	if next < len(s.exercises) {
		return next
	}
	return max(s.firstLacking(stars), 0)
}

// firstLacking is the index of the first exercise that has no star, or -1.
func (s *stop) firstLacking(stars people.Stars) int {
	return slices.IndexFunc(s.exercises, func(e exercise) bool { return stars[e.ID] == 0 })
}

func (s *stop) medallion(stars people.Stars) view.Medallion {
	medallion := view.Medallion{ID: s.id, Belt: s.belt}
	for _, e := range s.exercises {
		medallion.Stars = append(medallion.Stars, stars[e.ID])
	}
	return medallion
}

// countStars returns the stars that have been earned in some stops, and the most that can be.
func countStars(stars people.Stars, stops ...stop) (earned, most int) {
	for _, stop := range stops {
		for _, e := range stop.exercises {
			earned += int(stars[e.ID])
			most += people.MostStars
		}
	}
	return earned, most
}
