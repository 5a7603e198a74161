package puyo

import (
	"fmt"
	"slices"
)

var facingNames = [...]string{"up", "right", "down", "left"}

// Placement is a move as other programs spell it.
type Placement struct {
	// Column is the pivot's column, counted from 1.
	Column  int    `json:"column"`
	Partner string `json:"partner"` // the side of the pivot that the partner is on
}

// Placement is where the pair stands.
func (p Piece) Placement() Placement { return Placement{int(p.X) + 1, facingNames[p.Facing]} }

func (p Placement) String() string { return fmt.Sprintf("column %d, partner %s", p.Column, p.Partner) }

// Move is the placement's move for a pair of the colours. It reports false if the
// placement names no side, or puts a puyo outside the walls.
func (p Placement) Move(colours Colours) (Move, bool) {
	facing := slices.Index(facingNames[:], p.Partner)
	if facing < 0 || p.Column < 1 || p.Column > Width {
		return 0, false
	}

	pair := Piece{X: int8(p.Column - 1), Facing: Facing(facing), Colours: colours}
	if x, _ := pair.Partner(); x < 0 || x >= Width {
		return 0, false
	}
	return pair.Move(), true
}
