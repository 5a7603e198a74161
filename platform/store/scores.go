package store

import (
	"os"

	"rensa/logic/app"
)

const scoresVersion = 1

type scoresFile struct {
	versioned
	app.Scores
}

// LoadScores returns the stored scores, or none and the reason.
func (s *Store) LoadScores() (app.Scores, error) {
	file, err := readJSON[scoresFile](s.ScoresPath(), scoresVersion)
	s.scoresUnread = err
	return file.Scores, err
}

// SaveScores implements app.Storage. A file that this run could not load stays as
// it is, also if it has been mended since: its scores are not among these.
func (s *Store) SaveScores(scores *app.Scores) error {
	if _, err := os.Stat(s.ScoresPath()); absent(err) {
		s.scoresUnread = nil
	}
	if s.scoresUnread != nil {
		return s.scoresUnread
	}
	if _, err := readJSON[scoresFile](s.ScoresPath(), scoresVersion); err != nil {
		return err
	}
	return writeJSON(s, s.ScoresPath(), scoresFile{versioned{scoresVersion}, *scores})
}
