package puzzle

import (
	"math/bits"

	"rensa/logic/puyo"
)

// Kind is what a goal counts.
type Kind uint8

// These are the things that a goal can count.
const (
	Nothing       Kind = iota // the goal is only to clear, or to fill a form
	Links                     // the links of one chain
	ColoursAtOnce             // the colours that pop in one link
	PuyosAtOnce               // the puyos that go in one link
	GroupsAtOnce              // the groups that pop in one link
	GroupSize                 // the puyos of one group that pops
	ColoursInAll              // the colours that pop over all moves
	PuyosInAll                // the puyos that go over all moves
	Attack                    // the garbage from one chain; no URL can hold this kind
)

// HasColour reports whether the kind counts only some puyos.
func (k Kind) HasColour() bool {
	return k == PuyosAtOnce || k == GroupsAtOnce || k == GroupSize || k == PuyosInAll
}

// Cells has a bit for each kind of puyo that a goal means.
type Cells uint8

// These are the sets that are not one colour.
const (
	Garbage    Cells = 1 << puyo.Garbage
	AnyColour  Cells = (1<<puyo.MaxColours - 1) << puyo.Red
	Everything       = Garbage | AnyColour
)

// Only is the set of one colour.
func Only(c puyo.Cell) Cells { return 1 << c }

// Targets are the sets that a puzzle's URL can name, in ishikawapuyo's order.
var Targets = []Cells{
	Everything,
	Only(puyo.Red), Only(puyo.Green), Only(puyo.Blue), Only(puyo.Yellow), Only(puyo.Purple),
	Garbage, AnyColour,
}

func (s Cells) has(c puyo.Cell) bool { return s>>c&1 != 0 }

// in returns the cells of a field that hold a puyo of the set, which must be one of the Targets.
func (s Cells) in(f *puyo.Field) puyo.Mask {
	switch s {
	case Everything:
		return f.Filled()
	case AnyColour:
		return f.Filled().Without(f.Holding(puyo.Garbage))
	default:
		return f.Holding(puyo.Cell(bits.TrailingZeros8(uint8(s))))
	}
}

// MaxN is the highest number that a goal in an ishikawapuyo URL can have.
const MaxN = 63

// Goal is what solves a puzzle.
type Goal struct {
	Kind    Kind
	Of      Cells // the puyos that are counted, if the kind has a colour
	N       int32 // the count to reach
	AtLeast bool  // more than N will do; otherwise the count must be exactly N
	Clear   Cells // the puyos that must all be gone too; 0 for none
}

// metBy reports whether a count is what the goal asks for.
func (g *Goal) metBy(n int) bool { return int32(n) == g.N || g.AtLeast && int32(n) > g.N }

// Left counts the puyos of a field that the goal wants gone.
func (g *Goal) Left(f *puyo.Field) int32 {
	if g.Clear == 0 {
		return 0
	}
	return int32(g.Clear.in(f).Count())
}

// scoring is the scoring of the tsu rules, under which all puzzles are played.
var scoring = puyo.TsuScoring()

// resolve plays out the chain of a field on which a step has landed, and reports whether that meets the goal.
func (g *Goal) resolve(s *State) (met bool) {
	before := s.Field
	s.Chain = s.Field.Resolve(&scoring)
	switch g.Kind {
	case Nothing:
		met = true
	case Links:
		met = g.metBy(int(s.Chain.Links))
	case Attack:
		met = g.metBy(int(scoring.Garbage(s.Chain)))
	default:
		// The other kinds look inside the links, so the chain is played again one link at a time.
		for links := range s.Chain.Links {
			link, _ := before.NextLink(&scoring, links)
			linkMeets := g.countLink(s, &before, &link)
			met = met || linkMeets
			before.Pop(&link)
		}
		met = met || g.metByTotals(s)
	}
	return met && (g.Clear == 0 || !g.Clear.in(&s.Field).Any())
}

// metByTotals reports whether the goal counts over all moves, and has reached its count.
func (g *Goal) metByTotals(s *State) bool {
	total, counted := g.total(s)
	return counted && g.metBy(total)
}

// total is the count so far of a goal that counts over all moves. It reports false for any other goal.
func (g *Goal) total(s *State) (total int, counted bool) {
	switch g.Kind {
	case ColoursInAll:
		return s.colours.count(), true
	case PuyosInAll:
		return int(s.puyos), true
	default:
		return 0, false
	}
}

// countLink adds a link to the state's totals, and reports whether the link meets the goal by itself.
func (g *Goal) countLink(s *State, f *puyo.Field, link *puyo.Link) bool {
	if !g.Kind.HasColour() {
		var colours Cells
		for c := puyo.Red; c <= puyo.Purple; c++ {
			if f.Holding(c).And(link.Popped).Any() {
				colours |= Only(c)
			}
		}
		s.colours |= colours
		return g.Kind == ColoursAtOnce && g.metBy(colours.count())
	}

	meant := g.Of.in(f).And(link.Popped.Or(link.Garbage))
	s.puyos += int32(meant.Count())
	if g.Kind == PuyosAtOnce || g.Kind == PuyosInAll {
		return g.Kind == PuyosAtOnce && g.metBy(meant.Count())
	}

	groups := 0
	sizeMet := false
	for group := range f.Groups(link) {
		if group.And(meant).Any() {
			groups++
			sizeMet = sizeMet || g.metBy(group.Count())
		}
	}
	if g.Kind == GroupsAtOnce {
		return g.metBy(groups)
	}
	return sizeMet
}

func (s Cells) count() int { return bits.OnesCount8(uint8(s)) }

// supply counts puyos by their kind.
type supply [puyo.Purple + 1]int32

// possible reports whether a field and the puyos still to come are enough for the goal. It only counts
// puyos, so it may call a hopeless state possible, but it never rules out one that can be solved.
func (g *Goal) possible(s *State, coming *supply) bool {
	// These variables count the most that could pop, if every puyo were in the right place.
	var groups, puyos, largest int32
	var colours Cells
	if g.Of.has(puyo.Garbage) {
		puyos = int32(s.Field.Holding(puyo.Garbage).Count()) + coming[puyo.Garbage]
	}
	for c := puyo.Red; c <= puyo.Purple; c++ {
		inField := int32(s.Field.Holding(c).Count())
		all := inField + coming[c]
		switch {
		case all < puyo.PopSize && inField > 0 && g.Clear.has(c):
			return false
		case all >= puyo.PopSize && (!g.Kind.HasColour() || g.Of.has(c)):
			groups += all / puyo.PopSize
			puyos += all
			largest = max(largest, all)
			colours |= Only(c)
		}
	}

	total, counted := g.total(s)
	if counted && !g.AtLeast && int32(total) > g.N {
		return false // An exact total has been passed already.
	}

	most := [...]int32{
		Nothing:       g.N,
		Links:         groups,
		ColoursAtOnce: int32(colours.count()),
		PuyosAtOnce:   puyos,
		GroupsAtOnce:  groups,
		GroupSize:     largest,
		ColoursInAll:  int32((colours | s.colours).count()),
		PuyosInAll:    puyos + s.puyos,
		Attack:        g.N,
	}
	return most[g.Kind] >= g.N
}
