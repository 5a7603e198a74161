package cli

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// ran is what came of a command line.
type ran struct {
	t              *testing.T
	status         int
	stdout, stderr string
	launch         *Launch // nil if no window opened
	alert          error   // what a message box would show
}

// runLine runs the words of a line, and then more arguments, which may hold spaces.
func runLine(t *testing.T, line string, more ...string) ran {
	return runFed(t, "", line, more...)
}

func runFed(t *testing.T, stdin, line string, more ...string) ran {
	r := ran{t: t}
	var stdout, stderr strings.Builder
	r.status = Main(append(strings.Fields(line), more...), Env{
		Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr,
		OpenWindow: func(launch Launch) error {
			r.launch = &launch
			return nil
		},
		Alert: func(err error) { r.alert = err },
	})
	r.stdout, r.stderr = stdout.String(), stderr.String()
	return r
}

func (r ran) succeeds() ran {
	r.t.Helper()
	if r.status != exitSuccess || r.stderr != "" {
		r.t.Fatalf("status %d, stderr %q", r.status, r.stderr)
	}
	return r
}

func (r ran) prints(want string) {
	r.t.Helper()
	if r.succeeds().stdout != want {
		r.t.Errorf("printed\n%s\nwant\n%s", r.stdout, want)
	}
}

// fails wants the status, no window, and one line on stderr that holds the cause.
func (r ran) fails(status int, cause string) {
	r.t.Helper()
	if r.status != status || r.launch != nil || strings.Count(r.stderr, "\n") != 1 || !strings.Contains(r.stderr, cause) {
		r.t.Errorf("status %d, stderr %q; want %d and one line with %q", r.status, r.stderr, status, cause)
	}
}

// decodeOutput reads a successful command's JSON.
func decodeOutput[T simulated | placed | chainResult](r ran) (output T) {
	r.t.Helper()
	if err := json.Unmarshal([]byte(r.succeeds().stdout), &output); err != nil {
		r.t.Fatalf("%v in %s", err, r.stdout)
	}
	return output
}

func tempFile(t *testing.T, name, contents string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(contents), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func fileText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestWrongUsageGetsOneLineAndStatus2(t *testing.T) {
	for line, cause := range map[string]string{
		"dance":                             `unknown command "dance"`,
		"help dance":                        "No help topic for 'dance'",
		"--seed 5 play":                     `flags come after "play"`,
		"play --record=":                    "--record needs a value",
		"--fast":                            "not defined: --fast (see rensa --help)",
		"play --rounds 3":                   "not defined: --rounds (see rensa play --help)",
		"play ---seed 3":                    "not defined: ---seed",
		"play now":                          `unexpected argument "now"`,
		"play --seed":                       "needs an argument: --seed",
		"play --record --stats":             "--record needs a value",
		"play --seed -1":                    `--seed: "-1" is not a whole number from 0`,
		"play --stats=often":                `invalid value "often" for flag --stats`,
		"play --mode duel":                  "use versus, solo, training",
		"play --p2 cpu:6":                   `--p2: unknown player "cpu:6"`,
		"play --game puyo,puyo,puyo":        "--game has 3 values for 2 seats: give one value for each seat, or add a seat with --p3",
		"play --handicap 0,9":               `"9" is not a whole number from 0 to 8`,
		"play --first-to 0":                 "from 1 to 99",
		"play --rules sprint":               `puyo has no preset "sprint"`,
		"play --game puyo,tetro --rules x":  `no preset "x"`,
		"play --game drill,puyo":            "cannot face another game",
		"play --dial 3,6":                   "a dial is little, or goes from 1 to 5, not 6",
		"play --mode training --record out": "training cannot be recorded",
		"simulate --p2 human":               "no window for a human",
		"simulate --rounds 0":               "--rounds",
		"simulate --ticks 1e3":              "--ticks",
		"simulate --rounds 10001 -record x": "at most 10000 rounds",
		"replay":                            "replay needs FILE",
		"replay x --json":                   "--json needs --verify",
		"replay x --verify --stats":         "do not go with --verify",
		"chain a b":                         `unexpected argument "b"`,
		"chain --rules modern":              `no preset "modern"`,
		"version 2":                         `unexpected argument "2"`,
	} {
		r := runLine(t, line)
		r.fails(exitUsage, cause)
		if r.stdout != "" {
			t.Errorf("%s printed %q", line, r.stdout)
		}
	}
}

func TestAFileThatCannotBeUsedGetsStatus1(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "no", "such.toml")
	for _, line := range []string{"play --rules", "play --field", "play --record", "simulate --record", "replay", "chain", "chain --rules"} {
		runLine(t, line, missing).fails(exitFailure, missing)
		runLine(t, line, t.TempDir()).fails(exitFailure, "it is a folder")
	}
}

func TestAWindowThatCannotOpenGetsStatus1(t *testing.T) {
	var stderr strings.Builder
	status := Main(nil, Env{Stderr: &stderr, OpenWindow: func(Launch) error { return errors.New("no display") }})
	if status != exitFailure || stderr.String() != "rensa: no display\n" {
		t.Errorf("status %d, stderr %q", status, stderr.String())
	}
}

func TestFlagsMayStandAnywhereInAnySpelling(t *testing.T) {
	want := runFed(t, twoChain, "chain --rules tsu --json").succeeds().stdout
	for _, line := range []string{"chain - -rules tsu -json", "chain -json - --rules=TSU", "chain --json=true -rules=tsu -- -"} {
		runFed(t, twoChain, line).prints(want)
	}
}

func TestHelpListsEveryCommand(t *testing.T) {
	help := runLine(t, "help").succeeds().stdout
	runLine(t, "--help").prints(help)
	runLine(t, "-h").prints(help)
	for _, c := range newProgram(Env{}, nil).Commands {
		if !strings.Contains(help, c.Usage) {
			t.Errorf("help lacks %q", c.Name)
		}
	}
}

func TestEveryCommandAndFlagHasHelpAndDocs(t *testing.T) {
	page, flagLine := fileText(t, "../docs/commands.md"), regexp.MustCompile(`(?m)^ +(--[\w-]+) `)
	for _, c := range newProgram(Env{}, nil).Commands {
		t.Run(c.Name, func(t *testing.T) {
			help := runLine(t, "help "+c.Name).succeeds().stdout
			runLine(t, c.Name+" --help").prints(help)
			if !strings.Contains(page, strings.TrimSpace("`rensa "+c.Name)) {
				t.Errorf("the docs lack the command %s", c.Name)
			}
			flags := flagLine.FindAllStringSubmatch(help, -1)
			if len(flags) != len(c.Flags) {
				t.Errorf("help shows %d of the %d flags", len(flags), len(c.Flags))
			}
			for _, found := range flags {
				if !regexp.MustCompile("`" + found[1] + "[ `]").MatchString(page) {
					t.Errorf("the docs lack %s of %s", found[1], c.Name)
				}
			}
		})
	}
}

func TestShellsCanCompleteCommandsAndFlags(t *testing.T) {
	for line, want := range map[string]string{
		"completion bash": "--generate-shell-completion", "--generate-shell-completion": "simulate", "play --ha --generate-shell-completion": "--handicap",
	} {
		if r := runLine(t, line).succeeds(); !strings.Contains(r.stdout, want) || r.launch != nil {
			t.Errorf("%s printed %q, and opened %v", line, r.stdout, r.launch)
		}
	}
}

// The library has meanings of its own for some of these.
func TestAnOperandIsAFileNameWhateverItSpells(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"help", "h", "play", " spaced", "--json"} {
		if err := os.WriteFile(name, []byte(twoChain), 0o666); err != nil {
			t.Fatal(err)
		}
		want := runFed(t, twoChain, "chain").stdout
		runLine(t, "chain --", name).prints(want)
		if name[0] != '-' {
			runLine(t, "chain", name).prints(want)
		}
	}
	runLine(t, "chain", "").fails(exitUsage, "empty")
}

func TestVersionNamesRensaSDLAndGo(t *testing.T) {
	line := runLine(t, "version").succeeds().stdout
	if !regexp.MustCompile(`^rensa ` + regexp.QuoteMeta(Version()) + ` \(SDL 2\.\d+\.\d+, go1.*\)\n$`).MatchString(line) {
		t.Errorf("printed %q", line)
	}
	runLine(t, "--version").prints(line)
}

func TestTheArgumentThatFinderAddsIsPassedOver(t *testing.T) {
	for _, line := range []string{"-psn_0_12345", "-psn_0_12345 play", "play -psn_0_12345"} {
		if runLine(t, line).succeeds().launch == nil {
			t.Errorf("%q opened no window", line)
		}
	}
	runLine(t, "-psn").fails(exitUsage, "psn")
}
