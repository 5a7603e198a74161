package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"rensa/logic/puyo"
	"rensa/logic/puzzle"
)

const threeLinks = puzzle.Site + "1081681S84CM_A1A1__u03"

func solutionsOf(r ran) (found []solution) {
	r.t.Helper()
	for line := range strings.Lines(r.succeeds().stdout) {
		found = append(found, solution{})
		if err := json.Unmarshal([]byte(line), &found[len(found)-1]); err != nil {
			r.t.Fatal(err)
		}
	}
	return found
}

func TestSolveGivesALinkThatChainPlaysAlike(t *testing.T) {
	found := solutionsOf(runLine(t, "solve --json", threeLinks))
	if want := []puyo.Placement{{Column: 4, Partner: "down"}, {Column: 3, Partner: "up"}}; len(found) != 1 || !slices.Equal(found[0].Moves, want) || found[0].Chains != 3 || found[0].Score != 1000 {
		t.Fatalf("found %+v", found)
	}
	if played := decodeOutput[chainResult](runLine(t, "chain --rules tsu --json", found[0].Link)); played.Chains != 3 || played.Score != 1000 {
		t.Errorf("its link plays as %+v", played)
	}
}

func TestSolveInWords(t *testing.T) {
	runFed(t, "\ufefftry this: "+threeLinks+"\r\n", "solve -").prints("Puzzle 1, solution 1\n  RY in column 4, partner down\n  RY in column 3, partner up\n" +
		"  3-chain, score 1000\n  " + puzzle.Site + "1081681S84CM_AuA4__u03\n")
}

func TestEveryCoreFindsWhatOneDoesInTheSameOrder(t *testing.T) {
	link := puzzle.Site + "1081681S84CM_A1A1e1g1__v02"
	p, err := puzzle.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	var got, want []string
	for solver := puzzle.NewSolver(p, p.Start()); solver.Next(math.MaxInt32) == puzzle.Found; {
		want = append(want, p.URL(solver.Solution()))
	}
	for _, found := range solutionsOf(runLine(t, "solve --all --json", link)) {
		got = append(got, found.Link)
	}
	if len(want) < 20 || !slices.Equal(got, want) {
		t.Errorf("%d solutions, want %d", len(got), len(want))
	}
}

func TestSolveTellsNoSolutionFromGivingUp(t *testing.T) {
	runLine(t, "solve", strings.Replace(threeLinks, "u03", "u04", 1)).fails(exitFailure, "the puzzle has no solution")
	runLine(t, "solve --limit 1", puzzle.Site+"_"+strings.Repeat("c1q1E1A1", 4)+"__u08").fails(exitGaveUp, "gave up at the limit of 1 million placements")
	runLine(t, "solve", "https://www.puyop.com/s/1081681S84CM").fails(exitFailure, "without a goal")
	runLine(t, "solve", puzzle.Site+"~7_A1__u01").fails(exitFailure, "walls are not supported")
}

func TestAnInterruptedSearchEnds(t *testing.T) {
	p, err := puzzle.Parse(puzzle.Site + "_" + strings.Repeat("c1q1E1A1", 4) + "__u08")
	if err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer time.AfterFunc(time.Millisecond, interrupt).Stop()
	s := newSearch(p, math.MaxInt64)
	for moves := range s.solutions(ctx, func() {}) {
		t.Fatalf("found %v", moves)
	}
	if s.gaveUp.Load() {
		t.Error("it claims to have reached its limit")
	}
}

// BenchmarkSolve reports the slowest of each kind. A field that is rich in every colour leaves the solver no line to rule out.
func BenchmarkSolve(b *testing.B) {
	kinds := map[string][]*puzzle.Puzzle{}
	for _, entry := range slices.Concat(puzzle.Batches()...) {
		kinds["first/shipped"] = append(kinds["first/shipped"], entry.Puzzle)
	}
	for pairs := 4; pairs <= 5; pairs++ {
		for _, goal := range []string{"u05", "v02", "200", "w04", "E03", "H09", "J02", "R06", "b03", "d0c"} {
			p, err := puzzle.Parse(puzzle.Site + "asasajajsbsbkakaqAqA_" + "c1q1E1A1o1"[:2*pairs] + "__" + goal)
			if err != nil {
				b.Fatal(err)
			}
			name := fmt.Sprint("all/", pairs, "-pairs")
			kinds[name] = append(kinds[name], p)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		b.Run(name, func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				for _, p := range kinds[name] {
					begun := time.Now()
					for range newSearch(p, math.MaxInt64).solutions(b.Context(), func() {}) {
						if name == "first/shipped" {
							break
						}
					}
					slowest = max(slowest, time.Since(begun))
				}
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
			b.ReportMetric(float64(memory.Sys>>20), "MB")
		})
	}
}
