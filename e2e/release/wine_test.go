//go:build release && linux

package release_test

import (
	"bufio"
	"debug/pe"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// wine is a private Windows installation, with a display.
type wine struct {
	display display
	env     []string
}

func newWine(t *testing.T) wine {
	t.Helper()
	prefix, screen := t.TempDir(), newDisplay(t)
	w := wine{screen, []string{
		screen.env, "WINEPREFIX=" + prefix, "WINEDEBUG=-all", "LC_ALL=C.UTF-8",
		// No offers to download Mono and Gecko, and no entries in the user's menus.
		"WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=",
	}}
	t.Cleanup(func() {
		for _, option := range []string{"--kill", "--wait"} {
			server := exec.Command("wineserver", option)
			server.Env = append(server.Environ(), w.env...)
			_ = server.Run()
		}
	})
	// Wine's services inherit the output of whatever starts them and would hold
	// a pipe open, so they start here, with none, and stay until the clean-up.
	must(t, launcher{env: w.env, words: []string{"wineserver", "--persistent"}}.command(t).Run())
	must(t, launcher{env: w.env, words: []string{"wine", "wineboot", "--init"}}.command(t).Run())

	if dll := prefix + "/drive_c/windows/system32/bcryptprimitives.dll"; !exists(dll) {
		run(t, "x86_64-w64-mingw32-gcc", "-shared", "-o", dll, "e2e/release/testdata/bcryptprimitives.c", "-ladvapi32")
	}
	return w
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (w wine) game(dir string) launcher {
	return launcher{dir: dir, env: w.env, words: []string{"wine", "rensa.exe"}}
}

// unpackZip returns the folder that holds the Windows package's files.
func unpackZip(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "ゲーム folder")
	run(t, "unzip", "-q", inProject(t, "dist/rensa-"+*version+"-windows-amd64.zip"), "-d", dir)
	return dir
}

func TestExeIsSelfContained(t *testing.T) {
	path := filepath.Join(unpackZip(t), "rensa.exe")
	if size := len(read(t, path)); size > 25_000_000 {
		t.Errorf("the exe has %d bytes, over 25 MB", size)
	}
	exe, err := pe.Open(path)
	must(t, err)
	defer func() { _ = exe.Close() }()
	if header, ok := exe.OptionalHeader.(*pe.OptionalHeader64); !ok || header.Subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI {
		t.Error("the exe is not a 64-bit GUI program, so it would open a console window")
	}

	system := strings.Fields("advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 version winmm")
	symbols, err := exe.ImportedSymbols()
	must(t, err)
	wantAll(t, "the import table", strings.Join(symbols, " "), "CreateWindowExW:")
	for _, symbol := range symbols {
		_, dll, _ := strings.Cut(strings.ToLower(symbol), ":")
		if !slices.Contains(system, strings.TrimSuffix(dll, ".dll")) {
			t.Errorf("the exe imports %s, which is not known to be part of Windows", symbol)
		}
	}
}

func TestExeHasIconVersionAndManifest(t *testing.T) {
	exe, dir := filepath.Join(unpackZip(t), "rensa.exe"), t.TempDir()
	run(t, strings.TrimSpace(run(t, "packaging/tool.sh", "go-winres")), "extract", "--dir", dir, exe)
	wantAll(t, "the exe's resources", read(t, filepath.Join(dir, "winres.json")),
		"RT_GROUP_ICON", `"ProductVersion": "`+*version+`"`, `"dpi-awareness": "per monitor v2"`)
}

func TestUnderWine(t *testing.T) {
	w := newWine(t)
	for _, check := range []struct {
		name string
		run  func(*testing.T)
	}{
		{"papers", w.papers}, {"pipes", w.pipes}, {"terminal", w.terminal},
		{"same_games_as_Linux", w.sameGames}, {"keyboard", w.keyboard}, {"pads", w.pads}, {"endings", w.endings},
		{"online_against_Linux", w.online},
	} {
		t.Run(check.name, check.run)
	}
}

func (w wine) papers(t *testing.T) {
	dir := unpackZip(t)
	checkPapers(t, dir, w.game(dir))
}

func (w wine) pipes(t *testing.T) {
	game := w.game(unpackZip(t))
	wantAll(t, "--help", game.output(t, "--help"), "simulate")

	_, err := game.command(t, "simulate", "--game", "将棋").Output()
	exit, ok := errors.AsType[*exec.ExitError](err)
	if !ok || exit.ExitCode() != 2 {
		t.Fatalf("a wrong flag gives %v, want exit status 2", err)
	}
	wantAll(t, "the error", string(exit.Stderr), "将棋")
}

// terminal gives cmd.exe a console, which the game has to attach itself to.
func (w wine) terminal(t *testing.T) {
	script := launcher{dir: unpackZip(t), env: w.env, words: []string{"script", "--quiet", os.DevNull, "--command"}}
	wantAll(t, "the terminal", script.output(t, "wine cmd /c rensa.exe version"), "2.32.10")
}

func (w wine) sameGames(t *testing.T) {
	windows, linux := w.game(unpackZip(t)), launcher{dir: unpackTarball(t), words: []string{"./rensa"}}
	for _, setup := range []string{
		"--game puyo --rounds 50",
		"--game puyo --p1 cpu:1 --p2 cpu:3 --rounds 3",
		"--game puyo --rules tsu --p1 cpu:5 --p2 cpu:4 --rounds 2",
		"--game tetro --rounds 50",
		"--game tetro --p1 cpu:5 --p2 cpu:2 --rounds 3",
		"--game puyo,tetro --p1 cpu:3 --p2 cpu:3 --rounds 3",
		"--game drill --mode solo --rounds 50",
	} {
		args := strings.Fields("simulate --json --seed 7 --ticks 6000 " + setup)
		want := linux.output(t, args...)
		wantAll(t, "the result", want, `"score"`)
		if got := windows.output(t, args...); got != want {
			t.Errorf("%s\nWindows: %sLinux:   %s", setup, got, want)
		}
	}
}

// online has each package host the other, on loopback.
func (w wine) online(t *testing.T) {
	windows, linux := w.game(unpackZip(t)), launcher{dir: unpackTarball(t), words: []string{"./rensa"}}
	for _, both := range [][2]launcher{{windows, linux}, {linux, windows}} {
		host := both[0].command(t, strings.Fields("host --headless --listen 127.0.0.1:0 --invite --record online.rensa --game puyo,tetro --p1 cpu:4 --handicap 6 --first-to 1")...)
		host.Stderr = t.Output()
		printed, err := host.StdoutPipe()
		must(t, errors.Join(err, host.Start()))
		lines := bufio.NewScanner(printed)
		for lines.Scan() && !strings.HasPrefix(lines.Text(), "RENSA-INVITE") {
			t.Log(lines.Text())
		}
		wantAll(t, "the guest's output", both[1].output(t, "join", "--headless", "--record", "online.rensa", lines.Text()), "1 round of versus")
		must(t, failure(host.Wait()))
		if read(t, filepath.Join(windows.dir, "online.rensa")) != read(t, filepath.Join(linux.dir, "online.rensa")) {
			t.Error("the two replays differ")
		}
	}
}

func (w wine) keyboard(t *testing.T) {
	start(t, w.display, w.game(unpackZip(t)), playArgs()...).playByKeyboard()
}

func (w wine) pads(t *testing.T) {
	playMatchByPads(t, w.display, w.game(unpackZip(t)), "windows-amd64")
}

// endings runs the tests of Ctrl-C and logging off, which exist only for Windows.
func (w wine) endings(t *testing.T) {
	dir := t.TempDir()
	run(t, "env", "GOOS=windows", "CGO_ENABLED=0", "go", "test", "-c", "-o", filepath.Join(dir, "rensa.exe"), "./platform/shutdown")
	wantAll(t, "the tests' output", w.game(dir).output(t, "-test.v", "-test.timeout=2m"),
		"--- PASS: TestCtrlCIsHeardInANewConsole", "--- PASS: TestTheEndOfTheSessionIsHeard")
}
