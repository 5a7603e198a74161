package store

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"rensa/logic/replay"
)

// listedReplay is a file in the folder of replays.
type listedReplay struct {
	name   string
	when   time.Time
	serial int // tells apart the replays that are named for the same second, from 1
}

// Replays lists the stored replays, newest first, without reading them.
func (s *Store) Replays() ([]replay.File, error) {
	entries, err := listFiles(s.ReplaysDir(), replayExtension)
	if err != nil {
		return nil, err
	}
	listed := make([]listedReplay, len(entries))
	for i, entry := range entries {
		listed[i] = s.dateReplay(entry)
	}
	slices.SortFunc(listed, newestFirst)

	// If the index of automatically saved replays cannot be read, no replay is ever deleted to make room,
	// so all are listed as kept. The next save reports the error.
	automatic, _ := s.automaticReplays()
	slices.Sort(automatic)
	files := make([]replay.File, len(listed))
	for i, r := range listed {
		_, droppable := slices.BinarySearch(automatic, r.name)
		files[i] = replay.File{Name: r.name, When: r.when.Format("2006-01-02 15:04"), Kept: !droppable}
	}
	return files, nil
}

func newestFirst(a, b listedReplay) int {
	if order := b.when.Compare(a.when); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(b.serial, a.serial), cmp.Compare(a.name, b.name))
}

// dateReplay finds when a replay was recorded. It prefers the time in the file's name, which survives copying, to the
// time of modification.
func (s *Store) dateReplay(entry fs.DirEntry) listedReplay {
	r := listedReplay{name: entry.Name(), serial: 1}
	stamp := r.name[:min(len(r.name), len(stampLayout))]
	if when, err := time.ParseInLocation(stampLayout, stamp, time.Local); err == nil {
		r.when = when
	} else if info, err := os.Stat(s.replayPath(r.name)); err == nil {
		r.when = info.ModTime()
	}
	if rest := strings.TrimSuffix(r.name[len(stamp):], filepath.Ext(r.name)); rest != "" {
		if serial, err := strconv.ParseUint(strings.TrimPrefix(rest, "_"), 10, 30); err == nil {
			r.serial = int(serial)
		}
	}
	return r
}
