//go:build release && linux

package release_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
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
}

// session is a running game, watched through its event log.
type session struct {
	t       *testing.T
	display display
	dir     string
	pid     int
	stdin   io.Writer
	exited  chan struct{}
}

func start(t *testing.T, screen display, game launcher, args ...string) *session {
	t.Helper()
	cmd := game.command(t, args...)
	cmd.Env = append(cmd.Env, screen.env, "RENSA_HOME=home", "SDL_AUDIODRIVER=dummy",
		"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS=1")
	// A group of its own, so that ending make also ends the game that it started.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	var printed bytes.Buffer
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &printed, &printed, time.Second
	stdin, err := cmd.StdinPipe()
	must(t, err)
	must(t, cmd.Start())

	s := &session{t: t, display: screen, dir: game.dir, pid: cmd.Process.Pid, stdin: stdin, exited: make(chan struct{})}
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
	log, _ := os.ReadFile(filepath.Join(s.dir, eventsFile))
	var events []event
	for line := range bytes.Lines(log) {
		var e event
		if json.Unmarshal(line, &e) == nil {
			events = append(events, e)
		}
	}
	return events
}

func (s *session) paused() bool {
	for _, e := range slices.Backward(s.events()) {
		if e.Kind == "pause" || e.Kind == "resume" {
			return e.Kind == "pause"
		}
	}
	return false
}

// until repeats an action until an event is logged. The game pauses itself
// when a busy machine stalls it, and is then resumed.
func (s *session) until(want event, act, resume func()) {
	s.t.Helper()
	var resumed time.Time
	for deadline := time.Now().Add(patience); !slices.Contains(s.events(), want); {
		switch {
		case time.Now().After(deadline):
			s.t.Fatalf("%+v never came", want)
		case !s.paused():
			act()
		case time.Since(resumed) > 5*time.Second: // A second press would pause again.
			resume()
			resumed = time.Now()
		}
		select {
		case <-s.exited:
			s.t.Fatalf("the game ended before %+v", want)
		case <-time.After(250 * time.Millisecond):
		}
	}
}

// controls are what two players need for the shortest possible round.
type controls struct {
	move1, move2, drop1, resume func()
}

// playRound has both players move, then the first stack pairs until the second wins.
func (s *session) playRound(c controls) {
	s.t.Helper()
	s.until(event{1, "spawn"}, func() {}, c.resume)
	s.until(event{1, "move"}, c.move1, c.resume)
	s.until(event{2, "move"}, c.move2, c.resume)
	s.until(event{2, "round_end"}, c.drop1, c.resume)
	if !slices.Contains(s.events(), event{1, "hard_drop"}) {
		s.t.Error("the round ended without the hard drop ever working")
	}
	s.display.photograph(s.t)
}

func (s *session) playByKeyboard() {
	s.t.Helper()
	key := func(name string) func() {
		return func() { s.display.press(s.t, name) }
	}
	s.playRound(controls{move1: key("a"), move2: key("Right"), drop1: key("space"), resume: key("p")})
}

// playByPads needs a build with the virtualpads tag, which reads a script from standard input.
func (s *session) playByPads() {
	s.t.Helper()
	script := func(lines string) func() {
		return func() {
			_, err := fmt.Fprintln(s.stdin, lines)
			must(s.t, err)
		}
	}
	// A pad's first press only takes a seat, and two at once count as one pad seen twice.
	script("attach one\nattach two\nwait 10\ntap one b\nwait 60\ntap two b\nwait 10")()
	s.playRound(controls{
		move1: script("tap one dpleft"), move2: script("tap two dpright"),
		drop1: script("tap one dpup"), resume: script("tap one start"),
	})
}
