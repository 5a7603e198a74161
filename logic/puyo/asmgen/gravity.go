package main

import (
	"encoding/binary"
	"math/bits"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// longestGap is the most holes in a column that one multiplication closes: the
// bits of a nibble.
const longestGap = 4

// closeUp takes the holes out of each plane. PEXT and PDEP would do it too, but
// AMD's Zen 1 and 2 run them as microcode, at up to hundreds of cycles each.
func (r *resolver) closeUp(holes vector) {
	asm.Comment("Gravity. Nearly always, no column has more than one short gap.")
	minusOne := inEveryLane("minusOne", 0xffff)
	factors := gapFactors(holes)
	borrowed := apply(asm.VPADDW, minusOne, holes)
	throughGap := or(borrowed, holes)
	// Adding one carries past a column's lowest run of holes, and leaves the holes of any other run.
	otherGaps := apply(asm.VPSUBW, minusOne, throughGap)
	longGaps := apply(asm.VPSRLW, operand.U8(longestGap), holes)
	asm.VPTEST(holes, or(otherGaps, longGaps))
	asm.JNZ(operand.LabelRef("hole_by_hole"))

	underGap := without(borrowed, holes)
	for _, plane := range r.planes {
		fallen := apply(asm.VPMULHUW, factors, without(plane, throughGap))
		asm.VPOR(fallen, and(plane, underGap), plane)
	}
	asm.JMP(operand.LabelRef("closed"))

	asm.Label("hole_by_hole")
	r.closeHoleByHole(copyOf(holes), minusOne)
	asm.Label("closed")
}

// gapFactors returns 1<<(16-n) for a column with one short gap of n holes. The
// high half of a product with that is a shift down by n, and AVX has no other
// way to shift each lane by a count of its own.
func gapFactors(holes vector) vector {
	// The holes of a short gap all have different places in their nibbles, so the
	// three visible nibbles add up without a carry to one with n bits.
	sums := apply(asm.VPMULLW, inEveryLane("sumOfNibbles", 0x0111), holes)
	nibbles := and(sums, inEveryLane("thirdNibble", 0x0f00))

	var highBytes [16]byte
	for nibble := 1; nibble < len(highBytes); nibble++ {
		highBytes[nibble] = 1 << (8 - bits.OnesCount(uint(nibble)))
	}
	table := asm.XMM()
	asm.VMOVDQU(constant("gapFactors",
		binary.LittleEndian.Uint64(highBytes[:8]), binary.LittleEndian.Uint64(highBytes[8:])), table)
	return apply(asm.VPSHUFB, nibbles, table)
}

// closeHoleByHole closes the lowest hole of every column until none is left. It
// overwrites holes.
func (r *resolver) closeHoleByHole(holes vector, minusOne operand.Mem) {
	asm.Comment("A column's mean with its cells under a hole keeps those, and halves the rest.")
	for _, plane := range r.planes {
		asm.VPANDN(plane, holes, plane)
	}
	asm.Label("next_hole")
	borrowed := apply(asm.VPADDW, minusOne, holes)
	for _, plane := range r.planes {
		asm.VPAVGW(and(plane, borrowed), plane, plane)
	}
	asm.VPTEST(borrowed, holes)
	asm.VPSRLW(operand.U8(1), and(holes, borrowed), holes)
	asm.JNZ(operand.LabelRef("next_hole"))
}
