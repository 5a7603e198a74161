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

// How long another copy of the game is waited for. It holds the lock for one save,
// unless it has been suspended in the middle of it.
const (
	lockPatience = time.Second
	lockRetry    = 2 * time.Millisecond
)

var errLocked = logic.Errorf("save.locked", "another copy of the game is saving there, so this one will save later")

// lock keeps other copies of the game from saving. It ignores all failures but a lock that is held:
// a file system without locks can still be saved to, and of a folder that cannot be written the save will tell.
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

// lockFile is never removed: two copies could then each lock a file of that name.
func (s *Store) lockFile(name string) *flock.Flock {
	return flock.New(filepath.Join(s.dir, name), flock.SetPermissions(0o666))
}
