package store

import (
	"os"
	"testing"

	"rensa/logic/people"
)

// withBookmarks is a frozen user folder in which Ann has both bookmarks, and a move of one waits to be saved.
const withBookmarks = "testdata/bookmarks"

func TestStoredBookmarksOpenAndAreSavedAgain(t *testing.T) {
	s := newStore(t)
	must(t, os.CopyFS(s.Dir(), os.DirFS(withBookmarks)))
	ofGuests := people.Bookmarks{Course: "fever"}
	must(t, savePeople(s, people.Change{MoveBookmarks: &people.MoveBookmarks{To: ofGuests}}))
	wantFiles(t, s.Dir(), "people.json")

	roster := loadSaved(t, s).People
	if got, want := roster.Person("ann").Bookmarks, (people.Bookmarks{Course: "stairs", Set: "rainbow"}); got != want {
		t.Errorf("Ann's bookmarks are %+v, want %+v", got, want)
	}
	if got := roster.Guests.Bookmarks; got != ofGuests {
		t.Errorf("the guests' bookmarks are %+v, want %+v", got, ofGuests)
	}
}
