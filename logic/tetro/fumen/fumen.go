// Package fumen reads and writes fumens, the codes in which players of line-clearing games
// pass fields around. A fumen is a list of pages, each with a field, a piece and a comment,
// written as numbers in base 64.
//
// Start at Parse and Encode. A page is written as the changes to the field of the page before,
// then an action (action.go), and perhaps a comment, which may list the coming pieces (quiz.go).
package fumen

import (
	"slices"

	"rensa/logic/tetro"
)

const (
	prefix       = "v115@"
	alphabet     = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	bitsPerDigit = 6

	// fieldCells includes a row under the floor, from which garbage can rise.
	fieldCells = (tetro.PositionRows + 1) * tetro.Width
	// noChange is added to the difference between two cells, so that it is never negative.
	noChange = 8
	// commentBase is the base in which a comment's letters are digits, counted from the space.
	commentBase = 96
)

// How many digits each kind of number takes.
const (
	runDigits       = 2 // a run of cells
	repeatDigits    = 1 // the count of pages that repeat a field
	actionDigits    = 3
	lengthDigits    = 2 // the length of a comment
	lettersDigits   = 5 // a group of a comment's letters
	lettersPerGroup = 4
)

// Limits of a fumen.
const (
	MaxPages = 2000
	MaxBytes = 1 << 20
)

// The flags of a page.
const (
	flagRise    = 1 << iota // the row under the floor rises after the page
	flagMirror              // the field is mirrored after the page
	flagColours             // the pieces have their usual colours; only the first page says so
	flagComment             // a new comment follows
	flagNoLock              // the page's piece does not lock
)

// cellByNumber lists the cells in the order of their numbers in a fumen.
var cellByNumber = [...]tetro.Cell{
	tetro.Empty, tetro.I, tetro.L, tetro.O, tetro.Z, tetro.T, tetro.J, tetro.S, tetro.Garbage,
}

// stateByNumber lists a piece's states in the order of their numbers in a fumen.
var stateByNumber = [tetro.States]tetro.State{2, 1, 0, 3}

// field is a page's field as a fumen holds it: the number of each cell, from the top left.
type field [fieldCells]int8

// cellIndex is the index in a field of column x and row y.
func cellIndex(x, y int) int { return (tetro.PositionRows-1-y)*tetro.Width + x }

// numberOf is a cell's number in a fumen. A cell of a custom piece becomes garbage.
func numberOf(c tetro.Cell) int8 {
	standard := tetro.CellOf(c.Letter()[0])
	return int8(slices.Index(cellByNumber[:], standard))
}

func fieldOf(cells *tetro.Cells) field {
	var f field
	for y, row := range cells {
		for x, c := range row {
			f[cellIndex(x, y)] = numberOf(c)
		}
	}
	return f
}

func (f *field) cells() tetro.Cells {
	var cells tetro.Cells
	for y := range cells {
		for x := range cells[y] {
			cells[y][x] = cellByNumber[f[cellIndex(x, y)]]
		}
	}
	return cells
}

// turnPage makes the field of the next page, before that page's own changes. The piece
// locks, full rows go, and the flags take effect.
func (f *field) turnPage(p tetro.Piece, flags int) {
	if p.Kind != tetro.Empty {
		for x, y := range tetro.StandardShape(p.Kind, p.State).Cells(p) {
			f[cellIndex(x, y)] = numberOf(p.Kind)
		}
	}

	const underFloor = tetro.PositionRows * tetro.Width
	for start := 0; start < underFloor; start += tetro.Width {
		full := !slices.Contains(f[start:start+tetro.Width], 0)
		if full {
			copy(f[tetro.Width:], f[:start])
			clear(f[:tetro.Width])
		}
	}

	if flags&flagRise != 0 {
		copy(f[:], f[tetro.Width:])
		clear(f[underFloor:])
	}
	if flags&flagMirror != 0 {
		for row := range slices.Chunk(f[:underFloor], tetro.Width) {
			slices.Reverse(row)
		}
	}
}
