package e2e

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

const (
	eventsFile = "events.jsonl"
	attempts   = 6
)

// scenario runs a test of people playing. The game rightly pauses when a busy
// machine holds it up for a second, after which the presses would mean something
// else; such an attempt is given up and made anew. Any other failure is final.
func scenario(t *testing.T, play func(*testing.T, *sofa)) {
	need(t, "Xvfb", "xdotool")
	t.Parallel()
	for range attempts {
		stalled := false
		t.Run("attempt", func(t *testing.T) {
			defer func() { stalled = t.Skipped() }()
			play(t, newSofa(t))
		})
		if !stalled {
			return
		}
	}
	t.Fatalf("the game paused by itself in each of %d attempts", attempts)
}

// game is a run with a window, followed through its event log. Events are written
// as "1 move -1": the seat, the kind and the number, which a pattern may leave out.
type game struct {
	*process
	events []string
	offset int // in the file, of what is not in events yet
	passed int // events that the test has gone past
	pauses int // that the test has asked for
}

func (s *sofa) launch(build, args string) *game { return s.watch(build, args+" --seed 1") }

func (s *sofa) watch(build, args string) *game {
	s.t.Helper()
	must(s.t, os.RemoveAll(s.path(eventsFile)))
	g := &game{process: s.spawn(build, args+" --events "+eventsFile)}
	s.t.Cleanup(func() {
		if s.t.Failed() {
			s.t.Logf("events: %s", strings.Join(g.events, ", "))
		}
	})
	return g
}

// play launches a game, and returns as control begins.
func (s *sofa) play(setup string) *game {
	s.t.Helper()
	g := s.launch(plainBuild, "play "+setup)
	g.see("0 countdown 3")
	s.onWindow("windowfocus --sync") // there is no window manager to do it
	g.see("0 countdown 0")
	return g
}

func (g *game) readLog() {
	g.t.Helper()
	log, err := os.ReadFile(g.path(eventsFile))
	if !errors.Is(err, fs.ErrNotExist) {
		must(g.t, err)
	}
	for line := range bytes.Lines(log[g.offset : bytes.LastIndexByte(log, '\n')+1]) {
		var e struct {
			Tick, Seat, N int
			Kind          string
		}
		if err := json.Unmarshal(line, &e); err != nil || e.Tick < 1 || e.Kind == "" {
			g.t.Fatalf("%q is no event: %v", line, err)
		}
		g.events, g.offset = append(g.events, fmt.Sprint(e.Seat, " ", e.Kind, " ", e.N)), g.offset+len(line)
	}
	if count(g.events, "0 pause") > g.pauses {
		g.t.Skip("the game paused by itself")
	}
}

func count(events []string, pattern string) (n int) {
	for _, event := range events {
		if strings.HasPrefix(event+" ", pattern+" ") {
			n++
		}
	}
	return n
}

// ahead returns the events that the test has not gone past.
func (g *game) ahead() []string { return g.events[g.passed:] }

func (g *game) hasAhead(patterns []string) bool {
	return !slices.ContainsFunc(patterns, func(pattern string) bool { return count(g.ahead(), pattern) == 0 })
}

// pass goes just past the events that match, and returns all that it passed.
func (g *game) pass(patterns []string) []string {
	ahead, n := g.ahead(), 0
	for _, pattern := range patterns {
		for count(ahead[:n], pattern) == 0 {
			n++
		}
	}
	g.passed += n
	return ahead[:n]
}

// see waits for events, in any order, and returns them with all that came before.
func (g *game) see(patterns ...string) []string {
	g.t.Helper()
	return g.eachPiece(0, nil, patterns...)
}

// eachPiece is see for a seat that acts now, and again for each new piece. A press
// that comes late and falls between two pieces then only costs time.
func (g *game) eachPiece(seat int, act func(), patterns ...string) []string {
	g.t.Helper()
	actedOn := -1
	g.waitFor(strings.Join(patterns, " and "), func() bool {
		g.readLog()
		done, piece := g.hasAhead(patterns), count(g.events, fmt.Sprint(seat, " spawn"))
		if !done && act != nil && piece != actedOn {
			actedOn = piece
			time.Sleep(150 * time.Millisecond) // a piece cannot be dropped in its first ticks
			act()
		}
		return done
	})
	return g.pass(patterns)
}

// after acts once, and sees what follows.
func (g *game) after(act func(), patterns ...string) []string {
	g.t.Helper()
	act()
	return g.see(patterns...)
}

// pause does something that is meant to pause the game.
func (g *game) pause(act func()) {
	g.t.Helper()
	g.readLog()
	g.pauses++
	g.after(act, "0 pause")
}

// stackUp has a seat drop pieces where they appear, until it has lost.
func (g *game) stackUp(seat int, drop func(), ending ...string) {
	g.t.Helper()
	events := g.eachPiece(seat, drop, append(ending, fmt.Sprint(seat, " top_out"))...)
	if count(events, fmt.Sprint(seat, " hard_drop")) == 0 {
		g.t.Errorf("seat %d lost without one hard drop", seat)
	}
}

// quit ends the game as a desktop does at log-out.
func (g *game) quit() outcome {
	g.t.Helper()
	g.signal(syscall.SIGTERM)
	return g.ends(0)
}

// quitBy ends the game through its menus.
func (g *game) quitBy(act func()) {
	g.t.Helper()
	act()
	g.waitFor("its end", func() bool {
		g.readLog()
		return !g.running()
	})
	g.ends(0)
}
