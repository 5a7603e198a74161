// Package store keeps settings, scores, replays and crash logs on disk, and reads
// the files that people write by hand. docs/files.md describes the formats.
//
// Every write is atomic, and a file that cannot be understood is never replaced.
// An error names the file and the cause, in the same words each time it happens.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"rensa/logic/app"
)

// Store is the user's folder. It is not safe for concurrent use.
type Store struct {
	dir string
	now func() time.Time

	settings     settingValues // as this run last loaded or saved them
	scoresUnread error         // why this run has not seen the stored scores
}

var _ app.Storage = (*Store)(nil)

// Open returns the store in $RENSA_HOME, or else in rensa/ under the user's config
// directory. The folder is made by the first write.
func Open() *Store {
	dir := os.Getenv("RENSA_HOME")
	if dir == "" {
		dir = ".rensa" // for a user without a home
		if config, err := os.UserConfigDir(); err == nil {
			dir = filepath.Join(config, "rensa")
		}
	}
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	return &Store{dir: dir, now: time.Now}
}

// Dir is the folder that holds everything.
func (s *Store) Dir() string { return s.dir }

// SettingsPath is the settings file.
func (s *Store) SettingsPath() string { return filepath.Join(s.dir, "settings.toml") }

// ScoresPath is the file of best scores.
func (s *Store) ScoresPath() string { return filepath.Join(s.dir, "scores.json") }

// ReplaysDir is the folder of replays.
func (s *Store) ReplaysDir() string { return filepath.Join(s.dir, "replays") }

// RulesDir is the folder of the user's rules files.
func (s *Store) RulesDir() string { return filepath.Join(s.dir, "rules") }

// PadDatabasePath is where the user may put more pad mappings.
func (s *Store) PadDatabasePath() string { return filepath.Join(s.dir, "gamecontrollerdb.txt") }

// Today implements app.Storage.
func (s *Store) Today() string { return s.now().Format(time.DateOnly) }

// write replaces a file in the store. A full or read-only disk gives one message
// whichever file met it, so that it is reported once; only a file that is there and
// cannot be replaced is named.
func (s *Store) write(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return s.cannotSave(err)
	}
	removeAbandonedDrafts(dir)
	_, missing := os.Stat(path)
	err := replace(path, data)
	if err != nil && (missing != nil || errors.As(err, new(draftError))) {
		return s.cannotSave(err)
	}
	return cannotWrite(path, err)
}

func (s *Store) cannotSave(err error) error {
	return fmt.Errorf("cannot save in %s: %w", s.dir, cause(err))
}

// listFiles lists the regular files in a folder, which need not exist, that end
// in the extension. It follows links and passes over hidden files.
func listFiles(dir, extension string) ([]fs.FileInfo, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !absent(err) {
		return nil, cannotRead(dir, err)
	}
	var files []fs.FileInfo
	for _, entry := range entries {
		if name := entry.Name(); name[0] != '.' && strings.EqualFold(filepath.Ext(name), extension) {
			if info, err := os.Stat(filepath.Join(dir, name)); err == nil && info.Mode().IsRegular() {
				files = append(files, info)
			}
		}
	}
	return files, nil
}
