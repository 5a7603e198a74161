package tetro

import (
	"iter"
	"math/bits"
)

// MaxBox is the side of the largest square in which a piece may turn.
const MaxBox = 5

// Shape is a piece's cells in one of its four states.
type Shape struct {
	Left, Bottom int8 // the cells' offset from the lower left corner of the box in which they turn
	// Width and Height measure the cells alone, without the box in which the piece turns.
	Width, Height int8
	rows          [MaxBox]uint8
}

// Has reports whether a cell is part of the shape, counting from the lower left
// corner of its cells: x is below Width and y below Height.
func (s *Shape) Has(x, y int) bool { return s.rows[y]>>x&1 != 0 }

// Row returns row y of the cells, with the leftmost column in the lowest bit.
func (s *Shape) Row(y int) uint16 { return uint16(s.rows[y]) }

// Matches reports whether two shapes look alike, wherever they lie in their boxes.
func (s *Shape) Matches(other *Shape) bool { return s.rows == other.rows }

// box is the square in which a piece turns, from its bottom row up.
type box struct {
	side int8
	rows [MaxBox]uint8
}

// boxed centres a picture, given top row first, in the smallest square that holds
// it. An odd row or column to spare goes below or to the right.
func boxed(picture []string) box {
	height := len(picture)
	width := len(picture[0])
	side := max(width, height)
	top := side - 1 - (side-height)/2
	left := (side - width) / 2

	b := box{side: int8(side)}
	for i, row := range picture {
		for x := range width {
			if row[x] == '#' {
				b.rows[top-i] |= 1 << (left + x)
			}
		}
	}
	return b
}

// picture draws the whole box, top row first.
func (b box) picture() []string {
	picture := make([]string, b.side)
	for y, row := range b.rows[:b.side] {
		text := make([]byte, b.side)
		for x := range text {
			text[x] = '.'
			if row>>x&1 != 0 {
				text[x] = '#'
			}
		}
		picture[len(picture)-1-y] = string(text)
	}
	return picture
}

// turned is the box after a clockwise quarter turn about its centre.
func (b box) turned() box {
	after := box{side: b.side}
	for y, row := range b.rows[:b.side] {
		for x := range b.side {
			filled := row >> x & 1
			after.rows[b.side-1-x] |= filled << y
		}
	}
	return after
}

// shape trims the box, which is not empty, to its cells.
func (b box) shape() Shape {
	var columns, rows uint8 // a bit for each column, and each row, that has a cell
	for y, row := range b.rows {
		columns |= row
		rows |= min(row, 1) << y
	}

	left := bits.TrailingZeros8(columns)
	bottom := bits.TrailingZeros8(rows)
	s := Shape{
		Left: int8(left), Width: int8(bits.Len8(columns) - left),
		Bottom: int8(bottom), Height: int8(bits.Len8(rows) - bottom),
	}
	for y, row := range b.rows[bottom:] {
		s.rows[y] = row >> left
	}
	return s
}

// Cells yields the column and the row of each cell of a piece that has this shape.
func (s *Shape) Cells(p Piece) iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for y := range int(s.Height) {
			for x := range int(s.Width) {
				if s.Has(x, y) && !yield(int(p.X+s.Left)+x, int(p.Y+s.Bottom)+y) {
					return
				}
			}
		}
	}
}
