package released

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// call is a command line, and what a release answered.
type call struct {
	Args  []string `json:"args"`
	Stdin string   `json:"stdin,omitempty"`
	Cause string   `json:"cause,omitempty"` // what an error has to name, in whatever words
	output
	Wrote string `json:"wrote,omitempty"` // see describeFile
}

// sinceAllowed were refused by a release only because it lacked what they ask for.
var sinceAllowed = []string{"simulate --mode training --game tetro", "simulate --game drill"}

// The first release had no completion command, and so has no file of calls to it.
const (
	completionCalls          = "completion.json"
	releaseWithoutCompletion = "f41e210"
)

// eachCall repeats the calls in one file of every release. It checks the status
// and the file written, and leaves what was printed to check.
func eachCall(t *testing.T, file string, check func(t *testing.T, got, want call)) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, release string) {
		var calls []call
		path := filepath.Join(release, "calls", file)
		if file == completionCalls && filepath.Base(release) == releaseWithoutCompletion {
			return
		}
		must(t, json.Unmarshal(read(t, path), &calls))
		if filepath.Base(release) == *freeze {
			record(t, release, path, calls)
			return
		}
		for _, want := range calls {
			line := strings.Join(want.Args, " ")
			if want.Status != 0 && slices.Contains(sinceAllowed, line) {
				if got := want.repeat(t, release); got.Status != 0 {
					t.Errorf("%s is still refused: %s", line, got.Stderr)
				}
				continue
			}
			t.Run(line, func(t *testing.T) {
				t.Parallel()
				got := want.repeat(t, release)
				if got.Status != want.Status || (got.Stderr == "") != (want.Stderr == "") {
					t.Fatalf("status %d and stderr %q; released: %d and %q", got.Status, got.Stderr, want.Status, want.Stderr)
				}
				if !linesHold(withoutNewEvents(got.Wrote, want.Wrote), want.Wrote) {
					t.Errorf("wrote\n%s\nreleased:\n%s", got.Wrote, want.Wrote)
				}
				check(t, got, want)
			})
		}
	})
}

func (c call) repeat(t *testing.T, release string) call {
	dir := copyOf(t, release)
	c.output, c.Wrote = run(t, dir, c.Stdin, c.Args...), ""
	c.Stdout = strings.ReplaceAll(c.Stdout, dir+string(filepath.Separator), "")
	if i := slices.IndexFunc(c.Args, func(arg string) bool { return strings.HasPrefix(arg, "out.") }); i >= 0 && c.Status == 0 {
		c.Wrote = describeFile(t, dir, c.Args[i])
	}
	return c
}

// record writes the calls back with the program's answers, one on a line.
func record(t *testing.T, release, path string, calls []call) {
	lines := make([]string, len(calls))
	for i, c := range calls {
		line, err := json.Marshal(c.repeat(t, release))
		must(t, err)
		lines[i] = string(line)
	}
	must(t, os.WriteFile(path, []byte("[\n"+strings.Join(lines, ",\n")+"\n]\n"), 0o666))
}

// describeFile gives the part of a file that must not change. Art and sound may,
// and so may the way in which a replay is packed.
func describeFile(t *testing.T, dir, name string) string {
	data := read(t, dir, name)
	switch filepath.Ext(name) {
	case ".png":
		picture, err := png.Decode(bytes.NewReader(data))
		must(t, err)
		return fmt.Sprint(picture.Bounds().Size())
	case ".wav":
		return fmt.Sprintf("%d bytes, beginning %.44x", len(data), data)
	case ".rensa":
		return run(t, dir, "", "replay", "--verify", "--json", name).Stdout
	}
	return string(data)
}

func TestResultsAreTheSame(t *testing.T) {
	eachCall(t, "results.json", func(t *testing.T, got, want call) {
		same := linesHold
		if want.Args[0] == "review" {
			same = reviewHolds
		}
		if !same(got.Stdout, want.Stdout) {
			t.Errorf("printed\n%s\nreleased:\n%s", got.Stdout, want.Stdout)
		}
	})
}

func TestFailuresNameTheirCauseInOneLine(t *testing.T) {
	eachCall(t, "failures.json", func(t *testing.T, got, want call) {
		if !strings.HasPrefix(got.Stderr, "rensa: ") || strings.Count(got.Stderr, "\n") != 1 || !strings.Contains(got.Stderr, want.Cause) {
			t.Errorf("%q is not one line that names %q", got.Stderr, want.Cause)
		}
		wording := regexp.MustCompile(`"error":"(\\.|[^"\\])+"`)
		if !linesHold(wording.ReplaceAllString(got.Stdout, `"error":""`), wording.ReplaceAllString(want.Stdout, `"error":""`)) {
			t.Errorf("printed\n%s\nreleased:\n%s", got.Stdout, want.Stdout)
		}
	})
}

func TestHelpNamesEveryCommandAndFlag(t *testing.T) {
	terms := regexp.MustCompile(`(?m)^ {2,3}(?:rensa )?([-a-z][-a-z0-9]+)`)
	eachCall(t, "help.json", func(t *testing.T, got, want call) {
		mentions(t, got.Stdout, regexp.MustCompile(`([-a-z0-9]+)`), want.Stdout, terms)
	})
}

func TestDoctorHasEveryLineAndFindsNoProblem(t *testing.T) {
	labels := regexp.MustCompile(`(?m)^(Pad|\w+)`) // "Pads none", or "Pad 1" where one is plugged in
	eachCall(t, "doctor.json", func(t *testing.T, got, want call) {
		mentions(t, got.Stdout, labels, want.Stdout, labels)
		if strings.Contains(got.Stdout, "\nProblem") {
			t.Error(got.Stdout)
		}
	})
}

func TestStatsHaveEveryKey(t *testing.T) {
	keys := regexp.MustCompile(`"(\w+)":`)
	eachCall(t, "stats.json", func(t *testing.T, got, want call) { mentions(t, got.Stdout, keys, want.Stdout, keys) })
}

func TestVersionKeepsItsShape(t *testing.T) {
	shape := regexp.MustCompile(`^rensa \S+ \(SDL [\d.]+, go.+, \w+/\w+\)\n$`)
	eachCall(t, "version.json", func(t *testing.T, got, want call) {
		if !shape.MatchString(got.Stdout) {
			t.Errorf("printed %q; released: %q", got.Stdout, want.Stdout)
		}
	})
}

func TestCompletionStillRegistersItselfWithTheShell(t *testing.T) {
	registration := regexp.MustCompile(`(?m)^\s*(complete|compdef) .*\brensa$`)
	eachCall(t, completionCalls, func(t *testing.T, got, want call) {
		mentions(t, got.Stdout, registration, want.Stdout, registration)
	})
}

// mentions checks that each term of the released text is among the words of today's.
// Both are the first group of their pattern.
func mentions(t *testing.T, today string, words *regexp.Regexp, released string, terms *regexp.Regexp) {
	t.Helper()
	found, wanted := words.FindAllStringSubmatch(today, -1), terms.FindAllStringSubmatch(released, -1)
	if len(wanted) == 0 {
		t.Fatalf("nothing in %q matches %s", released, terms)
	}
	for _, term := range wanted {
		if !slices.ContainsFunc(found, func(word []string) bool { return word[1] == term[1] }) {
			t.Errorf("%q is missing from\n%s", term[1], today)
		}
	}
}
