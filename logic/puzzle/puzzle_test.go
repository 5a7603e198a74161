package puzzle

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"rensa/logic/puyo"
	"rensa/logic/puyo/notation"
)

func allSolutions(solvers ...*Solver) (solutions []string) {
	for _, s := range solvers {
		for verdict := Paused; verdict != Exhausted; {
			verdict = s.Next(1000)
			if verdict == Found {
				solutions = append(solutions, fmt.Sprintf("%d", s.Solution()))
			}
		}
	}
	return solutions
}

func parse(tb testing.TB, link string) *Puzzle {
	tb.Helper()
	p, err := Parse(link)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func TestEachGoalExactlyAndAtLeast(t *testing.T) {
	// Two reds in column 1 pop five red, and then five green with a garbage, and four blue. A yellow stays.
	field, _ := puyo.ParseRows(".B....", ".G....", ".GB...", ".RB...", ".RBY..", ".RGGGO")
	green := Only(puyo.Green)
	for _, c := range []struct {
		goal Goal
		n    []int32 // that meet it exactly
	}{
		{Goal{Kind: Links}, []int32{2}},
		{Goal{Kind: ColoursAtOnce}, []int32{1, 2}},
		{Goal{Kind: PuyosAtOnce, Of: Everything}, []int32{5, 10}},
		{Goal{Kind: PuyosAtOnce, Of: AnyColour}, []int32{5, 9}},
		{Goal{Kind: PuyosAtOnce, Of: Garbage}, []int32{0, 1}},
		{Goal{Kind: GroupsAtOnce, Of: Everything}, []int32{1, 2}},
		{Goal{Kind: GroupsAtOnce, Of: green}, []int32{0, 1}},
		{Goal{Kind: GroupSize, Of: AnyColour}, []int32{4, 5}},
		{Goal{Kind: GroupSize, Of: green}, []int32{5}},
		{Goal{Kind: ColoursInAll}, []int32{3}},
		{Goal{Kind: PuyosInAll, Of: Everything}, []int32{15}},
		{Goal{Kind: PuyosInAll, Of: green}, []int32{5}},
		{Goal{Kind: Attack}, []int32{18}},
		{Goal{Kind: Links, Clear: green}, []int32{2}},
		{Goal{Kind: Links, Clear: Garbage}, []int32{2}},
		{Goal{Kind: Links, Clear: AnyColour}, nil},
	} {
		for n := range int32(20) {
			for _, atLeast := range []bool{false, true} {
				p := &Puzzle{Field: field, Goal: c.goal, Steps: []puyo.Step{{Pair: puyo.Colours{puyo.Red, puyo.Red}}}}
				p.Goal.N, p.Goal.AtLeast = n, atLeast
				want := slices.ContainsFunc(c.n, func(reached int32) bool { return reached == n || atLeast && reached > n })
				if got := p.Play(new(p.Start()), 0) == Solved; got != want {
					t.Errorf("%+v is met: %t", p.Goal, got)
				}
			}
		}
	}
}

// The two links are from the tests of izumiya-keisuke/nazopuyo-core.
func TestPublishedExamples(t *testing.T) {
	for code, want := range map[string]puyo.Chain{"1081681S84CM_AuA4__u03": {Links: 3, Score: 1000}, "M0hh0ia09r0ij8_e6gI__Q07": {Links: 2}} {
		position, _ := notation.ParsePosition(Site + code)
		p := parse(t, Site+code)
		state, outcome, moves := p.Start(), Open, []puyo.Move{}
		for _, step := range position.Steps {
			moves = append(moves, puyo.Piece{X: step.X, Facing: step.Facing, Colours: step.Pair}.Move())
			outcome = p.Play(&state, moves[len(moves)-1])
		}
		if outcome != Solved || state.Chain.Links != want.Links || want.Score > 0 && state.Chain.Score != want.Score {
			t.Errorf("%s gives outcome %d and %+v", code, outcome, state.Chain)
		}
		if !slices.Contains(allSolutions(NewSolver(p, p.Start())), fmt.Sprintf("%d", moves)) || p.URL(moves) != Site+code {
			t.Errorf("%s is not found, or is written as %s", code, p.URL(moves))
		}
	}
}

func TestAPuzzleSurvivesItsLink(t *testing.T) {
	sites := map[bool]int{}
	for seed := range uint64(2000) {
		p := anyPuzzle(seed)
		link := p.URL(nil)
		sites[strings.HasPrefix(link, Site)]++
		if p.Field.HasRoom() && !reflect.DeepEqual(parse(t, link), p) {
			t.Fatalf("%s is %+v, want %+v", link, parse(t, link), p)
		}
	}
	if min(sites[true], sites[false]) < 100 {
		t.Errorf("the two sites got %v", sites)
	}
}

func TestABadPuzzleNamesItsCause(t *testing.T) {
	const pon2 = "https://24ik.github.io/pon2/stable/studio/?field=0_"
	for link, cause := range map[string]string{
		"RRR...":                    "without a goal",
		Site + "9_01":               "without a goal",
		pon2 + "rr&steps=rr&goal=_": "without a goal",
		Site + "9___200":            "no pairs",
		Site + "9__200":             "no pairs",
		Site + "9_01__z01":          `"z01" is of an unknown kind`,
		Site + "9_01__u":            "unknown kind",
		Site + "9_01__u81":          "unknown kind",
		Site + "9_01__Q65":          "groups of garbage",
		Site + "~17_01__u01":        "column 2: walls are not supported",
		Site + "~t_01__u01":         "iron puyos",
		pon2 + "h&steps=rr&goal=_0": "hard puyos",
		pon2 + "&steps=rr&goal=9_":  "unknown kind",
		Site + strings.Repeat("0M0", 12) + "_01__u01":           "lost from the start",
		Site + "_" + strings.Repeat("01", MaxSteps+1) + "__u01": "at most 64",
	} {
		if _, err := Parse(link); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gives %v, want %q", link, err, cause)
		}
	}
}

func FuzzParse(f *testing.F) {
	for seed := range uint64(20) {
		f.Add(anyPuzzle(seed).URL(nil))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := Parse(text); err == nil {
			NewSolver(p, p.Start()).Next(1000)
			if again := parse(t, p.URL(nil)); !reflect.DeepEqual(again, p) {
				t.Errorf("%+v comes back as %+v", p, again)
			}
		}
	})
}

func TestTheCatalogueIsSolvedGradedAndVaried(t *testing.T) {
	seen, goals, easiest := map[string]bool{}, map[Goal]bool{}, 0
	for _, set := range Batches() {
		for i, e := range set {
			pairs := len(e.Steps)
			if seen[e.Likeness()] || e.Rating != e.Puzzle.Rating(e.Solutions) || pairs < easiest || i > 0 && e.Rating < set[i-1].Rating {
				t.Errorf("%s is like another, or out of its place", e.Code)
			}
			// The school's test solves the longer ones too, but counting their solutions would take a minute.
			if pairs < 5 && e.fullSolutions(e.Solutions) != e.Solutions {
				t.Errorf("%s has not %d solutions", e.Code, e.Solutions)
			}
			seen[e.Likeness()], easiest = true, pairs
			goals[Goal{Kind: e.Goal.Kind, AtLeast: e.Goal.AtLeast}] = true
		}
	}
	if len(seen) < 200 || easiest != 6 || len(goals) != 1+2*int(PuyosInAll) {
		t.Errorf("%d puzzles, of up to %d pairs, with the goals %v", len(seen), easiest, goals)
	}
}

func TestLikenessSeesThroughColoursAndMirrors(t *testing.T) {
	of := func(rows ...string) string {
		field, _ := puyo.ParseRows(rows...)
		return (&Puzzle{Field: field}).Likeness()
	}
	if own := of("R.....", "RGO..."); own != of(".....B", "...OYB") || own == of("G.....", "RGO...") {
		t.Error("it takes the wrong fields for alike")
	}
}

func TestEachDayHasItsOwnPuzzle(t *testing.T) {
	seen := map[string]bool{}
	for day := range 31 {
		date := fmt.Sprintf("2027-01-%02d", day+1)
		if p := Daily(date); seen[p.Likeness()] || p.fullSolutions(4) == 0 || !reflect.DeepEqual(p, Daily(date)) {
			t.Errorf("%s has %s", date, p.URL(nil))
		} else {
			seen[p.Likeness()] = true
		}
	}
}

func BenchmarkDaily(b *testing.B) {
	for day := 0; b.Loop(); day++ {
		Daily(fmt.Sprint(day))
	}
}

// BenchmarkOneCore finds all the solutions of the first batch with five pairs.
func BenchmarkOneCore(b *testing.B) {
	for b.Loop() {
		for _, e := range Batches()[14] {
			e.fullSolutions(math.MaxInt)
		}
	}
}
