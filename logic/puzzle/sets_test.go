package puzzle

import (
	"slices"
	"strings"
	"testing"
)

func linksBetween(least, most int32) func(Entry) bool {
	return func(e Entry) bool {
		return e.Goal.Kind == Links && least <= e.Goal.N && e.Goal.N <= most
	}
}

func asks(kind Kind, least int32) func(Entry) bool {
	return func(e Entry) bool { return e.Goal.Kind == kind && e.Goal.N >= least }
}

func endsEmpty(e Entry) bool { return e.Goal.Clear == Everything }

func makesOneKindVanish(e Entry) bool { return e.Goal.Clear.count() == 1 && e.Goal.Left(&e.Field) > 0 }

// promises says what the name and the picture of each set lead a player to expect of all its puzzles.
var promises = map[string]func(Entry) bool{
	"one_drop":                           func(e Entry) bool { return len(e.Steps) == 1 },
	"hat_trick":                          linksBetween(3, 3),
	"short_fuse":                         linksBetween(2, 4),
	"four_links clover four_winds":       linksBetween(4, 4),
	"long_fuse":                          linksBetween(4, 6),
	"five_links":                         linksBetween(5, 5),
	"fireworks":                          linksBetween(5, 6),
	"clean_sweep spring_clean spotless":  endsEmpty,
	"vanishing_act hocus_pocus no_trace": makesOneKindVanish,
	"shooting_star comet_tail meteor":    func(e Entry) bool { return endsEmpty(e) && linksBetween(3, 6)(e) },
	"big_blob jumbo colossus":            asks(GroupSize, 6),
	"in_step harmony chorus":             asks(GroupsAtOnce, 2),
	"rainbow prism aurora":               asks(ColoursAtOnce, 2),
	"paint_box palette masterpiece":      asks(ColoursInAll, 3),
	"big_bang kaboom supernova":          asks(PuyosAtOnce, 8),
	"basketful harvest bumper_crop":      asks(PuyosInAll, 8),
}

func TestTheNameOfEachSetIsTrueOfItsPuzzles(t *testing.T) {
	promiseOf := map[string]func(Entry) bool{}
	for ids, promise := range promises {
		for id := range strings.FieldsSeq(ids) {
			promiseOf[id] = promise
		}
	}
	for _, tier := range Tiers() {
		for _, set := range tier {
			for _, e := range set.Entries {
				if !promiseOf[set.ID](e) {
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
