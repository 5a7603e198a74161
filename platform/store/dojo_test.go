package store

import (
	"slices"
	"testing"

	"rensa/logic/dojo"
)

// withDojo has records of the Dojo, and the end of one more try in a waiting file. Later builds must still open it, so
// its files never change.
const withDojo = "testdata/dojo"

func TestStoredRecordsOfTheDojo(t *testing.T) {
	roster := &loadSaved(t, storeIn(withDojo)).People
	records := roster.ProgressOf(roster.IDOf("Ann")).Katas

	first := dojo.SummaryOf(records, dojo.Find("chain-3"))
	if !slices.Equal(first.Recent, []bool{true, false, true, false, true}) || first.Best != 4 {
		t.Errorf("the 3-chain stands at %+v", first)
	}
	days := []dojo.Day{{Date: "2026-12-29", Value: 17}, {Date: "2026-12-30", Value: 34}, {Date: "2026-12-31", Value: 50}}
	if first.Belt != 2 || !slices.Equal(first.Plot.Days, days) || records["chain-4"].Tries != 3 {
		t.Errorf("with the waiting try, Ann has %+v", records)
	}
	if tries := roster.Guests.Katas["dig"].Tries; tries != 1 {
		t.Errorf("the guests have %d tries at digging", tries)
	}
}
