//go:build release && linux

package release_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"
)

// patience is long because it may have to cover a compilation on a busy machine.
const patience = 5 * time.Minute

const eventsFile = "events.jsonl"

// playArgs starts a match between two people.
func playArgs() []string { return []string{"play", "--seed", "1", "--events", eventsFile} }

type event struct {
	Seat int    `json:"seat"`
	Kind string `json:"kind"`
	N    int    `json:"n"`
}

// The N of a move.
const left, right = -1, 1

// session is a running game, watched through its event log.
type session struct {
	t       *testing.T
	display display
	cmd     *exec.Cmd
	exited  chan struct{}
}

func start(t *testing.T, screen display, game launcher, args ...string) *session {
	t.Helper()
	cmd := game.command(t, args...)
	cmd.Env = append(cmd.Env, screen.env, "RENSA_HOME=home", "RENSA_OFFLINE=1", "SDL_AUDIODRIVER=dummy",
		"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS=1")
	// A group of its own, so that ending make also ends the game that it started.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	var printed bytes.Buffer
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &printed, &printed, time.Second
	must(t, cmd.Start())

	s := &session{t: t, display: screen, cmd: cmd, exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait()
		close(s.exited)
	}()
	t.Cleanup(func() {
		<-s.exited
		if t.Failed() {
			t.Logf("events: %v\noutput: %s", s.events(), &printed)
		}
	})
	return s
}

// events is the log so far. It may not exist yet, and may end in half a line.
func (s *session) events() []event {
	log, _ := os.ReadFile(filepath.Join(s.cmd.Dir, eventsFile))
	var events []event
	for line := range bytes.Lines(log) {
		var e event
		if json.Unmarshal(line, &e) == nil {
			events = append(events, e)
		}
	}
	return events
}

// paused is true from a pause to the end of the count that follows it.
func (s *session) paused() bool {
	for _, e := range slices.Backward(s.events()) {
		if e.Kind == "pause" || e.Kind == "resume" {
			return e.Kind == "pause"
		}
	}
	return false
}

func (s *session) ended() bool {
	select {
	case <-s.exited:
		return true
	default:
		return false
	}
}

// waitFor waits for something to become true, while the game lives.
func (s *session) waitFor(what string, happened func() bool) {
	s.t.Helper()
	deadline := time.Now().Add(patience)
	for {
		ended := s.ended()
		switch {
		case happened():
			return
		case ended:
			s.t.Fatalf("the game ended before %s", what)
		case time.Now().After(deadline):
			s.t.Fatalf("waited in vain for %s", what)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// until repeats an action until an event is logged. The game pauses itself
// when a busy machine stalls it, and is then resumed.
func (s *session) until(want event, act, resume func()) {
	s.t.Helper()
	s.waitFor(fmt.Sprintf("the event %+v", want), func() bool {
		switch {
		case slices.Contains(s.events(), want):
			return true
		case s.paused():
			resume()
		default:
			act()
		}
		return false
	})
}
