package released

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var (
	program = flag.String("program", "", "run the rensa at this absolute `path` instead of building one")
	freeze  = flag.String("freeze", "", "record the program's output as that of this `release`")
)

func TestMain(m *testing.M) {
	flag.Parse()
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	if *program == "" {
		dir, err := os.MkdirTemp("", "rensa-released")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(dir) }()
		*program = filepath.Join(dir, "rensa.exe") // Windows needs the ending, and the others do not mind
		if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", *program, "../..").CombinedOutput(); err != nil {
			return fmt.Errorf("cannot build the game: %w\n%s", err, output)
		}
	}
	m.Run()
	return nil
}

func eachRelease(t *testing.T, test func(t *testing.T, release string)) {
	releases, err := os.ReadDir("testdata")
	must(t, err)
	for _, release := range releases {
		if release.IsDir() {
			t.Run(release.Name(), func(t *testing.T) { test(t, filepath.Join("testdata", release.Name())) })
		}
	}
}

// copyOf gives a test a folder that it may write in.
func copyOf(t *testing.T, folder string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(folder)))
	return dir
}

// output is what a command printed, and how it ended.
type output struct {
	Status int    `json:"status,omitempty"`
	Stdout string `json:"stdout,omitempty"`
	Stderr string `json:"stderr,omitempty"`
}

// run runs the program in a copy of a release's folder, with no display or speaker.
func run(t *testing.T, dir, stdin string, args ...string) output {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, *program, args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, strings.NewReader(stdin), &stdout, &stderr
	cmd.Env = append(cmd.Environ(), "RENSA_HOME=home", "RENSA_OFFLINE=1", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "SDL_RENDER_DRIVER=software")
	if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
		must(t, err)
	}
	return output{cmd.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return data
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
