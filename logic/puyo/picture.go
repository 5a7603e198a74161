package puyo

import (
	"strings"
	"unicode"

	"rensa/logic"
)

// This file writes a field as a picture of letters, and reads one back. Replays, lessons and
// tests hold fields in this form. Text that people paste is read by package notation.

// letters spells the cells, in the order of their values.
const letters = ".ORGBYP"

// Rows returns the field as rows of letters, top first, without empty top rows.
func (f *Field) Rows() []string {
	top := 0
	for x := range Width {
		top = max(top, f.Top(x))
	}
	rows := make([]string, top)
	for y := range top {
		var row [Width]byte
		for x := range row {
			row[x] = letters[f.At(x, y)]
		}
		rows[top-1-y] = string(row[:])
	}
	return rows
}

// ParseRows reads rows of letters, top first. It leaves floating puyos floating.
func ParseRows(rows ...string) (Field, error) {
	var cells [Height][Width]Cell
	for i, text := range rows {
		row, err := ParseRow(text, i)
		if err != nil {
			return Field{}, err
		}
		cells[i] = row
	}

	var f Field
	for i := range rows {
		for x, cell := range cells[i] {
			f.Set(x, len(rows)-1-i, cell)
		}
	}
	return f, nil
}

// ParseRow reads one row of letters, which may be of either case or width, and spaced or not.
// The index counts the rows above this one, and a field must have room for them all.
func ParseRow(text string, index int) (row [Width]Cell, err error) {
	if index == Height {
		return row, logic.Errorf("paste.many_rows",
			"row %d: a field has at most %d rows (put a blank line between fields)", Height+1, Height)
	}

	width := 0
	for _, r := range text {
		if IsFiller(r) {
			continue
		}
		cell, known := ParseCell(r)
		if !known {
			return row, logic.Errorf("paste.unknown_letter",
				"row %d, column %d: unknown letter %q (use R G B Y P, O for garbage and . for empty)",
				index+1, width+1, r)
		}
		if width < Width {
			row[width] = cell
		}
		width++
	}

	if width != Width {
		return row, logic.Errorf("paste.row_width", "row %d, column %d: the row is %d cells wide, not %d",
			index+1, min(width, Width)+1, width, Width)
	}
	return row, nil
}

// CellOf is the cell that Rows spells with a letter, or else Empty.
func CellOf(letter rune) Cell { return Cell(max(strings.IndexRune(letters, letter), 0)) }

// ParseCell reads a cell as people type it: a letter of either case or width, or one
// of several dots for an empty cell. It reports false for any other character.
func ParseCell(r rune) (Cell, bool) {
	r = unicode.ToUpper(logic.Narrow(r))
	for cell := range len(letters) {
		if r == rune(letters[cell]) {
			return Cell(cell), true
		}
	}
	return Empty, strings.ContainsRune("_・･。·", r)
}

// IsFiller reports whether r means nothing inside a row: space, invisible marks
// such as a BOM, and the quotes and commas that come along from a list.
func IsFiller(r rune) bool {
	invisible := logic.DropInvisible(r) < 0
	return unicode.IsSpace(r) || invisible || strings.ContainsRune(`"',|`, logic.Narrow(r))
}

// String spells a pair, the pivot first.
func (c Colours) String() string { return string([]byte{letters[c[0]], letters[c[1]]}) }

// Ghosted is Rows with the puyos of another field added in lower case, where this one is empty.
func (f *Field) Ghosted(ghosts *Field) []string {
	both := *ghosts
	both.Remove(f.Filled())
	added := both.Filled()
	for i := range both.planes {
		both.planes[i] = both.planes[i].Or(f.planes[i])
	}

	rows := both.Rows()
	added.each(func(x, y int) {
		i := len(rows) - 1 - y
		row := rows[i]
		rows[i] = row[:x] + strings.ToLower(row[x:x+1]) + row[x+1:]
	})
	return rows
}
