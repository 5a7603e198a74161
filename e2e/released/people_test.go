package released

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/turns"
)

// These types put what the game works out from today's roster into the shape of people.json version 1,
// so that it can be held against the released file itself.

type namedPlayer struct {
	Name   string    `json:"name,omitempty"`
	Who    match.Who `json:"who,omitzero"`
	Number int       `json:"number,omitempty"`
}

type namedScore struct {
	Rival  namedPlayer `json:"rival"`
	Wins   int32       `json:"wins"`
	Losses int32       `json:"losses"`
}

type namedPerson struct {
	Name string `json:"name"`
	loadout.Kit
	people.Progress
	Against []namedScore  `json:"against"`
	Recent  []people.Feat `json:"recent"`
	Best    []people.Feat `json:"best"`
}

type namedEntrant struct {
	namedPlayer
	Kit loadout.Kit `json:"kit"`
}

type namedEvening struct {
	Format   turns.Format   `json:"format"`
	Goal     int32          `json:"goal"`
	Entrants []namedEntrant `json:"entrants"`
	Steps    []people.Step  `json:"steps"`
}

type namedTally struct {
	Players [2]namedPlayer `json:"players"`
	Wins    [2]int32       `json:"wins"`
}

type namedRoster struct {
	Version     int           `json:"version"`
	People      []namedPerson `json:"people"`
	Day         string        `json:"day"`
	Tallies     []namedTally  `json:"tallies"`
	Evening     namedEvening  `json:"evening"`
	GuestStars  people.Stars  `json:"guest_stars"`
	GuestTrends people.Trends `json:"guest_trends"`
	Seats       []people.Seat `json:"seats"`
}

// inVersion1Shape has the tallies of the given pairs.
func inVersion1Shape(r *people.Roster, pairs []namedTally) namedRoster {
	named := func(p people.Player) namedPlayer { return namedPlayer{r.NameOf(p.Person), p.Who, p.Number} }
	shape := namedRoster{Version: 1, Day: r.LastDay(), GuestStars: r.Guests.Stars, GuestTrends: r.Trends(people.Guest), Seats: r.Seats[:match.MinVersusSeats]}
	for _, person := range r.People {
		records := r.Records(person.ID)
		page := namedPerson{Name: person.Name, Kit: person.Kit, Progress: person.Progress, Recent: records.Recent, Best: records.Best}
		page.Trends = r.Trends(person.ID)
		for _, score := range records.Against {
			page.Against = append(page.Against, namedScore{named(score.Rival), score.Wins, score.Losses})
		}
		shape.People = append(shape.People, page)
	}
	for _, pair := range pairs {
		var players [2]people.Player
		for i, p := range pair.Players {
			players[i] = people.Player{Person: r.IDOf(p.Name), Who: p.Who, Number: p.Number}
		}
		shape.Tallies = append(shape.Tallies, namedTally{pair.Players, r.Tally(players)})
	}
	evening := r.Evening()
	shape.Evening = namedEvening{Format: evening.Format, Goal: evening.Goal, Steps: evening.Steps}
	for _, entrant := range evening.Entrants {
		shape.Evening.Entrants = append(shape.Evening.Entrants, namedEntrant{named(entrant.Player), entrant.Kit})
	}
	return shape
}

// matchNumbers finds the counter of matches and its values, which no screen showed and ids have replaced.
var matchNumbers = regexp.MustCompile(`"match(es)?":\d+,|,"match":\d+`)

func TestPeopleOpenWhole(t *testing.T) {
	release := filepath.Join("testdata", "2a668f9")
	var compact bytes.Buffer
	must(t, json.Compact(&compact, read(t, release, "home", "people.json")))
	want := matchNumbers.ReplaceAll(compact.Bytes(), nil)
	var stored struct{ Tallies []namedTally }
	must(t, json.Unmarshal(want, &stored))

	_, saved := resaved(t, release)
	got, err := json.Marshal(inVersion1Shape(&saved.People, stored.Tallies))
	must(t, err)
	if !holds(got, want) {
		t.Errorf("loaded\n%s\nstored:\n%s", got, want)
	}
}

func TestAnEveningInProgressCanStillBeUndone(t *testing.T) {
	_, saved := resaved(t, filepath.Join("testdata", "2a668f9"))
	roster := &saved.People
	for _, state := range []people.ID{"one undone", "both undone"} {
		for _, change := range roster.Undoing(state) {
			roster.Apply(change)
		}
	}
	var matches []int
	for _, person := range roster.People {
		records := roster.Records(person.ID)
		wins, losses := records.Totals()
		if int(wins+losses) != len(records.Recent) {
			t.Errorf("%s has %+v", person.Name, records)
		}
		matches = append(matches, len(records.Recent))
	}
	if roster.Evening().State().Matches != 0 || !slices.Equal(matches, []int{6, 3, 0, 0}) {
		t.Errorf("the people have played %v matches, and the evening is %+v", matches, roster.Evening())
	}
}
