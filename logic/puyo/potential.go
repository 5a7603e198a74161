package puyo

import (
	"cmp"
	"iter"
)

// This file reads a field for the chains that it could grow into. The rules need
// none of it; it stands here because it is made of the resolver's bit tricks.

// Connections counts how the visible puyos of each colour lie together.
type Connections struct {
	Twos, Threes int32 // groups of that size
	Gapped       int32 // puyos with another colour between them and their like above
}

// Connections describes a settled field in which nothing pops.
func (f *Field) Connections() Connections {
	j := f.joins()
	_, middles, _ := j.degrees()
	threes := middles.Count()
	a, b, c := f.planes[0], f.planes[1], f.planes[2]
	unlike := a.xor(a.down().down()).Or(b.xor(b.down().down())).Or(c.xor(c.down().down()))
	gapped := b.Or(c).And(Rows(VisibleRows - 2)).Without(unlike.Or(j.above))
	return Connections{int32(j.above.Count() + j.beside.Count() - 2*threes), int32(threes), int32(gapped.Count())}
}

// Trigger is a way to start a chain: Keys puyos of one colour, dropped on a column.
type Trigger struct {
	Cells  Mask // where they come to rest
	X      int8
	Keys   int8
	Colour Cell
}

// Triggers has room for every trigger of a field.
type Triggers [Width * MaxColours]Trigger

// Triggers lists every trigger of up to three keys in the columns from first to last.
// The field must be settled, with nothing that pops.
func (f *Field) Triggers(first, last int, room *Triggers) []Trigger {
	j := f.joins()
	inTwo, middles, _ := j.degrees()
	inThree := j.spread(middles)
	visible := Rows(VisibleRows)

	found := room[:0]
	for c := Red; c <= Purple; c++ {
		own := f.Holding(c).And(visible)
		one, two := keysNeeded(own, own.And(inTwo), own.And(inThree))
		// Three keys pop as soon as any of them touches a fourth puyo of their colour.
		besideThirdKey := own.sides().down().down()
		three := own.touchingKeys().Or(besideThirdKey)
		for x := first; x <= last; x++ {
			top := MaskAt(x, f.Top(x))
			t := Trigger{X: int8(x), Colour: c}
			switch {
			case top.And(one).Any():
				t.Keys = 1
				t.Cells = top
			case top.And(two).Any():
				t.Keys = 2
				t.Cells = top.Or(top.up())
			case top.And(three).Any():
				t.Keys = 3
				t.Cells = top.Or(top.up()).Or(top.up().up())
			default:
				continue
			}
			if !t.Cells.Without(visible).Any() {
				found = append(found, t)
			}
		}
	}
	return found
}

// LikelyTriggers is a shorter list than that of Triggers, for a CPU, which tries each trigger in
// thousands of fields for one move. It leaves out those that can make nothing fall, and so only one
// link, and those in which only the third key touches its colour. The latter can start long
// chains, so whatever tells a person what a field holds must use Triggers.
func (f *Field) LikelyTriggers(first, last int, room *Triggers) []Trigger {
	j, filled := f.joins(), f.Filled()
	inTwo, middles, _ := j.degrees()
	inThree := j.spread(middles)
	garbage := f.Holding(Garbage)
	byGarbage := garbage.sides().Or(garbage.up())
	bearing := j.spread(j.spread(filled.down().Without(j.above).Or(byGarbage)))
	// In a settled column, adding one carries up to the first empty cell.
	floor, visible := Rows(1), Rows(VisibleRows)
	tops := Mask{filled.lo + floor.lo, filled.hi + floor.hi}.And(visible)
	clearsGarbage := byGarbage.Or(byGarbage.down())

	found := room[:0]
	for c := Red; c <= Purple; c++ {
		own := f.Holding(c).And(visible)
		starts := own.And(bearing).touchingKeys().Or(own.touchingKeys().And(clearsGarbage)).And(tops)
		if !starts.Any() {
			continue
		}
		one, two := keysNeeded(own, own.And(inTwo), own.And(inThree))
		for starts.Any() {
			top := starts.first()
			starts = starts.xor(top)
			t := Trigger{Cells: top, X: top.firstColumn(), Keys: 1, Colour: c}
			if !top.And(one).Any() {
				t.Cells, t.Keys = top.Or(top.up()), 2
				if !top.And(two).Any() {
					t.Cells, t.Keys = t.Cells.Or(t.Cells.up()), 3
				}
			}
			if int(t.X) >= first && int(t.X) <= last && !t.Cells.Without(visible).Any() {
				found = append(found, t)
			}
		}
	}
	return found
}

// touchingKeys is the cells where the lower of two upright puyos may stand for
// one of them to touch the set.
func (m Mask) touchingKeys() Mask {
	beside := m.sides()
	return beside.Or(beside.down()).Or(m.up())
}

// keysNeeded returns the empty cells where one puyo pops a colour, and where two
// upright ones do. It takes that colour's cells in groups of at least each size.
func keysNeeded(inOne, inTwo, inThree Mask) (one, two Mask) {
	anySide, bothSides, below := inOne.sides(), inOne.left().And(inOne.right()), inOne.up()
	twoNeighbours := bothSides.Or(anySide.And(below))
	besideTwo := inTwo.sides()
	touchesTwo := besideTwo.Or(inTwo.up())
	one = inThree.sides().Or(inThree.up()).Or(touchesTwo.And(twoNeighbours)).Or(bothSides.And(below))
	two = touchesTwo.Or(twoNeighbours).Or(besideTwo.Or(bothSides).down()).Or(anySide.Or(below).And(anySide.down()))
	return one, two
}

// Potential is the best chain that a trigger of at most so many keys starts, and that trigger.
// A single link does not count, nor does a trigger behind a full column.
func (f *Field) Potential(s *Scoring, keys int8) (best Chain, trigger Trigger) {
	var h Heights
	h.Measure(f)
	first, last := h.Span()
	for _, t := range f.Triggers(first, last, new(Triggers)) {
		trial := *f
		trial.Fill(t.Cells, t.Colour)
		chain := trial.Resolve(s)
		if t.Keys <= keys && chain.Links > 1 && cmp.Or(chain.Links-best.Links, int32(trigger.Keys-t.Keys), chain.Score-best.Score) > 0 {
			best, trigger = chain, t
		}
	}
	return best, trigger
}

// Popping is the moves that may pop something in a settled field where nothing pops yet. It
// leaves out none that does.
func (f *Field) Popping(colours Colours) Moves {
	j, filled, floor, visible := f.joins(), f.Filled(), Rows(1), Rows(VisibleRows)
	inTwo, middles, _ := j.degrees()
	inThree := j.spread(middles)
	tops := Mask{filled.lo + floor.lo, filled.hi + floor.hi}
	keys := func(c Cell) (one, two Mask) {
		own := f.Holding(c).And(visible)
		return keysNeeded(own, own.And(inTwo), own.And(inThree))
	}
	pivot, upright := keys(colours[0])
	if colours[0] == colours[1] {
		own := f.Holding(colours[0])
		touching := own.sides().Or(own.up()).And(tops).columns()
		return upright.And(tops).columns() | (touching|touching>>4)<<FacingRight
	}
	partner, _ := keys(colours[1])
	low, high := pivot.And(tops).columns(), pivot.down().And(tops).columns()
	partnerLow, partnerHigh := partner.And(tops).columns(), partner.down().And(tops).columns()
	return low | partnerHigh | (high|partnerLow)<<FacingDown | (low|partnerLow>>4)<<FacingRight | (low|partnerLow<<4)<<FacingLeft
}

// columns is the upright move on each column that has a cell.
func (m Mask) columns() Moves {
	const spare, gather = everyLane << (laneBits - 1), 1 | 1<<12 | 1<<24 | 1<<36
	lanes := func(word uint64) Moves {
		used := ((word | spare) - everyLane) & spare >> (laneBits - 1)
		return Moves(used * gather >> 36 & 0x1111)
	}
	return lanes(m.lo) | lanes(m.hi)<<16
}

// Groups yields the groups that a link pops.
func (f *Field) Groups(link *Link) iter.Seq[Mask] {
	return func(yield func(Mask) bool) {
		j := f.joins()
		for rest := link.Popped; rest.Any(); {
			group := j.group(rest.first())
			if rest = rest.Without(group); !yield(group) {
				return
			}
		}
	}
}

// Pop takes a link's cells out and lets the rest fall.
func (f *Field) Pop(link *Link) { f.closeUp(link.Popped.Or(link.Garbage)) }

// Latent is the longest chain that a group of two or three would start if it could be made to pop,
// wherever it lies, and the fewest cells that must be dug away to touch that group.
func (f *Field) Latent(s *Scoring) (links, cover int32) {
	j, garbage := f.joins(), f.Holding(Garbage)
	var start, around Mask
	for rest, _, _ := j.degrees(); rest.Any(); {
		group := j.group(rest.first())
		rest = rest.Without(group)
		near := group.up().Or(group.down()).Or(group.sides()).And(Rows(VisibleRows))
		trial := *f
		trial.closeUp(group.Or(near.And(garbage)))
		if n := 1 + trial.Resolve(s).Links; n > links {
			links, start, around = n, group, near
		}
	}
	if links == 0 {
		return 0, 0
	}
	cover = Height
	cells(around.Without(start), func(x, y int) { cover = min(cover, int32(max(f.Top(x)-y, 0))) })
	return links, cover
}
