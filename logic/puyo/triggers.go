package puyo

// This file finds the ways in which a few more puyos would start a chain.

// Trigger is a way to start a chain: a few puyos of one colour, called keys, dropped on one column.
type Trigger struct {
	// Cells is where the dropped puyos come to rest.
	Cells  Mask
	X      int8
	Keys   int8 // how many keys it takes
	Colour Cell
}

// Triggers has room for every trigger of a field.
type Triggers [Width * MaxColours]Trigger

// Triggers lists every trigger of up to three keys in the columns from first to last.
// The field must be settled, with nothing that pops.
func (f *Field) Triggers(first, last int, room *Triggers) []Trigger {
	j := f.joins()
	inTwo, middles, _ := j.degrees()
	inThree := j.spread(middles)
	visible := Rows(VisibleRows)

	found := room[:0]
	for c := Red; c <= Purple; c++ {
		own := f.Holding(c).And(visible)
		one, two := keysNeeded(own, own.And(inTwo), own.And(inThree))
		// Three keys pop as soon as any of them touches a fourth puyo of their colour.
		besideThirdKey := own.sides().down().down()
		three := own.touchingKeys().Or(besideThirdKey)

		for x := first; x <= last; x++ {
			top := MaskAt(x, f.Top(x))
			t := Trigger{X: int8(x), Colour: c}
			switch {
			case top.And(one).Any():
				t.Keys = 1
				t.Cells = top
			case top.And(two).Any():
				t.Keys = 2
				t.Cells = top.Or(top.up())
			case top.And(three).Any():
				t.Keys = 3
				t.Cells = top.Or(top.up()).Or(top.up().up())
			default:
				continue
			}
			if !t.Cells.Without(visible).Any() {
				found = append(found, t)
			}
		}
	}
	return found
}

// LikelyTriggers is a shorter list than that of Triggers, for a CPU, which tries each trigger in thousands of fields
// for one move. It leaves out the triggers that make nothing fall, and so give only one link. It also leaves out those
// in which only the third key touches its colour. That second kind can start long chains, so whatever tells a person
// what a field holds must use Triggers.
func (f *Field) LikelyTriggers(first, last int, room *Triggers) []Trigger {
	j := f.joins()
	inTwo, middles, _ := j.degrees()
	inThree := j.spread(middles)
	filled := f.Filled()
	visible := Rows(VisibleRows)
	tops := filled.tops().And(visible)

	// A group can make something fall if it has something else on it, or clears garbage.
	garbage := f.Holding(Garbage)
	byGarbage := garbage.sides().Or(garbage.up())
	underOthers := filled.down().Without(j.above)
	bearing := j.spread(j.spread(underOthers.Or(byGarbage)))
	keysClearGarbage := byGarbage.Or(byGarbage.down())

	found := room[:0]
	for c := Red; c <= Purple; c++ {
		own := f.Holding(c).And(visible)
		touchesBearing := own.And(bearing).touchingKeys()
		clearsGarbage := own.touchingKeys().And(keysClearGarbage)
		starts := touchesBearing.Or(clearsGarbage).And(tops)
		if !starts.Any() {
			continue
		}

		one, two := keysNeeded(own, own.And(inTwo), own.And(inThree))
		for starts.Any() {
			top := starts.first()
			starts = starts.xor(top)

			t := Trigger{Cells: top, X: top.firstColumn(), Keys: 1, Colour: c}
			if !top.And(one).Any() {
				t.Cells = top.Or(top.up())
				t.Keys = 2
				if !top.And(two).Any() {
					t.Cells = t.Cells.Or(t.Cells.up())
					t.Keys = 3
				}
			}
			if int(t.X) >= first && int(t.X) <= last && !t.Cells.Without(visible).Any() {
				found = append(found, t)
			}
		}
	}
	return found
}

// tops takes the filled cells of a settled field, and returns the lowest empty cell
// of each column. Adding one to a column's bits carries up to that cell.
func (m Mask) tops() Mask {
	floor := Rows(1)
	return Mask{m.lo + floor.lo, m.hi + floor.hi}
}

// touchingKeys is the cells where the lower of two upright puyos may stand for
// one of them to touch the set.
func (m Mask) touchingKeys() Mask {
	beside := m.sides()
	return beside.Or(beside.down()).Or(m.up())
}

// keysNeeded returns the empty cells where one key pops a colour, and those where two
// upright keys do. It takes that colour's cells in groups of at least one, two and three.
func keysNeeded(inOne, inTwo, inThree Mask) (one, two Mask) {
	anySide := inOne.sides()
	bothSides := inOne.left().And(inOne.right())
	below := inOne.up()
	twoNeighbours := bothSides.Or(anySide.And(below))
	threeNeighbours := bothSides.And(below)

	besideTwo := inTwo.sides()
	touchesTwo := besideTwo.Or(inTwo.up())
	touchesThree := inThree.sides().Or(inThree.up())

	// One key must touch three puyos, in one, two or three groups.
	one = touchesThree.Or(touchesTwo.And(twoNeighbours)).Or(threeNeighbours)

	// Two keys must touch two puyos between them.
	lowerTouchesTwo := touchesTwo.Or(twoNeighbours)
	upperTouchesTwo := besideTwo.Or(bothSides).down()
	eachTouchesOne := anySide.Or(below).And(anySide.down())
	two = lowerTouchesTwo.Or(upperTouchesTwo).Or(eachTouchesOne)
	return one, two
}
