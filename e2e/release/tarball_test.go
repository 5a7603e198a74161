//go:build release && linux

package release_test

import (
	"debug/elf"
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestTarballNeedsOnlyTheCLibrary(t *testing.T) {
	dir := unpackTarball(t)
	program := filepath.Join(dir, "rensa")
	checkPapers(t, dir, launcher{dir: dir, words: []string{program}})

	file, err := elf.Open(program)
	must(t, err)
	libraries, err := file.ImportedLibraries()
	must(t, err)
	must(t, file.Close())
	glibc := regexp.MustCompile(`^(lib(c|m|dl|pthread|resolv|rt)\.so|ld-linux)`)
	for _, library := range libraries {
		if !glibc.MatchString(library) {
			t.Errorf("the program cannot start without %s", library)
		}
	}
	wantAll(t, "the list of libraries that SDL can load", read(t, program), "libX11.so.6",
		"libwayland-client.so.0", "libpipewire-0.3.so.0", "libpulse.so.0", "libasound.so.2", "libudev.so.1")
	if strings.Contains(read(t, program), "rensa/platform/virtualpad") {
		t.Error("the program includes the virtual pads")
	}
}

func TestTarballPlaysWithoutTheSystemsSDL(t *testing.T) {
	dir := unpackTarball(t)
	game := start(t, newDisplay(t), launcher{dir: dir, words: []string{"./rensa"}}, playArgs()...)
	game.playByKeyboard()

	loaded := read(t, fmt.Sprintf("/proc/%d/maps", game.cmd.Process.Pid))
	wantAll(t, "the running game", loaded, "libX11.so")
	if strings.Contains(loaded, "libSDL") {
		t.Error("the running game has loaded the system's SDL")
	}
}

func TestTarballPlaysAMatchByPads(t *testing.T) {
	playMatchByPads(t, newDisplay(t), launcher{dir: unpackTarball(t), words: []string{"./rensa"}}, "linux-"+runtime.GOARCH)
}

func TestTarballInstallsAMenuEntry(t *testing.T) {
	dir, home := unpackTarball(t), filepath.Join(t.TempDir(), "a player")
	launcher{env: []string{"HOME=" + home, "XDG_DATA_HOME="}, words: []string{dir + "/install.sh"}}.output(t)

	entry, program := home+"/.local/share/applications/rensa.desktop", home+"/.local/bin/rensa"
	if complaints := run(t, "desktop-file-validate", entry); complaints != "" {
		t.Error(complaints)
	}
	wantAll(t, "the menu entry", read(t, entry), `Exec="`+program+`" %f`)
	wantAll(t, "the icon", read(t, home+"/.local/share/icons/hicolor/256x256/apps/rensa.png"), "\x89PNG")
	wantAll(t, "rensa version", run(t, program, "version"), *version)
}

func TestTarballHasADoubleClickOpenAReplay(t *testing.T) {
	dir, home := unpackTarball(t), filepath.Join(t.TempDir(), "a player")
	env := []string{"HOME=" + home, "XDG_DATA_HOME=" + home + "/.local/share", "XDG_CONFIG_HOME=" + home + "/.config"}
	launcher{env: env, words: []string{dir + "/install.sh"}}.output(t)
	replay := filepath.Join(home, "from a friend.rensa")
	run(t, dir+"/rensa", "simulate", "--ticks", "300", "--record", replay)

	// File managers ask GIO for a file's type, and then for the program of that type.
	const replayType = "application/x-rensa-replay"
	wantAll(t, "the file's type", launcher{env: env, words: []string{"gio", "info", replay}}.output(t), replayType)
	wantAll(t, "the type's program", launcher{env: env, words: []string{"gio", "mime", replayType}}.output(t), "rensa.desktop")
}

func TestTarballPassesTheWorkflowsSmokeTest(t *testing.T) {
	if games := run(t, "packaging/smoke.sh", tarball(t)); strings.Count(games, `"wins"`) != 3 {
		t.Errorf("want the results of three games, got:\n%s", games)
	}
}
