package album

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"rensa/platform/store"
)

// stampLayout is the format of the time in a picture's name. It sorts by age, and has no sign that a system forbids.
const stampLayout = "2006-01-02_15-04-05"

// fileName is the name that a picture would like. It is made of the time alone, so no player's name can steer it.
type fileName struct{ stem, extension string }

func (a *Album) newName(extension string) fileName {
	return fileName{"Rensa_" + a.now().Format(stampLayout), extension}
}

// Folders returns the folders for pictures, with the best first: Rensa in the user's own folder of pictures, and then
// one among the game's files. With RENSA_HOME set, the game writes nothing elsewhere, so only the second is left.
func Folders(files *store.Store) []string {
	own := filepath.Join(files.Dir(), "pictures")
	pictures, err := userPictures()
	if err != nil || os.Getenv("RENSA_HOME") != "" {
		return []string{own}
	}
	return []string{filepath.Join(pictures, "Rensa"), own}
}

// Folder implements system.Album. It is the folder of this run's last picture, or else the first that can be made.
func (a *Album) Folder() string {
	a.mutex.Lock()
	lastPath := a.lastPath
	a.mutex.Unlock()
	if lastPath != "" {
		return filepath.Dir(lastPath)
	}

	for _, folder := range a.folders {
		if os.MkdirAll(folder, 0o777) == nil {
			return folder
		}
	}
	return a.folders[0]
}

// save writes a new file in the first folder that takes it. If none does, the error is that of the first.
func (a *Album) save(name fileName, data []byte) (path string, err error) {
	var firstErr error
	for _, folder := range a.folders {
		path, err = store.WriteNewFile(filepath.Join(folder, name.stem), name.extension, data)
		if err == nil {
			return path, nil
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return "", firstErr
}

// shorten writes the user's home folder in a path as a tilde, on the systems where people know that sign.
func shorten(path string) string {
	home, err := os.UserHomeDir()
	rest, inHome := strings.CutPrefix(path, filepath.Clean(home)+"/")
	if err != nil || !inHome || runtime.GOOS == "windows" {
		return path
	}
	return "~/" + rest
}
