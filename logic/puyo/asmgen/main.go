// Command asmgen writes the assembly version of puyo.Field.Resolve. It follows the Go version, with a whole Mask in one
// 128-bit register. Wider registers would cost Zen 1 two operations each, and Intel's processors a penalty in Go's SSE
// code.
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
	visible               operand.Mem // the rows in which puyos can pop
	belowTop              operand.Mem // the visible rows but for the highest
	links, score, cleared reg.GPVirtual
}

func main() {
	asm.ConstraintExpr("!purego")
	asm.TEXT("resolveVector", asm.NOSPLIT,
		"func(field, chainPower, colourBonus, groupBonus *byte, countGarbage bool) (links, score, cleared int32)")

	field := pointee("field")
	r := resolver{
		visible:  inEveryLane("visibleRows", 1<<12-1),
		belowTop: inEveryLane("rowsBelowTop", 1<<11-1),
		links:    zero(),
		score:    zero(),
		cleared:  zero(),
	}
	for i := range r.planes {
		r.planes[i] = load(field.Offset(16 * i))
	}

	asm.Label("link")
	coloured := or(r.planes[1], r.planes[2])
	joins := r.joins(coloured)
	popped := joins.popping("done")
	holes := r.holes(popped, coloured)

	before := r.planes
	for i, plane := range before {
		before[i] = copyOf(plane)
	}
	r.closeUp(holes)
	r.addScore(before, joins, popped, holes)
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

// holes returns the popped cells and the garbage that goes with them. Each link
// waits for the last, so a field without garbage skips the search for it.
func (r *resolver) holes(popped, coloured vector) vector {
	asm.Comment("Garbage beside the popped cells, which are all beside one another too.")
	garbage := without(and(r.planes[0], r.visible), coloured)
	holes := copyOf(popped)
	asm.VPTEST(garbage, garbage)
	asm.JZ(operand.LabelRef("no_garbage"))
	around := or(or(up(popped), down(popped)), or(left(popped), right(popped)))
	asm.VPAND(or(garbage, popped), around, holes)
	asm.Label("no_garbage")
	return holes
}
