package puyo

import "iter"

// Link is one step of a chain: all that pops at the same moment.
type Link struct {
	Popped  Mask // coloured puyos in groups of PopSize or more
	Garbage Mask // garbage that touches them, and vanishes too
	Score   int32
}

// Then returns the chain after one more link.
func (c Chain) Then(l Link) Chain {
	return Chain{c.Links + 1, c.Score + l.Score, c.Cleared + int32(l.Popped.Count())}
}

// NextLink finds what pops in a settled field after the given number of links.
// It changes nothing, and reports false if nothing pops.
func (f *Field) NextLink(s *Scoring, linksSoFar int32) (Link, bool) {
	var link Link
	pops := f.findLink(s, linksSoFar, &link)
	return link, pops
}

// resolvePortable is Resolve on any processor.
func (f *Field) resolvePortable(s *Scoring) Chain {
	var chain Chain
	var link Link
	for f.findLink(s, chain.Links, &link) {
		chain = chain.Then(link)
		f.closeUp(link.Popped.Or(link.Garbage))
	}
	return chain
}

// findLink is NextLink without the cost of returning a Link by value.
func (f *Field) findLink(s *Scoring, linksSoFar int32, link *Link) bool {
	joins := f.joins()
	popped := joins.popping()
	if !popped.Any() {
		return false
	}

	around := popped.up().Or(popped.down()).Or(popped.sides())
	garbage := f.planes[0].Without(f.coloured()).And(around).And(Rows(VisibleRows))

	cells := popped.Count()
	multiplier := s.ChainPower[min(linksSoFar, MaxLinks-1)]
	if cells < 2*PopSize { // too few for two groups, and so of one colour
		multiplier += s.ColourBonus[0] + s.groupBonus(cells)
	} else {
		multiplier += s.ColourBonus[f.coloursIn(popped)-1] + s.groupBonuses(joins, popped)
	}
	if s.CountGarbage {
		cells += garbage.Count()
	}

	link.Popped = popped
	link.Garbage = garbage
	link.Score = 10 * int32(cells) * min(max(multiplier, 1), maxMultiplier)
	return true
}

// coloursIn counts the different colours in a set of cells.
func (f *Field) coloursIn(m Mask) int {
	colours := 0
	for c := Red; c <= Purple; c++ {
		if f.Holding(c).And(m).Any() {
			colours++
		}
	}
	return colours
}

// groupBonuses sums the bonus of each popped group. Once too few cells are left for two groups, they
// must be one group, which therefore needs no flood fill.
func (s *Scoring) groupBonuses(j joins, popped Mask) int32 {
	var sum int32
	for popped.Count() >= 2*PopSize {
		group := j.group(popped.first())
		if group == popped {
			break
		}
		sum += s.groupBonus(group.Count())
		popped = popped.Without(group)
	}
	return sum + s.groupBonus(popped.Count())
}

func (s *Scoring) groupBonus(size int) int32 {
	return s.GroupBonus[min(size-PopSize, len(s.GroupBonus)-1)]
}

// Groups yields the groups that a link pops.
func (f *Field) Groups(link *Link) iter.Seq[Mask] {
	return func(yield func(Mask) bool) {
		j := f.joins()
		for rest := link.Popped; rest.Any(); {
			group := j.group(rest.first())
			rest = rest.Without(group)
			if !yield(group) {
				return
			}
		}
	}
}

// Pop takes a link's cells out and lets the rest fall.
func (f *Field) Pop(link *Link) { f.closeUp(link.Popped.Or(link.Garbage)) }
