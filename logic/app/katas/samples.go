package katas

import (
	"fmt"

	"rensa/logic/dojo"
	"rensa/logic/people"
)

// Samples returns screens that can be shown only after something has been played, by name. They are for screenshots.
func (s *Screens) Samples() map[string]func() {
	return map[string]func(){
		"dojo-progress": s.sampleHall,
		"dojo-chain":    func() { s.openRoom(dojo.Find("chain-7"), nil) },
		"dojo-count":    func() { s.openRoom(dojo.Find("rival-count"), nil) },
		"dojo-answer":   func() { s.openRoom(dojo.Find("rival-answer"), nil) },
		"same-pairs":    s.sampleSamePairs,
	}
}

// sampleHall shows the hall of a pupil who has practised for a week.
func (s *Screens) sampleHall() {
	week := []struct {
		kata  string
		links []int32 // the chain of each try
	}{
		{"chain-3", []int32{0, 2, 2, 3}},
		{"chain-3", []int32{2, 3, 3}},
		{"chain-4", []int32{2, 3, 4, 2}},
		{"chain-4", []int32{4, 3, 4}},
		{"open-aabb", []int32{0, 0, 0}},
		{"chain-5", []int32{3, 4, 3}},
		{"chain-5", []int32{4, 5, 3, 5}},
	}
	roster := s.seats.Roster
	for day, practice := range week {
		for _, links := range practice.links {
			try := people.KataTry{ID: roster.NewID(), Ended: true, Passed: links >= dojo.Find(practice.kata).Links}
			date := fmt.Sprintf("2030-01-%02d", day+1)
			change := people.TryKata{Person: roster.Soloist(), Kata: practice.kata, KataTry: try, Date: date, Links: links}
			roster.Apply(people.Change{TryKata: &change})
		}
	}
	s.OpenHall()
}

// sampleSamePairs shows the last pair of a try in which the pupil has copied the moves of another deal.
func (s *Screens) sampleSamePairs() {
	kata := dojo.Find("chain-7")
	r := s.openRoom(kata, nil)
	try := r.shown.Try
	for _, move := range kata.DealFor(s.seats.Roster.Soloist(), r.number+1, 0).Model {
		if try.Verdict == dojo.Open {
			try.Add(move)
			try.Verdict, try.Says = try.Judge()
		}
	}
	page := r.newSamePairs()
	page.step(page.turns())
	page.open()
}
