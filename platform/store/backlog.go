package store

import (
	"slices"

	"rensa/logic"
	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/logic/settings"
)

// backlog is what a Saver has been asked to save and has not saved yet, each list oldest first.
// The game only adds to it. The Saver takes an item off once it is on the disk.
type backlog struct {
	settings *settings.Settings // the latest, or nil
	people   []people.Change
	// seats holds the people.EditSeats changes. They note what the settings say of each seat, so they are saved only
	// after the settings.
	seats     []people.Change
	scores    []settings.ScoreChange
	positions []settings.PositionChange
	replays   []*newReplay
	marks     []replay.File
}

func (b *backlog) hasChanges() bool { return len(b.people)+len(b.scores)+len(b.positions) > 0 }

func (b *backlog) isEmpty() bool {
	return b.settings == nil && !b.hasChanges() && len(b.seats)+len(b.replays)+len(b.marks) == 0
}

// flush tries once to save the whole backlog, and names each part that it could not.
// The caller holds the lock on the folder.
func (s *Saver) flush() (unsaved []error) {
	s.mutex.Lock()
	due := s.backlog
	s.mutex.Unlock()

	// The people are saved before the replays, so that a replay which has just become somebody's best is not deleted to
	// make room. The people's records refer to replays by file name, so new replays are named first.
	s.nameReplays(due.replays)
	if err := saveChanges(s, &s.store.people, s.withFileNames(due.people), &s.backlog.people); err != nil {
		unsaved = append(unsaved, logic.Errorf("save.people", "the latest results, stars and changes to people were not saved: %w", err))
	}
	if err := saveChanges(s, &s.store.scores, due.scores, &s.backlog.scores); err != nil {
		unsaved = append(unsaved, logic.Errorf("save.scores", "the latest best scores were not saved: %w", err))
	}
	if err := saveChanges(s, &s.store.positions, due.positions, &s.backlog.positions); err != nil {
		unsaved = append(unsaved, logic.Errorf("save.positions", "the latest positions and the puzzle being made were not saved: %w", err))
	}
	if err := s.saveSettingsAndSeats(due.settings, due.seats); err != nil {
		unsaved = append(unsaved, logic.Errorf("save.settings", "the latest settings were not saved: %w", err))
	}
	return append(unsaved, s.saveReplays(due.replays, due.marks)...)
}

// saveChanges saves the changes that are due, and takes them off the front of their queue.
// It returns an error only if they are not on the disk.
func saveChanges[F sharedContents[C], C change](s *Saver, file *sharedFile[F, C], due []C, queue *[]C) error {
	if len(due) == 0 {
		return nil
	}
	stored, problem := file.save(due)
	s.report(problem)
	if !stored {
		return problem
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	*queue = slices.Clone((*queue)[len(due):])
	return nil
}

// saveSettingsAndSeats saves the settings, and only then updates the people's file, which notes what the settings say
// of each seat. If that note were saved first, the next launch could take the old settings for an edit by hand.
func (s *Saver) saveSettingsAndSeats(prefs *settings.Settings, seats []people.Change) error {
	if err := s.saveSettings(prefs); err != nil {
		return err
	}
	return saveChanges(s, &s.store.people, seats, &s.backlog.seats)
}

func (s *Saver) saveSettings(due *settings.Settings) error {
	if due == nil {
		return nil
	}
	if err := s.store.SaveSettings(due); err != nil {
		s.report(err)
		return err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.backlog.settings == due {
		s.backlog.settings = nil
	}
	return nil
}
