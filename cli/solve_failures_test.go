package cli

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rensa/logic/puzzle"
)

const (
	unsolvable  = puzzle.Site + "1081681S84CM_A1A1__u04"
	withoutGoal = "https://www.puyop.com/s/1081681S84CM"
	tooLong     = puzzle.Site + "_c1q1E1A1c1q1E1A1c1q1E1A1c1q1E1A1__u08"
)

func TestEachPuzzleThatFailsGetsANumberedLineAndTheRestAreSolved(t *testing.T) {
	links := []string{unsolvable, withoutGoal, threeLinks, tooLong, unsolvable}
	r := runFed(t, strings.Join(links, "\n"), "solve --limit 1 -")
	want := []string{
		"rensa: puzzle 1: the puzzle has no solution",
		"rensa: puzzle 2: it is a field without a goal",
		"rensa: puzzle 4: gave up at the limit",
		"rensa: puzzle 5: the puzzle has no solution",
	}
	lines := slices.Collect(strings.Lines(r.stderr))
	if !slices.EqualFunc(lines, want, strings.HasPrefix) {
		t.Errorf("stderr is %q", r.stderr)
	}
	if r.status != exitGaveUp || !strings.HasPrefix(r.stdout, "Puzzle 3, solution 1\n") {
		t.Errorf("status %d, stdout %q", r.status, r.stdout)
	}
}

func TestManyFailuresMakeNoLongLine(t *testing.T) {
	const puzzles = 50
	r := runFed(t, strings.Repeat(unsolvable+"\n", puzzles), "solve -")
	var want strings.Builder
	for number := 1; number <= puzzles; number++ {
		fmt.Fprintf(&want, "rensa: puzzle %d: the puzzle has no solution\n", number)
	}
	if r.status != exitFailure || r.stderr != want.String() {
		t.Errorf("status %d, stderr %q", r.status, r.stderr)
	}
}
