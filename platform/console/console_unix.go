//go:build unix

package console

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

func attach() {}

// visible rules out the places where desktops send a launched program's
// output: nowhere on macOS, and the journal or the session's log on Linux.
func visible(stream *os.File) bool {
	info, err := stream.Stat()
	if err != nil {
		return false
	}
	sessionLog := filepath.Join(os.Getenv("HOME"), ".xsession-errors")
	return !isFile(info, os.DevNull) && !isFile(info, sessionLog) && !isJournal(info)
}

func isFile(info os.FileInfo, path string) bool {
	other, err := os.Stat(path)
	return err == nil && os.SameFile(info, other)
}

// isJournal relies on systemd, which names its stream's device and inode.
func isJournal(info os.FileInfo) bool {
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && os.Getenv("JOURNAL_STREAM") == fmt.Sprintf("%d:%d", stat.Dev, stat.Ino)
}
