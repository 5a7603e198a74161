package store

import (
	"os"
	"testing"

	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/puzzle"
)

// version2 has people, scores and positions in version 2, each with a waiting file of version 1
// that holds every kind of change. Later builds must still open it, so its files never change.
const version2 = "testdata/v2"

func TestVersion2WithoutItsWaitingFiles(t *testing.T) {
	s := newStore(t)
	must(t, os.CopyFS(s.Dir(), os.DirFS(version2)))
	for _, path := range []string{s.people.waitingPath(), s.scores.waitingPath(), s.positions.waitingPath()} {
		must(t, os.Remove(path))
	}
	saved := loadSaved(t, s)
	roster := &saved.People
	first := roster.IDOf("れんさ")
	wins, losses := roster.Records(first).Totals()
	if wins != 4 || losses != 2 || roster.Trends(first)[people.VersusTrend].Best != 31 || roster.NameOf("k3f9x2abcd-1") != "Bo" {
		t.Errorf("the roster is %+v", roster)
	}
	if tally := roster.Tally([2]people.Player{{Person: first}, {Person: roster.IDOf("Bo")}}); tally != [2]int32{2, 1} || !roster.CanUndo() {
		t.Errorf("the tally is %v, and the evening %+v", tally, roster.Evening())
	}
	if best := saved.Scores.Best("puyo", "solo")[0]; best.Person != first || best.Points != 48200 {
		t.Errorf("the best score is %+v", best)
	}
	draft, err := puzzle.ParseDraft(saved.Positions.Draft)
	must(t, err)
	if draft.Goal != (puzzle.Goal{Kind: puzzle.Links, N: 3}) || len(saved.Positions.Saved) != 2 {
		t.Errorf("the positions are %+v", saved.Positions)
	}
}

func TestVersion1OfTheWaitingFiles(t *testing.T) {
	saved := loadSaved(t, storeIn(version2))
	roster := &saved.People
	diana := roster.Named("Diana")
	if diana == nil || roster.Named("Cy") != nil {
		t.Fatalf("the people are %+v", roster.People)
	}
	journey := diana.Journeys.On(people.Road{Game: match.Tetro, Difficulty: 2}, 0)
	wins, _ := roster.Records(diana.ID).Totals()
	for change, applied := range map[string]bool{
		"adopt":                 diana.Stars["turn"] == 2,
		"edit_kit":              diana.Dial == 1,
		"record":                wins == 1,
		"turn_dials":            roster.Named("Bo").HarderAgainst(people.Player{Person: diana.ID}) == 4,
		"note_offer":            roster.Matches[0].Offer == people.OfferTaken,
		"strike":                len(roster.Matches) == 1,
		"new_day, reset_tally":  !roster.HasTallies(),
		"keep_evening":          len(roster.Evenings) == 1 && roster.Evening().State().Matches == 1,
		"earn_stars":            diana.Stars["move"] == 3,
		"add_to_trend":          diana.Trends["sprint"].Splits[3] == 5000,
		"start_over, encounter": journey.Run == people.Run{At: 1, Ticks: 3000},
		"edit_seats":            roster.Seats[0].Name == "Diana",
		"scores":                saved.Scores.Best("puyo", "solo")[1].Name == "Diana",
		"positions":             saved.Positions.Link("階段") == "" && saved.Positions.Link("GTR") != "",
	} {
		if !applied {
			t.Errorf("%s has not been applied", change)
		}
	}
}
