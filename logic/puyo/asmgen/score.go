package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	popSize       = 4
	largestGroup  = 11 // larger groups have the same bonus
	maxMultiplier = 999
	red, purple   = 2, 6 // the first and the last colour
)

// addScore counts one link. planes is the field as it was before the link.
func (r *resolver) addScore(planes [3]vector, j joins, popped, holes vector) {
	asm.Comment("Score. Too few cells for two groups are one group of one colour.")
	cells := count(popped)
	multiplier := asm.GP32()
	asm.ADDQ(cells, r.cleared)
	asm.MOVL(pointee("chainPower").Idx(r.links, 4), multiplier)
	asm.INCQ(r.links)

	size := asm.GP64()
	colours := asm.GP64()
	asm.MOVQ(cells, size)
	asm.MOVL(operand.U32(1), colours.As32())
	asm.CMPQ(size, operand.U8(2*popSize))
	asm.JB(operand.LabelRef("last_group"))
	countColours(planes, popped, colours)

	asm.Label("next_group")
	group := j.firstGroup(popped)
	asm.VPXOR(group, popped, popped)
	asm.VPTEST(popped, popped)
	asm.JZ(operand.LabelRef("last_group"))
	groupSize := count(group)
	asm.SUBQ(groupSize, size)
	addGroupBonus(groupSize, multiplier)
	asm.CMPQ(size, operand.U8(2*popSize))
	asm.JAE(operand.LabelRef("next_group"))

	asm.Label("last_group")
	addGroupBonus(size, multiplier)
	asm.ADDL(pointee("colourBonus").Idx(colours, 4).Offset(-4), multiplier)
	limit(multiplier, 1, asm.CMOVLLT)
	limit(multiplier, maxMultiplier, asm.CMOVLGT)

	asm.CMPB(asm.Load(asm.Param("countGarbage"), asm.GP8L()), operand.U8(0))
	asm.JE(operand.LabelRef("counted"))
	asm.MOVQ(count(holes), cells)
	asm.Label("counted")
	asm.IMULL(cells.As32(), multiplier)
	asm.IMUL3L(operand.U8(10), multiplier, multiplier)
	asm.ADDL(multiplier, r.score.As32())
}

// addGroupBonus adds the bonus for a group of the given size to the multiplier. It overwrites size.
func addGroupBonus(size, multiplier reg.GPVirtual) {
	limit(size.As32(), largestGroup, asm.CMOVLGT)
	asm.ADDL(pointee("groupBonus").Idx(size, 4).Offset(-4*popSize), multiplier)
}

// countColours sets colours to the number of different colours among the popped cells.
func countColours(planes [3]vector, popped vector, colours reg.GPVirtual) {
	asm.XORL(colours.As32(), colours.As32())
	for colour := red; colour <= purple; colour++ {
		cells := popped
		for i, plane := range planes {
			if colour>>i&1 == 1 {
				cells = and(cells, plane)
			} else {
				cells = without(cells, plane)
			}
		}
		asm.VPTEST(cells, cells)
		found := asm.GP8L()
		asm.SETNE(found)
		asm.ADDB(found, colours.As8L())
	}
}

// limit emits code that replaces n by bound if n is beyond it. The conditional move says which side is beyond.
func limit(n reg.Register, bound uint32, moveIfBeyond func(from, to operand.Op)) {
	held := asm.GP32()
	asm.MOVL(operand.U32(bound), held)
	asm.CMPL(n, held)
	moveIfBeyond(held, n)
}
