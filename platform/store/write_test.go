package store

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestAKillDuringASaveLeavesAWholeFile(t *testing.T) {
	// A long file keeps the child writing for much of its time.
	padding := "# " + strings.Repeat("x", megabyte/2)
	versions := [2]string{"fx_level = 1\n" + padding, "fx_level = 2\n" + padding}
	if isChild() {
		s := Open()
		for i := 0; ; i++ {
			must(t, s.write(s.SettingsPath(), []byte(versions[i%2])))
			_, err := fmt.Fprintln(os.Stdout, "saved")
			must(t, err)
		}
	}
	s := newStore(t)
	for kill := range 20 {
		child := childProcess(t, s)
		out, err := child.StdoutPipe()
		must(t, err)
		must(t, child.Start())
		if line, _ := bufio.NewReader(out).ReadString('\n'); line != "saved\n" {
			t.Fatalf("the child said %q", line)
		}
		time.Sleep(time.Duration(kill) * 200 * time.Microsecond)
		must(t, child.Process.Kill())
		_ = child.Wait()
		if got := contents(t, s.SettingsPath()); got != versions[0] && got != versions[1] {
			t.Fatalf("kill %d left %d bytes of %d", kill, len(got), len(versions[0]))
		}
	}
}

func TestASaveClearsAwayAbandonedDrafts(t *testing.T) {
	s := newStore(t)
	for name, age := range map[string]time.Duration{".rensa-old.tmp": 2 * draftLife, ".rensa-busy.tmp": 0, "mine.tmp": 2 * draftLife} {
		path := filepath.Join(s.Dir(), name)
		put(t, path, "")
		must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
	}
	must(t, s.write(s.ScoresPath(), nil))
	wantFiles(t, s.Dir(), ".rensa-busy.tmp", "mine.tmp", "scores.json")
}

func TestWriteFailuresNameTheFileAndCanBeForeseen(t *testing.T) {
	dir := t.TempDir()
	locked := filepath.Join(dir, "locked")
	must(t, os.WriteFile(locked, []byte("old"), 0o444))
	for path, cause := range map[string]string{dir: "it is a folder", locked: "the file is read-only", filepath.Join(dir, "no", "file"): ""} {
		err := WriteFile(path, []byte("new"))
		wantError(t, err, "cannot write "+path+": "+cause)
		wantError(t, CheckWritable(path), fmt.Sprint(err))
	}
	must(t, CheckWritable(filepath.Join(dir, "new")))
	wantContents(t, locked, "old")
	wantFiles(t, dir, "locked")
}
