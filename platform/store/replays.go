package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"rensa/logic"
	"rensa/logic/replay"
)

const (
	maxAutomaticReplays = 200
	replayExtension     = ".rensa"
	replayIndexVersion  = 1

	// stampLayout is the format of the time in a file's name.
	stampLayout = "2006-01-02_15-04-05"
)

// replayIndex lists the replays that may be dropped, oldest first. A name alone
// could not tell them from a friend's replay that was copied into the folder, and
// if the list is lost, everything is kept.
type replayIndex struct {
	versioned
	Automatic []string `json:"automatic"`
}

// IsReplayName reports whether a file's name ends as a replay's does, in any letter case.
func IsReplayName(path string) bool { return strings.EqualFold(filepath.Ext(path), replayExtension) }

// ReadReplay reads a replay file. It does not verify it.
func ReadReplay(path string) (*replay.Replay, error) {
	data, err := readFile(path, replay.MaxBytes)
	if err != nil {
		return nil, err
	}
	recorded, err := replay.Decode(data)
	if err != nil {
		return nil, logic.Errorf("in.name", "%s: %w", path, err)
	}
	return recorded, nil
}

// ReadVerifiedReplay reads a replay file, and checks that it still plays as it was recorded.
func ReadVerifiedReplay(path string) (*replay.Replay, error) {
	recorded, err := ReadReplay(path)
	if err != nil {
		return nil, err
	}
	if err := recorded.Verify(); err != nil {
		return nil, logic.Errorf("in.name", "%s: %w", path, err)
	}
	return recorded, nil
}

// WriteReplay writes a replay file atomically.
func WriteReplay(path string, recorded *replay.Replay) error {
	data, err := recorded.Encode()
	if err != nil {
		return cannotWrite(path, err)
	}
	return WriteFile(path, data)
}

// addToIndex enters a stored replay as the newest automatic one, and drops the oldest beyond the limit.
func (s *Store) addToIndex(name string) error {
	automatic, err := s.automaticReplays()
	if err != nil {
		return err
	}
	automatic = append(without(automatic, name), name)
	return s.writeReplayIndex(s.dropOldest(automatic))
}

// dropOldest removes the automatic replays beyond the limit, and returns those that are left.
// Somebody's best replay stays, and does not count, for as long as it is among their best.
func (s *Store) dropOldest(automatic []string) []string {
	if len(automatic) <= maxAutomaticReplays {
		return automatic
	}
	file, err := s.people.load()
	if err != nil {
		// Without the people's records, nothing says which replays are somebody's best, so all are kept.
		return automatic
	}
	best := file.BestReplays()
	droppable := slices.DeleteFunc(slices.Clone(automatic), func(name string) bool { return best[name] })
	surplus := max(len(droppable)-maxAutomaticReplays, 0)
	for _, name := range droppable[:surplus] {
		// A replay that cannot be removed stays on the list, for the next save to try again.
		if os.Remove(s.replayPath(name)) == nil {
			automatic = without(automatic, name)
		}
	}
	return automatic
}

// LoadReplay reads a replay of the folder.
func (s *Store) LoadReplay(file replay.File) (*replay.Replay, error) {
	return ReadReplay(s.replayPath(file.Name))
}

// markReplay stores whether a replay is kept for good. One whose mark is taken off counts as the newest.
func (s *Store) markReplay(file replay.File) error {
	automatic, err := s.automaticReplays()
	if err != nil {
		return err
	}
	automatic = without(automatic, file.Name)
	if !file.Kept {
		automatic = append(automatic, file.Name)
	}
	return s.writeReplayIndex(automatic)
}

// replayPath returns the path of a stored replay. It never leads out of the folder of replays, whatever the name holds.
func (s *Store) replayPath(name string) string {
	return filepath.Join(s.ReplaysDir(), filepath.Base(name))
}

func (s *Store) replayIndexPath() string { return s.replayPath("automatic.json") }

// automaticReplays reads the index of the replays that were saved automatically, and so may be deleted
// to make room. It leaves out any name that is not a stored replay's.
func (s *Store) automaticReplays() ([]string, error) {
	var index replayIndex
	err := readJSON(s.replayIndexPath(), replayIndexVersion, &index)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(index.Automatic, func(name string) bool {
		return name != filepath.Base(name) || !isListed(name, replayExtension) || !isRegular(s.replayPath(name))
	}), nil
}

func (s *Store) writeReplayIndex(automatic []string) error {
	return s.writeJSON(s.replayIndexPath(), &replayIndex{versioned{replayIndexVersion}, automatic})
}

func without(names []string, name string) []string {
	return slices.DeleteFunc(names, func(other string) bool { return other == name })
}
