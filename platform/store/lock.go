package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"rensa/logic"
)

// These say how long, and how often, to try for a lock that another copy of the game holds. That copy holds it for only
// one save, unless it has been suspended in the middle of saving.
const (
	lockPatience = time.Second
	lockRetry    = 2 * time.Millisecond
)

var errLocked = logic.Errorf("save.locked", "another copy of the game is saving there, so this one will save later")

// lock keeps other copies of the game from saving. It fails only if another copy holds the lock. Other errors are
// ignored, because a file system without locks can still be saved to, and the save itself reports a folder that cannot
// be written.
func (s *Store) lock(patience time.Duration) (unlock func(), busy bool) {
	_ = os.MkdirAll(s.dir, 0o777)
	file := s.lockFile(".saving.lock")
	locked, err := file.TryLock()
	if !locked && err == nil {
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		_, err = file.TryLockContext(ctx, lockRetry)
	}
	return func() { _ = file.Unlock() }, errors.Is(err, context.DeadlineExceeded)
}

// lockFile returns the lock on a file in the store. The file is never removed, because two copies of the game could
// then each lock a different file of that name.
func (s *Store) lockFile(name string) *flock.Flock {
	return flock.New(filepath.Join(s.dir, name), flock.SetPermissions(0o666))
}
