package e2e

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// unattended needs nobody, and never pauses by itself.
const unattended = "play --p1 cpu:1 --p2 random"

// expectLine checks that there is exactly one line, and that it has the given parts.
func expectLine(t *testing.T, text string, parts ...string) {
	t.Helper()
	lacks := func(part string) bool { return !strings.Contains(text, part) }
	if strings.Count(text, "\n") != 1 || !strings.HasSuffix(text, "\n") || slices.ContainsFunc(parts, lacks) {
		t.Errorf("got %q, want one line with %q", text, parts)
	}
}

func TestAMistakeGetsOneLineAndItsStatus(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		cause  string
	}{
		{"", 1, "no display"},
		{"play", 1, "no display"},
		{"play --speed 3", 2, "speed"},
		{"play --p2 cpu:9", 2, "cpu:9"},
		{"play --game drill,tetro", 2, "race"},
		{"dance", 2, "dance"},
	} {
		got := bareSofa(t).rensa(c.status, c.args)
		expectLine(t, got.stderr, "rensa: ", c.cause)
		if got.stdout != "" {
			t.Errorf("rensa %s printed %q", c.args, got.stdout)
		}
	}
}

func TestAnEventLogThatCannotBeWrittenEndsTheGame(t *testing.T) {
	t.Parallel()
	s := newSofa(t)
	expectLine(t, s.rensa(1, unattended+" --events missing/events").stderr, "missing/events")
	expectLine(t, s.rensa(1, unattended+" --events /dev/full").stderr, "no space left")
}

func TestStatsOnOpenGL(t *testing.T) {
	t.Parallel()
	s := newSofa(t)
	s.useOpenGL()
	line := s.rensa(0, unattended+" --ticks 30 --stats").stdout
	expectLine(t, line, `"renderer":"opengl"`, `"ticks":30,`)

	var fields map[string]json.RawMessage
	must(t, json.Unmarshal([]byte(line), &fields))
	want := strings.Fields("allocs_per_frame audio_queue_ms_max audio_underruns first_frame_ms frames renderer ticks work_ms_p50 work_ms_p99")
	if got := slices.Sorted(maps.Keys(fields)); !slices.Equal(got, want) {
		t.Fatalf("the figures are %q, want %q", got, want)
	}
	figure := func(name string) (value float64) {
		must(t, json.Unmarshal(fields[name], &value))
		return value
	}
	if figure("frames") < 5 || figure("first_frame_ms") <= 0 || figure("work_ms_p50") <= 0 || figure("work_ms_p99") < figure("work_ms_p50") ||
		figure("audio_queue_ms_max") < 50 || figure("audio_queue_ms_max") > 70 {
		t.Errorf("the figures make no sense: %s", line)
	}
}

func TestTheCountdownIsHeard(t *testing.T) {
	t.Parallel()
	s := newSofa(t)
	s.set("SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=sound.raw")
	s.spawn(plainBuild, unattended).waitFor("a sound", func() bool {
		samples, _ := os.ReadFile(s.path("sound.raw"))
		return slices.ContainsFunc(samples, func(b byte) bool { return b != 0 })
	})
}

func TestWithoutAudioTheGamePlaysSilently(t *testing.T) {
	t.Parallel()
	s := newSofa(t)
	s.set("SDL_AUDIODRIVER=nonexistent")
	got := s.rensa(0, unattended+" --ticks 20 --stats")
	expectLine(t, got.stdout, `"ticks":20,`, `"audio_queue_ms_max":0}`)
	if got.stderr != "" {
		t.Errorf("it complained: %s", got.stderr)
	}
}

func TestWhatDesktopsDoPausesTheGame(t *testing.T) {
	scenario(t, func(_ *testing.T, s *sofa) {
		g := s.play("")
		refocus := func() {
			s.onWindow("windowfocus --sync")
			g.after(s.keys(keyP), "0 resume")
		}
		g.pause(func() {
			g.signal(syscall.SIGSTOP)
			time.Sleep(1300 * time.Millisecond)
			g.signal(syscall.SIGCONT)
		})
		refocus()

		g.pause(func() { s.xdotool("search --maxdepth 0 --name ^$ windowfocus") }) // the root window
		refocus()

		g.pause(func() { s.onWindow("windowunmap --sync") })
		s.xdotool("search --name ^Rensa$ windowmap --sync")
		refocus()

		g.pause(func() { s.onWindow("mousemove --window %1 20 20 click 1") })
		g.after(func() { s.xdotool("click 3") }, "0 resume")

		s.onWindow("windowsize 701 393")
		g.eachPiece(1, s.keys(keyA), "1 move -1")
	})
}

func TestASignalEndsTheGameCleanly(t *testing.T) {
	t.Parallel()
	s := newSofa(t)
	for _, signal := range []os.Signal{syscall.SIGTERM, os.Interrupt} {
		must(t, os.RemoveAll(s.path("cut.replay")))
		g := s.launch(plainBuild, unattended+" --stats --record cut.replay")
		g.see("0 countdown 3")
		g.signal(signal)
		got := g.ends(0)
		expectLine(t, got.stdout, `"frames":`)
		s.verify("cut.replay")
		if logs, _ := filepath.Glob(s.path("*.log")); got.stderr != "" || len(logs) > 0 {
			t.Errorf("%v left %q and the logs %q", signal, got.stderr, logs)
		}
	}
}
