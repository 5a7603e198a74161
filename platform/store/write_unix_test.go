//go:build unix

package store

import (
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestWriteFileKeepsLinksAndPermissions(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	must(t, os.WriteFile(target, []byte("old"), 0o600))
	must(t, os.Symlink(target, link))
	must(t, WriteFile(link, []byte("new")))
	wantContents(t, target, "new")
	info, err := os.Stat(target)
	must(t, err)
	if info.Mode() != 0o600 {
		t.Errorf("mode = %v, want it private still", info.Mode())
	}
}

func TestWriteFileFeedsAPipe(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o666))
	pipe, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err)
	must(t, WriteFile(path, []byte("through")))
	if got, err := io.ReadAll(pipe); err != nil || string(got) != "through" {
		t.Errorf("read %q, %v", got, err)
	}
	must(t, pipe.Close())
}

// A limit on the size of files makes writes fail part-way, as a full disk does.
func TestAFullDiskGivesOneMessageAndKeepsTheOldFile(t *testing.T) {
	if isChild() {
		var usual syscall.Rlimit
		must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 4, Max: usual.Max}))
		wantOneMessage(t, Open(), "file too large")
		must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
		return
	}
	s := newStore(t)
	put(t, s.SettingsPath(), "fx_level = 1\n")
	if out, err := childProcess(t, s).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	wantContents(t, s.SettingsPath(), "fx_level = 1\n")
	wantFiles(t, s.Dir(), "replays", "settings.toml")
	wantFiles(t, s.ReplaysDir())
}
