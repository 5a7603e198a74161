// Package medallions has the round pictures of School's courses and of the sets of puzzles, with their rings and the road
// between them. Each picture is one bold thing and a few large pieces, so that it can be told from a sofa.
// Start reading at Picture.
package medallions

import (
	"rensa/draw/art/sketch"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// Picture is a disc with a radius of 50 units about its origin. Its pieces are not part of its art, because their colours
// follow the user's settings. They go between its back and its front.
type Picture struct {
	ids      []string // of the courses or the sets that it stands for
	backdrop colour
	back     func(brush) // may be nil
	Pieces   []Piece
	front    func(brush) // may be nil
}

// Piece is a puyo, or else a tile of Blocks, with the place of its middle and its width in a picture's units.
type Piece struct {
	Puyo       puyo.Cell
	Tile       tetro.Cell
	X, Y, Size float32
}

// Pictures holds them all. The index of one is the code of its Back and its Front.
var Pictures = append(coursePictures, setPictures...)

// indices holds the index of each id's picture.
var indices = func() map[string]int32 {
	byID := map[string]int32{}
	for i, picture := range Pictures {
		for _, id := range picture.ids {
			byID[id] = int32(i)
		}
	}
	return byID
}()

// Find returns the index of the picture of a course or a set.
func Find(id string) (index int32, found bool) {
	index, found = indices[id]
	return index, found
}

// HasFront reports whether anything lies over the picture's pieces.
func (p *Picture) HasFront() bool { return p.front != nil }

// These are the layers of a Picture.
var (
	Back = drawing(-51, -51, 102, 102, func(b brush, index int32) {
		picture := &Pictures[index]
		b = b.Inside(circle(0, 0, 50))
		b.Fill(circle(0, 0, 52), picture.backdrop)
		b.Fill(sketch.Rays(0, 0, 80, 10), white.Fade(0.13))
		if picture.back != nil {
			picture.back(b)
		}
	})
	Front = drawing(-51, -51, 102, 102, func(b brush, index int32) { Pictures[index].front(b.Inside(circle(0, 0, 50))) })
)

// outline is the width of the outlines in a picture.
const outline = 3

// These are the backdrops.
var (
	night  = rgb(0x34289c)
	violet = rgb(0x7a58e0)
	sky    = rgb(0x50c4f0)
	mint   = rgb(0x8fe8c0)
	peach  = rgb(0xffb070)
	rose   = rgb(0xffa8c4)
	butter = rgb(0xffeea0)
)

// These are short names for the colours of puyos.
const (
	red     = puyo.Red
	green   = puyo.Green
	blue    = puyo.Blue
	yellow  = puyo.Yellow
	purple  = puyo.Purple
	garbage = puyo.Garbage
)

func blob(c puyo.Cell, x, y, size float32) Piece { return Piece{Puyo: c, X: x, Y: y, Size: size} }

// tiles returns the tiles that some rows of letters show, from the top. The first one's middle is at x and y.
func tiles(x, y, size float32, rows ...string) (pieces []Piece) {
	kinds := map[rune]tetro.Cell{'I': tetro.I, 'O': tetro.O, 'T': tetro.T, 'S': tetro.S, 'J': tetro.J, 'L': tetro.L}
	for row, letters := range rows {
		for column, letter := range letters {
			if kind, isTile := kinds[letter]; isTile {
				pieces = append(pieces, Piece{Tile: kind, X: x + size*float32(column), Y: y + size*float32(row), Size: size})
			}
		}
	}
	return pieces
}

// twinkle draws a small sparkle.
func twinkle(b brush, x, y, radius float32) { flat(b, sparkle(x, y, radius), white, 1.5) }
