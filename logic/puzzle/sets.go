package puzzle

import (
	"cmp"
	"slices"
	"sync"
)

const (
	// SetSize is the number of puzzles in a set.
	SetSize = 6
	// TierCount is the number of tiers. Each has a third of the puzzles of every theme.
	TierCount = 3
)

// Set is a few of the game's own puzzles that have the same sort of goal, the easiest first.
type Set struct {
	ID      string // stands for the set's name and its picture
	Entries []Entry
}

// Tier is the sets that are about as hard as each other, the easiest first.
type Tier []Set

// theme is a sort of goal, with an id for each of its sets from the easiest on.
type theme struct {
	fits func(Goal) bool
	ids  []string
}

var themes = []theme{
	{isPlainChain, []string{
		"one_drop", "hat_trick", "short_fuse",
		"four_links", "clover", "four_winds",
		"long_fuse", "five_links", "fireworks",
	}},
	{isAllClear, []string{"clean_sweep", "spring_clean", "spotless"}},
	{isVanishing, []string{"vanishing_act", "hocus_pocus", "no_trace"}},
	{isClearingChain, []string{"shooting_star", "comet_tail", "meteor"}},
	{counts(GroupSize), []string{"big_blob", "jumbo", "colossus"}},
	{counts(GroupsAtOnce), []string{"in_step", "harmony", "chorus"}},
	{counts(ColoursAtOnce), []string{"rainbow", "prism", "aurora"}},
	{counts(ColoursInAll), []string{"paint_box", "palette", "masterpiece"}},
	{counts(PuyosAtOnce), []string{"big_bang", "kaboom", "supernova"}},
	{counts(PuyosInAll), []string{"basketful", "harvest", "bumper_crop"}},
}

func isPlainChain(g Goal) bool    { return g.Kind == Links && g.Clear == 0 }
func isClearingChain(g Goal) bool { return g.Kind == Links && g.Clear != 0 }
func isAllClear(g Goal) bool      { return g.Kind == Nothing && g.Clear == Everything }
func isVanishing(g Goal) bool     { return g.Kind == Nothing && g.Clear != Everything }

func counts(kind Kind) func(Goal) bool { return func(g Goal) bool { return g.Kind == kind } }

// Tiers returns the game's own puzzles in their sets, the easiest tier first.
var Tiers = sync.OnceValue(func() (tiers [TierCount]Tier) {
	for _, theme := range themes {
		sets := theme.sets()
		for i, set := range sets {
			tier := i * TierCount / len(sets)
			tiers[tier] = append(tiers[tier], set)
		}
	}
	for _, tier := range tiers {
		slices.SortStableFunc(tier, func(a, b Set) int { return a.totalRating() - b.totalRating() })
	}
	return tiers
})

// sets deals the theme's puzzles out to its sets. Plain chains go by their length, so that a set can be named after it.
func (t theme) sets() (sets []Set) {
	entries := slices.DeleteFunc(slices.Concat(Batches()...), func(e Entry) bool { return !t.fits(e.Goal) })
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Or(a.plainLinks()-b.plainLinks(), byRating(a, b)) })
	for few := range slices.Chunk(entries, SetSize) {
		slices.SortStableFunc(few, byRating)
		sets = append(sets, Set{ID: t.ids[len(sets)], Entries: few})
	}
	return sets
}

func byRating(a, b Entry) int { return a.Rating - b.Rating }

// plainLinks is the length of the chain that is the puzzle's whole goal, or 0 if it has another goal.
func (e Entry) plainLinks() int {
	if !isPlainChain(e.Goal) {
		return 0
	}
	return int(e.Goal.N)
}

func (s Set) totalRating() (total int) {
	for _, e := range s.Entries {
		total += e.Rating
	}
	return total
}
