package store

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"rensa/logic"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/logic/settings"
	"rensa/logic/tetro"
	"rensa/platform/store/tomlfile"
)

// fixtures is a store in the first version of every format. Later builds must
// still open it, so its files never change.
const fixtures = "testdata/v1"

func TestVersion1Settings(t *testing.T) {
	s := storeIn(fixtures)
	prefs := loadSettings(t, s)
	doc, err := s.readSettings()
	must(t, err)
	defaults := settings.Default()
	loaded, usual := valuesOf(&prefs), valuesOf(&defaults)
	for _, pad := range loaded[padsKey].List {
		delete(pad.Table, "half_turn") // which the file is too old to have
	}
	for _, e := range doc.Entries[1:] {
		if !sameValue(loaded[e.Key], e.Value) || sameValue(usual[e.Key], e.Value) {
			t.Errorf("%s was read as %s; the default is %s", e.Key, tomlfile.Format(loaded[e.Key]), tomlfile.Format(usual[e.Key]))
		}
	}
	if want := (logic.Repeat{Delay: 4, Every: 5}); prefs.Profiles[0].Name != "れんさ" || prefs.Profiles[0].Repeat != want {
		t.Errorf("P1 = %+v, want %+v", prefs.Profiles[0], want)
	}
}

func fixtureScores() settings.Scores {
	return settings.Scores{Tables: []settings.ScoreTable{{Game: "puyo", Rules: "solo", Scores: []settings.Score{
		{Name: "れんさ", Date: "2026-12-24", Points: 48200, Ticks: 21000, Feat: 7},
		{Name: "P1", Date: "2026-12-23", Points: 900, Ticks: 3600, Feat: 2},
	}}}}
}

func TestVersion1Scores(t *testing.T) {
	if scores := loadSaved(t, storeIn(fixtures)).Scores; !reflect.DeepEqual(scores, fixtureScores()) {
		t.Errorf("got %+v", scores)
	}
}

func TestVersion1Rules(t *testing.T) {
	want, err := match.Preset(match.Tetro, "sprint")
	must(t, err)
	want.Name = "house.toml"
	for key, value := range map[string]logic.Value{
		"goal": logic.Int(20), "hold": logic.Bool(false), "deal": logic.Text("random"), "line_points": logic.List(logic.Int(10), logic.Int(30)),
		"pieces": logic.List(logic.Table(map[string]logic.Value{
			"name": logic.Text("corner"), "rows": logic.List(logic.Text("#."), logic.Text("##")), "colour": logic.Text("#5fad56"),
		})),
	} {
		must(t, want.Set(key, value))
	}
	if found, problems := storeIn(fixtures).RulesFiles(); problems != nil || !slices.Equal(found, []match.Rules{want}) {
		t.Errorf("got %+v, %v", found, problems)
	}
}

func TestVersion1Replays(t *testing.T) {
	s := storeIn(fixtures)
	files, err := s.Replays()
	must(t, err)
	if want := []replay.File{{Name: "2026-12-24_20-15-00.rensa", When: "2026-12-24 20:15"}}; !slices.Equal(files, want) {
		t.Fatalf("replays = %v, want %v", files, want)
	}
	recorded, err := s.LoadReplay(files[0])
	must(t, err)
	must(t, recorded.Verify())
	seats, round := &recorded.Setup.Seats, recorded.Rounds[0]
	if _, over, _ := round.Result(); !over || round.Seed != 7 || seats[0].Rules.Name != "tsu" || seats[1].Rules.Game != match.Tetro {
		t.Errorf("over %t, seed %d, %s against %s", over, round.Seed, seats[0].Rules.Name, seats[1].Rules.Game)
	}
}

func TestVersion1People(t *testing.T) {
	r := &loadSaved(t, storeIn(fixtures)).People
	first := r.Named("れんさ")
	records := r.Records(first.ID)
	bo := people.Player{Person: r.IDOf("Bo")}
	if want := (loadout.Kit{Character: logic.Horu, Repeat: logic.Repeat{Delay: 4, Every: 5}, Dial: 2, GarbageRows: 1, Colours: 3, Handling: tetro.DefaultHandling()}); first.Kit != want {
		t.Errorf("kit = %+v", first.Kit)
	}
	best := people.Feat{Game: match.Puyo, Chain: 7, Points: 15200, Date: "2026-12-24", Replay: "2026-12-24_20-15-00.rensa"}
	if wins, losses := records.Totals(); wins != 3 || losses != 2 || records.Best[0] != best || records.Recent[0].Game != match.Tetro {
		t.Errorf("records = %+v", records)
	}
	if own, guests := r.ProgressOf(r.IDOf("Cy")).Stars, r.ProgressOf(people.Guest).Stars; !maps.Equal(own, people.Stars{"move": 3, "gtr-tail": 1, people.Daily("2026-12-24"): 2}) || guests["turn"] != 2 {
		t.Errorf("stars = %v, and the guests' %v", own, guests)
	}
	next, _ := r.Evening().State().Next()
	if tally := r.Tally([2]people.Player{bo, {Person: first.ID}}); tally != [2]int32{1, 2} || !slices.Equal(next, []int{1, 3}) || r.Evening().Entrant(3).Who != match.CPU(3) {
		t.Errorf("the tally is %v, and next are %v", tally, next)
	}
}
