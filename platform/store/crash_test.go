package store

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFatalCrashIsReportedByTheNextRunOnly(t *testing.T) {
	if isChild() {
		Open().WatchCrashes()
		go func() { panic("beyond recovery") }()
		select {}
	}
	s := newStore(t)
	if childProcess(t, s).Run() == nil {
		t.Fatal("the child did not crash")
	}
	log, stop := s.WatchCrashes()
	stop()
	if text := contents(t, log); !strings.Contains(text, "beyond recovery") || !strings.Contains(text, "crash_test.go") {
		t.Errorf("the log holds %q", text)
	}
	again, stop := s.WatchCrashes()
	stop()
	if again != "" {
		t.Errorf("a later run reports %s", again)
	}
	wantFiles(t, s.Dir(), filepath.Base(log))
}

func misbehave() { panic("out of puyos") }

func TestEachRecoveredPanicGetsALogWithItsStack(t *testing.T) {
	s := newStore(t)
	crash := func() (log string, err error) {
		defer func() { log, err = s.LogPanic("1.2.3", fmt.Sprint(recover())) }()
		misbehave()
		return "", nil
	}
	for range 2 {
		log, err := crash()
		must(t, err)
		for _, part := range []string{"Rensa 1.2.3", "panic: out of puyos", "store.misbehave"} {
			if !strings.Contains(contents(t, log), part) {
				t.Errorf("the log lacks %q", part)
			}
		}
	}
	wantFiles(t, s.Dir(), "crash-2026-12-24_20-15-00.log", "crash-2026-12-24_20-15-00_2.log")
}
