package store

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"rensa/logic/people"
	"rensa/logic/replay"
)

func listReplays(t *testing.T, s *Store) []replay.File {
	t.Helper()
	files, err := s.Replays()
	must(t, err)
	return files
}

func TestReplaysAreNamedByTimeAndListedNewestFirst(t *testing.T) {
	s := newStore(t)
	for seed := range uint64(11) {
		must(t, saveReplay(s, shortReplay(t, seed)))
	}
	put(t, s.replayPath("final.RENSA"), "")
	must(t, os.Chtimes(s.replayPath("final.RENSA"), testTime, testTime.Add(-time.Hour)))

	files := listReplays(t, s)
	want := []replay.File{
		{Name: "2026-12-24_20-15-00_2.rensa", When: "2026-12-24 20:15"},
		{Name: "2026-12-24_20-15-00.rensa", When: "2026-12-24 20:15"},
		{Name: "final.RENSA", When: "2026-12-24 19:15", Kept: true},
	}
	if len(files) != 12 || !slices.Equal(files[9:], want) {
		t.Fatalf("replays = %v, want 12 that end in %v", files, want)
	}
	for i, file := range files[:11] {
		recorded, err := s.LoadReplay(file)
		must(t, err)
		if seed := recorded.Rounds[0].Seed; seed != uint64(10-i) {
			t.Errorf("%s has seed %d, want %d", file.Name, seed, 10-i)
		}
	}
	_, err := s.LoadReplay(files[11])
	wantError(t, err, "final.RENSA", "empty")
}

// fillReplays stores the most automatic replays, and returns them oldest first.
func fillReplays(t testing.TB, s *Store) []string {
	names := make([]string, maxAutomaticReplays)
	for i := range names {
		names[i] = fmt.Sprintf("2026-01-01_00-00-00_%d.rensa", i+2)
		put(t, s.replayPath(names[i]), "")
	}
	must(t, s.writeReplayIndex(names))
	return names
}

func TestOnlyTheOldestAutomaticReplaysAreDropped(t *testing.T) {
	s := newStore(t)
	old := fillReplays(t, s)
	const friends, renamed = "2001-01-01_00-00-00.rensa", "best.rensa"
	put(t, s.replayPath(friends), "")
	must(t, os.Rename(s.replayPath(old[1]), s.replayPath(renamed)))
	must(t, s.markReplay(replay.File{Name: old[0], Kept: true}))
	for range 4 {
		must(t, saveReplay(s, shortReplay(t, 1)))
	}

	var kept, automatic []string
	for _, file := range listReplays(t, s) {
		if file.Kept {
			kept = append(kept, file.Name)
		} else {
			automatic = append(automatic, file.Name)
		}
	}
	slices.Sort(kept)
	if !slices.Equal(kept, []string{friends, old[0], renamed}) {
		t.Errorf("kept %q", kept)
	}
	if len(automatic) != maxAutomaticReplays || automatic[len(automatic)-1] != old[4] {
		t.Errorf("%d automatic replays back to %s, want %d back to %s", len(automatic), automatic[len(automatic)-1], maxAutomaticReplays, old[4])
	}
}

func TestAMarkCanBeTakenOff(t *testing.T) {
	s := newStore(t)
	must(t, saveReplay(s, shortReplay(t, 1)))
	for _, keep := range []bool{true, true, false, false} {
		file := listReplays(t, s)[0]
		file.Kept = keep
		saver := newSaver(s)
		saver.MarkReplay(file)
		waiting, err := saver.Replays()
		must(t, err)
		saver.saveBacklog()
		if stored := listReplays(t, s)[0]; waiting[0] != file || stored != file {
			t.Errorf("%v is listed as %v before the save, and as %v after it", file, waiting[0], stored)
		}
	}
}

func TestABestReplayIsKeptOnlyWhileItIsOne(t *testing.T) {
	s := newStore(t)
	saver := newSaver(s)
	saver.ChangePeople([]people.Change{adding("Ann")})
	recorded := shortReplay(t, 1)
	play := func(chain int32) {
		side := people.Side{Player: people.Player{Person: "Ann"}, Chain: chain, Points: int64(chain), Replay: saver.SaveReplay(recorded)}
		saver.ChangePeople([]people.Change{{Record: &people.Match{ID: people.ID(side.Replay), Sides: []people.Side{side, {}}}}})
		saver.saveBacklog()
		must(t, errors.Join(saver.Problems()...))
	}
	for chain := range int32(10) {
		play(1 + chain) // Each is a best when it is played.
	}
	for range maxAutomaticReplays {
		saver.SaveReplay(recorded)
	}
	play(0)

	if files := listReplays(t, s); len(files) != maxAutomaticReplays+people.BestMatches {
		t.Errorf("there are %d replays, want %d and the best %d", len(files), maxAutomaticReplays, people.BestMatches)
	}
	for _, feat := range loadSaved(t, s).People.Records("Ann").Best {
		_, err := s.LoadReplay(replay.File{Name: feat.Replay})
		must(t, err)
	}
}

func TestNoReplayIsDroppedWhileNobodyCanTellTheBest(t *testing.T) {
	s := newStore(t)
	fillReplays(t, s)
	put(t, s.PeoplePath(), "{")
	must(t, saveReplay(s, shortReplay(t, 1)))
	if files := listReplays(t, s); len(files) != maxAutomaticReplays+1 {
		t.Errorf("%d replays, want %d", len(files), maxAutomaticReplays+1)
	}
}

func TestAClockSetBackDoesNotCostTheNewReplay(t *testing.T) {
	s := newStore(t)
	old := fillReplays(t, s)
	s.now = func() time.Time { return testTime.AddDate(-20, 0, 0) }
	must(t, saveReplay(s, shortReplay(t, 1)))
	files := listReplays(t, s)
	if last := files[len(files)-2:]; last[0].Name != old[1] || !strings.HasPrefix(last[1].Name, "2006-") {
		t.Errorf("the list ends in %v", last)
	}
}

func TestADamagedIndexKeepsEveryReplay(t *testing.T) {
	s := newStore(t)
	fillReplays(t, s)
	put(t, s.replayIndexPath(), "{")
	wantError(t, saveReplay(s, shortReplay(t, 1)), "automatic.json", "damaged")
	wantContents(t, s.replayIndexPath(), "{")
	if files := listReplays(t, s); len(files) != maxAutomaticReplays+1 {
		t.Errorf("%d replays, want %d", len(files), maxAutomaticReplays+1)
	}
}

func TestTheIndexCannotDropWhatIsNoReplay(t *testing.T) {
	s := newStore(t)
	put(t, s.ScoresPath(), "mine")
	must(t, s.writeReplayIndex(append([]string{"../scores.json"}, fillReplays(t, s)...)))
	must(t, saveReplay(s, shortReplay(t, 1)))
	wantContents(t, s.ScoresPath(), "mine")
}
