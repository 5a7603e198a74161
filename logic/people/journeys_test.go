package people

import (
	"fmt"
	"slices"
	"testing"

	"rensa/logic/match"
)

func TestTheBestRunIsKept(t *testing.T) {
	var journey Journey
	for _, c := range []struct {
		why  string
		run  Run
		best bool
	}{
		{"a head start alone is no result", Run{From: 5, At: 5, Continues: 1}, false},
		{"a first win", Run{At: 1, Continues: 2}, true},
		{"further", Run{From: 5, At: 8, Ticks: 10}, true},
		{"the whole road", Run{At: 8, Continues: 4, Ticks: 900}, true},
		{"fewer continues", Run{At: 8, Continues: 3, Ticks: 999}, true},
		{"slower", Run{At: 8, Continues: 3, Ticks: 1000}, false},
		{"quicker", Run{At: 8, Continues: 3, Ticks: 998}, true},
		{"a new start", Run{}, false},
	} {
		journey.offer(c.run)
		if (journey.Best == c.run) != c.best {
			t.Errorf("%s: the best is %+v", c.why, journey.Best)
		}
	}
}

func TestARunOffTheRoadIsRefused(t *testing.T) {
	for _, run := range []Run{{At: 9}, {From: -1}, {From: 3, At: 2}, {Continues: -1}, {Ticks: -1}} {
		if roster := (Roster{Guests: Progress{Journeys: Journeys{{Best: run}}}}); roster.Check() == nil {
			t.Errorf("%+v passes", run)
		}
	}
}

func TestOnlySomebodyWithoutProgressAdoptsThatOfTheGuests(t *testing.T) {
	h := newHousehold()
	h.Apply(Change{EarnStars: &EarnStars{Exercise: "move", Stars: 1}})
	h.Apply(Change{Record: &Match{ID: "blocks", Sides: []Side{{Attack: Attack{Counts: true, Lines: 20}}, {}}}})
	h.Apply(Change{EarnStars: &EarnStars{Person: ann.Person, Exercise: "move", Stars: 3}})
	h.Apply(Change{Adopt: ann.Person})
	h.Apply(Change{Adopt: bo.Person})

	var stars, attacks []int32
	for _, id := range []ID{ann.Person, bo.Person, Guest} {
		stars = append(stars, int32(h.ProgressOf(id).Stars["move"]))
		attacks = append(attacks, int32(h.Trends(id)[VersusTrend].Best))
	}
	want(t, "stars", stars, []int32{3, 1, 0})
	want(t, "attacks", attacks, []int32{0, 20, 0})
}

func TestStarsAddUpOverWinsAndOutlastTheirRuns(t *testing.T) {
	blocks := Road{Game: match.Tetro}
	r := Roster{Guests: Progress{Journeys: Journeys{{Run: Run{At: 2}, Best: Run{From: 5, At: 7}}}}}
	stars := func() string {
		journeys := r.Guests.Journeys
		return fmt.Sprint(journeys.StarsAt(0), journeys.StarsAt(2), journeys.StarsAt(5), " of ", journeys.Stars())
	}
	want(t, "from runs that had no stars", stars(), "1 0 1 of 4")

	r.Apply(Change{MeetGoals: &MeetGoals{Stars: 0b011}})
	r.Apply(Change{MeetGoals: &MeetGoals{Stars: 0b101}})
	r.Apply(Change{MeetGoals: &MeetGoals{Road: blocks, Stars: 0b011}})
	r.Apply(Change{MeetGoals: &MeetGoals{Road: blocks, Rival: 2, Stars: 0b011}})
	want(t, "after four wins on two roads", stars(), "3 2 1 of 8")

	r.Apply(Change{StartOver: &StartOver{At: 2}})
	r.Guests.Journeys[0].offer(Run{From: 7, At: 8})
	want(t, "after both runs have been replaced", stars(), "3 2 1 of 9")
}

func TestTheLastDuelLeadsToTheGiantAndOnlyHisFallEndsTheRun(t *testing.T) {
	r := Roster{Guests: Progress{Journeys: Journeys{{Run: Run{At: 7}}}}}
	var runs []Run
	for _, c := range []Encounter{{Won: true, LeadsToGiant: true}, {}, {Won: true}} {
		c.Before = r.Guests.Journeys[0].Run
		r.Apply(Change{Encounter: &c})
		runs = append(runs, r.Guests.Journeys[0].Run)
	}
	if !slices.Equal(runs, []Run{{At: 7, AtGiant: true}, {At: 7, AtGiant: true, Continues: 1}, {At: 8, Continues: 1}}) {
		t.Errorf("after the duel, a lost fight and a won fight, the run is %+v", runs)
	}
}

func TestStarsForNoGoalOrNoRivalAreNotKept(t *testing.T) {
	var r Roster
	for _, c := range []MeetGoals{{Rival: -1, Stars: 1}, {Rival: 8, Stars: 1}, {Stars: 0b1000}} {
		r.Apply(Change{MeetGoals: &c})
	}
	if err := r.Check(); err != nil || r.Guests.Journeys.Stars() != 0 {
		t.Errorf("there are %d stars, and the roster's fault is %v", r.Guests.Journeys.Stars(), err)
	}

	r.Guests.Journeys = Journeys{{}}
	r.Guests.Journeys[0].Earned[3] = 0b1000
	if r.Check() == nil {
		t.Error("a stored star for a fourth goal passes")
	}
}
