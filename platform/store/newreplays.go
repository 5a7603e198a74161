package store

import (
	"path/filepath"
	"slices"
	"strconv"

	"rensa/logic"
	"rensa/logic/people"
	"rensa/logic/replay"
)

// newReplay is a replay that this run has recorded. Its file is named only while the folder is locked, since another
// copy of the game may save in the same second. Until then the game knows it by a temporary name.
type newReplay struct {
	stamp string // when the replay was recorded
	// file is the replay's name in the folder, or "" if it has none yet.
	file string
	data []byte // nil once the replay is on the disk
}

// SaveReplay implements system.Storage.
func (s *Saver) SaveReplay(recorded *replay.Replay) (name string) {
	data, err := recorded.Encode()
	if err != nil {
		s.report(s.store.cannotSave(err))
		return ""
	}
	fresh := &newReplay{stamp: s.store.now().Format(stampLayout), data: data}
	s.queue(func(b *backlog) {
		// The slash keeps this temporary name from being that of any file.
		name = "new/" + strconv.Itoa(len(s.replays)+1)
		s.replays[name] = fresh
		b.replays = append(b.replays, fresh)
	})
	return name
}

// LoadReplay implements system.Storage. A replay can be watched before it is on the disk.
func (s *Saver) LoadReplay(file replay.File) (*replay.Replay, error) {
	var data []byte
	s.mutex.Lock()
	if fresh := s.replays[file.Name]; fresh != nil {
		file.Name = fresh.file
		data = fresh.data
	}
	s.mutex.Unlock()
	if data != nil {
		return replay.Decode(data)
	}
	return s.store.LoadReplay(file)
}

// OpenReplay implements system.Storage.
func (*Saver) OpenReplay(path string) (*replay.Replay, error) { return ReadVerifiedReplay(path) }

// ReplaysDir implements system.Storage.
func (s *Saver) ReplaysDir() string { return s.store.ReplaysDir() }

// MarkReplay implements system.Storage. It saves whether a replay is to be kept for good.
func (s *Saver) MarkReplay(file replay.File) {
	s.queue(func(b *backlog) { b.marks = append(b.marks, file) })
}

// Replays implements system.Storage. The list includes the changes by MarkReplay that are not saved yet.
func (s *Saver) Replays() ([]replay.File, error) {
	s.mutex.Lock()
	marks := s.backlog.marks
	s.mutex.Unlock()
	files, err := s.store.Replays()
	for _, mark := range marks {
		if i := slices.IndexFunc(files, func(f replay.File) bool { return f.Name == mark.Name }); i >= 0 {
			files[i].Kept = mark.Kept
		}
	}
	return files, err
}

// nameReplays finds a free file name for each replay that is not on the disk yet.
func (s *Saver) nameReplays(due []*newReplay) {
	var reserved []string
	for _, fresh := range due {
		if fresh.data == nil {
			continue
		}
		path := freePath(s.store.replayPath(fresh.stamp), replayExtension, reserved...)
		reserved = append(reserved, path)
		s.mutex.Lock()
		fresh.file = filepath.Base(path)
		s.mutex.Unlock()
	}
}

// withFileNames returns the changes with the name of its file for each new replay that they mention.
func (s *Saver) withFileNames(changes []people.Change) []people.Change {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	changes = slices.Clone(changes)
	for i, change := range changes {
		if change.Record == nil {
			continue
		}
		match := change.Record.Clone()
		for side := range match.Sides {
			if fresh := s.replays[match.Sides[side].Replay]; fresh != nil {
				match.Sides[side].Replay = fresh.file
			}
		}
		changes[i].Record = &match
	}
	return changes
}

// saveReplays stores the new replays, and the marks that say which replays to keep for good. It returns an error for
// whatever it could not store.
func (s *Saver) saveReplays(due []*newReplay, marks []replay.File) (unsaved []error) {
	// The marks are saved first, or a new replay could push out one that has just been marked to be kept.
	indexErr := s.saveMarks(marks)
	var writeErr error
	missing := 0
	for _, fresh := range due {
		if writeErr == nil {
			writeErr = s.writeReplay(fresh)
		}
		if fresh.data != nil {
			missing++
		} else if indexErr == nil {
			indexErr = s.indexReplay(fresh)
		}
	}
	s.report(writeErr)
	s.report(indexErr)
	if writeErr != nil {
		unsaved = append(unsaved, logic.Errorf("save.replays", "%d of the replays could not be saved: %w", missing, writeErr))
	}
	if indexErr != nil {
		unsaved = append(unsaved, logic.Errorf("save.kept_replays", "the list of which replays to keep was not saved: %w", indexErr))
	}
	return unsaved
}

func (s *Saver) saveMarks(due []replay.File) error {
	for _, mark := range due {
		if err := s.store.markReplay(mark); err != nil {
			return err
		}
		s.mutex.Lock()
		s.backlog.marks = s.backlog.marks[1:]
		s.mutex.Unlock()
	}
	return nil
}

func (s *Saver) writeReplay(fresh *newReplay) error {
	if fresh.data == nil {
		return nil
	}
	if err := s.store.write(s.store.replayPath(fresh.file), fresh.data); err != nil {
		return err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	fresh.data = nil
	return nil
}

// indexReplay finishes saving the oldest unsaved replay, by adding it to the index of automatically saved replays.
func (s *Saver) indexReplay(fresh *newReplay) error {
	if err := s.store.addToIndex(fresh.file); err != nil {
		return err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.backlog.replays = s.backlog.replays[1:]
	return nil
}
