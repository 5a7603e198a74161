package puyo

import (
	"strings"

	"rensa/logic"
)

// Shape says how many puyos a piece has, and how its two colours lie in it.
type Shape uint8

// The shapes. Beside each are its top row and its bottom row as it appears, with a and b for its two colours.
const (
	Pair    Shape = iota // b. / a.
	TripleL              // a. / ab, which turns around its corner
	TripleJ              // b. / aa, which turns around its corner
	Square               // ab / ab, in which a turn moves the colours around
	Big                  // aa / aa, to which a turn gives the next colour
)

// shapeLetters spells the shapes, in the order of their values.
const shapeLetters = "2LJOB"

// Size is the number of puyos in the shape.
func (s Shape) Size() int {
	switch s {
	case Pair:
		return 2
	case TripleL, TripleJ:
		return 3
	default:
		return 4
	}
}

// MaxDropSet is the most shapes that a drop set can have.
const MaxDropSet = 16

// DropSet is the shapes that a player is dealt, over and over. The zero value deals only pairs.
type DropSet struct {
	shapes [MaxDropSet]Shape
	last   uint8 // the index of the last shape
}

// ParseDropSet reads a letter for each shape, in either case.
func ParseDropSet(letters string) (DropSet, error) {
	letters = strings.ToUpper(strings.TrimSpace(letters))
	others := strings.TrimLeft(letters, shapeLetters)
	if letters == "" || len(letters) > MaxDropSet || others != "" {
		return DropSet{}, logic.Errorf("value.drop_set", "must be 1 to %d of the letters 2, L, J, O and B", MaxDropSet)
	}

	set := DropSet{last: uint8(len(letters) - 1)}
	for i, letter := range letters {
		set.shapes[i] = Shape(strings.IndexRune(shapeLetters, letter))
	}
	return set, nil
}

// String spells the set as ParseDropSet reads it.
func (d DropSet) String() string {
	letters := make([]byte, d.Len())
	for i := range letters {
		letters[i] = shapeLetters[d.shapes[i]]
	}
	return string(letters)
}

// Len is the number of shapes after which the set repeats.
func (d DropSet) Len() int32 { return int32(d.last) + 1 }

// At is the shape of a round's piece, counted from 0.
func (d DropSet) At(piece int32) Shape { return d.shapes[piece%d.Len()] }

// OnlyPairs reports whether the set has no piece of three or four.
func (d DropSet) OnlyPairs() bool { return d.shapes == [MaxDropSet]Shape{} }
