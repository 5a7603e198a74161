package store

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"rensa/logic"
	"rensa/logic/match"
	"rensa/logic/people"
	"rensa/logic/replay"
	"rensa/logic/settings"
	"rensa/platform/store/tomlfile"
)

var testTime = time.Date(2026, 12, 24, 20, 15, 0, 0, time.Local)

// newStore returns a store whose folder is not there yet, and whose clock stands still.
func newStore(t testing.TB) *Store {
	s := storeIn(filepath.Join(t.TempDir(), "山田 太郎", "rensa"))
	s.now = func() time.Time { return testTime }
	return s
}

// anotherCopy is a second running game with the same folder.
func anotherCopy(s *Store) *Store {
	other := storeIn(s.dir)
	other.now = s.now
	return other
}

// saveNow makes requests of a Saver, has them tried once, and returns the problems.
func saveNow(s *Store, request func(*Saver)) error {
	saver := newSaver(s)
	request(saver)
	saver.saveBacklog()
	return errors.Join(saver.Problems()...)
}

// loadSaved reads the folder as a new launch would, which must find nothing wrong.
func loadSaved(t testing.TB, s *Store) *settings.Saved {
	t.Helper()
	saved, problems := anotherCopy(s).LoadSaved()
	must(t, errors.Join(problems...))
	return &saved
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t testing.TB, path, contents string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(contents), 0o666))
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func wantContents(t *testing.T, path, want string) {
	t.Helper()
	if got := contents(t, path); got != want {
		t.Errorf("%s holds\n%.2000q\nwant\n%.2000q", filepath.Base(path), got, want)
	}
}

// wantFiles passes over the lock files, which stay for good.
func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	var got []string
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".lock" {
			got = append(got, entry.Name())
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("error = %v, want one with %q", err, part)
		}
	}
}

// loadSettings loads a settings file that must have the given problems.
func loadSettings(t *testing.T, s *Store, wanted ...string) settings.Settings {
	t.Helper()
	prefs, problems := s.LoadSettings()
	if len(problems) != len(wanted) {
		t.Fatalf("problems = %q, want %q", problems, wanted)
	}
	for i, problem := range problems {
		wantError(t, problem, s.SettingsPath(), wanted[i])
	}
	return prefs
}

func wantSettings(t *testing.T, got, want *settings.Settings) {
	t.Helper()
	gotValues := valuesOf(got)
	for key, value := range valuesOf(want) {
		if !sameValue(gotValues[key], value) {
			t.Errorf("%s = %s, want %s", key, tomlfile.Format(gotValues[key]), tomlfile.Format(value))
		}
	}
}

// editors save a text the ways that people's editors do.
func editors() map[string]func(string) string {
	saveAs := func(codec encoding.Encoding, newline string) func(string) string {
		return func(text string) string {
			saved, _ := codec.NewEncoder().String(strings.ReplaceAll(text, "\n", newline))
			return saved
		}
	}
	return map[string]func(string) string{
		"plain":        saveAs(unicode.UTF8, "\n"),
		"CRLF":         saveAs(unicode.UTF8, "\r\n"),
		"CR":           saveAs(unicode.UTF8, "\r"),
		"BOM":          saveAs(unicode.UTF8BOM, "\r\n"),
		"UTF-16LE":     saveAs(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "\r\n"),
		"UTF-16BE":     saveAs(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "\n"),
		"UTF-16LE BOM": saveAs(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "\r\n"),
		"UTF-16BE BOM": saveAs(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "\n"),
	}
}

// shortReplay is one tick of a solo game, told from others by its seed.
func shortReplay(t *testing.T, seed uint64) *replay.Replay {
	t.Helper()
	rules, err := match.Preset(match.Puyo, "solo")
	must(t, err)
	setup := match.Setup{Mode: match.Solo, FirstTo: 1, Seats: [logic.MaxSeats]match.Seat{{Rules: rules, Name: "../CON:?"}}}
	round, recording := match.NewRound(&setup, seed), replay.NewRecording(seed)
	round.Step(match.Pads{}, nil)
	recording.Note(round, match.Pads{})
	return &replay.Replay{Setup: setup, Rounds: []*replay.Recording{recording}}
}

// childRole tells a copy of the test binary that it is the one to be killed or to crash.
const childRole = "RENSA_TEST_CHILD"

func isChild() bool { return os.Getenv(childRole) != "" }

// childProcess runs the current test again, with the store as its home.
func childProcess(t *testing.T, s *Store) *exec.Cmd {
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), childRole+"=1", "RENSA_HOME="+s.Dir())
	return child
}

func saveReplay(s *Store, recorded *replay.Replay) error {
	return saveNow(s, func(saver *Saver) { saver.SaveReplay(recorded) })
}

func savePeople(s *Store, changes ...people.Change) error {
	return saveNow(s, func(saver *Saver) { saver.ChangePeople(changes) })
}

func saveScore(s *Store, points int64) error {
	return saveNow(s, func(saver *Saver) { saver.ChangeScores(soloScore(points)) })
}

func soloScore(points int64) settings.ScoreChange {
	return settings.ScoreChange{Add: &settings.AddScore{Game: "puyo", Rules: "solo", Score: settings.Score{Name: "P1", Points: points}}}
}

func wantPoints(t *testing.T, s *Store, want ...int64) {
	t.Helper()
	var got []int64
	for _, score := range loadSaved(t, s).Scores.Best("puyo", "solo") {
		got = append(got, score.Points)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the scores are %v, want %v", got, want)
	}
}
