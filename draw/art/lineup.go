package art

import (
	"rensa/draw/art/cast"
	"rensa/logic"
)

// This file has the pictures of the screen on which a versus match is set up.

// These are the measures of a character's tile.
const tileWidth, tileHeight = 253, 102

var (
	// CastTile is a leaning tile from which a character looks out. Its code is the character, and its origin is its middle.
	CastTile = drawing(-150, -62, 300, 130, drawCastTile)
	// CastTileRing is the ring of focus around a CastTile.
	CastTileRing = drawing(-156, -68, 312, 136, drawCastTileRing)
	// CardRays are beams of white light that fill the picture on a seat's card. Their origin is its middle.
	CardRays = drawing(-148, -70, 296, 140, func(b brush, _ int32) {
		b.Inside(box(-148, -70, 296, 140, 0)).Fill(rays(0, 22, 300, 12), white.Fade(0.35))
	})
	// SeatToken is a counter that points to the right. Its code is its colour, and its origin is the middle of its disc.
	SeatToken = drawing(-32, -32, 78, 64, func(b brush, tint int32) {
		counter := join(circle(0, 0, 21), polygon(6, -15, 34, 0, 6, 15))
		flat(b, counter.Grown(4), white, 3.5)
		solid(b, counter, rgb(tint), 0, 3)
	})
	// EmptyCard is the dashed edge of a card that nobody has. Its code is its colour, and its origin is its middle.
	EmptyCard = drawing(-154, -154, 308, 308, drawEmptyCard)
	// LeaveMark is a small cross.
	LeaveMark = drawing(-50, -50, 100, 100, func(b brush, _ int32) { line(b, "M-30 -30 L30 30 M30 -30 L-30 30", 24) })
)

// tilePoses holds where each character stands on its tile, from the tile's top left corner, and how large it is.
var tilePoses = [...]struct{ x, y, zoom float32 }{
	logic.Mofu:   {176, 120, 0.68},
	logic.Keko:   {170, 110, 0.5},
	logic.Pachi:  {168, 123, 0.62},
	logic.Horu:   {163, 125, 0.64},
	logic.Kaku:   {180, 128, 0.56},
	logic.Hibana: {177, 124, 0.55},
	logic.Fuku:   {172, 128, 0.6},
	logic.Gekka:  {175, 132, 0.53},
}

// tileShape returns a box about the origin that leans to the right, and is larger than a tile by a margin.
func tileShape(margin float32) shape {
	const lean = 0.2
	width := tileWidth + 2*margin
	height := tileHeight + 2*margin
	tile := box(-width/2, -height/2, width, height, 16+margin)
	for i, corner := range tile[0] {
		tile[0][i].X -= lean * corner.Y
	}
	return tile
}

func drawCastTile(b brush, code int32) {
	who := logic.Character(code)
	tile := tileShape(0)
	b.Fill(tile.Grown(4.5).Moved(0, 6), Ink.Fade(0.28))
	flat(b, tile, cast.Characters[who].Backdrop, 4.5)

	b = b.Inside(tile).At(-tileWidth/2.0, -tileHeight/2.0)
	b.Fill(rays(180, 66, 300, 10), white.Fade(0.35))
	pose := tilePoses[who]
	cast.DrawFigure(b.At(pose.x, pose.y).Scaled(pose.zoom), who, cast.Idle)
}

func drawCastTileRing(b brush, _ int32) {
	ring := tileShape(7)
	closed := shape{append(ring[0], ring[0][0])}
	b.Fill(closed.Line(12), Ink)
	b.Fill(closed.Line(6), white)
}

// drawEmptyCard draws one side and one corner of the edge four times over, each a quarter turn further.
func drawEmptyCard(b brush, tint int32) {
	const half, radius, dash, width = 146, 24, 12, 5
	for quarter := range 4 {
		side := b.Turned(90 * float32(quarter))
		for _, x := range steps(-104, 100, 28) {
			side.Fill(polygon(x, -half, x+dash, -half).Line(width), rgb(tint))
		}
		side.Fill(arc(half-radius, radius-half, radius, radius, 275, 355).Line(width), rgb(tint))
	}
}
