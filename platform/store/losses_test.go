package store

import (
	"os"
	"slices"
	"testing"

	"rensa/logic/people"
)

// withLosses has a person with the causes of lost rounds, and a waiting file with one more. Later builds must still
// open it, so its files never change.
const withLosses = "testdata/losses"

func TestStoredLossesOpenAndAreSavedAgain(t *testing.T) {
	s := newStore(t)
	must(t, os.CopyFS(s.Dir(), os.DirFS(withLosses)))
	newest := people.Loss{ID: "loss-4", Cause: "cut_chain"}
	must(t, savePeople(s, people.Change{NoteLoss: &people.NoteLoss{Person: "ann", Loss: newest}}))
	wantFiles(t, s.Dir(), "people.json")

	want := people.Losses{
		{ID: "loss-1", Cause: "left_holes"},
		{ID: "loss-2", Match: "match-1", Cause: "fired_too_soon"},
		{ID: "loss-3", Match: "match-1", Cause: "fired_too_soon"},
		newest,
	}
	if got := loadSaved(t, s).People.Person("ann").Losses; !slices.Equal(got, want) {
		t.Errorf("Ann's losses are %+v", got)
	}
}
