//go:build release && linux

// Package release_test checks the packages in dist/ the way a player meets
// them: unpacked somewhere else, and played. Run it with make check-release.
package release_test

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

var version = flag.String("release", "dev", "the version in the names of the packages")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// inProject is the absolute path of a file in the checkout.
func inProject(t *testing.T, path string) string {
	t.Helper()
	abs, err := filepath.Abs(filepath.Join("..", "..", path))
	must(t, err)
	return abs
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// launcher is a way to start a program: where, with which extra environment, and by what words.
type launcher struct {
	dir   string
	env   []string
	words []string
}

func (l launcher) command(t *testing.T, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), l.words[0], append(l.words[1:len(l.words):len(l.words)], args...)...)
	cmd.Dir = l.dir
	cmd.Env = append(cmd.Environ(), l.env...)
	cmd.WaitDelay = 5 * time.Second // a service that Wine starts on the way inherits the pipes
	return cmd
}

// failure returns the error of a command that has ended, or nil if the command succeeded and
// only a service that outlives it still holds its pipes.
func failure(err error) error {
	if errors.Is(err, exec.ErrWaitDelay) {
		return nil
	}
	return err
}

// output runs the program to a successful end and returns what it printed.
func (l launcher) output(t *testing.T, args ...string) string {
	t.Helper()
	cmd := l.command(t, args...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if failure(err) != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, out, &stderr)
	}
	return string(out)
}

// run runs a command at the top of the checkout.
func run(t *testing.T, words ...string) string {
	t.Helper()
	return launcher{dir: inProject(t, "."), words: words}.output(t)
}

func wantAll(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q", what, part)
		}
	}
}

func tarball(t *testing.T) string {
	return inProject(t, "dist/rensa-"+*version+"-linux-"+runtime.GOARCH+".tar.gz")
}

// unpackTarball returns the folder that holds the Linux package's files.
func unpackTarball(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	run(t, "tar", "-xzf", tarball(t), "-C", dir, "--strip-components=1")
	return dir
}

// checkPapers checks what every package must say about itself.
func checkPapers(t *testing.T, dir string, game launcher) {
	t.Helper()
	wantAll(t, "rensa version", game.output(t, "version"), *version, "2.32.10")
	wantAll(t, "LICENSE.txt", read(t, filepath.Join(dir, "LICENSE.txt")), "MIT License")
	wantAll(t, "NOTICES.txt", read(t, filepath.Join(dir, "NOTICES.txt")),
		"= SDL2 =", "= SDL2_ttf =", "Sam Lantinga", "= SDL2_gfx =", "Andreas Schiffler",
		"The FreeType Project LICENSE", "SIL OPEN FONT LICENSE", "= Go =", "The Go Authors",
		"= github.com/veandco/go-sdl2 =", "= github.com/pelletier/go-toml/v2 =")
}
