package puzzle

import (
	"math"
	"slices"
	"strings"
	"testing"

	"rensa/logic/puyo"
)

// solved is a puzzle with the state in which its first solution leaves it.
type solved struct {
	Entry
	end State
}

func solve(t *testing.T, e Entry) solved {
	t.Helper()
	solver := NewSolver(e.Puzzle, e.Start())
	if solver.Next(math.MaxInt64) != Found {
		t.Fatalf("%s has no solution", e.Code)
	}
	end := e.Start()
	for _, move := range solver.Solution() {
		e.Play(&end, move)
	}
	return solved{e, end}
}

func linksBetween(least, most int) func(solved) bool {
	return func(s solved) bool {
		links := int(s.end.Chain.Links)
		return s.Goal.Kind == Links && least <= links && links <= most
	}
}

func asks(kind Kind, least int32) func(solved) bool {
	return func(s solved) bool { return s.Goal.Kind == kind && s.Goal.N >= least }
}

func endsEmpty(s solved) bool { return !s.end.Field.Filled().Any() }

func makesOneKindVanish(s solved) bool {
	for kind := puyo.Garbage; kind <= puyo.Purple; kind++ {
		if s.Goal.Clear == Only(kind) {
			return s.Field.Holding(kind).Any() && !s.end.Field.Holding(kind).Any()
		}
	}
	return false
}

// promises says what the name and the picture of each set lead a player to expect of all its puzzles.
var promises = map[string]func(solved) bool{
	"one_drop":                           func(s solved) bool { return len(s.Steps) == 1 },
	"hat_trick":                          linksBetween(3, 3),
	"short_fuse":                         linksBetween(2, 4),
	"four_links clover four_winds":       linksBetween(4, 4),
	"long_fuse":                          linksBetween(4, 6),
	"five_links":                         linksBetween(5, 5),
	"fireworks":                          linksBetween(5, 6),
	"clean_sweep spring_clean spotless":  endsEmpty,
	"vanishing_act hocus_pocus no_trace": makesOneKindVanish,
	"shooting_star comet_tail meteor":    func(s solved) bool { return endsEmpty(s) && linksBetween(3, 6)(s) },
	"big_blob jumbo colossus":            asks(GroupSize, 6),
	"twins":                              func(s solved) bool { return s.Goal.Kind == GroupsAtOnce && s.Goal.N == 2 },
	"side_by_side chorus":                asks(GroupsAtOnce, 2),
	"rainbow prism aurora":               asks(ColoursAtOnce, 2),
	"paint_box palette masterpiece":      asks(ColoursInAll, 3),
	"big_bang kaboom supernova":          asks(PuyosAtOnce, 8),
	"basketful harvest bumper_crop":      asks(PuyosInAll, 8),
}

func TestTheNameOfEachSetIsTrueOfItsPuzzles(t *testing.T) {
	promiseOf := map[string]func(solved) bool{}
	for ids, promise := range promises {
		for id := range strings.FieldsSeq(ids) {
			promiseOf[id] = promise
		}
	}
	for _, tier := range Tiers() {
		for _, set := range tier {
			for _, e := range set.Entries {
				if !promiseOf[set.ID](solve(t, e)) {
					t.Errorf("%s does not belong in %s: its goal is %+v", e.Code, set.ID, e.Goal)
				}
			}
		}
	}
}

func TestEachPuzzleIsInOneSetOfAFew(t *testing.T) {
	places := map[string]int{}
	for _, tier := range Tiers() {
		for _, set := range tier {
			if len(set.Entries) != SetSize || !slices.IsSortedFunc(set.Entries, byRating) {
				t.Errorf("%s is not %d puzzles with the easiest first", set.ID, SetSize)
			}
			for _, e := range set.Entries {
				places[e.Code]++
			}
		}
	}
	for _, e := range slices.Concat(Batches()...) {
		if places[e.Code] != 1 {
			t.Errorf("%s is in %d sets", e.Code, places[e.Code])
		}
	}
}

func TestGradesFollowFromRatings(t *testing.T) {
	for rating, want := range map[int]Grade{0: VeryEasy, 49: VeryEasy, 50: Easy, 129: Medium, 130: Hard, 208: VeryHard} {
		if got := (Entry{Rating: rating}).Grade(); got != want {
			t.Errorf("a rating of %d has grade %d, want %d", rating, got, want)
		}
	}
	for i, want := range []Grade{Easy, Medium, Hard} {
		if got := Tiers()[i].Grade(); got != want {
			t.Errorf("tier %d has grade %d, want %d", i, got, want)
		}
	}
}
