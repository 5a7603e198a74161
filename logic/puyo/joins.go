package puyo

// joins says which neighbouring puyos share a colour, for all colours at once. Two such puyos are called joined.
type joins struct {
	above  Mask // cells joined to the one above
	beside Mask // cells joined to the one on their right
}

// joins finds the neighbouring puyos that share a colour. It compares each of the field's bit planes
// with itself moved by one cell, since neighbours of one colour differ in none of their bits.
func (f *Field) joins() joins {
	a := f.planes[0]
	b := f.planes[1]
	c := f.planes[2]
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

// degrees returns the cells that have at least one, two and three neighbours of their own colour.
func (j joins) degrees() (one, two, three Mask) {
	joinedBelow := j.above.up()
	anyUpright := j.above.Or(joinedBelow)
	bothUpright := j.above.And(joinedBelow)

	joinedLeft := j.beside.right()
	anySideways := j.beside.Or(joinedLeft)
	bothSideways := j.beside.And(joinedLeft)

	one = anyUpright.Or(anySideways)
	two = anyUpright.And(anySideways).Or(bothUpright).Or(bothSideways)
	three = bothUpright.And(anySideways).Or(bothSideways.And(anyUpright))
	return one, two, three
}

// popping is the cells in groups of four or more. A join is a pair of neighbours of one colour. Such a group, and no
// smaller one, has a cell with three joins or two joined cells with two each; and the rest of the group touches those
// cells.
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

// group is the whole group of one colour that the cell in seed belongs to.
func (j joins) group(seed Mask) Mask {
	for {
		grown := j.spread(seed)
		if grown == seed {
			return seed
		}
		seed = grown
	}
}
