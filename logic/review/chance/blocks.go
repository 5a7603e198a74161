package chance

import (
	"math/bits"
	"slices"

	"rensa/logic/tetro"
)

const blocksInputs = 18

// stack is the measures of a board of Blocks.
type stack struct {
	top       int32
	cells     int32 // the filled cells
	middle    int32 // the height of the highest column in which pieces appear
	roughness int32 // the steps between neighbouring columns
	holes     int32
	holedRows int32 // the rows that have a hole
	messyRows int32 // those of them whose holes are not just below the holes of the row above
	readyRows int32 // the rows that lack one cell, which is open to the sky
}

// measureStack measures a grid, without the full rows that are about to go.
func measureStack(grid tetro.Grid) (s stack) {
	var full tetro.Rows
	for y := range grid.Top() {
		if grid.Row(y) == tetro.FullRow {
			full |= 1 << y
		}
	}
	grid.Remove(full)

	var heights [tetro.Width]int32
	var roof, holesAbove uint16
	for y := grid.Top() - 1; y >= 0; y-- {
		row := grid.Row(y)
		for tops := row &^ roof; tops != 0; tops &= tops - 1 {
			heights[bits.TrailingZeros16(tops)] = int32(y + 1)
		}
		holes := roof &^ row
		s.addRow(row, holes, holesAbove)
		roof |= row
		holesAbove = holes
	}

	const firstMiddle, lastMiddle = 3, 6
	s.top = int32(grid.Top())
	s.middle = slices.Max(heights[firstMiddle : lastMiddle+1])
	for x := 1; x < tetro.Width; x++ {
		s.roughness += abs(heights[x] - heights[x-1])
	}
	return s
}

// addRow counts one row, given its holes and those of the row above it.
func (s *stack) addRow(row, holes, holesAbove uint16) {
	filled := int32(bits.OnesCount16(row))
	s.cells += filled
	s.holes += int32(bits.OnesCount16(holes))
	switch {
	case holes != 0:
		s.holedRows++
		if holes&^holesAbove != 0 {
			s.messyRows++
		}
	case filled == tetro.Width-1:
		s.readyRows++
	}
}

// describeBlocks fills in the inputs of a side's board of Blocks, to which so many lines are on their way.
func describeBlocks(s *side, lines int32, in *Inputs) summary {
	state := s.blocks.Visible()
	stack := measureStack(state.Grid)

	const nearPreviews = 3
	inHand := state.Phase == tetro.Falling && state.Fall.Kind == tetro.I
	hasLongPiece := inHand || state.Held == tetro.I || slices.Contains(state.Next[:nearPreviews], tetro.I)
	var fourLines int16
	if hasLongPiece {
		fourLines = clamped(stack.readyRows, 4)
	}

	risen := stack.top + lines
	grade := describeGrade(s.grade)
	board := [blocksInputs]int16{
		// These inputs say how high the stack is.
		ratio(stack.top, 12), ratio(stack.cells, 100), ratio(stack.middle, 12), ratio(max(stack.middle-14, 0), 3),
		// These inputs say how tidy it is.
		ratio(stack.roughness, 20), ratio(stack.holes, 12), ratio(stack.holedRows, 10), ratio(stack.messyRows, 6),
		// These inputs say what it can send.
		ratio(stack.readyRows, 6), fourLines, flag(state.Streak.Difficult), ratio(state.Streak.Clears, 4),
		// These inputs describe the lines that are on their way.
		ratio(lines, 8), ratio(max(risen-12, 0), 6), ratio(max(risen-18, 0), 4), clamped(s.dueIn, 300),
		// These inputs say how hard the round has become.
		flag(s.blocks.Flooding()), ratio(state.Level-1, 10),
	}
	next := in.put(blocksPart, grade[:])
	in.put(next, board[:])

	const puyosPerLine = 4
	return summary{
		blocks:   Unit,
		height:   ratio(min(risen, 2*tetro.VisibleRows), tetro.VisibleRows),
		buried:   ratio(stack.messyRows, 6),
		material: ratio(stack.cells, 100),
		attack:   amount(puyosPerLine * stack.readyRows),
		incoming: amount(puyosPerLine * lines),
	}
}
