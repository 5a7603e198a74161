package store

import (
	"crypto/rand"
	"strings"
	"sync"
	"time"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/settings"
)

// retryDelay is the time between two tries at whatever could not be saved.
const retryDelay = 2 * time.Second

// runIDLength is the length of the random id of one run of the game, in characters of five random bits each.
const runIDLength = 10

// Saver is the storage of a running game: it implements system.Storage. It takes what is to be saved
// and returns at once. A goroutine of its own writes to the disk, and tries again whatever fails.
type Saver struct {
	store *Store
	runID string

	wake    chan struct{} // there is more to save
	look    chan struct{} // the game wants to know what other copies have saved
	closing chan struct{}
	closed  chan struct{}

	// mutex guards the fields below it, and is never held while the disk is used.
	mutex   sync.Mutex
	backlog backlog
	// replays holds the replays that were saved since the launch, by the name that the game was given for each.
	replays map[string]*newReplay
	changes int // counts the requests to change people, scores or positions
	// latest is what was read from the disk after the game's last change, until Latest hands it out.
	latest   *settings.Saved
	problems []error // the errors that Problems has not handed out yet
}

// StartSaver hands the saving over to a Saver. From then on it alone loads and saves
// settings, people, scores and positions.
func (s *Store) StartSaver() *Saver {
	saver := newSaver(s)
	go saver.run()
	return saver
}

func newSaver(s *Store) *Saver {
	return &Saver{
		store:   s,
		runID:   strings.ToLower(rand.Text()[:runIDLength]),
		wake:    make(chan struct{}, 1),
		look:    make(chan struct{}, 1),
		closing: make(chan struct{}),
		closed:  make(chan struct{}),
		replays: map[string]*newReplay{},
	}
}

func (s *Saver) run() {
	defer close(s.closed)
	var retry <-chan time.Time
	for {
		select {
		case <-s.closing:
			return
		case <-s.look:
			s.readLatest()
			continue
		case <-s.wake:
		case <-retry:
		}
		retry = nil
		if !s.saveBacklog() {
			retry = time.After(retryDelay)
		}
	}
}

// saveBacklog locks the folder against other copies of the game, saves all that waits, and reports whether it could.
func (s *Saver) saveBacklog() bool {
	if s.isIdle() {
		return true
	}
	unlock, busy := s.store.lock(lockPatience)
	if busy {
		s.report(logic.Errorf("save.postponed", "cannot save in %s yet: %w", s.store.dir, errLocked))
		return false
	}
	defer unlock()
	return len(s.flush()) == 0
}

// Close saves all that waits, and names whatever it cannot. This is the last chance, so a lock
// that is stuck does not stop it.
func (s *Saver) Close() (unsaved []error) {
	close(s.closing)
	<-s.closed
	if s.isIdle() {
		return nil
	}
	unlock, _ := s.store.lock(lockPatience)
	defer unlock()
	return s.flush()
}

func (s *Saver) isIdle() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.backlog.isEmpty()
}

// queue adds something to the backlog, and has it saved.
func (s *Saver) queue(add func(*backlog)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	add(&s.backlog)
	nudge(s.wake)
}

// queueChange is queue for a change to people, scores or positions, which outdates whatever was read before it.
func (s *Saver) queueChange(add func(*backlog)) {
	s.queue(func(b *backlog) {
		add(b)
		s.changes++
		s.latest = nil
	})
}

// SaveSettings implements system.Storage.
func (s *Saver) SaveSettings(prefs *settings.Settings) {
	s.queue(func(b *backlog) { b.settings = prefs.Clone() })
}

// ChangePeople implements system.Storage.
func (s *Saver) ChangePeople(changes []people.Change) {
	s.queueChange(func(b *backlog) {
		for _, change := range changes {
			if change.EditSeats != nil {
				b.seats = append(b.seats, change)
			} else {
				b.people = append(b.people, change)
			}
		}
	})
}

// ChangeScores implements system.Storage.
func (s *Saver) ChangeScores(change settings.ScoreChange) {
	s.queueChange(func(b *backlog) { b.scores = append(b.scores, change) })
}

// ChangePositions implements system.Storage.
func (s *Saver) ChangePositions(change settings.PositionChange) {
	s.queueChange(func(b *backlog) { b.positions = append(b.positions, change) })
}

// Latest implements system.Storage. Each call also starts a check of the files, whose result a later call returns.
func (s *Saver) Latest() *settings.Saved {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	nudge(s.look)
	latest := s.latest
	s.latest = nil
	return latest
}

// readLatest loads the people, scores and positions again if their files have changed. It keeps
// them only if they hold every change that the game has made.
func (s *Saver) readLatest() {
	s.mutex.Lock()
	changes := s.changes
	behind := s.backlog.hasChanges()
	s.mutex.Unlock()
	if behind || !s.store.savedHasChanged() {
		return
	}
	saved, _ := s.store.LoadSaved() // A file that has broken is reported by the next save to it.

	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.changes == changes {
		s.latest = &saved
	}
}

func (s *Saver) report(problem error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if problem != nil {
		s.problems = append(s.problems, problem)
	}
}

// Problems implements system.Storage.
func (s *Saver) Problems() []error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	problems := s.problems
	s.problems = nil
	return problems
}

// RunID implements system.Storage.
func (s *Saver) RunID() string { return s.runID }

// RulesFiles implements system.Storage.
func (s *Saver) RulesFiles() ([]match.Rules, []error) { return s.store.RulesFiles() }

// Today implements system.Storage.
func (s *Saver) Today() string { return s.store.Today() }
