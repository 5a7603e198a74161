package puyo

// Facing is where a pair's partner stands, seen from its pivot.
type Facing int8

// The facings, in clockwise order.
const (
	FacingUp Facing = iota
	FacingRight
	FacingDown
	FacingLeft
)

// Offset is the partner's place relative to the pivot.
func (f Facing) Offset() (dx, dy int8) { return facingX[f&3], facingY[f&3] }

// facingX is the columns from the pivot to its partner, by facing.
var facingX = [4]int8{0, 1, 0, -1}

// facingY is the rows from the pivot to its partner, by facing.
var facingY = [4]int8{1, 0, -1, 0}

// Pair is two puyos in the air: the pivot, and the partner that turns around it. X and Y are the pivot's cell.
type Pair struct {
	X, Y    int8
	Facing  Facing
	Colours Colours
}

// newPair is a pair where it appears.
func newPair(colours Colours) Pair { return Pair{X: SpawnX, Y: SpawnY, Colours: colours} }

// Partner returns the partner's cell.
func (p Pair) Partner() (x, y int8) {
	dx, dy := p.Facing.Offset()
	return p.X + dx, p.Y + dy
}

// Moved returns the pair moved by the given columns and rows, fitting or not.
func (p Pair) Moved(dx, dy int8) Pair {
	p.X += dx
	p.Y += dy
	return p
}

// Fits reports whether the pair lies on empty cells inside the field. With the rule
// Headroom, the partner may stand above the field. Every move, turn and fall uses this test.
func (p Pair) Fits(f *Field, rules *Rules) bool {
	filled := f.Filled()
	free := func(x, y int8) bool { return x >= 0 && x < Width && y >= 0 && !filled.Has(int(x), int(y)) }
	x, y := p.Partner()
	lowEnough := p.Y < Height && (y < Height || rules.Headroom)
	return lowEnough && free(p.X, p.Y) && free(x, y)
}

// turned returns the pair after a quarter turn, 1 clockwise or -1 anticlockwise.
// A blocked turn pushes the pair one cell away from the obstacle, but never down.
func (p Pair) turned(f *Field, rules *Rules, direction int8) (Pair, bool) {
	turned := p
	turned.Facing = (p.Facing + Facing(direction)) & 3
	if turned.Fits(f, rules) {
		return turned, true
	}
	dx, dy := turned.Facing.Offset()
	pushed := turned.Moved(-dx, -dy)
	if dy <= 0 && pushed.Fits(f, rules) {
		return pushed, true
	}
	return p, false
}

// flipped returns an upright pair with its two puyos exchanged.
func (p Pair) flipped(f *Field, rules *Rules) (Pair, bool) {
	flipped := p
	flipped.X, flipped.Y = p.Partner()
	flipped.Facing = (p.Facing + 2) & 3
	if flipped.X != p.X || !flipped.Fits(f, rules) {
		return p, false
	}
	return flipped, true
}

// Dropped returns the pair where a straight fall would stop it.
func (p Pair) Dropped(f *Field, rules *Rules) Pair {
	for p.Moved(0, -1).Fits(f, rules) {
		p.Y--
	}
	return p
}

// Spot is a puyo's place in the field.
type Spot struct{ X, Y int }

// Landing returns where the pivot and the partner come to rest once an
// overhanging half has fallen too. A Y of Height or more is lost.
func (p Pair) Landing(f *Field) [2]Spot {
	partnerX, _ := p.Partner()
	spots := [2]Spot{{int(p.X), f.Top(int(p.X))}, {int(partnerX), f.Top(int(partnerX))}}
	if p.Facing == FacingUp {
		spots[1].Y++
	}
	if p.Facing == FacingDown {
		spots[0].Y++
	}
	return spots
}

// Place puts the pair into a settled field, where Landing says.
func (f *Field) Place(p Pair) {
	for i, spot := range p.Landing(f) {
		if spot.Y < Height {
			f.Set(spot.X, spot.Y, p.Colours[i])
		}
	}
}
