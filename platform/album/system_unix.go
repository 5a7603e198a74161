//go:build unix

package album

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
)

// niceness is how far a clip's program gives way to others. The scale goes up to 19. At 5 it gets about a quarter
// of a core that the game wants too, so a clip is still made on a machine that the game keeps busy.
const niceness = 5

// startInBackground starts a program with a low priority. Linux keeps a priority for each thread, so the program gets a
// process group, through which all its threads are reached.
func startInBackground(command *exec.Cmd) error {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		return err
	}
	// If the system refuses, the clip is still made.
	_ = syscall.Setpriority(syscall.PRIO_PGRP, command.Process.Pid, niceness)
	return nil
}

// userPictures returns the user's folder of pictures. A Linux desktop lists it in user-dirs.dirs, often by a name in the
// user's language. Without that file, as on a Mac, it is Pictures.
func userPictures() (string, error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return "", err
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}

	list, _ := os.ReadFile(filepath.Join(config, "user-dirs.dirs"))
	for line := range strings.Lines(string(list)) {
		quoted, found := strings.CutPrefix(strings.TrimSpace(line), "XDG_PICTURES_DIR=")
		folder := strings.Trim(quoted, `"`)
		if rest, inHome := strings.CutPrefix(folder, "$HOME"); inHome {
			folder = home + rest
		}
		if found && filepath.IsAbs(folder) {
			return filepath.Clean(folder), nil
		}
	}
	return filepath.Join(home, "Pictures"), nil
}
