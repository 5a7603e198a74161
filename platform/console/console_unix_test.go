//go:build unix

package console

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestOnlyTheDesktopsOwnFilesAreUnseen(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	for path, want := range map[string]bool{
		os.DevNull:                              false,
		filepath.Join(home, ".xsession-errors"): false,
		filepath.Join(home, "errors.txt"):       true,
	} {
		stream, err := os.Create(path)
		if err != nil {
			t.Fatal(err)
		}
		if got := visible(stream); got != want {
			t.Errorf("visible(%s) = %v, want %v", path, got, want)
		}
		_ = stream.Close()
	}
}

func TestJournalIsUnseen(t *testing.T) {
	journal, terminal := pipe(t), pipe(t)
	var stat syscall.Stat_t
	if err := syscall.Fstat(int(journal.Fd()), &stat); err != nil {
		t.Fatal(err)
	}
	t.Setenv("JOURNAL_STREAM", fmt.Sprintf("%d:%d", stat.Dev, stat.Ino))
	if visible(journal) {
		t.Error("the journal counts as seen")
	}
	if !visible(terminal) {
		t.Error("a stream that only inherits JOURNAL_STREAM counts as unseen")
	}
}
