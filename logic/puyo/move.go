package puyo

import "math/bits"

// Move is a place for a piece: four times the pivot's column, plus the facing. The one exception is the fifth facing
// of a Big piece; see fifthFacings.
type Move uint8

// MoveCount is the length of an array that has an entry for every move of every shape.
const MoveCount = int(fifthFacings) + Width - 1

// Move is the move that dropping the piece would make. A pair of one colour can reach each place in two
// facings, and both give the same move.
func (p Piece) Move() Move {
	if p.Facing > FacingLeft {
		return fifthFacings + Move(p.X)
	}
	if p.Shape == Pair && p.Colours[0] == p.Colours[1] && p.Facing >= FacingDown {
		p.X, _ = p.Partner()
		p.Facing -= 2
	}
	return Move(4*p.X + int8(p.Facing))
}

// Pair is a pair in the move's column and facing, at the height where pairs appear.
func (m Move) Pair(colours Colours) Piece { return m.Of(NewPair(colours)) }

// Step is the move as a Position records it. A position has only pairs.
func (m Move) Step(colours Colours) Step {
	return Step{Pair: colours}.PlacedAt(int(m/4), Facing(m%4))
}

// Moves is a set of moves, with a bit for each.
type Moves uint32

// Each of these is the set of all moves of one facing.
const (
	movesUp Moves = 0x111111 << iota
	movesRight
	movesDown
	movesLeft
)

// Has reports whether a move is in the set.
func (s Moves) Has(m Move) bool { return s>>m&1 != 0 }

// First is the lowest move of a set that has one.
func (s Moves) First() Move { return Move(bits.TrailingZeros32(uint32(s))) }

// All yields the moves in order.
func (s Moves) All(yield func(Move) bool) {
	for s != 0 && yield(s.First()) {
		s &= s - 1
	}
}

// Heights is the height of each column.
type Heights [Width]int32

// Measure sets the heights to those of a field.
func (h *Heights) Measure(f *Field) {
	filled := f.Filled()
	top := func(lanes uint64) int32 { return int32(bits.Len16(uint16(lanes))) }
	h[0] = top(filled.lo)
	h[1] = top(filled.lo >> laneBits)
	h[2] = top(filled.lo >> (2 * laneBits))
	h[3] = top(filled.lo >> (3 * laneBits))
	h[4] = top(filled.hi)
	h[5] = top(filled.hi >> laneBits)
}

// Span is the columns that a new pair reaches without climbing over a tall one.
func (h *Heights) Span() (first, last int) { return h.below(VisibleRows) }

// below is the run of columns around the spawn column that are lower than the height.
func (h *Heights) below(height int32) (first, last int) {
	first = SpawnX
	last = SpawnX
	for first > 0 && h[first-1] < height {
		first--
	}
	for last < Width-1 && h[last+1] < height {
		last++
	}
	return first, last
}

// Moves is the different moves that a pair can make in the columns of Span.
func (h *Heights) Moves(colours Colours) Moves {
	first, last := h.Span()
	return movesWithin(first, last, colours)
}

// movesWithin is the different moves that keep both puyos in the columns from first to last.
func movesWithin(first, last int, colours Colours) Moves {
	columns := Moves(1)<<(4*last+4) - 1<<(4*first)
	throughWalls := Moves(1)<<(4*first+int(FacingLeft)) | 1<<(4*last+int(FacingRight))
	if colours[0] == colours[1] {
		columns &= movesUp | movesRight
	}
	return columns &^ throughWalls
}

// Reach is the moves that Moves returns, and those for which a pair must climb over a column, as the tsu rules let it.
// A pair can climb from a column that is 11 high, or by flipping between two that are 12 high.
func (h *Heights) Reach(colours Colours) Moves {
	first, last := h.Span()
	if first == 0 && last == Width-1 {
		return movesWithin(first, last, colours)
	}

	climbs := first == last
	for _, height := range h[first : last+1] {
		climbs = climbs || height == VisibleRows-1
	}
	if climbs {
		first, last = h.below(Height)
	}

	moves := movesWithin(first, last, colours)
	for x, height := range h {
		if height >= VisibleRows { // the pivot would stand above the field
			moves &^= 1 << (4*x + int(FacingDown))
		}
	}
	return moves
}

// Place is Field.Place for a pair, on a field whose heights are known. It does not update the heights.
// It returns by how many rows one puyo of a flat pair lands below the other.
func (h *Heights) Place(f *Field, m Move, colours Colours) (split int32) {
	x := int(m / 4)
	y := h[x]
	partnerX := x
	partnerY := y
	switch Facing(m % 4) {
	case FacingUp:
		partnerY++
	case FacingDown:
		y++
	case FacingRight:
		partnerX++
		partnerY = h[partnerX]
	default:
		partnerX--
		partnerY = h[partnerX]
	}

	inside := Rows(Height)
	f.Fill(MaskAt(x, int(y)).And(inside), colours[0])
	f.Fill(MaskAt(partnerX, int(partnerY)).And(inside), colours[1])
	return max(h[x]-h[partnerX], h[partnerX]-h[x])
}
