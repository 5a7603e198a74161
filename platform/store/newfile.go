package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"rensa/logic"
)

// WriteNewFile writes a file that replaces none, and makes its folder if need be. If the path that base and extension
// make is taken, a number is added to it. After a failure there is no such file.
func WriteNewFile(base, extension string, data []byte) (path string, err error) {
	folder := filepath.Dir(base)
	err = os.MkdirAll(folder, 0o777)
	if err == nil {
		removeAbandonedDrafts(folder)
		path, err = writeUnderFreeName(base, extension, data)
	}
	if err != nil {
		return "", logic.Errorf("save.failed", "cannot save in %s: %w", folder, cause(err))
	}
	return path, nil
}

// writeUnderFreeName fills a temporary file, and only then claims a name for it.
func writeUnderFreeName(base, extension string, data []byte) (string, error) {
	draft, err := writeDraft(base, writeBytes(data), nil)
	if err != nil {
		return "", err
	}
	path, err := claimFreePath(base, extension)
	if err != nil {
		_ = os.Remove(draft)
		return "", err
	}
	if err := robustio.Rename(draft, path); err != nil {
		_ = os.Remove(draft)
		_ = os.Remove(path)
		return "", err
	}
	return path, nil
}

// claimFreePath makes an empty file under a name that was free, so that another copy of the game cannot take it too.
func claimFreePath(base, extension string) (string, error) {
	var taken []string
	for {
		path := freePath(base, extension, taken...)
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			return path, file.Close()
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		taken = append(taken, path)
	}
}
