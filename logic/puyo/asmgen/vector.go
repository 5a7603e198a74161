package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// vector is a register that holds a set of cells, a 16-bit lane a column.
type vector = reg.VecVirtual

// apply emits an instruction that writes to a fresh register.
func apply(instruction func(...operand.Op), a, b operand.Op) vector {
	result := asm.XMM()
	instruction(a, b, result)
	return result
}

// exactly lets apply take an instruction that has only a three-operand form.
func exactly(instruction func(a, b, result operand.Op)) func(...operand.Op) {
	return func(ops ...operand.Op) { instruction(ops[0], ops[1], ops[2]) }
}

func and(a, b operand.Op) vector { return apply(exactly(asm.VPAND), b, a) }
func or(a, b vector) vector      { return apply(exactly(asm.VPOR), a, b) }
func xor(a, b vector) vector     { return apply(exactly(asm.VPXOR), a, b) }
func without(a, b vector) vector { return apply(exactly(asm.VPANDN), a, b) }

func up(m vector) vector    { return apply(asm.VPADDW, m, m) }
func down(m vector) vector  { return apply(asm.VPSRLW, operand.U8(1), m) }
func left(m vector) vector  { return apply(exactly(asm.VPSRLDQ), operand.U8(2), m) }
func right(m vector) vector { return apply(exactly(asm.VPSLLDQ), operand.U8(2), m) }

func copyOf(m vector) vector {
	result := asm.XMM()
	asm.VMOVDQA(m, result)
	return result
}

// load reads a set a word at a time. Go has just written it that way, and a wider
// read would have to wait for those writes to reach the cache.
func load(from operand.Mem) vector {
	result := asm.XMM()
	asm.VMOVQ(from, result)
	asm.VPINSRQ(operand.U8(1), from.Offset(8), result, result)
	return result
}

// constant declares 128 bits. Constants stay in memory, as registers are scarce.
func constant(name string, low, high uint64) operand.Mem {
	data := asm.GLOBL(name, asm.RODATA|asm.NOPTR)
	asm.DATA(0, operand.U64(low))
	asm.DATA(8, operand.U64(high))
	return data
}

// inEveryLane declares a constant that is the same for each column.
func inEveryLane(name string, lane uint16) operand.Mem {
	lanes := uint64(lane) * 0x0001_0001_0001_0001
	return constant(name, lanes, lanes)
}

// word moves the low (0) or high (1) half of a set to a general register.
func word(m vector, half int) reg.GPVirtual {
	result := asm.GP64()
	if half == 0 {
		asm.VMOVQ(m, result)
	} else {
		asm.VPEXTRQ(operand.U8(1), m, result)
	}
	return result
}

// count returns the number of cells in a set.
func count(m vector) reg.GPVirtual {
	low := word(m, 0)
	high := word(m, 1)
	asm.POPCNTQ(low, low)
	asm.POPCNTQ(high, high)
	asm.ADDQ(high, low)
	return low
}

// zero returns a fresh general register that holds 0.
func zero() reg.GPVirtual {
	result := asm.GP64()
	asm.XORL(result.As32(), result.As32())
	return result
}
