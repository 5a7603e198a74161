package people

import (
	"testing"

	"rensa/logic"
)

func TestTheBestRunIsKept(t *testing.T) {
	var j Journeys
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
		j.Keep(Road{}, c.run)
		if got := j.On(Road{}, 0); got.Run != c.run || (got.Best == c.run) != c.best {
			t.Errorf("%s: %+v", c.why, got)
		}
	}
}

func TestARunOffTheRoadIsRefused(t *testing.T) {
	for _, run := range []Run{{At: 9}, {From: -1}, {From: 3, At: 2}, {Continues: -1}, {Ticks: -1}} {
		if roster := (Roster{guests: guests{Journeys: Journeys{{Best: run}}}}); roster.Check() == nil {
			t.Errorf("%+v passes", run)
		}
	}
}

func TestOnlySomebodyWithoutProgressAdoptsThatOfTheGuests(t *testing.T) {
	var r Roster
	for _, name := range []string{"Old", "New"} {
		r.Add(name, NewKit(logic.Keko))
	}
	r.ProgressOf("").Stars.Earn("move", 1)
	r.ProgressOf("Old").Stars.Earn("move", 3)
	r.Adopt("Old")
	r.Adopt("New")
	if got := [...]uint8{r.ProgressOf("Old").Stars["move"], r.ProgressOf("New").Stars["move"], r.ProgressOf("").Stars["move"]}; got != [...]uint8{3, 1, 0} {
		t.Errorf("the stars are %v", got)
	}
}
