package tetro

import (
	"slices"
	"strings"
)

// This file has what reading and writing a fumen share. Fumen is the format in which players pass
// fields around: pages, each a field, a piece and a comment, as numbers in base 64.

const (
	fumenPrefix = "v115@"
	fumenDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	fumenCells  = (PositionRows + 1) * Width // with a row under the floor, from which garbage can rise
	noChange    = 8                          // added to the difference between two cells
	commentBase = 96                         // of a comment's letters, which count from the space
)

// Limits of a fumen.
const (
	MaxPages      = 2000
	MaxFumenBytes = 1 << 20
)

// The flags of a page.
const (
	rises = 1 << iota
	mirrors
	coloured
	commented
	floats // its piece does not lock
)

// Page is a position, and the piece that is played on it, if any.
type Page struct {
	Position
	Move Piece
}

// ClearedMove is where the page's piece goes once the field's full rows have gone. A fumen
// itself places the piece first.
func (p *Page) ClearedMove() Piece {
	move := p.Move
	if move.Kind == Empty {
		return move
	}
	bottom := move.Y + standard.Shape(move.Kind, move.State).Bottom
	below := p.Cells.FullRows() & (1<<bottom - 1)
	move.Y -= int8(below.Count())
	return move
}

// fumenKinds are the cells in the order of their numbers in a fumen.
var fumenKinds = [...]Cell{Empty, I, L, O, Z, T, J, S, Garbage}

// fumenStates are the states in the order of theirs.
var fumenStates = [States]State{2, 1, 0, 3}

var standard = standardPieces()

// sheet is a page's field in the order of a fumen: from the top left, by the cells' numbers there.
type sheet [fumenCells]int8

func sheetIndex(x, y int) int { return (PositionRows-1-y)*Width + x }

func sheetOf(cells *Cells) (s sheet) {
	for y, row := range cells {
		for x, c := range row {
			s[sheetIndex(x, y)] = int8(slices.Index(fumenKinds[:], CellOf(c.Letter()[0])))
		}
	}
	return s
}

func (s *sheet) cells() (cells Cells) {
	for y := range cells {
		for x := range cells[y] {
			cells[y][x] = fumenKinds[s[sheetIndex(x, y)]]
		}
	}
	return cells
}

// anchor is the cell by which a fumen places a piece, from the corner of its turning box.
func anchor(kind Cell, state State) offset {
	s := standard.Shape(kind, state)
	switch upright := state%2 == 1; {
	case kind == I && upright:
		return offset{s.Left, s.Bottom + 2}
	case kind == I:
		return offset{s.Left + 1, s.Bottom}
	case kind == O, kind == Z && upright:
		return offset{s.Left, s.Bottom + 1}
	case kind == S, kind == Z:
		return offset{s.Left + 1, s.Bottom + 1}
	}
	return offset{1, 1}
}

// inside reports whether a piece lies within a position.
func inside(p Piece) bool {
	return new(Grid).fits(standard.Shape(p.Kind, p.State), int(p.X), int(p.Y), PositionRows)
}

// turnPage makes the field of the next page, before that page's own changes.
func (s *sheet) turnPage(p Piece, flags int) {
	if p.Kind != Empty {
		for x, y := range standard.Shape(p.Kind, p.State).Cells(p) {
			s[sheetIndex(x, y)] = int8(slices.Index(fumenKinds[:], p.Kind))
		}
	}
	const floor = PositionRows * Width
	for start := 0; start < floor; start += Width {
		if !slices.Contains(s[start:start+Width], 0) {
			copy(s[Width:], s[:start])
			clear(s[:Width])
		}
	}
	if flags&rises != 0 {
		copy(s[:], s[Width:])
		clear(s[floor:])
	}
	for start := 0; start < floor && flags&mirrors != 0; start += Width {
		slices.Reverse(s[start : start+Width])
	}
}

// quiz is the pieces of a comment such as #Q=[T](I)OSZ: the hold, the one in play, and those to come.
type quiz struct {
	held  Cell
	queue string
	later string // what follows a semicolon, and takes over when the pieces run out
}

// play uses a piece up, by way of the hold if need be.
func (q *quiz) play(kind Cell) {
	switch letter := kind.Letter(); {
	case q.queue == "":
	case q.queue[:1] == letter:
		q.queue = q.queue[1:]
	case q.held == kind:
		q.held, q.queue = CellOf(q.queue[0]), q.queue[1:]
	case q.held == Empty && strings.HasPrefix(q.queue[1:], letter):
		q.held, q.queue = CellOf(q.queue[0]), q.queue[2:]
	}
	if q.queue == "" && q.held != Empty {
		q.held, q.queue = Empty, q.held.Letter()
	} else if q.queue == "" {
		*q, _ = parseQuiz(q.later) // a later one that is malformed is only a remark
	}
}
