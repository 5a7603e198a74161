package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
)

const (
	twoChain     = "B.....\nRBB...\nRRRBG.\n"
	twoChainJSON = `{"chains":2,"score":120,"attack":4,"after":["....G."]}` + "\n"
)

func TestChainPrintsEachLink(t *testing.T) {
	runFed(t, twoChain+"\nRRRRO.\n\nR.....\n......", "chain --rules tsu").prints(`Field 1
  link  1:  4 puyos, score     40, attack    0
  link  2:  4 puyos, score    320, attack    5
  2-chain: score 360, attack 5
  ....G.

Field 2
  link  1:  4 puyos, score     40, attack    0
  1-chain: score 40, attack 0
  all clear

Field 3
  nothing pops
  R.....
`)
}

func TestChainPrintsALineOfJSONForEachField(t *testing.T) {
	runFed(t, twoChain+"\nRRRR..\n", "chain --json").prints(twoChainJSON + `{"chains":1,"score":40,"attack":1,"after":[]}` + "\n")
}

func TestChainReadsFilesAndLinks(t *testing.T) {
	utf16 := "\xff\xfe" + strings.Join(strings.Split(strings.ToLower(twoChain), ""), "\x00") + "\x00"
	runLine(t, "chain --json", tempFile(t, "notepad.txt", utf16)).prints(twoChainJSON)
	runLine(t, "chain --json https://www.puyop.com/s/o00bo09bg").prints(twoChainJSON)
	// A puyo floats in this link.
	runLine(t, "chain --json https://www.puyop.com/s/800000").prints(`{"chains":0,"score":0,"attack":0,"after":["R....."]}` + "\n")
}

func TestChainPlaysTheMovesOfALink(t *testing.T) {
	// Four yellows pop in column 6, then red and blue in column 1 make twoChain. A
	// purple pair lands after that, and a green one waits.
	const link = "https://www.puyop.com/s/=033000111320_iMiM28oo60"
	runLine(t, "chain --json --rules tsu", link).prints(`{"chains":2,"score":360,"attack":5,"after":["..P...","..P.G."]}` + "\n")
	runLine(t, "chain --rules tsu", link).prints(`Field 1
  move 3 of 4 sets off the best chain
  link  1:  4 puyos, score     40, attack    0
  link  2:  4 puyos, score    320, attack    5
  2-chain: score 360, attack 5
  ..P...
  ..P.G.
`)
}

func TestChainReadsTwoLinksInOneArgument(t *testing.T) {
	const link = "https://www.puyop.com/s/o00bo09bg"
	runLine(t, "chain --json", link+"と"+link+"です").prints(twoChainJSON + twoChainJSON)
}

func TestChainKeepsTheTopRowOfAPastedField(t *testing.T) {
	for _, text := range []string{"B.....  <- key\nRBB...\nRRRBG.\n", "Bxxxxx\nRBBxxx\nRRRBGx\n", "B\nRBB\nRRRBG\n"} {
		runFed(t, text, "chain --json").prints(twoChainJSON)
	}
	shiftJIS := "B\x81E\x81E\x81E\x81E\x81E\nRBB\x81E\x81E\x81E\nRRRBGG\n"
	runFed(t, shiftJIS, "chain").fails(exitFailure, "line 1: the text is not Unicode: save the file as UTF-8")
}

func TestChainScoresByARulesFile(t *testing.T) {
	rules := tempFile(t, "r.toml", "attack = 'sum'\nattack_bonus = [0, 50]")
	if got := decodeOutput[chainResult](runFed(t, twoChain, "chain --json --rules", rules)); got.Attack != 52 {
		t.Errorf("attack = %d, want 2 sets + 50", got.Attack)
	}
}

func TestChainStopsAtABadField(t *testing.T) {
	r := runFed(t, twoChain+"\nRRRR..\nRRXR..\n", "chain --json")
	r.fails(exitFailure, "standard input: line 6: row 2, column 3: unknown letter")
	if r.stdout != twoChainJSON {
		t.Errorf("printed %q, want the first field", r.stdout)
	}
	runFed(t, "\n# nothing\n", "chain").fails(exitFailure, "standard input holds no field")
	runLine(t, "chain https://example.org/s/abc").fails(exitFailure, "not a field link")
}

func TestChainAnswersBeforeItWaitsForMore(t *testing.T) {
	var stdout, answered strings.Builder
	waiting := readerFunc(func([]byte) (int, error) {
		answered.WriteString(stdout.String())
		return 0, io.EOF
	})
	Main([]string{"chain", "--json"}, Env{Stdin: io.MultiReader(strings.NewReader(twoChain+"\n"), waiting), Stdout: &stdout})
	if answered.String() != twoChainJSON {
		t.Errorf("had printed %q", answered.String())
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestChainAgreesWithOtherEngines(t *testing.T) {
	const vectors = "../../shared/vectors/chains.json"
	if _, err := os.Stat(vectors); err != nil {
		t.Skip("the reference vectors are not beside the project")
	}
	var cases []struct {
		chainResult
		Name string
		Rows []string
	}
	if err := json.Unmarshal([]byte(fileText(t, vectors)), &cases); err != nil || len(cases) == 0 {
		t.Fatal(len(cases), err)
	}
	for _, c := range cases {
		field := strings.Join(c.Rows, "\n")
		got := decodeOutput[chainResult](runFed(t, field, "chain --rules tsu --json"))
		if got.Chains != c.Chains || got.Score != c.Score || c.After != nil && !slices.Equal(got.After, c.After) {
			t.Errorf("%s: got %+v, want %+v", c.Name, got, c.chainResult)
		}
		total := fmt.Sprintf("%d-chain: score %d, attack %d\n", got.Chains, got.Score, got.Attack)
		if text := runFed(t, field, "chain --rules tsu").stdout; got.Chains > 0 && !strings.Contains(text, total) {
			t.Errorf("%s: printed\n%swant %s", c.Name, text, total)
		}
	}
}

func BenchmarkChain(b *testing.B) {
	for _, fields := range []int{10_000, 100_000} {
		input := strings.Repeat(twoChain+"\n", fields)
		b.Run(fmt.Sprint(fields), func(b *testing.B) {
			for b.Loop() {
				if Main([]string{"chain", "--json"}, Env{Stdin: strings.NewReader(input), Stdout: io.Discard, Stderr: os.Stderr}) != exitSuccess {
					b.FailNow()
				}
			}
		})
	}
}
