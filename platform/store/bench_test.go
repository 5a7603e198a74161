package store

import (
	"testing"
	"time"

	"rensa/logic/app"
)

// These run between two frames, or before the first.

func BenchmarkLoadSettings(b *testing.B) {
	s := &Store{dir: fixtures}
	for b.Loop() {
		s.LoadSettings()
	}
}

func BenchmarkSaveSettings(b *testing.B) {
	s, settings := newStore(b), app.DefaultSettings()
	for b.Loop() {
		settings.Rumble = !settings.Rumble
		must(b, s.SaveSettings(&settings))
	}
}

func BenchmarkSaveReplayInAFullFolder(b *testing.B) {
	s := newStore(b)
	s.now = time.Now
	fillReplays(b, s)
	replay, err := ReadReplay(fixtures + "/replays/2026-12-24_20-15-00.rensa")
	must(b, err)
	for b.Loop() {
		must(b, s.SaveReplay(replay))
	}
}
