//go:build unix

package console

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

// attach does nothing, as a program on Unix always inherits its terminal.
func attach() {}

// visible reports whether a person is likely to see a stream. It rules out the places where desktops send a launched
// program's output: /dev/null on macOS, and the journal or the desktop's log on Linux.
func visible(stream *os.File) bool {
	info, err := stream.Stat()
	if err != nil {
		return false
	}
	sessionLog := filepath.Join(os.Getenv("HOME"), ".xsession-errors")
	return !isFile(info, os.DevNull) && !isFile(info, sessionLog) && !isJournal(info)
}

// isFile reports whether info describes the file at a path.
func isFile(info os.FileInfo, path string) bool {
	other, err := os.Stat(path)
	return err == nil && os.SameFile(info, other)
}

// isJournal reports whether a stream goes to systemd's journal, whose device and inode systemd puts in JOURNAL_STREAM.
func isJournal(info os.FileInfo) bool {
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && os.Getenv("JOURNAL_STREAM") == fmt.Sprintf("%d:%d", stat.Dev, stat.Ino)
}
