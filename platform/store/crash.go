package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"
)

// WatchCrashes has the runtime copy a fatal error, which nothing can recover from,
// to a file in the store. It returns the log of such a crash in an earlier run, or
// "", and a function to call on the way out, which leaves no empty file behind.
//
// Where the folder cannot be written, a crash still reaches stderr.
func (s *Store) WatchCrashes() (earlierLog string, stop func()) {
	path := filepath.Join(s.dir, "running.log")
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		earlierLog = s.freeCrashPath(info.ModTime())
		if os.Rename(path, earlierLog) != nil {
			earlierLog = path
		}
	}
	if s.sendCrashesTo(path) != nil {
		return earlierLog, func() {}
	}
	// Every running copy of the game shares the crash file and this lock, so that only the last to end removes the
	// file.
	running := s.lockFile(".running.lock")
	_, _ = running.TryRLock()
	return earlierLog, func() {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{}) // Without a file, this cannot fail.
		_ = running.Unlock()
		if last, err := running.TryLock(); !last && err == nil {
			return
		}
		defer func() { _ = running.Unlock() }()
		if info, err := os.Stat(path); err == nil && info.Size() == 0 {
			// If the empty file cannot be removed, the next run uses it again.
			_ = os.Remove(path)
		}
	}
}

func (s *Store) sendCrashesTo(path string) error {
	if err := os.MkdirAll(s.dir, 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	// The file can be closed at once, because the runtime keeps a descriptor of its own.
	return errors.Join(debug.SetCrashOutput(file, debug.CrashOptions{}), file.Close())
}

// LogPanic writes a crash log and returns its path. Call it from the deferred
// function that recovered, while the stack still shows where the panic began.
func (s *Store) LogPanic(version, message string) (path string, err error) {
	now := s.now()
	log := fmt.Sprintf("Rensa %s (%s, %s/%s) at %s\n\npanic: %s\n\n%s",
		version, runtime.Version(), runtime.GOOS, runtime.GOARCH, now.Format(time.RFC3339), message, debug.Stack())
	path = s.freeCrashPath(now)
	if err := s.write(path, []byte(log)); err != nil {
		return "", err
	}
	return path, nil
}

func (s *Store) freeCrashPath(when time.Time) string {
	return freePath(filepath.Join(s.dir, "crash-"+when.Format(stampLayout)), ".log")
}
