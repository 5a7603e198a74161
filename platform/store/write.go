package store

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"rensa/logic"
)

// A draft is the hidden file that a write fills before it takes the real name.
const (
	draftPrefix = ".rensa-"
	draftSuffix = ".tmp"
	draftLife   = time.Hour // a temporary file older than this was left by a process that was killed
)

// draftError is a failure to make the temporary file for a write. It is the fault of the disk or the folder, not of the
// file that was to be replaced.
type draftError struct{ error }

func (e draftError) Unwrap() error { return e.error }

// WriteFile replaces a file atomically: whenever the process dies, the file is the old one or the new one. It keeps the
// file's permissions and writes through symbolic links. No library that we found does both on Windows too.
func WriteFile(path string, data []byte) error {
	return StreamFile(path, writeBytes(data))
}

// StreamFile is WriteFile for contents that are written as they are made.
func StreamFile(path string, fill func(io.Writer) error) error {
	return cannotWrite(path, replace(path, fill))
}

func writeBytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// CheckWritable reports why WriteFile would fail, before the data has been made.
func CheckWritable(path string) error {
	target, old, err := findTarget(path)
	if err == nil && !isDevice(old) {
		var draft string
		draft, err = writeDraft(target, writeBytes(nil), nil)
		if err == nil {
			err = os.Remove(draft)
		}
	}
	return cannotWrite(path, err)
}

func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return logic.Errorf("file.cannot_write", "cannot write %s: %w", path, cause(err))
}

func replace(path string, fill func(io.Writer) error) error {
	target, old, err := findTarget(path)
	if err != nil {
		return err
	}
	if isDevice(old) {
		device, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(fill(device), device.Close())
	}
	draft, err := writeDraft(target, fill, old)
	if err != nil {
		return err
	}
	// On Windows a virus scanner may hold the file for a moment, so the rename is tried for a while.
	err = robustio.Rename(draft, target)
	if err != nil {
		_ = os.Remove(draft)
	}
	return err
}

// findTarget follows symbolic links to the file that a write replaces. The result old is nil if that file does not
// exist.
func findTarget(path string) (target string, old fs.FileInfo, err error) {
	old, err = os.Stat(path)
	switch {
	case absent(err):
		return path, nil, nil
	case err != nil || isDevice(old):
		return path, old, err
	case old.IsDir():
		return path, old, errFolder
	case old.Mode().Perm()&0o222 == 0:
		return path, old, logic.Errorf("file.read_only", "the file is read-only")
	}
	target, err = filepath.EvalSymlinks(path)
	return target, old, err
}

// isDevice is true of a pipe or of /dev/null, which is written to and not replaced.
func isDevice(info fs.FileInfo) bool { return info != nil && !info.IsDir() && !info.Mode().IsRegular() }

func writeDraft(target string, fill func(io.Writer) error, old fs.FileInfo) (path string, err error) {
	path = filepath.Join(filepath.Dir(target), draftPrefix+rand.Text()+draftSuffix)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", draftError{cause(err)}
	}
	err = fill(file)
	// Waiting for the disk is slow, so it is done only where a power cut could
	// otherwise take the old file with it.
	if err == nil && old != nil {
		_ = file.Chmod(old.Mode().Perm()) // Some file systems have no permissions.
		err = file.Sync()
	}
	if err := errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path)
		return "", draftError{cause(err)}
	}
	return path, nil
}

// removeAbandonedDrafts deletes the temporary files that unfinished writes have left in a folder. It only tidies up, so
// it ignores errors.
func removeAbandonedDrafts(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, draftPrefix) && strings.HasSuffix(name, draftSuffix) {
			if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > draftLife {
				_ = os.Remove(filepath.Join(dir, name))
			}
		}
	}
}
