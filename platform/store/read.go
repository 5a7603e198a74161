package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"

	"rensa/logic"
)

const megabyte = 1 << 20

var errFolder = logic.Errorf("file.is_folder", "it is a folder")

// OpenFile opens a file for reading, with an error that is fit to show.
func OpenFile(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, cannotRead(path, errFolder)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	return file, nil
}

// readFile reads a whole file, and gives up as soon as it has passed the limit.
func readFile(path string, limit int) ([]byte, error) {
	file, err := OpenFile(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, cannotRead(path, err)
	}
	if len(data) > limit {
		return nil, logic.Errorf("file.too_large", "%s: the file is larger than the limit of %d MB", path, limit/megabyte)
	}
	return data, nil
}

// readStored is readFile for the store's own files, where a missing one is empty
// and a pipe must not hold up the launch.
func readStored(path string, limit int) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case absent(err):
		return nil, nil
	case err == nil && !info.Mode().IsRegular():
		return nil, cannotRead(path, logic.Errorf("file.not_ordinary", "it is not an ordinary file"))
	}
	return readFile(path, limit)
}

func absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func cannotRead(path string, err error) error {
	return logic.Errorf("file.cannot_read", "cannot read %s: %w", path, cause(err))
}

// cause strips the system call and its paths from an error, since a path may be that of a temporary file.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}

// checkVersion refuses a format that this build does not know.
func checkVersion(found, newest int64) error {
	switch {
	case found > newest:
		return logic.Errorf("file.newer", "the file is from a newer Rensa: it has version %d, and this one reads up to %d", found, newest)
	case found < 1:
		return logic.Errorf("file.bad_version", "version: must be the number %d, without quotes", newest)
	}
	return nil
}

// leftAlone adds to the error about a stored file that nothing will be saved over that file.
func leftAlone(err error) error {
	return logic.Errorf("file.left_alone", "%w; nothing is saved over it", err)
}
