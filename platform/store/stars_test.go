package store

import (
	"os"
	"testing"

	"rensa/logic/adventure"
	"rensa/logic/people"
)

// withStars has people with stars in the adventure, and a waiting file with each change that earns some or wins the
// last duel. Later builds must still open it, so its files never change.
const withStars = "testdata/stars"

func TestStoredStarsOpenAndAreSavedAgain(t *testing.T) {
	s := newStore(t)
	must(t, os.CopyFS(s.Dir(), os.DirFS(withStars)))
	must(t, savePeople(s, people.Change{MeetGoals: &people.MeetGoals{Stars: adventure.WinStar}}))
	wantFiles(t, s.Dir(), "people.json")

	roster := &loadSaved(t, s).People
	ann := roster.ProgressOf("ann").Journeys
	bo := roster.ProgressOf("bo").Journeys
	for what, holds := range map[string]bool{
		"Ann's goals":               ann[0].Earned == [adventure.Length]adventure.Stars{7, 7, 3, 5, 5, 1, 3, 2},
		"her run":                   ann[0].Run == people.Run{At: 7, AtGiant: true, Continues: 2, Ticks: 40000},
		"her best":                  ann[0].Best == people.Run{At: 7, Continues: 1, Ticks: 36000},
		"her road that has no list": ann[1].Stars() == 2,
		"her total":                 ann.Stars() == 16,
		"Bo's duel":                 bo[0].Run == people.Run{From: 7, At: 7, AtGiant: true, Ticks: 3000} && bo.Stars() == 1,
		"the guests' star":          roster.Guests.Journeys.Stars() == 1,
	} {
		if !holds {
			t.Errorf("%s: Ann has %+v, and Bo has %+v", what, ann, bo)
		}
	}
}

func TestRunsFromBeforeTheStarsEarnOneForEachRival(t *testing.T) {
	s := newStore(t)
	must(t, os.CopyFS(s.Dir(), os.DirFS(version2)))
	must(t, os.Remove(s.people.waitingPath()))
	journey := loadSaved(t, s).People.Guests.Journeys[0]
	run := people.Run{From: 2, At: 3, Continues: 1, Ticks: 5400}
	best := people.Run{At: 8, Continues: 4, Ticks: 60000}
	if journey.Run != run || journey.Best != best || journey.Stars() != adventure.Length {
		t.Errorf("the journey is %+v, with %d stars", journey, journey.Stars())
	}
}
