package store

import (
	"io/fs"
	"os"
	"slices"

	"rensa/logic/people"
	"rensa/logic/settings"
)

// The versions that this build writes.
const (
	peopleVersion    = 2
	scoresVersion    = 2 // adds a score's person
	positionsVersion = 2 // adds the draft of a puzzle
)

type peopleFile struct {
	sharedHead
	people.Roster
}

type peopleFileVersion1 struct {
	versioned
	people.Version1
}

type scoresFile struct {
	sharedHead
	settings.Scores
}

// Check implements sharedContents. Any scores that can be read can be shown.
func (*scoresFile) Check() error { return nil }

type positionsFile struct {
	sharedHead
	settings.Positions
}

// LoadSaved returns the stored people, scores and positions, and what is wrong with their files. A file that cannot be
// read counts as empty, apart from any changes that have been saved for it in a waitingFile.
func (s *Store) LoadSaved() (settings.Saved, []error) {
	s.loaded = s.statSharedFiles()
	roster, peopleErr := s.people.load()
	scores, scoresErr := s.scores.load()
	positions, positionsErr := s.positions.load()
	saved := settings.Saved{People: roster.Roster, Scores: scores.Scores, Positions: positions.Positions}
	problems := []error{peopleErr, scoresErr, positionsErr}
	return saved, slices.DeleteFunc(problems, func(err error) bool { return err == nil })
}

// savedHasChanged reports whether any file that LoadSaved last read has been written since.
func (s *Store) savedHasChanged() bool {
	return !slices.EqualFunc(s.loaded, s.statSharedFiles(), func(was, now fs.FileInfo) bool {
		if was == nil || now == nil {
			return was == now
		}
		return was.Size() == now.Size() && was.ModTime().Equal(now.ModTime())
	})
}

// statSharedFiles returns the file information of each file that LoadSaved reads, with nil for one that is not there.
func (s *Store) statSharedFiles() []fs.FileInfo {
	paths := []string{
		s.people.path, s.people.waitingPath(),
		s.scores.path, s.scores.waitingPath(),
		s.positions.path, s.positions.waitingPath(),
	}
	infos := make([]fs.FileInfo, len(paths))
	for i, path := range paths {
		infos[i], _ = os.Stat(path)
	}
	return infos
}

func parsePeople(data []byte) (*peopleFile, error) {
	file := &peopleFile{}
	file.Version = peopleVersion
	if len(data) == 0 {
		return file, nil
	}
	text, version, err := openJSON(data, peopleVersion)
	if err != nil {
		return nil, err
	}
	if version == 1 {
		var old peopleFileVersion1
		if err := decodePeople(text, &old); err != nil {
			return nil, err
		}
		file.Roster, err = old.Upgrade()
		return file, err
	}
	if err := decodePeople(text, file); err != nil {
		return nil, err
	}
	file.Complete()
	return file, nil
}

func parseScores(data []byte) (*scoresFile, error) {
	file := &scoresFile{}
	if len(data) > 0 {
		if err := parseJSON(data, scoresVersion, file); err != nil {
			return nil, err
		}
	}
	file.Version = scoresVersion
	return file, nil
}

func parsePositions(data []byte) (*positionsFile, error) {
	file := &positionsFile{}
	if len(data) > 0 {
		if err := parseJSON(data, positionsVersion, file); err != nil {
			return nil, err
		}
	}
	file.Version = positionsVersion
	return file, nil
}
