// Package katas is the screens of the Dojo, whose drills the code calls katas. Start with Screens.
package katas

import (
	"rensa/logic/app/seating"
	"rensa/logic/app/shell"
	"rensa/logic/dojo"
	"rensa/logic/people"
	"rensa/logic/text"
)

// Screens opens the Dojo for whoever plays alone.
type Screens struct {
	sh    *shell.Shell
	seats *seating.Seats
}

// New returns the screens.
func New(seats *seating.Seats) *Screens { return &Screens{sh: seats.Shell, seats: seats} }

// records returns the pupil's records.
func (s *Screens) records() people.Katas {
	roster := s.seats.Roster
	return roster.ProgressOf(roster.Soloist()).Katas
}

// OpenHall shows all the katas.
func (s *Screens) OpenHall() {
	s.sh.Push(s.sh.NewMenu(text.Dojo, func(m *shell.MenuScene) { m.BackButton() }))
}

// Find picks the first of the named katas that the pupil has not mastered, or else the last.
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
	return func() string { return picked.Title(s.sh.Language()) }, s.OpenHall, true
}
