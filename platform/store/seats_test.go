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

func TestABadValueIsNamedWithItsPersonMatchOrEvening(t *testing.T) {
	for cause, fields := range map[string]string{
		"match 1: a match has 2 to 4 sides":    `"matches": [{"sides": [{}]}]`,
		"a match has 2 to 4 sides":             `"matches": [{"sides": [{}, {}, {}, {}, {}]}]`,
		"not in the order of their places":     `"matches": [{"sides": [{}, {}, {"place": 9}]}]`,
		`an offer is "passed" or "taken"`:      `"matches": [{"sides": [{}, {}], "offer": "maybe"}]`,
		"person 1: Di: a dial against a rival": `"people": [{"name": "Di", "harder": [{"rival": {}, "dial": 2}]}]`,
		"person 1: Di: a count is below zero":  `"people": [{"name": "Di", "earlier": {"groups": {"team_wins": -1}}}]`,

		"person 2: Di: the file is damaged: a dial is little": `"people": [{"name": "Cy"}, {"name": "Di", "dial": 9}]`,
		"Di: the file is damaged: a dial is":                  `"people": [{"name": "Di", "harder": [{"dial": "hard"}]}]`,
		`Di: the file is damaged: unknown format "cup"`:       `"people": [{"name": "Di", "trophies": [{"format": "cup"}]}]`,
		"Di: line 1: the file is damaged: unexpected number":  `"people": [{"name": "Di", "trophies": 3}]`,
		"Di: a count is below zero":                           `"people": [{"name": "Di", "trophies": [{"entrants": -1}]}]`,
		`Di: a dial is set against "Cy", which is nobody's id`: `"people": [{"name": "Cy"},
			{"name": "Di", "harder": [{"rival": {"person": "Cy"}, "dial": 4}]}]`,
		"Di: two dials are set against one rival": `"people": [{"name": "Di",
			"harder": [{"rival": {}, "dial": 4}, {"rival": {"number": 2}, "dial": 5}]}]`,
		"seats: the file is damaged: a dial is":          `"seats": [{"dial": 0}, {"dial": 9}]`,
		"match 1: a team is 1 or 2":                      `"matches": [{"sides": [{}, {"team": 3}]}]`,
		"match 2: the file is damaged: a dial is":        `"matches": [{"sides": [{}, {}]}, {"turned": [{"was": 7}]}]`,
		"the evening: the goal is 1 to 20 wins":          `"evenings": [{"goal": -1}]`,
		"the evening: 2 to 4 play at a time":             `"evenings": [{"seats": 5}]`,
		"entrants 1 and 2 are the same player":           `"evenings": [{"entrants": [{"number": 1}, {"number": 1}]}]`,
		"the evening: the file is damaged: unknown game": `"evenings": [{"entrants": [{"game": "chess"}]}]`,
	} {
		s := newStore(t)
		put(t, s.PeoplePath(), `{"version": 2, `+fields+`}`)
		if _, problems := s.LoadSaved(); len(problems) != 1 || !strings.Contains(problems[0].Error(), cause) {
			t.Errorf("got %v, want %q", problems, cause)
		}
	}
}
