package tetro

// Cell is what one place in the field holds. Every value from I up is also a kind
// of piece; a custom set numbers its pieces from I in the order given.
type Cell uint8

// The cells of the standard set.
const (
	Empty Cell = iota
	Garbage
	I
	O
	T
	S
	Z
	J
	L
)

// maxPieces is the most kinds of piece that a set may have.
const maxPieces = 32

// maxName is the longest name of a piece, in characters.
const maxName = 24

// Colour is a piece's colour.
type Colour struct{ R, G, B uint8 }

// State counts a piece's clockwise quarter turns from the way it appears.
type State uint8

// States is the number of states.
const States = 4

// Piece is a piece in the field. X and Y are the lower left corner of the box in
// which it turns, which may lie outside the field.
type Piece struct {
	Kind  Cell
	State State
	X, Y  int8
}

// pieceKind is one kind of piece.
type pieceKind struct {
	name   [maxName]rune
	colour Colour
	box    box
	shapes [States]Shape
}

// PieceSet is the kinds of piece that a game deals.
type PieceSet struct {
	kinds  [maxPieces]pieceKind
	count  uint8
	custom bool
}

// standard is the set of the seven standard pieces.
var standard = standardPieces()

// StandardShape returns the cells of a standard piece in one state. Do not change it.
func StandardShape(kind Cell, state State) *Shape { return standard.Shape(kind, state) }

func standardPieces() PieceSet {
	var set PieceSet
	set.add("I", Colour{0x00, 0xf0, 0xf0}, "####")
	set.add("O", Colour{0xf0, 0xf0, 0x00}, "##", "##")
	set.add("T", Colour{0xa0, 0x00, 0xf0}, ".#.", "###")
	set.add("S", Colour{0x00, 0xf0, 0x00}, ".##", "##.")
	set.add("Z", Colour{0xf0, 0x00, 0x00}, "##.", ".##")
	set.add("J", Colour{0x00, 0x00, 0xf0}, "#..", "###")
	set.add("L", Colour{0xf0, 0xa0, 0x00}, "..#", "###")
	return set
}

// add appends a kind of piece, whose picture is given top row first.
func (p *PieceSet) add(name string, colour Colour, picture ...string) {
	kind := pieceKind{colour: colour, box: boxed(picture)}
	copy(kind.name[:], []rune(name))

	turning := kind.box
	for state := range kind.shapes {
		kind.shapes[state] = turning.shape()
		turning = turning.turned()
	}

	p.kinds[p.count] = kind
	p.count++
}

// Custom reports whether the set replaces the seven standard pieces.
func (p *PieceSet) Custom() bool { return p.custom }

// Shape returns the cells of a kind of piece in one state. Do not change it.
func (p *PieceSet) Shape(kind Cell, state State) *Shape { return &p.kinds[kind-I].shapes[state] }

// SameCells reports whether two pieces of one kind cover the same cells.
func (p *PieceSet) SameCells(a, b Piece) bool {
	if a.Kind != b.Kind {
		return false
	}
	s := p.Shape(a.Kind, a.State)
	t := p.Shape(b.Kind, b.State)
	return a.X+s.Left == b.X+t.Left && a.Y+s.Bottom == b.Y+t.Bottom && s.Matches(t)
}
