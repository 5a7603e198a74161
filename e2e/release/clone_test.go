//go:build release && linux

package release_test

import (
	"strings"
	"testing"
)

// clone returns a fresh clone of what is committed.
func clone(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	run(t, "git", "clone", "--quiet", "file://"+inProject(t, "."), dir)
	return dir
}

func TestClonePlaysAfterMakeRun(t *testing.T) {
	makeRun := launcher{dir: clone(t), words: []string{"make", "run"}}
	start(t, newDisplay(t), makeRun, "ARGS="+strings.Join(playArgs(), " ")).playByKeyboard()
}

func TestClonePlaysAfterGoInstall(t *testing.T) {
	bin := t.TempDir()
	launcher{dir: clone(t), env: []string{"GOBIN=" + bin}, words: []string{"go", "install", "."}}.output(t)
	start(t, newDisplay(t), launcher{dir: bin, words: []string{"./rensa"}}, playArgs()...).playByKeyboard()
}
