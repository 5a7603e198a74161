package puyo

// joins says which neighbouring puyos share a colour, for all colours at once.
type joins struct {
	above  Mask // cells joined to the one above
	beside Mask // cells joined to the one on their right
}

// joins compares each plane with itself moved a step: equal colours differ in none.
func (f *Field) joins() joins {
	a, b, c := f.planes[0], f.planes[1], f.planes[2]
	coloured := b.Or(c)
	unlikeAbove := a.xor(a.down()).Or(b.xor(b.down())).Or(c.xor(c.down()))
	unlikeBeside := a.xor(a.left()).Or(b.xor(b.left())).Or(c.xor(c.left()))
	return joins{
		above:  coloured.And(Rows(VisibleRows - 1)).Without(unlikeAbove),
		beside: coloured.And(Rows(VisibleRows)).Without(unlikeBeside),
	}
}

// spread adds to the set every cell joined to one of its own.
func (j joins) spread(m Mask) Mask {
	upright := m.And(j.above).up().Or(m.down().And(j.above))
	sideways := m.And(j.beside).right().Or(m.left().And(j.beside))
	return m.Or(upright).Or(sideways)
}

// degrees returns the cells with at least one, two and three joins.
func (j joins) degrees() (one, two, three Mask) {
	below, behind := j.above.up(), j.beside.right()
	anyUpright, bothUpright := j.above.Or(below), j.above.And(below)
	anySideways, bothSideways := j.beside.Or(behind), j.beside.And(behind)
	return anyUpright.Or(anySideways),
		anyUpright.And(anySideways).Or(bothUpright).Or(bothSideways),
		bothUpright.And(anySideways).Or(bothSideways.And(anyUpright))
}

// popping is the cells in groups of four or more. Such a group, and no smaller
// one, has a cell with three joins or two joined cells with two each; and the
// rest of the group touches those cells.
func (j joins) popping() Mask {
	_, two, three := j.degrees()
	upright := two.And(two.down()).And(j.above)
	sideways := two.And(two.left()).And(j.beside)
	core := three.Or(upright).Or(sideways)
	if !core.Any() {
		return core
	}
	return j.spread(core.Or(upright.up()).Or(sideways.right()))
}

// group is the whole group that the seed belongs to.
func (j joins) group(seed Mask) Mask {
	for {
		grown := j.spread(seed)
		if grown == seed {
			return seed
		}
		seed = grown
	}
}
