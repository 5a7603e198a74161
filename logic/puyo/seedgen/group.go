package main

import (
	"cmp"
	"slices"

	"rensa/logic/puyo"
)

// spot is a cell of the field.
type spot struct{ x, y int8 }

// group is where the four puyos of one link lie, by column and then from the floor up.
type group [puyo.PopSize]spot

// shapes is the 19 ways in which four puyos can join, each as low and as far left as it goes.
var shapes = allShapes()

func allShapes() []group {
	const side = puyo.PopSize
	var found []group
	for cells := range 1 << (side * side) {
		var spots []spot
		for i := range int8(side * side) {
			if cells>>i&1 != 0 {
				spots = append(spots, spot{i / side, i % side})
			}
		}
		if len(spots) != puyo.PopSize {
			continue
		}
		if shape := group(spots); shape.parts() == 1 && shape.corner() == (spot{}) {
			found = append(found, shape)
		}
	}
	return found
}

// corner is the lower left corner of the rectangle around the group.
func (g group) corner() spot { return spot{g[0].x, min(g[0].y, g[1].y, g[2].y, g[3].y)} }

func (g group) right() int8 { return g[len(g)-1].x }

func (g group) top() int8 { return max(g[0].y, g[1].y, g[2].y, g[3].y) }

// middle is four times the column of the group's centre.
func (g group) middle() int8 { return g[0].x + g[1].x + g[2].x + g[3].x }

func (g group) touchesWall() bool { return g[0].x == 0 || g.right() == puyo.Width-1 }

func (g group) moved(dx, dy int8) group {
	for i := range g {
		g[i].x += dx
		g[i].y += dy
	}
	return g
}

func (g group) mirrored() group {
	for i := range g {
		g[i].x = puyo.Width - 1 - g[i].x
	}
	slices.SortFunc(g[:], func(a, b spot) int { return cmp.Or(int(a.x-b.x), int(a.y-b.y)) })
	return g
}

// parts counts the pieces that the group lies in. A group of one part pops.
func (g group) parts() int {
	parts := len(g)
	for i, a := range g {
		for _, b := range g[:i] {
			if abs(a.x-b.x)+abs(a.y-b.y) == 1 {
				parts--
			}
		}
	}
	return max(parts, 1) // The four joins of a square would leave none.
}

// liftedBy returns the group after another, which must be in one piece, has been pushed in from below. The tear is by how
// many rows more one of its puyos has risen than another.
func (g group) liftedBy(inserted group) (lifted group, tear int8) {
	least := int8(puyo.PopSize)
	most := int8(0)
	for i := range g {
		before := g[i].y
		for _, other := range inserted {
			if other.x == g[i].x && other.y <= g[i].y {
				g[i].y++
			}
		}
		least = min(least, g[i].y-before)
		most = max(most, g[i].y-before)
	}
	return g, most - least
}

// fallenAfter returns the group after another has popped.
func (g group) fallenAfter(popped group) group {
	fallen := g
	for i, own := range g {
		for _, gone := range popped {
			if gone.x == own.x && gone.y < own.y {
				fallen[i].y--
			}
		}
	}
	return fallen
}

func (g group) mask() puyo.Mask {
	var mask puyo.Mask
	for _, s := range g {
		mask = mask.Or(puyo.MaskAt(int(s.x), int(s.y)))
	}
	return mask
}

func abs[T int | int8](n T) T { return max(n, -n) }
