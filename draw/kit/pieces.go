package kit

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

var GarbageTile = canvas.RGB(0x969cac)

// Grid places tiles of a whole number of pixels.
type Grid struct {
	Corner canvas.Point // the lower left
	Size   float32
}

func (g Grid) At(x, y float32) canvas.Point {
	return pt(g.Corner.X+(x+0.5)*g.Size, g.Corner.Y-(y+0.5)*g.Size)
}

// Puyo draws one, scaled about its middle.
func (k *Kit) Puyo(c puyo.Cell, joined art.Joins, m art.Mood, at canvas.Point, size, wide, high float32, tint canvas.Colour) {
	skin := k.Theme.Puyos[c]
	k.Stretch(art.Body.Stamp(art.Tinted(skin, int(joined)), size), at, wide, high, tint)
	k.Stretch(art.Face.Stamp(art.FaceCode(skin, c, m), size), at, wide, high, tint)
}

// GhostPuyo is one that is not there yet.
func (k *Kit) GhostPuyo(c puyo.Cell, at canvas.Point, size, opacity float32) {
	k.Puyo(c, 0, art.Calm, at, size, 1, 1, canvas.White.Fade(opacity))
	k.Put(art.DashedRing.Stamp(0, size), at, k.Theme.Puyos[c].Mix(canvas.White, 0.25))
}

// BlockColour is the colour of a kind of cell on a board of Blocks, whose rules may have colours of their own.
func (k *Kit) BlockColour(board *tetro.Board, kind tetro.Cell) canvas.Colour {
	if kind == tetro.Garbage {
		return GarbageTile
	}
	if own, custom := board.Colour(kind); custom {
		return canvas.Colour{R: own.R, G: own.G, B: own.B, A: 255}
	}
	return k.Theme.Blocks[kind-tetro.I]
}

// BlockStamp is the sprite of one cell on a board of Blocks.
func (k *Kit) BlockStamp(board *tetro.Board, kind tetro.Cell, size float32) canvas.Stamp {
	emblem := kind
	if kind > tetro.L { // Pieces beyond the usual seven use the same emblems again.
		emblem = tetro.I + (kind-tetro.I)%7
	}
	return art.Tile.Stamp(art.Tinted(k.BlockColour(board, kind), int(emblem)), size)
}

// Sample draws a small piece of Blocks about a point, no higher than the room for it.
func (k *Kit) Sample(board *tetro.Board, kind tetro.Cell, at canvas.Point, room float32, tint canvas.Colour) {
	shape := board.Shape(kind, 0)
	columns := float32(shape.Width)
	rows := float32(shape.Height)
	size := k.Snap(min(16, 62/columns, room/rows))
	grid := Grid{Corner: k.Align(at.Plus(-size*columns/2, size*rows/2)), Size: size}

	for x, y := range shape.Cells(tetro.Piece{Kind: kind, X: -shape.Left, Y: -shape.Bottom}) {
		k.Put(k.BlockStamp(board, kind, size), grid.At(float32(x), float32(y)), tint)
	}
}
