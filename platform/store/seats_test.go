package store

import (
	"os"
	"strings"
	"testing"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/settings"
)

func TestTwoNotedSeatsAreReadAgainAndGrowToFour(t *testing.T) {
	s := newStore(t)
	put(t, s.PeoplePath(), `{"version": 1, "people": [{"name": "Ann"}], "seats": [
		{"name": "Ann", "character": "horu", "dial": 2}, {"character": "keko", "dial": 3}]}`)
	must(t, savePeople(s, adding("Bo")))
	noted := loadSaved(t, s).People.Seats
	if noted[0].Name != "Ann" || noted[0].Character != logic.Horu || noted[3] != (people.Seat{}) {
		t.Fatalf("the seats are %+v", noted)
	}

	edit := people.EditSeats{Was: noted, Now: noted}
	edit.Now[3] = people.Seat(settings.Default().Profiles[3])
	edit.Now[3].Name = "Bo"
	// A change that waits beside a read-only file is written and read too.
	must(t, os.Chmod(s.PeoplePath(), 0o444))
	wantError(t, savePeople(s, people.Change{EditSeats: &edit}), "people.waiting.json")
	if got := loadSaved(t, s).People.Seats; got[2] != (people.Seat{}) || got[3] != edit.Now[3] {
		t.Errorf("the seats are %+v, want %+v", got, edit.Now)
	}
}

func TestAHarderDialOfVersion1IsKeptUntilItHasRivals(t *testing.T) {
	s := newStore(t)
	put(t, s.PeoplePath(), `{"version": 1, "people": [{"name": "Dad", "dial": 5}, {"name": "Mia"}, {"name": "Mum"}]}`)
	roster := loadSaved(t, s).People
	mia := []people.Rival{{Player: people.Player{Person: roster.IDOf("Mia")}}}
	mum := []people.Rival{{Player: people.Player{Person: roster.IDOf("Mum")}}}
	if dial := roster.Named("Dad").DialAgainst(mia); dial != match.LeastHelp {
		t.Fatalf("the dial is read as %s", dial)
	}

	must(t, savePeople(s, people.Change{TurnDials: &people.TurnDials{Turns: roster.Settling(roster.IDOf("Dad"), mia)}}))
	dad := loadSaved(t, s).People.Named("Dad")
	if dad.DialAgainst(mia) != match.LeastHelp || dad.DialAgainst(mum) != match.EvenDial {
		t.Errorf("after a match against Mia, Dad is %+v", dad)
	}
}

func TestABadMatchOrHarderDialIsNamed(t *testing.T) {
	for cause, fields := range map[string]string{
		"match 1: a match has 2 to 4 sides": `"matches": [{"sides": [{}]}]`,
		"a match has 2 to 4 sides":          `"matches": [{"sides": [{}, {}, {}, {}, {}]}]`,
		"not in the order of their places":  `"matches": [{"sides": [{}, {}, {"place": 9}]}]`,
		`an offer is "passed" or "taken"`:   `"matches": [{"sides": [{}, {}], "offer": "maybe"}]`,
		"person 1: a dial against a rival":  `"people": [{"name": "Di", "harder": [{"rival": {}, "dial": 2}]}]`,
		"person 1: a count is below zero":   `"people": [{"name": "Di", "earlier": {"groups": {"team_wins": -1}}}]`,
	} {
		s := newStore(t)
		put(t, s.PeoplePath(), `{"version": 2, `+fields+`}`)
		if _, problems := s.LoadSaved(); len(problems) != 1 || !strings.Contains(problems[0].Error(), cause) {
			t.Errorf("got %v, want %q", problems, cause)
		}
	}
}
