package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience is the longest that anything is waited for. Only a failure takes it.
const patience = 30 * time.Second

// The game as it is shipped, and with pads that are worked from standard input.
var plainBuild, padsBuild string

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	dir, err := os.MkdirTemp("", "rensa-e2e")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	plainBuild, padsBuild = filepath.Join(dir, "rensa"), filepath.Join(dir, "rensa-pads")
	for path, tags := range map[string]string{plainBuild: "", padsBuild: "virtualpads"} {
		if output, err := exec.Command("go", "build", "-buildvcs=false", "-tags", tags, "-o", path, "..").CombinedOutput(); err != nil {
			return fmt.Errorf("cannot build the game: %w\n%s", err, output)
		}
	}
	m.Run()
	return nil
}

// need skips a test that lacks a tool, except in CI, where a skip would hide a fault.
func need(t *testing.T, tools ...string) {
	t.Helper()
	for _, tool := range tools {
		switch _, err := exec.LookPath(tool); {
		case err != nil && os.Getenv("CI") != "":
			t.Fatal(err)
		case err != nil:
			t.Skipf("%s is not installed; make test installs it", tool)
		}
	}
}

// command makes a process that ends with the test, and that knows nothing of the
// user's own display, settings or language.
func command(ctx context.Context, env []string, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return slices.ContainsFunc(strings.Fields("DISPLAY WAYLAND_ XMODIFIERS XDG_ DBUS_ SDL_ RENSA_ LC_ LANG GOTRACEBACK"),
			func(prefix string) bool { return strings.HasPrefix(variable, prefix) })
	}), env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	cmd.WaitDelay = 10 * time.Second
	return cmd
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}
