// Package fumen reads and writes fumens, the codes in which players of line-clearing games
// pass fields around. A fumen is a list of pages, each with a field, a piece and a comment,
// written as numbers in base 64.
//
// Start at Parse and Encode. This file has what the two share.
package fumen

import (
	"slices"
	"strings"

	"rensa/logic/tetro"
)

const (
	fumenPrefix = "v115@"
	fumenDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	fumenCells  = (tetro.PositionRows + 1) * tetro.Width // with a row under the floor, from which garbage can rise
	noChange    = 8                                      // added to the difference between two cells
	commentBase = 96                                     // of a comment's letters, which count from the space
)

// Limits of a fumen.
const (
	MaxPages = 2000
	MaxBytes = 1 << 20
)

// The flags of a page.
const (
	rises = 1 << iota
	mirrors
	coloured
	commented
	floats // its piece does not lock
)

// fumenKinds are the cells in the order of their numbers in a fumen.
var fumenKinds = [...]tetro.Cell{tetro.Empty, tetro.I, tetro.L, tetro.O, tetro.Z, tetro.T, tetro.J, tetro.S, tetro.Garbage}

// fumenStates are the states in the order of theirs.
var fumenStates = [tetro.States]tetro.State{2, 1, 0, 3}

// sheet is a page's field in the order of a fumen: from the top left, by the cells' numbers there.
type sheet [fumenCells]int8

func sheetIndex(x, y int) int { return (tetro.PositionRows-1-y)*tetro.Width + x }

func sheetOf(cells *tetro.Cells) (s sheet) {
	for y, row := range cells {
		for x, c := range row {
			s[sheetIndex(x, y)] = int8(slices.Index(fumenKinds[:], tetro.CellOf(c.Letter()[0])))
		}
	}
	return s
}

func (s *sheet) cells() (cells tetro.Cells) {
	for y := range cells {
		for x := range cells[y] {
			cells[y][x] = fumenKinds[s[sheetIndex(x, y)]]
		}
	}
	return cells
}

// offset is a distance in columns and rows.
type offset struct{ x, y int8 }

// anchor is the cell by which a fumen places a piece, from the corner of its turning box.
func anchor(kind tetro.Cell, state tetro.State) offset {
	s := tetro.StandardShape(kind, state)
	switch upright := state%2 == 1; {
	case kind == tetro.I && upright:
		return offset{s.Left, s.Bottom + 2}
	case kind == tetro.I:
		return offset{s.Left + 1, s.Bottom}
	case kind == tetro.O, kind == tetro.Z && upright:
		return offset{s.Left, s.Bottom + 1}
	case kind == tetro.S, kind == tetro.Z:
		return offset{s.Left + 1, s.Bottom + 1}
	}
	return offset{1, 1}
}

// inside reports whether a piece lies within a position.
func inside(p tetro.Piece) bool {
	shape := tetro.StandardShape(p.Kind, p.State)
	left := int(p.X) + int(shape.Left)
	bottom := int(p.Y) + int(shape.Bottom)
	return left >= 0 && left+int(shape.Width) <= tetro.Width && bottom >= 0 && bottom+int(shape.Height) <= tetro.PositionRows
}

// turnPage makes the field of the next page, before that page's own changes.
func (s *sheet) turnPage(p tetro.Piece, flags int) {
	if p.Kind != tetro.Empty {
		for x, y := range tetro.StandardShape(p.Kind, p.State).Cells(p) {
			s[sheetIndex(x, y)] = int8(slices.Index(fumenKinds[:], p.Kind))
		}
	}
	const floor = tetro.PositionRows * tetro.Width
	for start := 0; start < floor; start += tetro.Width {
		if !slices.Contains(s[start:start+tetro.Width], 0) {
			copy(s[tetro.Width:], s[:start])
			clear(s[:tetro.Width])
		}
	}
	if flags&rises != 0 {
		copy(s[:], s[tetro.Width:])
		clear(s[floor:])
	}
	for start := 0; start < floor && flags&mirrors != 0; start += tetro.Width {
		slices.Reverse(s[start : start+tetro.Width])
	}
}

// quiz is the pieces of a comment such as #Q=[T](I)OSZ: the hold, the one in play, and those to come.
type quiz struct {
	held  tetro.Cell
	queue string
	later string // what follows a semicolon, and takes over when the pieces run out
}

// play uses a piece up, by way of the hold if need be.
func (q *quiz) play(kind tetro.Cell) {
	switch letter := kind.Letter(); {
	case q.queue == "":
	case q.queue[:1] == letter:
		q.queue = q.queue[1:]
	case q.held == kind:
		q.held, q.queue = tetro.CellOf(q.queue[0]), q.queue[1:]
	case q.held == tetro.Empty && strings.HasPrefix(q.queue[1:], letter):
		q.held, q.queue = tetro.CellOf(q.queue[0]), q.queue[2:]
	}
	if q.queue == "" && q.held != tetro.Empty {
		q.held, q.queue = tetro.Empty, q.held.Letter()
	} else if q.queue == "" {
		*q, _ = parseQuiz(q.later) // a later one that is malformed is only a remark
	}
}
