package puyo

// Facing is how far a piece is turned. For a pair it is where the partner stands, seen from the pivot. A triple has one
// arm there, and the other a quarter turn clockwise from it.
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

// Piece is the puyos that a player steers. Under most rules it is a pair: the pivot, and the partner that turns around
// it. X and Y are the pivot's cell. The pivot of a triple is its corner, and that of four puyos is the lower left one.
type Piece struct {
	X, Y int8
	// Facing counts clockwise turns. That of a Big piece goes round once for each colour of Palette, and so can reach 4.
	Facing  Facing
	Colours Colours
	Shape   Shape
	Palette ColourSet // the colours that a Big piece goes through; empty for any other shape
}

// NewPair returns a pair where it appears.
func NewPair(colours Colours) Piece { return NewPiece(Pair, colours, 0) }

// NewPiece returns a piece where it appears. inPlay is the colours that are dealt.
func NewPiece(shape Shape, colours Colours, inPlay ColourSet) Piece {
	p := Piece{X: SpawnX, Y: SpawnY, Colours: colours, Shape: shape}
	if shape == Square && colours[0] == colours[1] {
		p.Colours[1] = inPlay.after(colours[0], 1)
	}
	if shape == Big {
		p.Colours[1] = colours[0]
		p.Palette = inPlay
	}
	return p
}

// Spot is a puyo's place in the field.
type Spot struct{ X, Y int }

// Puyo is a colour at a place.
type Puyo struct {
	Spot
	Colour Cell
}

// Puyos is the puyos of one piece, the pivot first.
type Puyos struct {
	list  [4]Puyo
	count int
}

// At returns one of the puyos.
func (ps Puyos) At(i int) Puyo { return ps.list[i] }

// All yields each puyo with its index.
func (ps Puyos) All(yield func(int, Puyo) bool) {
	for i := range ps.count {
		if !yield(i, ps.list[i]) {
			return
		}
	}
}

func (ps *Puyos) add(x, y int8, colour Cell) {
	ps.list[ps.count] = Puyo{Spot{int(x), int(y)}, colour}
	ps.count++
}

// Cells returns the piece's puyos where they are now.
func (p Piece) Cells() Puyos {
	a := p.Colours[0]
	b := p.Colours[1]

	var cells Puyos
	arm := func(facing Facing, colour Cell) {
		dx, dy := facing.Offset()
		cells.add(p.X+dx, p.Y+dy, colour)
	}
	switch p.Shape {
	case Pair:
		cells.add(p.X, p.Y, a)
		arm(p.Facing, b)
	case TripleL:
		cells.add(p.X, p.Y, a)
		arm(p.Facing, a)
		arm(p.Facing+1, b)
	case TripleJ:
		cells.add(p.X, p.Y, a)
		arm(p.Facing, b)
		arm(p.Facing+1, a)
	case Square, Big:
		cells.add(p.X, p.Y, p.cornerColour(0))
		cells.add(p.X, p.Y+1, p.cornerColour(1))
		cells.add(p.X+1, p.Y+1, p.cornerColour(2))
		cells.add(p.X+1, p.Y, p.cornerColour(3))
	}
	return cells
}

// cornerColour is the colour of one of four puyos, which are counted clockwise from the lower left.
func (p Piece) cornerColour(corner Facing) Cell {
	if p.Shape == Big {
		return p.Palette.after(p.Colours[0], int(p.Facing))
	}
	unturned := (corner - p.Facing) & 3
	return p.Colours[unturned/2]
}

// Partner returns the cell of a pair's partner.
func (p Piece) Partner() (x, y int8) {
	dx, dy := p.Facing.Offset()
	return p.X + dx, p.Y + dy
}

// Moved returns the piece moved by the given columns and rows, fitting or not.
func (p Piece) Moved(dx, dy int8) Piece {
	p.X += dx
	p.Y += dy
	return p
}

// Fits reports whether the piece lies on empty cells inside the field. With the rule Headroom,
// any puyo but the pivot may stand above the field. Every move, turn and fall uses this test.
func (p Piece) Fits(f *Field, rules *Rules) bool {
	filled := f.Filled()
	free := func(x, y int8) bool {
		inside := x >= 0 && x < Width && y >= 0 && (y < Height || rules.Headroom)
		return inside && !filled.Has(int(x), int(y))
	}
	if p.Y >= Height || !free(p.X, p.Y) {
		return false
	}

	switch p.Shape {
	case Pair:
		return free(p.Partner())
	case TripleL, TripleJ:
		dx, dy := (p.Facing + 1).Offset()
		return free(p.Partner()) && free(p.X+dx, p.Y+dy)
	default:
		return free(p.X+1, p.Y) && free(p.X, p.Y+1) && free(p.X+1, p.Y+1)
	}
}

// Dropped returns the piece where a straight fall would stop it.
func (p Piece) Dropped(f *Field, rules *Rules) Piece {
	for p.Moved(0, -1).Fits(f, rules) {
		p.Y--
	}
	return p
}

// Landing returns the puyos of Cells where they come to rest, once each column
// has fallen by itself. A Y of Height or more is lost.
func (p Piece) Landing(f *Field) Puyos {
	var heights Heights
	heights.Measure(f)
	return p.Cells().landedOn(&heights)
}

// landedOn returns the puyos where they come to rest on columns of the given heights.
func (ps Puyos) landedOn(h *Heights) Puyos {
	landed := ps
	for i, puyo := range ps.list[:ps.count] {
		y := int(h[puyo.X])
		for _, other := range ps.list[:ps.count] {
			if other.X == puyo.X && other.Y < puyo.Y {
				y++
			}
		}
		landed.list[i].Y = y
	}
	return landed
}

// Place puts the piece into a settled field, where Landing says.
func (f *Field) Place(p Piece) {
	for _, puyo := range p.Landing(f).All {
		if puyo.Y < Height {
			f.Set(puyo.X, puyo.Y, puyo.Colour)
		}
	}
}
