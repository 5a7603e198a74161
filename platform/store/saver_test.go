package store

import (
	"errors"
	"io"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/logic/settings"
)

// fillDisk has every write of a store fail until the function that it returns is called.
func fillDisk(s *Store) (free func()) {
	var freed atomic.Bool
	s.replace = func(path string, fill func(io.Writer) error) error {
		if !freed.Load() {
			return draftError{syscall.ENOSPC}
		}
		return replace(path, fill)
	}
	return func() { freed.Store(true) }
}

// saveSomeOfEverything returns the name of the replay.
func saveSomeOfEverything(t *testing.T, saver *Saver) string {
	prefs := settings.Default()
	prefs.Sound.FX = 1
	saver.SaveSettings(&prefs)
	prefs.Sound.FX = 2 // The game goes on changing its own settings.

	name := saver.SaveReplay(shortReplay(t, 7))
	win := people.Match{ID: "win", Sides: []people.Side{{Player: people.Player{Person: "Ann"}, Replay: name}, {}}}
	saver.ChangePeople([]people.Change{adding("Ann"), {Record: &win}})
	saver.ChangeScores(soloScore(7))
	saver.ChangePositions(settings.PositionChange{Save: settings.Position{Name: "GTR", Link: "https://www.puyop.com/s/18"}})
	return name
}

func wantSomeOfEverything(t *testing.T, s *Store) {
	t.Helper()
	wantPoints(t, s, 7)
	saved := loadSaved(t, s)
	best := saved.People.Records("Ann").Best
	if fx := loadSettings(t, anotherCopy(s)).Sound.FX; fx != 1 || len(best) != 1 || len(saved.Positions.Saved) != 1 {
		t.Fatalf("fx_level is %d, and the rest is %+v", fx, saved)
	}
	recorded, err := s.LoadReplay(replay.File{Name: best[0].Replay})
	if err != nil || recorded.Rounds[0].Seed != 7 {
		t.Errorf("Ann's best replay, %s, is another or is not there: %v", best[0].Replay, err)
	}
}

func TestWhatAFullDiskRefusedIsTriedAgainUnasked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore(t)
		free := fillDisk(s)
		saver := s.StartSaver()
		defer saver.Close()
		name := saveSomeOfEverything(t, saver)
		time.Sleep(3 * retryDelay)
		synctest.Wait()
		for _, problem := range saver.Problems() {
			wantError(t, problem, "cannot save in "+s.Dir(), syscall.ENOSPC.Error())
		}
		_, err := saver.LoadReplay(replay.File{Name: name})
		must(t, err)

		// Another copy takes the name that the replay would have had.
		must(t, saveReplay(anotherCopy(s), shortReplay(t, 8)))
		free()
		time.Sleep(retryDelay)
		synctest.Wait()
		wantSomeOfEverything(t, s)
	})
}

func TestWhatAFullDiskRefusedIsSavedOrNamedAtTheEnd(t *testing.T) {
	s := newStore(t)
	free := fillDisk(s)
	saver := s.StartSaver()
	saveSomeOfEverything(t, saver)
	wantError(t, errors.Join(saver.Close()...), "results", "best scores", "positions", "settings", "1 of the replays", syscall.ENOSPC.Error())

	saver = s.StartSaver()
	saveSomeOfEverything(t, saver)
	free()
	must(t, errors.Join(saver.Close()...))
	wantSomeOfEverything(t, s)
}

func TestAStuckLockPutsSavesOffAndLosesNone(t *testing.T) {
	for name, stuckToTheEnd := range map[string]bool{"freed": false, "stuck to the end": true} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := newStore(t)
				unlock, _ := anotherCopy(s).lock(0)
				defer unlock()
				saver := s.StartSaver()
				saveSomeOfEverything(t, saver)
				time.Sleep(lockPatience + retryDelay/2)
				wantError(t, errors.Join(saver.Problems()...), s.Dir(), "will save later")
				wantFiles(t, s.Dir())

				if stuckToTheEnd {
					must(t, errors.Join(saver.Close()...))
				} else {
					defer saver.Close()
					unlock()
					time.Sleep(lockPatience + retryDelay)
					synctest.Wait()
				}
				wantSomeOfEverything(t, s)
			})
		})
	}
}

// If a request waited for the write, every goroutine would be blocked, and synctest would say so.
func TestNoRequestWaitsForTheDisk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore(t)
		disk := make(chan struct{})
		s.replace = func(path string, fill func(io.Writer) error) error {
			<-disk
			return replace(path, fill)
		}
		saver := s.StartSaver()
		saver.ChangePeople([]people.Change{adding("Bo")})
		synctest.Wait()

		saveSomeOfEverything(t, saver)
		if latest := saver.Latest(); latest != nil {
			t.Errorf("the latest lacks what is still to be saved: %+v", latest)
		}
		close(disk)
		must(t, errors.Join(saver.Close()...))
		wantSomeOfEverything(t, s)
	})
}

func TestTheLatestHoldsAnotherCopysChangesAndAllOfOurs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStore(t)
		s.LoadSaved()
		saver := s.StartSaver()
		defer saver.Close()
		look := func() *settings.Saved {
			synctest.Wait()
			defer synctest.Wait()
			return saver.Latest()
		}
		look()
		if look() != nil {
			t.Error("there is news of a folder that nobody has touched")
		}

		must(t, savePeople(anotherCopy(s), adding("Bo")))
		look()
		saver.ChangePeople([]people.Change{adding("Ann")})
		if stale := look(); stale != nil {
			t.Errorf("the latest was read before our change: %+v", stale)
		}
		if latest := look(); latest == nil || len(latest.People.People) != 2 {
			t.Errorf("the latest is %+v, want Bo and Ann", latest)
		}
	})
}
