package album

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"rensa/platform/store"
)

func TestPicturesGoWhereTheDesktopKeepsThem(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	t.Setenv("RENSA_HOME", "")
	want := func(folders ...string) {
		t.Helper()
		var got []string
		for _, folder := range Folders(store.Open()) {
			got = append(got, shorten(folder))
		}
		if !slices.Equal(got, folders) {
			t.Errorf("the folders are %q, want %q", got, folders)
		}
	}
	want("~/Pictures/Rensa", "~/rensa/pictures")

	list := "# A comment.\nXDG_MUSIC_DIR=\"$HOME/音楽\"\nXDG_PICTURES_DIR=\"$HOME/画像\"\n"
	must(t, os.WriteFile(filepath.Join(home, "user-dirs.dirs"), []byte(list), 0o666))
	want("~/画像/Rensa", "~/rensa/pictures")

	t.Setenv("RENSA_HOME", home+"-portable")
	want(home + "-portable/pictures")
}

// A limit on the size of files makes writes fail part-way, as a full disk does.
func TestAFullDiskLeavesNoBrokenFile(t *testing.T) {
	folder := t.TempDir()
	a := newAlbum(t, folder)
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 2, Max: usual.Max}))
	a.SaveClip(order(1))
	failures := a.Close()
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	if len(failures) != 1 || !strings.HasSuffix(failures[0].Error(), folder+": file too large") {
		t.Errorf("the failures are %v", failures)
	}
	wantFiles(t, folder)
}
