package app

import (
	"encoding/json"
	"maps"
	"testing"

	"rensa/logic/app/shell"
	"rensa/logic/input"
	"rensa/logic/people"
)

func TestSettingsThatMissedARenameOrADeletionMakeNoNewPerson(t *testing.T) {
	r := household(t).relaunch()
	stale := maps.Clone(r.settings)
	r.choose("People", "Ann", "Edit", "Name")
	r.typeName("a")
	r.choose("Back", "Back", "Bo", "Delete", "Delete")
	r.App.roster.Save()

	r.settings = stale
	next := launch(t, r.host, "")
	equal(t, "people", len(next.App.roster.People), 1)
	equal(t, "seats", [2]string{next.seats.Name(0), next.seats.Name(1)}, [2]string{"Anna", "P2"})
}

func TestTalliesInAFileThatCouldNotBeReadEndWithTheDayToo(t *testing.T) {
	r := household(t)
	r.wait(shell.SaveDelay)
	pair := [2]people.Player{{Person: r.App.roster.IDOf("Ann")}, {Person: r.App.roster.IDOf("Bo")}}
	r.keys("Enter", "Enter")

	// The stored roster turns out to have a match that the game did not see at its launch.
	stored := r.stored()
	stored.Apply(people.Change{Record: &people.Match{ID: "old", Date: "2026-06-01", Sides: []people.Side{{Player: pair[0]}, {Player: pair[1]}}}})
	var err error
	r.people, err = json.Marshal(stored)
	must(t, err)

	r.loseMatch(input.LeftKeys)
	equal(t, "today's tally", r.stored().Tally(pair), [2]int32{0, 1})
}
