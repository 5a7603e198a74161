package tetrobot

import (
	"math/bits"

	"rensa/logic/tetro"
)

// surface is the height of every column.
type surface [tetro.Width]int

func (s *surface) measure(g *tetro.Grid) {
	*s = surface{}
	var roof uint16
	for y := g.Top() - 1; y >= 0 && roof != tetro.FullRow; y-- {
		for tops := g.Row(y) &^ roof; tops != 0; tops &= tops - 1 {
			s[bits.TrailingZeros16(tops)] = y + 1
		}
		roof |= g.Row(y)
	}
}

// lowest is the lowest column, or the rightmost of several.
func (s *surface) lowest() int {
	lowest := 0
	for x, height := range s {
		if height <= s[lowest] {
			lowest = x
		}
	}
	return lowest
}

// noColumn tells roughness to leave no column out.
const noColumn = -1

// roughness rates the steps between neighbouring columns, as if the column skip were not there.
func (s *surface) roughness(skip int, w *Weights) int32 {
	rating := int32(0)
	before := -1
	for x, height := range s {
		if x == skip {
			continue
		}
		if before >= 0 {
			step := int32(max(height-before, before-height))
			rating += step * (w[steps] + w[cliffs]*step)
		}
		before = height
	}
	return rating
}

// landing is the row on which a shape's lowest cells stop if it is dropped with
// its leftmost cells in column x.
func (s *surface) landing(shape *tetro.Shape, x int) int {
	bottom := 0
	for y := range int(shape.Height) {
		for row := shape.Row(y); row != 0; row &= row - 1 {
			bottom = max(bottom, s[x+bits.TrailingZeros16(row)]-y)
		}
	}
	return bottom
}
