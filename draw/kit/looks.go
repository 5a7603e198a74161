package kit

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// DressPieces gives a look to the puyos and tiles that are drawn after it, until UndressPieces.
func (k *Kit) DressPieces(look logic.PieceLook) { k.pieces = look }

// UndressPieces lets puyos and tiles be plain again.
func (k *Kit) UndressPieces() { k.pieces = logic.PlainPieces }

// PuyoArt returns the sprites of a kind of puyo in the present look. Garbage is always plain, so that it stands out.
func (k *Kit) PuyoArt(c puyo.Cell) *art.PieceArt {
	if c == puyo.Garbage {
		return &art.Looks[logic.PlainPieces]
	}
	return &art.Looks[k.pieces]
}

// TileArt returns the sprite of a kind of tile in the present look. Garbage is always plain.
func (k *Kit) TileArt(kind tetro.Cell) *canvas.Art {
	if kind == tetro.Garbage {
		return art.Tile
	}
	return art.Looks[k.pieces].Tile
}

// LookSample draws a few puyos and tiles in a look, about a point. Size is that of one puyo, and the sample is four
// sizes wide and two high.
func (k *Kit) LookSample(look logic.PieceLook, at canvas.Point, size float32, tint canvas.Colour) {
	k.DressPieces(look)
	defer k.UndressPieces()
	if k.Sized() {
		size = k.Snap(size) // Joined puyos show a seam unless they are whole pixels apart.
	}

	grid := Grid{Corner: k.Align(at.Plus(-2*size, size)), Size: size}
	k.StretchPuyo(Puyo{Cell: puyo.Red, Joins: art.JoinUp, Size: size}, grid.Cell(0, 0), 1, 1, tint)
	k.StretchPuyo(Puyo{Cell: puyo.Red, Joins: art.JoinDown, Size: size}, grid.Cell(0, 1), 1, 1, tint)
	k.StretchPuyo(Puyo{Cell: puyo.Blue, Size: size}, grid.Cell(1, 0), 1, 1, tint)
	k.StretchPuyo(Puyo{Cell: puyo.Yellow, Size: size}, grid.Cell(1, 1), 1, 1, tint)

	const tileShare = 0.92 // of a puyo's size
	tiles := Grid{Corner: at.Plus(2*size*(1-tileShare), size*tileShare), Size: size * tileShare}
	for i, kind := range [...]tetro.Cell{tetro.S, tetro.L, tetro.I, tetro.T} {
		code := art.Tinted(k.Theme.Blocks[kind-tetro.I], int(kind))
		k.Put(k.TileArt(kind).Stamp(code, tiles.Size), tiles.Cell(i%2, i/2), tint)
	}
}
