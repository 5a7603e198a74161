package fumen

import (
	"slices"

	"rensa/logic/tetro"
)

// action is a page's piece, if it has one, and its flags. A fumen packs them into one
// number. From its lowest part up, that holds the kind, the state, the place and the flags.
type action struct {
	piece tetro.Piece
	flags int
}

// kindCount is how many kinds an action can name: no piece, or one of the seven.
const kindCount = 8

func unpackAction(n int) action {
	kind := cellByNumber[n%kindCount]
	n /= kindCount
	state := stateByNumber[n%tetro.States]
	n /= tetro.States
	place := n % fieldCells
	a := action{flags: n / fieldCells}
	if kind == tetro.Empty {
		return a
	}

	x := int8(place % tetro.Width)
	y := int8(tetro.PositionRows - 1 - place/tetro.Width)
	dx, dy := anchor(kind, state)
	a.piece = tetro.Piece{Kind: kind, State: state, X: x - dx, Y: y - dy}
	return a
}

func (a action) pack() int {
	var kind, state, place int
	if p := a.piece; p.Kind != tetro.Empty {
		dx, dy := anchor(p.Kind, p.State)
		kind = int(numberOf(p.Kind))
		state = slices.Index(stateByNumber[:], p.State)
		place = cellIndex(int(p.X+dx), int(p.Y+dy))
	}

	n := a.flags*fieldCells + place
	n = n*tetro.States + state
	return n*kindCount + kind
}

// anchor is the cell by which a fumen places a piece, counted from the corner of the box in which it turns.
func anchor(kind tetro.Cell, state tetro.State) (dx, dy int8) {
	shape := tetro.StandardShape(kind, state)
	upright := state%2 == 1
	switch {
	case kind == tetro.I && upright:
		return shape.Left, shape.Bottom + 2
	case kind == tetro.I:
		return shape.Left + 1, shape.Bottom
	case kind == tetro.O, kind == tetro.Z && upright:
		return shape.Left, shape.Bottom + 1
	case kind == tetro.S, kind == tetro.Z:
		return shape.Left + 1, shape.Bottom + 1
	}
	return 1, 1
}

// inside reports whether a standard piece lies within a position.
func inside(p tetro.Piece) bool {
	shape := tetro.StandardShape(p.Kind, p.State)
	left := int(p.X) + int(shape.Left)
	bottom := int(p.Y) + int(shape.Bottom)
	right := left + int(shape.Width)
	top := bottom + int(shape.Height)
	return left >= 0 && right <= tetro.Width && bottom >= 0 && top <= tetro.PositionRows
}
