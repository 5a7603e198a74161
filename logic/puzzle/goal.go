package puzzle

import (
	"math/bits"

	"rensa/logic/puyo"
)

// Kind is what a goal counts.
type Kind uint8

// The kinds.
const (
	Nothing       Kind = iota // the goal is only to clear, or to fill a form
	Links                     // of one chain
	ColoursAtOnce             // in one link
	PuyosAtOnce               // in one link
	GroupsAtOnce              // in one link
	GroupSize                 // of one group
	ColoursInAll              // over all moves
	PuyosInAll                // over all moves
	Attack                    // garbage from one chain; no link holds this kind
)

// HasColour reports whether the kind counts only some puyos.
func (k Kind) HasColour() bool {
	return k == PuyosAtOnce || k == GroupsAtOnce || k == GroupSize || k == PuyosInAll
}

// Cells has a bit for each kind of puyo that a goal means.
type Cells uint8

// The sets that are not one colour.
const (
	Garbage    Cells = 1 << puyo.Garbage
	AnyColour  Cells = (1<<puyo.MaxColours - 1) << puyo.Red
	Everything       = Garbage | AnyColour
)

// Only is the set of one colour.
func Only(c puyo.Cell) Cells { return 1 << c }

// Targets are the sets that a link can name, in ishikawapuyo's order.
var Targets = []Cells{Everything, Only(puyo.Red), Only(puyo.Green), Only(puyo.Blue), Only(puyo.Yellow), Only(puyo.Purple), Garbage, AnyColour}

func (s Cells) has(c puyo.Cell) bool { return s>>c&1 != 0 }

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

// MaxN is the highest number that a link's goal holds.
const MaxN = 63

// Goal is what solves a puzzle.
type Goal struct {
	Kind    Kind
	Of      Cells // if the kind has a colour
	N       int32
	AtLeast bool  // or else exactly N
	Clear   Cells // must be gone too; 0 for none
}

func (g *Goal) counts(n int) bool { return int32(n) == g.N || g.AtLeast && int32(n) > g.N }

// Left counts the puyos of a field that the goal wants gone.
func (g *Goal) Left(f *puyo.Field) int32 {
	if g.Clear == 0 {
		return 0
	}
	return int32(g.Clear.in(f).Count())
}

// scoring is that of Tsu, under which all puzzles are played.
var scoring = puyo.TsuScoring()

// resolve plays out the chain of a field on which a step has landed, and reports whether that meets the goal.
func (g *Goal) resolve(s *State) (met bool) {
	before := s.Field
	s.Chain = s.Field.Resolve(&scoring)
	switch g.Kind {
	case Nothing:
		met = true
	case Links:
		met = g.counts(int(s.Chain.Links))
	case Attack:
		met = g.counts(int(scoring.Garbage(s.Chain)))
	default:
		for links := range s.Chain.Links {
			link, _ := before.NextLink(&scoring, links)
			met = g.follow(s, &before, &link) || met
			before.Pop(&link)
		}
		met = met || g.Kind == ColoursInAll && g.counts(s.colours.count()) || g.Kind == PuyosInAll && g.counts(int(s.puyos))
	}
	return met && (g.Clear == 0 || !g.Clear.in(&s.Field).Any())
}

// follow counts a link into the totals, and reports whether it meets the goal by itself.
func (g *Goal) follow(s *State, f *puyo.Field, link *puyo.Link) bool {
	var colours Cells
	if !g.Kind.HasColour() {
		for c := puyo.Red; c <= puyo.Purple; c++ {
			if f.Holding(c).And(link.Popped).Any() {
				colours |= Only(c)
			}
		}
		s.colours |= colours
		return g.Kind == ColoursAtOnce && g.counts(colours.count())
	}
	meant := g.Of.in(f).And(link.Popped.Or(link.Garbage))
	s.puyos += int32(meant.Count())
	if g.Kind == PuyosAtOnce || g.Kind == PuyosInAll {
		return g.Kind == PuyosAtOnce && g.counts(meant.Count())
	}
	groups := 0
	sized := false
	for group := range f.Groups(link) {
		if group.And(meant).Any() {
			groups, sized = groups+1, sized || g.counts(group.Count())
		}
	}
	return g.Kind == GroupsAtOnce && g.counts(groups) || g.Kind == GroupSize && sized
}

func (s Cells) count() int { return bits.OnesCount8(uint8(s)) }

// supply counts puyos by their kind.
type supply [puyo.Purple + 1]int32

// possible reports whether a field and the puyos still to come are enough for the goal. It may say so wrongly, but never deny it.
func (g *Goal) possible(s *State, coming *supply) bool {
	var groups, puyos, largest int32
	var colours Cells
	if g.Of.has(puyo.Garbage) {
		puyos = int32(s.Field.Holding(puyo.Garbage).Count()) + coming[puyo.Garbage]
	}
	for c := puyo.Red; c <= puyo.Purple; c++ {
		there := int32(s.Field.Holding(c).Count())
		switch all := there + coming[c]; {
		case all < puyo.PopSize && there > 0 && g.Clear.has(c):
			return false
		case all >= puyo.PopSize && (!g.Kind.HasColour() || g.Of.has(c)):
			groups, puyos, largest, colours = groups+all/puyo.PopSize, puyos+all, max(largest, all), colours|Only(c)
		}
	}
	most := [...]int32{
		Nothing: g.N, Attack: g.N, Links: groups, ColoursAtOnce: int32(colours.count()), PuyosAtOnce: puyos, GroupsAtOnce: groups, GroupSize: largest,
		ColoursInAll: int32((colours | s.colours).count()), PuyosInAll: puyos + s.puyos,
	}
	overshot := !g.AtLeast && (g.Kind == ColoursInAll && int32(s.colours.count()) > g.N || g.Kind == PuyosInAll && s.puyos > g.N)
	return most[g.Kind] >= g.N && !overshot
}
