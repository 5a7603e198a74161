// Package store keeps settings, people, scores, replays and crash logs on disk, and reads
// the files that people write by hand. docs/files.md describes the formats.
//
// Every write is atomic, and a file that cannot be understood is never replaced.
// An error names the file and the cause, in the same words each time it happens.
//
// Start reading at Saver, through which a running game saves, and then at sharedFile.
package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"rensa/logic"
	"rensa/logic/people"
	"rensa/logic/settings"
)

// Store is the user's folder. Its methods wait for the disk, so a running game saves through a Saver.
// One goroutine at a time may load and save settings, people, scores and positions.
type Store struct {
	dir string
	// Tests replace these functions, to stop the clock and to make writes fail.
	now     func() time.Time
	replace func(path string, fill func(io.Writer) error) error

	// settings holds the values as this run last loaded or saved them, for telling which it has changed since.
	settings  settingValues
	people    sharedFile[*peopleFile, people.Change]
	scores    sharedFile[*scoresFile, settings.ScoreChange]
	positions sharedFile[*positionsFile, settings.PositionChange]
	loaded    []fs.FileInfo // the files of people, scores and positions, as LoadSaved last found them
	tidied    sync.Map      // the folders that have been cleared of abandoned temporary files
}

// Open returns the store in $RENSA_HOME, or else in rensa/ under the user's config
// directory. The folder is made by the first write.
func Open() *Store {
	dir := os.Getenv("RENSA_HOME")
	if dir == "" {
		// This folder is used only for a user who has no home folder.
		dir = ".rensa"
		if config, err := os.UserConfigDir(); err == nil {
			dir = filepath.Join(config, "rensa")
		}
	}
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	return storeIn(dir)
}

func storeIn(dir string) *Store {
	s := &Store{dir: dir, now: time.Now, replace: replace}
	s.people = sharedFile[*peopleFile, people.Change]{store: s, path: s.PeoplePath(), parse: parsePeople}
	s.people.preface = (*peopleFile).Introductions
	s.scores = sharedFile[*scoresFile, settings.ScoreChange]{store: s, path: s.ScoresPath(), parse: parseScores}
	s.positions = sharedFile[*positionsFile, settings.PositionChange]{store: s, path: s.PositionsPath(), parse: parsePositions}
	return s
}

// Dir is the folder that holds everything.
func (s *Store) Dir() string { return s.dir }

// SettingsPath is the settings file.
func (s *Store) SettingsPath() string { return filepath.Join(s.dir, "settings.toml") }

// ScoresPath is the file of best scores.
func (s *Store) ScoresPath() string { return filepath.Join(s.dir, "scores.json") }

// PeoplePath is the file of saved people, their records and the evening.
func (s *Store) PeoplePath() string { return filepath.Join(s.dir, "people.json") }

// PositionsPath is the file of saved positions and of the puzzle that is being made.
func (s *Store) PositionsPath() string { return filepath.Join(s.dir, "positions.json") }

// ReplaysDir is the folder of replays.
func (s *Store) ReplaysDir() string { return filepath.Join(s.dir, "replays") }

// RulesDir is the folder of the user's rules files.
func (s *Store) RulesDir() string { return filepath.Join(s.dir, "rules") }

// PadDatabasePath is where the user may put more pad mappings.
func (s *Store) PadDatabasePath() string { return filepath.Join(s.dir, "gamecontrollerdb.txt") }

// Today is the date as YYYY-MM-DD.
func (s *Store) Today() string { return s.now().Format(time.DateOnly) }

// write replaces a file in the store. A full or read-only disk gives one message
// whichever file met it, so that it is reported once; only a file that is there and
// cannot be replaced is named.
func (s *Store) write(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return s.cannotSave(err)
	}
	if _, tidied := s.tidied.LoadOrStore(dir, true); !tidied {
		removeAbandonedDrafts(dir)
	}
	_, statErr := os.Stat(path)
	existed := statErr == nil
	err := s.replace(path, writeBytes(data))
	if err != nil && (!existed || errors.As(err, new(draftError))) {
		return s.cannotSave(err)
	}
	return cannotWrite(path, err)
}

func (s *Store) cannotSave(err error) error {
	return logic.Errorf("save.failed", "cannot save in %s: %w", s.dir, cause(err))
}

// listFiles lists the regular files in a folder, which need not exist, that end
// in the extension. It follows links and passes over hidden files.
func listFiles(dir, extension string) ([]fs.DirEntry, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !absent(err) {
		return nil, cannotRead(dir, err)
	}
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		if !isListed(entry.Name(), extension) {
			return true
		}
		// The disk is asked only about links and the like. Asking about each file would take longer than all the rest.
		return !entry.Type().IsRegular() && !isRegular(filepath.Join(dir, entry.Name()))
	}), nil
}

func isListed(name, extension string) bool {
	return !strings.HasPrefix(name, ".") && strings.EqualFold(filepath.Ext(name), extension)
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// freePath adds _2, _3 and so on to a path that is taken, on the disk or among the reserved ones.
func freePath(base, extension string, reserved ...string) string {
	path := base + extension
	for serial := 2; ; serial++ {
		if _, err := os.Lstat(path); err != nil && !slices.Contains(reserved, path) {
			return path
		}
		path = fmt.Sprintf("%s_%d%s", base, serial, extension)
	}
}
