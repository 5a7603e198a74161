package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// joins holds the cells of the same colour as the one above, and as the one on
// their right.
type joins struct{ above, beside vector }

func (r *resolver) joins(coloured vector) joins {
	asm.Comment("Neighbours of one colour differ in no plane.")
	a := r.planes[0]
	b := r.planes[1]
	c := r.planes[2]
	alike := func(step func(vector) vector, within vector) vector {
		candidates := without(within, xor(a, step(a)))
		return without(candidates, or(xor(b, step(b)), xor(c, step(c))))
	}
	return joins{alike(down, and(coloured, r.belowTop)), alike(left, and(coloured, r.visible))}
}

// popping emits code that finds the cells in groups of four or more, and jumps to the label none if there are none.
func (j joins) popping(none string) vector {
	asm.Comment("A group pops if a cell has three joins, or two joined cells have two each.")
	below := up(j.above)
	behind := right(j.beside)
	anyUpright := or(j.above, below)
	bothUpright := and(j.above, below)
	anySideways := or(j.beside, behind)
	bothSideways := and(j.beside, behind)
	corner := and(anyUpright, anySideways)
	straight := or(bothUpright, bothSideways)
	two := or(corner, straight)
	three := and(corner, straight)
	upright := and(and(two, j.above), down(two))
	sideways := and(and(two, j.beside), left(two))
	core := or(or(three, upright), sideways)
	asm.VPTEST(core, core)
	asm.JZ(operand.LabelRef(none))
	return j.spread(or(core, or(up(upright), right(sideways))))
}

// spread adds to the set every cell joined to one of its own.
func (j joins) spread(m vector) vector {
	upright := or(up(and(m, j.above)), and(down(m), j.above))
	sideways := or(right(and(m, j.beside)), and(left(m), j.beside))
	return or(or(m, upright), sideways)
}

// firstGroup flood-fills from the first cell of the set.
func (j joins) firstGroup(m vector) vector {
	// Subtracting one from all 128 bits flips the first cell. The high word is
	// borrowed from only when the low one is empty.
	empty := apply(asm.VPCMPEQQ, xor(m, m), m)
	borrow := apply(asm.VPUNPCKLQDQ, empty, apply(asm.VPCMPEQQ, m, m))
	group := without(m, apply(asm.VPADDQ, borrow, m))

	asm.Label("flood")
	grown := j.spread(group)
	asm.VPTEST(grown, group)
	asm.VMOVDQA(grown, group)
	asm.JNC(operand.LabelRef("flood"))
	return group
}
