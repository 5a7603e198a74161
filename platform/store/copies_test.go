package store

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"rensa/logic/replay"
	"rensa/logic/settings"
)

func TestTwoCopiesKeepEachOthersScores(t *testing.T) {
	first := newStore(t)
	second := anotherCopy(first)
	must(t, saveScore(first, 20))
	second.LoadSaved()
	must(t, saveScore(first, 30))
	must(t, saveScore(second, 10))
	must(t, saveScore(first, 40))
	wantPoints(t, first, 40, 30, 20, 10)
}

func TestCopiesThatSaveAtOnceLoseNothing(t *testing.T) {
	const replaysEach = 10
	changes := []func(*settings.Settings){
		func(s *settings.Settings) { s.Sound.FX = 1 },
		func(s *settings.Settings) { s.Rumble = false },
		func(s *settings.Settings) { s.SwapKeys = true },
		func(s *settings.Settings) { s.FullScreen = true },
	}
	home, want := newStore(t), settings.Default()
	var copies sync.WaitGroup
	start := make(chan struct{})
	for i, change := range changes {
		s := anotherCopy(home)
		prefs, recorded := loadSettings(t, s), shortReplay(t, 1)
		change(&prefs)
		change(&want)
		copies.Go(func() {
			<-start
			saver := s.StartSaver()
			saver.SaveSettings(&prefs)
			saver.ChangeScores(soloScore(int64(i)))
			for range replaysEach {
				saver.SaveReplay(recorded)
			}
			if unsaved := saver.Close(); unsaved != nil {
				t.Errorf("not saved: %v", unsaved)
			}
		})
	}
	close(start)
	copies.Wait()

	got := loadSettings(t, home)
	wantSettings(t, &got, &want)
	wantPoints(t, home, 3, 2, 1, 0)
	files := listReplays(t, home)
	if len(files) != len(changes)*replaysEach || slices.ContainsFunc(files, func(f replay.File) bool { return f.Kept }) {
		t.Errorf("%d replays, want %d and all in the index: %v", len(files), len(changes)*replaysEach, files)
	}
}

func TestACopyThatEndsLeavesAnothersCrashFile(t *testing.T) {
	s := newStore(t)
	_, stopFirst := s.WatchCrashes()
	_, stopSecond := anotherCopy(s).WatchCrashes()
	stopFirst()
	_, err := os.Stat(filepath.Join(s.Dir(), "running.log"))
	stopSecond()
	must(t, err)
	wantFiles(t, s.Dir())
}
