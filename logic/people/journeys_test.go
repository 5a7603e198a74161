package people

import "testing"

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
