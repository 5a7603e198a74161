package drill

import "rensa/logic"

// Kind is what a cell holds.
type Kind uint8

// The kinds of cell.
const (
	Empty Kind = iota
	Red
	Green
	Blue
	Yellow
	XBlock
	Capsule
	Floor
)

const colourCount = int32(Yellow)

// block reports whether the kind forms groups, and crushes when it falls.
func (k Kind) block() bool { return k >= Red && k <= XBlock }

// State is what a block or capsule is doing.
type State uint8

// The states. A group that has to wait for another to fall is Wobbling too.
const (
	Resting State = iota
	Wobbling
	// Falling means that the block enters the cell below on the next beat.
	Falling
	Flashing
)

// chain counts the run of vanishing groups that set a block moving. Each group is one link.
type chain struct{ links, blocks int16 }

// longer returns whichever of two chains has more links.
func (c chain) longer(other chain) chain {
	if other.links > c.links {
		return other
	}
	return c
}

// cell is one place in the shaft.
type cell struct {
	kind  Kind
	state State
	// hits counts the hits that an X block has taken.
	hits uint8
	// moved says that the block has fallen since it last rested.
	moved bool
	chain chain
	since int32 // the clock when its wobble or flash began
}

// bonds reports whether two neighbours belong to one group.
func (c *cell) bonds(other *cell) bool {
	if c.kind != other.kind || !c.kind.block() {
		return false
	}
	if c.state == Flashing || other.state == Flashing {
		return c.state == other.state && c.since == other.since
	}
	return true
}

// shaft is one stage's grid. Its regions repeat as bits what the cells say, so that groups
// and their support are found a row at a time. The methods put and setState keep them true.
type shaft struct {
	cells [gridRows][Columns]cell
	floor int16 // the row of the floor
	clock int32 // ticks of play in this stage

	filled     region
	loose      region // cells that wobble or fall
	falling    region
	flashing   region
	bondsRight region // cells in one group with the cell on their right
	bondsDown  region // cells in one group with the cell below them
}

// inside reports whether the point is between the walls, from row 0 to the floor.
func (s *shaft) inside(p Point) bool {
	return p.X >= 0 && p.X < Columns && p.Y >= 0 && p.Y <= s.floor
}

func (s *shaft) at(p Point) *cell { return &s.cells[p.Y][p.X] }

// open reports whether the digger fits in the cell.
func (s *shaft) open(p Point) bool {
	return s.inside(p) && (s.at(p).kind == Empty || s.at(p).kind == Capsule)
}

// blockFalls reports whether a block is falling out of the cell.
func (s *shaft) blockFalls(p Point) bool {
	return s.inside(p) && s.at(p).state == Falling && s.at(p).kind.block()
}

// put replaces a cell.
func (s *shaft) put(p Point, c cell) {
	here := s.at(p)
	*here = c
	s.filled.set(p, c.kind != Empty)
	s.setState(p, c.state)

	if left := (Point{p.X - 1, p.Y}); left.X >= 0 {
		s.bondsRight.set(left, here.bonds(s.at(left)))
	}
	if right := (Point{p.X + 1, p.Y}); right.X < Columns {
		s.bondsRight.set(p, here.bonds(s.at(right)))
	}
	if p.Y > 0 {
		s.bondsDown.set(p.above(), here.bonds(s.at(p.above())))
	}
	s.bondsDown.set(p, here.bonds(s.at(p.below())))
}

// setState changes a cell's state, but not which neighbours are in one group with it. A cell that begins to flash
// changes those too, so that must go through put.
func (s *shaft) setState(p Point, state State) {
	s.at(p).state = state
	s.loose.set(p, state == Wobbling || state == Falling)
	s.falling.set(p, state == Falling)
	s.flashing.set(p, state == Flashing)
}

// shatter empties a cell.
func (s *shaft) shatter(p Point, out *logic.Events) {
	if kind := s.at(p).kind; kind != Empty {
		out.Put(p.event(logic.EventShatter, kind, 0))
		s.put(p, cell{})
	}
}

// group returns the cells of the group that has a cell at p.
func (s *shaft) group(p Point) region {
	var group, nothing region
	group.set(p, true)
	s.spread(&group, &nothing, p.Y, p.Y)
	return group
}

// spread grows the region r, whose cells lie from row top to row bottom. It adds the rest of each group in r, and every
// cell of riders that sits on r, until nothing more can be added.
func (s *shaft) spread(r, riders *region, top, bottom int16) {
	for y := int(bottom); y > 0; y-- {
		fromBelow := r[y+1] & (s.bondsDown[y] | riders[y])
		fromAbove := r[y-1] & s.bondsDown[y-1]
		row := r[y] | fromBelow | fromAbove
		if row == 0 && y < int(top) {
			return
		}

		row = spreadSideways(row, s.bondsRight[y])
		r[y] = row
		if row&s.bondsDown[y]&^r[y+1] != 0 {
			y += 2 // a group hangs down into the row below, so do that row again
		}
	}
}

// spreadSideways adds to some cells of one row all that are joined to them in that row.
func spreadSideways(row, bondsRight uint16) uint16 {
	var before uint16
	for row != before {
		before = row
		row |= (row&bondsRight)<<1 | (row>>1)&bondsRight
	}
	return row
}
