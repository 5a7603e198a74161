// Command asmgen writes the vector path of the chain resolver. It follows the
// portable path step by step, with a whole Mask in one 128-bit register.
//
// It is a module of its own so that the game does not depend on avo. Run it with
// "go generate" in the package above.
package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// resolver holds the registers that live through the whole chain.
type resolver struct {
	planes                [3]vector
	visible, belowTop     vector // rows that pop; those of them with such a row above
	links, score, cleared reg.GPVirtual
}

func main() {
	asm.ConstraintExpr("!purego")
	asm.TEXT("resolveVector", asm.NOSPLIT,
		"func(field, chainPower, colourBonus, groupBonus *byte, countGarbage bool) (links, score, cleared int32)")

	field := pointee("field")
	r := resolver{
		visible: rows("visibleRows", 12), belowTop: rows("rowsBelowTop", 11),
		links: zero(), score: zero(), cleared: zero(),
	}
	for i := range r.planes {
		r.planes[i] = load(field.Offset(16 * i))
	}

	asm.Label("link")
	joins := r.joins()
	popped := joins.popping("done")
	garbage, holes := r.garbageBeside(popped)
	before := r.planes
	for i, plane := range before {
		before[i] = copyOf(plane)
	}
	r.closeUp(holes)
	r.addScore(before, joins, popped, garbage)
	asm.JMP(operand.LabelRef("link"))

	asm.Label("done")
	for i, plane := range r.planes {
		asm.VMOVDQU(plane, field.Offset(16*i))
	}
	asm.Store(r.links.As32(), asm.Return("links"))
	asm.Store(r.score.As32(), asm.Return("score"))
	asm.Store(r.cleared.As32(), asm.Return("cleared"))
	asm.RET()
	asm.Generate()
}

// pointee addresses what a parameter points to.
func pointee(param string) operand.Mem {
	return operand.Mem{Base: asm.Load(asm.Param(param), asm.GP64())}
}

// garbageBeside returns the garbage that goes with the popped cells, and both
// together. Each link waits for the last, so skipping this shortens the whole chain.
func (r *resolver) garbageBeside(popped vector) (garbage, holes vector) {
	asm.Comment("Garbage beside the popped cells.")
	garbage = and(without(r.planes[0], or(r.planes[1], r.planes[2])), r.visible)
	holes = copyOf(popped)
	asm.VPTEST(garbage, garbage)
	asm.JZ(operand.LabelRef("no_garbage"))
	asm.VPAND(or(or(up(popped), down(popped)), or(left(popped), right(popped))), garbage, garbage)
	asm.VPOR(garbage, holes, holes)
	asm.Label("no_garbage")
	return garbage, holes
}

// closeUp takes the holes out of each plane: PEXT packs the kept bits of a word
// together, and PDEP deals them back to the foot of their lanes.
func (r *resolver) closeUp(holes vector) {
	asm.Comment("Gravity. A lane's kept bits and its holes are 16 in all, so extracting both",
		"from ones and zeros gives the foot of each lane without counting.")
	ones := asm.XMM()
	asm.VPCMPEQW(r.visible, r.visible, ones)
	kept := xor(holes, ones)
	pattern := asm.GP64()
	asm.MOVQ(operand.U64(0x0000ffff0000ffff), pattern)
	feet := func(lanes reg.GPVirtual) reg.GPVirtual {
		asm.PEXTQ(lanes, pattern, lanes)
		return lanes
	}
	near, far := apply(asm.VPUNPCKLWD, holes, kept), apply(asm.VPUNPCKHWD, holes, kept)
	lowFeet, middleFeet := feet(word(near, 0)), feet(word(near, 1))
	asm.SHLQ(operand.U8(32), middleFeet)
	asm.ORQ(middleFeet, lowFeet)

	fall := func(half int, feet reg.GPVirtual) (fallen [3]reg.GPVirtual) {
		keep := word(kept, half)
		for i, plane := range r.planes {
			fallen[i] = word(plane, half)
			asm.PEXTQ(keep, fallen[i], fallen[i])
			asm.PDEPQ(feet, fallen[i], fallen[i])
		}
		return fallen
	}
	highFeet := feet(word(far, 0))
	low, high := fall(0, lowFeet), fall(1, highFeet)
	for i, plane := range r.planes {
		asm.VMOVQ(low[i], plane)
		asm.VPINSRQ(operand.U8(1), high[i], plane, plane)
	}
}
