package store

import (
	"os"
	"testing"
	"time"

	"rensa/logic/app"
	"rensa/logic/input"
	"rensa/logic/people"
	"rensa/logic/settings"
)

func BenchmarkLoadSettings(b *testing.B) {
	s := storeIn(fixtures)
	for b.Loop() {
		s.LoadSettings()
	}
}

func BenchmarkSaveSettings(b *testing.B) {
	s, prefs := newStore(b), settings.Default()
	for b.Loop() {
		prefs.Rumble = !prefs.Rumble
		must(b, s.SaveSettings(&prefs))
	}
}

func BenchmarkSaveReplayInAFullFolder(b *testing.B) {
	s := newStore(b)
	s.now = time.Now
	fillReplays(b, s)
	recorded, err := ReadReplay(fixtures + "/replays/2026-12-24_20-15-00.rensa")
	must(b, err)
	for b.Loop() {
		must(b, saveReplay(s, recorded))
	}
}

// crowdedStore has 20,000 replays, of which the newest are automatic.
func crowdedStore(b *testing.B) *Store {
	s := newStore(b)
	recorded, err := os.ReadFile(fixtures + "/replays/2026-12-24_20-15-00.rensa")
	must(b, err)
	names := make([]string, 20_000)
	for i := range names {
		names[i] = testTime.Add(time.Duration(i-len(names))*time.Minute).Format(stampLayout) + replayExtension
		put(b, s.replayPath(names[i]), string(recorded))
	}
	must(b, s.writeReplayIndex(names[len(names)-maxAutomaticReplays:]))
	return s
}

func BenchmarkCrowdedFolder(b *testing.B) {
	s := crowdedStore(b)
	openList := func(b *testing.B) *app.App {
		game := app.New(app.Config{Settings: settings.Default(), Storage: newSaver(s)})
		must(b, game.Show("replays"))
		return game
	}
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			openList(b)
		}
	})
	b.Run("scroll", func(b *testing.B) {
		game := openList(b)
		for b.Loop() {
			game.Tick(&input.Devices{Pointer: input.Pointer{Wheel: -1}})
		}
		if game.Menu().Cursor == 0 {
			b.Fatal("the list did not scroll")
		}
	})
	b.Run("save", func(b *testing.B) {
		s.now = time.Now
		recorded, err := ReadReplay(fixtures + "/replays/2026-12-24_20-15-00.rensa")
		must(b, err)
		for b.Loop() {
			must(b, saveReplay(s, recorded))
		}
	})
}

// BenchmarkEndOfAMatch is all that a frame spends on saving, however large the file of people is.
func BenchmarkEndOfAMatch(b *testing.B) {
	saver := newSaver(newStore(b))
	roster := fullRoster(b)
	prefs := settings.Default()
	recorded, err := ReadReplay(fixtures + "/replays/2026-12-24_20-15-00.rensa")
	must(b, err)
	ids := people.IDSource{}
	for b.Loop() {
		result := people.Match{ID: ids.Next(), Sides: roster.Matches[0].Clone().Sides}
		result.Sides[0].Replay = saver.SaveReplay(recorded)
		changes := []people.Change{{Record: &result}, roster.Keeping(roster.Evening(), ids.Next())}
		for _, change := range changes {
			roster.Apply(change)
		}
		saver.ChangePeople(changes)
		saver.SaveSettings(&prefs)
	}
}

// BenchmarkSaveTheFullestPeople runs in the background in the game.
func BenchmarkSaveTheFullestPeople(b *testing.B) {
	s := fullStore(b)
	for b.Loop() {
		must(b, savePeople(s, people.Change{NewDay: "2026-12-24"}))
	}
	info, err := os.Stat(s.PeoplePath())
	must(b, err)
	b.ReportMetric(float64(info.Size())/megabyte, "MB")
}
