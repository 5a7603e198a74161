package art

import (
	"rensa/draw/canvas"
	"rensa/logic"
)

// This file and those named look_*.go have the looks of pieces that a player can earn. A look only changes the surface
// of a puyo's body and of a tile. Colours, joins, faces and emblems stay, because a board is read by them.

// PieceArt holds the sprites of one look. Their codes are those of Body, WholePuyo and Tile, which are the plain look.
type PieceArt struct{ Body, WholePuyo, Tile *canvas.Art }

// Looks holds the sprites of every look.
var Looks = [logic.PieceLookCount]PieceArt{
	logic.PlainPieces:  {Body, WholePuyo, Tile},
	logic.CandyPieces:  newPieceArt(paintCandyBody, paintCandyTile),
	logic.KittenPieces: newPieceArt(paintKittenBody, paintKittenTile),
	logic.GemPieces:    newPieceArt(paintGemBody, paintGemTile),
	logic.StarryPieces: newPieceArt(paintStarryBody, paintStarryTile),
}

// A painter paints one variant of a sprite.
type painter = func(p *canvas.Pen, code int32)

func newPieceArt(body, tile painter) PieceArt {
	return PieceArt{Body: &canvas.Art{Paint: body}, WholePuyo: wholePuyoArt(body), Tile: &canvas.Art{Paint: tile}}
}

// polar returns the point at a distance from the middle, in a direction given in turns clockwise from straight up.
func polar(distance, turns float32) canvas.Point {
	return pt(distance*canvas.Sin(turns), -distance*canvas.Cos(turns))
}

// paintStarAt paints a star with so many points, whose hollows lie at the given part of its radius.
func paintStarAt(p *canvas.Pen, at canvas.Point, radius float32, tips int, hollow float32, c colour) {
	p.Polygon(c, starShape(at.X, at.Y, radius, tips, hollow)[0]...)
}
