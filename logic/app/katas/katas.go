// Package katas is the screens of the Dojo, whose drills the code calls katas: the hall where one is chosen, the room
// where it is tried, and the page that shows what the CPU made of the same pairs. Start with Screens.
package katas

import (
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/dojo"
	"rensa/logic/people"
)

// Links is what the Dojo needs from the other families of screens.
type Links struct {
	// FindLesson picks one of the named lessons of School.
	FindLesson func(ids []string) (title func() string, open func(), found bool)
	Options    func()
}

// Screens opens the Dojo for whoever plays alone, who is called the pupil.
type Screens struct {
	sh    *shell.Shell
	seats *seating.Seats
	links Links
}

// New returns the screens.
func New(seats *seating.Seats, links Links) *Screens {
	return &Screens{sh: seats.Shell, seats: seats, links: links}
}

// records returns the pupil's records.
func (s *Screens) records() people.Katas {
	roster := s.seats.Roster
	return roster.ProgressOf(roster.Soloist()).Katas
}

// Find picks the first of the named katas that the pupil has not mastered, or else the last. Its open begins a try.
func (s *Screens) Find(ids []string) (title func() string, open func(), found bool) {
	var picked *dojo.Kata
	for _, id := range ids {
		kata := dojo.Find(id)
		if kata != nil && (picked == nil || dojo.HasMastered(s.records(), picked)) {
			picked = kata
		}
	}
	if picked == nil {
		return nil, nil, false
	}
	title = func() string { return picked.Title(s.sh.Language()) }
	return title, func() { s.openRoom(picked, nil) }, true
}
