package puyo

// This file says what a turn does to each shape.

// turned returns the piece after a quarter turn, 1 clockwise or -1 anticlockwise. It reports false if there is no room.
func (p Piece) turned(f *Field, rules *Rules, direction int8) (Piece, bool) {
	switch p.Shape {
	case Pair:
		return p.turnedPair(f, rules, direction)
	case TripleL, TripleJ:
		return p.turnedTriple(f, rules, direction)
	default:
		// Four puyos stay in their cells, so nothing blocks them.
		facings := p.Facings()
		p.Facing = (p.Facing + facings + Facing(direction)) % facings
		return p, true
	}
}

// Facings is the number of turns that bring the piece back to how it was.
func (p Piece) Facings() Facing {
	if p.Shape == Big {
		return Facing(p.Palette.Count())
	}
	return 4
}

// turnedPair pushes a pair whose turn is blocked one cell away from the obstacle, but never down.
func (p Piece) turnedPair(f *Field, rules *Rules, direction int8) (Piece, bool) {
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

// turnedTriple tries a triple whose turn is blocked one column away from the obstacle, then one row up, and then both.
func (p Piece) turnedTriple(f *Field, rules *Rules, direction int8) (Piece, bool) {
	turned := p
	turned.Facing = (p.Facing + Facing(direction)) & 3

	// One arm turns into the cell that the other leaves, so only the leading arm can be blocked.
	leading := turned.Facing
	if direction > 0 {
		leading++
	}
	dx, _ := leading.Offset()

	for _, kicked := range [...]Piece{turned, turned.Moved(-dx, 0), turned.Moved(0, 1), turned.Moved(-dx, 1)} {
		if kicked.Fits(f, rules) {
			return kicked, true
		}
	}
	return p, false
}

// flipped returns an upright pair with its two puyos exchanged. No other shape can flip.
func (p Piece) flipped(f *Field, rules *Rules) (Piece, bool) {
	flipped := p
	flipped.X, flipped.Y = p.Partner()
	flipped.Facing = (p.Facing + 2) & 3
	if p.Shape != Pair || flipped.X != p.X || !flipped.Fits(f, rules) {
		return p, false
	}
	return flipped, true
}
