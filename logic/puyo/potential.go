package puyo

import "cmp"

// This file reads a field for the chains that it could grow into. The rules need none
// of it. It is in this package because it works on the bit planes of a field.

// Connections counts how the visible puyos of each colour lie together.
type Connections struct {
	Twos, Threes int32 // groups of that size
	Gapped       int32 // puyos whose colour comes again two cells above, with another between
}

// Connections describes a settled field in which nothing pops.
func (f *Field) Connections() Connections {
	j := f.joins()
	// A group of three has two joins between neighbours and one middle cell, and a group of two has one join.
	_, middles, _ := j.degrees()
	threes := middles.Count()
	twos := j.above.Count() + j.beside.Count() - 2*threes

	a := f.planes[0]
	b := f.planes[1]
	c := f.planes[2]
	unlikeTwoAbove := a.xor(a.down().down()).Or(b.xor(b.down().down())).Or(c.xor(c.down().down()))
	gapped := b.Or(c).And(Rows(VisibleRows - 2)).Without(unlikeTwoAbove.Or(j.above))
	return Connections{Twos: int32(twos), Threes: int32(threes), Gapped: int32(gapped.Count())}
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
		if t.Keys > keys || chain.Links <= 1 {
			continue
		}

		// More links are better, then fewer keys, and then more points.
		advantage := cmp.Or(chain.Links-best.Links, int32(trigger.Keys-t.Keys), chain.Score-best.Score)
		if advantage > 0 {
			best = chain
			trigger = t
		}
	}
	return best, trigger
}

// heldKeys is the most puyos that a held chain may still need.
const heldKeys = 3

// Held is the chain that a field holds: the best that up to three puyos of one colour would fire, and its trigger.
func (f *Field) Held(s *Scoring) (Chain, Trigger) { return f.Potential(s, heldKeys) }

// Popping is the moves of a pair that may pop something, in a settled field where nothing pops
// yet. It may list a move that pops nothing, but it leaves out none that does.
func (f *Field) Popping(colours Colours) Moves {
	j := f.joins()
	inTwo, middles, _ := j.degrees()
	inThree := j.spread(middles)
	visible := Rows(VisibleRows)
	tops := f.Filled().tops()
	keys := func(c Cell) (one, two Mask) {
		own := f.Holding(c).And(visible)
		return keysNeeded(own, own.And(inTwo), own.And(inThree))
	}

	// In a set of moves, a shift by four bits is a step of one column.
	pivotPops, bothPop := keys(colours[0])
	if colours[0] == colours[1] {
		own := f.Holding(colours[0])
		touching := own.sides().Or(own.up()).And(tops).uprightMoves()
		upright := bothPop.And(tops).uprightMoves()
		flat := touching | touching>>4
		return upright | flat<<FacingRight
	}

	// A puyo lands low, right on a column, or high, on the other puyo of its pair.
	partnerPops, _ := keys(colours[1])
	pivotLow := pivotPops.And(tops).uprightMoves()
	pivotHigh := pivotPops.down().And(tops).uprightMoves()
	partnerLow := partnerPops.And(tops).uprightMoves()
	partnerHigh := partnerPops.down().And(tops).uprightMoves()

	up := pivotLow | partnerHigh
	down := pivotHigh | partnerLow
	right := pivotLow | partnerLow>>4
	left := pivotLow | partnerLow<<4
	return up | down<<FacingDown | right<<FacingRight | left<<FacingLeft
}

// uprightMoves is the move that faces up, on each column that has a cell of the set.
func (m Mask) uprightMoves() Moves {
	const (
		spare = everyLane << (laneBits - 1)
		// Multiplying a word by gather moves the lowest bits of its four columns to bits 36, 40, 44 and 48.
		gather = 1 | 1<<12 | 1<<24 | 1<<36
	)
	lanes := func(word uint64) Moves {
		// Subtracting one clears the spare top bit of a column's 16 only if the column is empty.
		used := ((word | spare) - everyLane) & spare >> (laneBits - 1)
		return Moves(used * gather >> 36 & 0x1111)
	}
	return lanes(m.lo) | lanes(m.hi)<<16
}

// Latent is the longest chain that a group of two or three would start if it could be made to pop,
// wherever it lies, and the fewest cells that must be dug away to touch that group.
func (f *Field) Latent(s *Scoring) (links, cover int32) {
	j := f.joins()
	garbage := f.Holding(Garbage)

	var start, around Mask
	rest, _, _ := j.degrees()
	for rest.Any() {
		group := j.group(rest.first())
		rest = rest.Without(group)
		near := group.up().Or(group.down()).Or(group.sides()).And(Rows(VisibleRows))

		trial := *f
		trial.closeUp(group.Or(near.And(garbage)))
		if n := 1 + trial.Resolve(s).Links; n > links {
			links = n
			start = group
			around = near
		}
	}
	if links == 0 {
		return 0, 0
	}

	cover = Height
	around.Without(start).each(func(x, y int) {
		depth := max(f.Top(x)-y, 0)
		cover = min(cover, int32(depth))
	})
	return links, cover
}
