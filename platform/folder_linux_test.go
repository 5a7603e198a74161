package platform

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// fakeOpener leaves only a stand-in for xdg-open on the search path. It returns a function that waits for the address
// which that was given.
func fakeOpener(t *testing.T) (opened func() string) {
	folder := t.TempDir()
	log := filepath.Join(folder, "log")
	must(t, os.WriteFile(filepath.Join(folder, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" >'"+log+"'\n"), 0o777))
	t.Setenv("PATH", folder)
	return func() string {
		for range 3000 {
			if line, _ := os.ReadFile(log); strings.HasSuffix(string(line), "\n") {
				must(t, os.Remove(log))
				return strings.TrimSpace(string(line))
			}
			time.Sleep(10 * time.Millisecond)
		}
		return ""
	}
}

func TestAFolderIsShownByItsEscapedAddress(t *testing.T) {
	opened := fakeOpener(t)
	parent := t.TempDir()
	folder := filepath.Join(parent, "画 #1?%")
	must(t, os.Mkdir(folder, 0o777))
	must(t, os.WriteFile(filepath.Join(folder, "program"), nil, 0o777))

	want := "file://" + parent + "/%E7%94%BB%20%231%3F%25"
	for _, name := range []string{"", "program", "deleted.gif"} {
		must(t, new(Desktop).ShowFolder(filepath.Join(folder, name)))
		if got := opened(); got != want {
			t.Errorf("%q opened %q, want %q", name, got, want)
		}
	}
	if got, want := folderAddress(`C:\画 #1`, "windows"), `C:\画 #1\`; got != want {
		t.Errorf("Windows gets %q, want %q", got, want)
	}
}

func TestAFolderThatCannotBeShownNamesTheCause(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	for path, want := range map[string]string{
		folder:                    folder + ": the program xdg-open is not installed",
		folder + "/gone":          folder + "/gone: no such file or directory",
		folder + "/gone/clip.gif": folder + "/gone: no such file or directory",
	} {
		if err := new(Desktop).ShowFolder(path); err == nil || err.Error() != "cannot open the folder "+want {
			t.Errorf("%s: %v", path, err)
		}
	}
}
