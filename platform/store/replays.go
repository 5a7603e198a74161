package store

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"rensa/logic/app"
	"rensa/logic/match"
)

const (
	maxAutomaticReplays = 200
	replayExtension     = ".rensa"
	replayIndexVersion  = 1

	// stampLayout is a time in a file's name.
	stampLayout = "2006-01-02_15-04-05"
)

// replayIndex lists the replays that may be dropped, oldest first. A name alone
// could not tell them from a friend's replay that was copied into the folder, and
// if the list is lost, everything is kept.
type replayIndex struct {
	versioned
	Automatic []string `json:"automatic"`
}

// ReadReplay reads a replay file. It does not verify it.
func ReadReplay(path string) (*match.Replay, error) {
	data, err := readFile(path, match.MaxReplayBytes)
	if err != nil {
		return nil, err
	}
	replay, err := match.DecodeReplay(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return replay, nil
}

// WriteReplay writes a replay file atomically.
func WriteReplay(path string, replay *match.Replay) error {
	data, err := replay.Encode()
	if err != nil {
		return cannotWrite(path, err)
	}
	return WriteFile(path, data)
}

// SaveReplay implements app.Storage.
func (s *Store) SaveReplay(replay *match.Replay) error {
	data, err := replay.Encode()
	if err != nil {
		return s.cannotSave(err)
	}
	stored, err := s.storedReplays()
	if err != nil {
		return err
	}
	name := freeReplayName(s.now(), stored)
	if err := s.write(s.replayPath(name), data); err != nil {
		return err
	}
	automatic, err := s.automaticReplays(stored)
	if err != nil {
		return err
	}
	automatic = append(automatic, name)
	surplus := max(len(automatic)-maxAutomaticReplays, 0)
	// One that cannot be removed stays on the list, for the next save to try again.
	stuck := slices.DeleteFunc(slices.Clone(automatic[:surplus]), func(old string) bool { return os.Remove(s.replayPath(old)) == nil })
	return s.writeReplayIndex(append(stuck, automatic[surplus:]...))
}

// Replays implements app.Storage.
func (s *Store) Replays() ([]app.ReplayFile, error) {
	stored, err := s.storedReplays()
	if err != nil {
		return nil, err
	}
	// Without the index nothing is dropped, so all show as kept; a save reports why.
	automatic, _ := s.automaticReplays(stored)
	files := make([]app.ReplayFile, len(stored))
	for i, r := range stored {
		files[i] = app.ReplayFile{Name: r.name, When: r.when.Format("2006-01-02 15:04"), Kept: !slices.Contains(automatic, r.name)}
	}
	return files, nil
}

// LoadReplay implements app.Storage.
func (s *Store) LoadReplay(file app.ReplayFile) (*match.Replay, error) {
	return ReadReplay(s.replayPath(file.Name))
}

// KeepReplay implements app.Storage. One whose mark is taken off counts as the newest.
func (s *Store) KeepReplay(file app.ReplayFile, keep bool) (app.ReplayFile, error) {
	if _, err := os.Stat(s.replayPath(file.Name)); err != nil {
		return file, cannotRead(s.replayPath(file.Name), err)
	}
	stored, err := s.storedReplays()
	if err != nil {
		return file, err
	}
	automatic, err := s.automaticReplays(stored)
	if err != nil {
		return file, err
	}
	if automatic = slices.DeleteFunc(automatic, func(name string) bool { return name == file.Name }); !keep {
		automatic = append(automatic, file.Name)
	}
	if err := s.writeReplayIndex(automatic); err != nil {
		return file, err
	}
	file.Kept = keep
	return file, nil
}

func (s *Store) replayPath(name string) string { return filepath.Join(s.ReplaysDir(), name) }

func (s *Store) replayIndexPath() string { return s.replayPath("automatic.json") }

// automaticReplays reads the index, less any name that is not a stored replay's.
func (s *Store) automaticReplays(stored []storedReplay) ([]string, error) {
	index, err := readJSON[replayIndex](s.replayIndexPath(), replayIndexVersion)
	return slices.DeleteFunc(index.Automatic, func(name string) bool {
		return !slices.ContainsFunc(stored, func(r storedReplay) bool { return r.name == name })
	}), err
}

func (s *Store) writeReplayIndex(automatic []string) error {
	return writeJSON(s, s.replayIndexPath(), replayIndex{versioned{replayIndexVersion}, automatic})
}

// storedReplay is a file in the folder of replays.
type storedReplay struct {
	name   string
	when   time.Time
	serial int // among those named for the same second, from 1
}

// storedReplays lists the folder, newest first.
func (s *Store) storedReplays() ([]storedReplay, error) {
	files, err := listFiles(s.ReplaysDir(), replayExtension)
	stored := make([]storedReplay, len(files))
	for i, file := range files {
		stored[i] = dateReplay(file)
	}
	slices.SortStableFunc(stored, func(a, b storedReplay) int { return cmp.Or(b.when.Compare(a.when), cmp.Compare(b.serial, a.serial)) })
	return stored, err
}

// dateReplay trusts a time in the name, which survives copying, over the file's own.
func dateReplay(file fs.FileInfo) storedReplay {
	r := storedReplay{name: file.Name(), when: file.ModTime(), serial: 1}
	stamp := r.name[:min(len(r.name), len(stampLayout))]
	if when, err := time.ParseInLocation(stampLayout, stamp, time.Local); err == nil {
		r.when = when
	}
	rest := strings.TrimSuffix(r.name[len(stamp):], filepath.Ext(r.name))
	if serial, err := strconv.ParseUint(strings.TrimPrefix(rest, "_"), 10, 30); err == nil {
		r.serial = int(serial)
	}
	return r
}

func freeReplayName(now time.Time, stored []storedReplay) string {
	stamp, serial := now.Format(stampLayout), 1
	for _, r := range stored {
		if strings.HasPrefix(r.name, stamp) {
			serial = max(serial, r.serial+1)
		}
	}
	if serial > 1 {
		stamp += "_" + strconv.Itoa(serial)
	}
	return stamp + replayExtension
}
