package puyo

// This file has the moves of a piece of any shape. A pair takes the quicker way of move.go.

// fifthFacings is the first of the moves that turn a Big piece to its fifth colour. There is one for each column but the
// last. They are numbered from the last column's moves on, which a piece that is two columns wide cannot make.
const fifthFacings Move = 4 * (Width - 1)

// Of is the piece in the move's column and facing, at the height where pieces appear.
func (m Move) Of(p Piece) Piece {
	p.Y = SpawnY
	if p.Shape == Big && m >= fifthFacings {
		p.X = int8(m - fifthFacings)
		p.Facing = MaxColours - 1
	} else {
		p.X = int8(m / 4)
		p.Facing = Facing(m % 4)
	}
	return p
}

// MovesOf is the moves that a piece can make in the columns of Span.
func (h *Heights) MovesOf(p Piece) Moves {
	first, last := h.Span()
	if p.Shape == Pair {
		return movesWithin(first, last, p.Colours)
	}

	// Every larger piece is two columns wide. These are all four facings in each column that can be its left one.
	onLeft := Moves(1)<<(4*last) - 1<<(4*first)
	switch p.Shape {
	case TripleL, TripleJ:
		return onLeft&(movesUp|movesRight) | onLeft<<4&(movesDown|movesLeft)
	case Square:
		return onLeft
	}

	var moves Moves
	for facing := range p.Facings() {
		p.Facing = facing
		for x := first; x < last; x++ {
			p.X = int8(x)
			moves |= 1 << p.Move()
		}
	}
	return moves
}

// PlacePiece is Place for a piece of any shape.
func (h *Heights) PlacePiece(f *Field, m Move, p Piece) (split int32) {
	if p.Shape == Pair {
		return h.Place(f, m, p.Colours)
	}

	inAir := m.Of(p).Cells()
	landed := inAir.landedOn(h)
	inside := Rows(Height)
	pivotFall := inAir.list[0].Y - landed.list[0].Y
	for i, puyo := range landed.list[:landed.count] {
		f.Fill(MaskAt(puyo.X, puyo.Y).And(inside), puyo.Colour)

		beyondPivot := int32(inAir.list[i].Y - puyo.Y - pivotFall)
		split = max(split, beyondPivot, -beyondPivot)
	}
	return split
}

// PoppingOf is Popping for a piece of any shape.
func (f *Field) PoppingOf(p Piece) Moves {
	if p.Shape == Pair {
		return f.Popping(p.Colours)
	}

	var h Heights
	h.Measure(f)
	var popping Moves
	for m := range new(Heights).MovesOf(p).All {
		after := *f
		h.PlacePiece(&after, m, p)
		if after.joins().popping().Any() {
			popping |= 1 << m
		}
	}
	return popping
}
