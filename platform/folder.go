package platform

/*
#include <stdlib.h>
#ifdef _WIN32
#include <SDL2/SDL_misc.h>
#else
#include <SDL_misc.h>
#endif
*/
import "C"

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"rensa/logic"
)

// ShowFolder opens a folder in the system's file manager. Given a file, it opens the folder that holds the file.
func (d *Desktop) ShowFolder(path string) error {
	folder, err := folderOf(path)
	if err == nil {
		err = openAddress(folderAddress(folder, runtime.GOOS))
	}
	if err != nil {
		return logic.Errorf("folder.cannot_show", "cannot open the folder %s: %w", folder, err)
	}
	return nil
}

// folderOf returns the absolute path of a folder, or of the folder of a file, which may have been deleted. Only a
// folder is ever handed to the system, which would run a file that is a program.
func folderOf(path string) (string, error) {
	folder, err := filepath.Abs(path)
	if err != nil {
		return path, err
	}
	info, err := os.Stat(folder)
	isFile := err == nil && !info.IsDir()
	wasFile := err != nil && filepath.Ext(folder) != ""
	if isFile || wasFile {
		folder = filepath.Dir(folder)
		_, err = os.Stat(folder + string(filepath.Separator))
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return folder, err
}

// folderAddress returns what SDL is to open for a folder on a system. That is a file URL, except on Windows. There SDL
// passes the address to ShellExecute, which takes a path as it is, whatever its letters and even on a network share.
func folderAddress(folder, system string) string {
	if system == "windows" {
		return folder + `\` // Without this, Windows would prefer a program that has the folder's name.
	}
	address := url.URL{Scheme: "file", Path: folder}
	return address.String()
}

func openAddress(address string) error {
	// On Linux SDL starts xdg-open, and reports success even if there is no such program.
	if runtime.GOOS == "linux" {
		if _, err := exec.LookPath("xdg-open"); err != nil {
			return logic.Errorf("folder.no_opener", "the program xdg-open is not installed")
		}
	}

	cAddress := C.CString(address)
	defer C.free(unsafe.Pointer(cAddress))
	if C.SDL_OpenURL(cAddress) != 0 {
		return sdl.GetError()
	}
	return nil
}
