package kit

import (
	"slices"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// GarbageColour is the colour of garbage on a board of Blocks.
var GarbageColour = canvas.RGB(0x969cac)

// Grid places the square cells of a board. Columns count from the left and rows from the bottom.
type Grid struct {
	Corner canvas.Point // the lower left corner of the field
	// Size is the size of one cell.
	Size float32
}

// At is the middle of a cell. A column or a row that is not whole lies between two cells.
func (g Grid) At(x, y float32) canvas.Point {
	return pt(g.Corner.X+(x+0.5)*g.Size, g.Corner.Y-(y+0.5)*g.Size)
}

// Cell is the middle of the cell in a whole column and row.
func (g Grid) Cell(x, y int) canvas.Point { return g.At(float32(x), float32(y)) }

// Puyo draws a calm puyo that joins no other.
func (k *Kit) Puyo(c puyo.Cell, at canvas.Point, size float32) {
	k.StretchPuyo(Puyo{Cell: c, Size: size}, at, 1, 1, canvas.White)
}

// Puyo says which sprites make up a puyo. Unless its fields say otherwise, it is calm and joins no other.
type Puyo struct {
	Cell  puyo.Cell
	Joins art.Joins
	Mood  art.Mood
	Size  float32
}

// StretchPuyo draws a puyo that is scaled about its middle, and tinted.
func (k *Kit) StretchPuyo(one Puyo, at canvas.Point, wide, high float32, tint canvas.Colour) {
	skin := k.Theme.Puyos[one.Cell]
	k.Stretch(k.PuyoArt(one.Cell).Body.Stamp(art.Tinted(skin, int(one.Joins)), one.Size), at, wide, high, tint)
	k.Stretch(art.Face.Stamp(art.FaceCode(skin, one.Cell, one.Mood), one.Size), at, wide, high, tint)
}

// GhostPuyo draws a faint puyo in an outline, to show one that is not there yet.
func (k *Kit) GhostPuyo(c puyo.Cell, at canvas.Point, size, opacity float32) {
	k.StretchPuyo(Puyo{Cell: c, Size: size}, at, 1, 1, canvas.White.Fade(opacity))
	k.Put(art.DashedRing.Stamp(0, size), at, k.Theme.Puyos[c].Mix(canvas.White, 0.25))
}

// Flame draws the sign of fever about a point. Size is roughly its height.
func (k *Kit) Flame(at canvas.Point, size float32) {
	k.Put(art.Flame.Stamp(art.FlameColour.Hex(), size), at, canvas.White)
}

// Piece draws a piece of Rensa of any shape about a point. Size is that of one puyo, so the piece is at most two sizes
// wide and high. Where the piece stands in its field makes no difference.
func (k *Kit) Piece(piece puyo.Piece, at canvas.Point, size float32) {
	k.StretchPiece(piece, at, size, 1, canvas.White)
}

// StretchPiece draws a piece that is scaled about its middle, and tinted.
func (k *Kit) StretchPiece(piece puyo.Piece, at canvas.Point, size, zoom float32, tint canvas.Colour) {
	cells := piece.Cells()
	if piece.Shape == puyo.Big {
		k.StretchPuyo(Puyo{Cell: cells.At(0).Colour, Size: 2 * size}, at, zoom, zoom, tint)
		return
	}
	if piece.Shape != puyo.Pair && k.Sized() {
		size = k.Snap(size) // Joined puyos show a seam unless they are whole pixels apart.
	}

	middle := middleOf(cells)
	step := size * zoom
	for i := piece.Shape.Size() - 1; i >= 0; i-- {
		cell := cells.At(i)
		one := Puyo{Cell: cell.Colour, Joins: JoinsWithin(piece, cell), Size: size}
		offset := pt(float32(cell.X)-middle.X, middle.Y-float32(cell.Y))
		k.StretchPuyo(one, at.Plus(offset.X*step, offset.Y*step), zoom, zoom, tint)
	}
}

// middleOf is the middle of the box around a piece's puyos, as a column and a row.
func middleOf(cells puyo.Puyos) canvas.Point {
	least := cells.At(0).Spot
	most := least
	for _, cell := range cells.All {
		least = puyo.Spot{X: min(least.X, cell.X), Y: min(least.Y, cell.Y)}
		most = puyo.Spot{X: max(most.X, cell.X), Y: max(most.Y, cell.Y)}
	}
	return pt(float32(least.X+most.X)/2, float32(least.Y+most.Y)/2)
}

// JoinsWithin says which others of its piece a puyo is drawn joined to: its neighbours of the same colour. The two
// puyos of a pair stay apart.
func JoinsWithin(piece puyo.Piece, own puyo.Puyo) (joined art.Joins) {
	if piece.Shape == puyo.Pair {
		return 0
	}
	for _, other := range piece.Cells().All {
		step := pt(float32(other.X-own.X), float32(own.Y-other.Y))
		if i := slices.Index(art.JoinDirections[:], step); i >= 0 && other.Colour == own.Colour {
			joined |= 1 << i
		}
	}
	return joined
}

// TileColour is the colour of a kind of cell on a board of Blocks, whose rules may have colours of their own.
func (k *Kit) TileColour(board *tetro.Board, kind tetro.Cell) canvas.Colour {
	if kind == tetro.Garbage {
		return GarbageColour
	}
	if own, custom := board.Colour(kind); custom {
		return canvas.Colour{R: own.R, G: own.G, B: own.B, A: 255}
	}
	return k.Theme.Blocks[kind-tetro.I]
}

// TileStamp is the sprite of one cell on a board of Blocks.
func (k *Kit) TileStamp(board *tetro.Board, kind tetro.Cell, size float32) canvas.Stamp {
	emblem := kind
	if kind > tetro.L { // Pieces beyond the usual seven use the same emblems again.
		emblem = tetro.I + (kind-tetro.I)%7
	}
	return k.TileArt(kind).Stamp(art.Tinted(k.TileColour(board, kind), int(emblem)), size)
}

// Sample draws a small piece of Blocks about a point, shrunk if need be to fit the given height.
func (k *Kit) Sample(board *tetro.Board, kind tetro.Cell, at canvas.Point, room float32, tint canvas.Colour) {
	shape := board.Shape(kind, 0)
	columns := float32(shape.Width)
	rows := float32(shape.Height)
	size := k.Snap(min(16, 62/columns, room/rows))
	grid := Grid{Corner: k.Align(at.Plus(-size*columns/2, size*rows/2)), Size: size}

	for x, y := range shape.Cells(tetro.Piece{Kind: kind, X: -shape.Left, Y: -shape.Bottom}) {
		k.Put(k.TileStamp(board, kind, size), grid.At(float32(x), float32(y)), tint)
	}
}
