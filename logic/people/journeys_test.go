package people

import "testing"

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
		if roster := (Roster{GuestJourneys: Journeys{{Best: run}}}); roster.Check() == nil {
			t.Errorf("%+v passes", run)
		}
	}
}
