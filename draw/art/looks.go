package art

import (
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/tetro"
)

// This file has the looks of pieces that a player can earn. A look only changes the surface of a puyo's body and of a
// tile. Colours, joins, faces and emblems stay, because a board is read by them.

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

// sugar returns the colour of the stripes on a boiled sweet.
func sugar(base colour) colour { return base.Mix(white, 0.6) }

// paintCandyBody paints slanting stripes across the ball, and leaves the necks of joins plain.
func paintCandyBody(p *canvas.Pen, code int32) {
	const radius = 43.5
	base, joined := splitTinted(code)
	paintBlob(p, Joins(joined), 0, 0, base.Shade(1))
	paintBlob(p, Joins(joined), 4, 0, base.Shade(0.42))
	paintBlob(p, Joins(joined), 6.5, -2, base.Shade(0.17)) // The deeper colour makes up for the pale stripes.

	// A stripe lies between two arcs of the rim, which are given by their degrees from the stripes' own direction.
	for _, ends := range points(32, 52, 82, 96, 128, 148) {
		stripe := arc(0, 0, radius, radius, ends.X, ends.Y).Then(arc(0, 0, radius, radius, -ends.Y, -ends.X))
		p.Polygon(sugar(base), stripe.Swung(-125)[0]...)
	}
	p.Curve(5, white, pt(-31, -23), pt(-17, -34), -2.5)
}

// paintCandyTile paints slanting stripes, and a round middle for the emblem.
func paintCandyTile(p *canvas.Pen, code int32) {
	base, kind := splitTinted(code)
	p.RoundBox(-49, -49, 49, 49, 22, base.Shade(1))
	p.RoundBox(-44, -44, 44, 44, 18, base.Shade(0.3))
	p.RoundBox(-44, -44, 44, 37, 18, base)

	p.Polygon(sugar(base), points(-44, -18, -18, -44, 2, -44, -44, 2)...)
	p.Polygon(sugar(base), points(-43, 31, 31, -43, 39, -39, 43, -31, -31, 43, -39, 39)...)
	p.Polygon(sugar(base), points(44, -2, 44, 18, 18, 44, -2, 44)...)
	p.Circle(0, -2, 28, base)
	paintEmblem(p, tetro.Cell(kind), base, base.Shade(0.7))
}

// innerEar returns the colour inside a kitten's ears.
func innerEar(base colour) colour { return base.Mix(rgb(0xffe0ea), 0.8) }

// paintKittenBody paints a tabby, whose head is set low to leave room for its ears. Only the top of a column has ears,
// since they would hide the neck of a join.
func paintKittenBody(p *canvas.Pen, code int32) {
	const inset, lift = 3, 5
	base, variant := splitTinted(code)
	joined := Joins(variant)
	hasEars := joined&JoinUp == 0

	paintBlob(p, joined, inset, lift, base.Shade(1))
	if hasEars {
		paintPair(p, base.Shade(1), 4, -33, 33, -50, 39, -50, 43, -8)
	}
	paintBlob(p, joined, inset+3.5, lift, base.Shade(0.35))
	paintBlob(p, joined, inset+6, lift-3, base)
	if hasEars {
		paintPair(p, base, 4, -29, 35, -47, 39, -6)
		paintPair(p, innerEar(base), 18, -31, 32, -41, 34, -21)
	}

	for _, side := range sides {
		p.Stroke(3.5, Cream, pt(25*side, 20), pt(43*side, 17))
		p.Stroke(3.5, Cream, pt(24*side, 27), pt(39*side, 33))
	}
	p.Stroke(5.5, base.Shade(0.75), pt(0, -35), pt(0, -24))
}

// paintPair paints a polygon, whose corners are given as x, y, x, y and so on, and its mirror image.
func paintPair(p *canvas.Pen, c colour, coordinates ...float32) {
	corners := points(coordinates...)
	p.Polygon(c, corners...)
	for i := range corners {
		corners[i].X = -corners[i].X
	}
	p.Polygon(c, corners...)
}

// paintKittenTile paints a square head whose nose is the emblem. It has no eyes, because garbage has.
func paintKittenTile(p *canvas.Pen, code int32) {
	base, kind := splitTinted(code)
	p.RoundBox(-49, -38, 49, 49, 20, base.Shade(1))
	paintPair(p, base.Shade(1), 49, -10, 43, -50, 35, -50, 6, -34)
	p.RoundBox(-44, -33, 44, 43, 16, base.Shade(0.3))
	p.RoundBox(-44, -33, 44, 34, 16, base)
	paintPair(p, base, 44, -10, 38, -48, 8, -29)
	paintPair(p, innerEar(base), 38, -18, 35, -39, 18, -27)

	for _, side := range sides {
		p.Stroke(4.5, Cream, pt(28*side, 6), pt(44*side, 2))
		p.Stroke(4.5, Cream, pt(28*side, 17), pt(44*side, 21))
	}
	lower := *p
	lower.Origin.Y += 7 * p.Scale
	paintEmblem(&lower, tetro.Cell(kind), base, base.Shade(0.7))
}

// facetColour returns the colour of a facet that slopes in a direction, given in turns clockwise from straight up. The
// light comes from the upper left.
func facetColour(base colour, turns float32) colour {
	const lightFrom = -0.1
	lit := canvas.Cos(turns - lightFrom)
	if lit < 0 {
		return base.Shade(-0.75 * lit)
	}
	return base.Mix(white, 0.7*lit)
}

// paintGemBody paints a ring of facets about a flat middle, which has the face.
func paintGemBody(p *canvas.Pen, code int32) {
	const facets, table, girdle = 8, 32, 44.5
	const half = 0.5 / facets
	base, joined := splitTinted(code)
	paintBlob(p, Joins(joined), 0, 0, base.Shade(1))
	paintBlob(p, Joins(joined), 3.5, 0, base)

	for i := range facets {
		turn := float32(i) / facets
		outer := [...]canvas.Point{polar(girdle, turn-half), polar(girdle, turn), polar(girdle, turn+half)}
		p.Polygon(facetColour(base, turn), polar(table, turn-half), outer[0], outer[1], outer[2], polar(table, turn+half))
	}
	for i := range facets {
		corner := float32(i)/facets + half
		edge := base.Mix(white, 0.55)
		p.Stroke(2.5, edge, polar(girdle-1, corner), polar(table, corner), polar(table, corner+2*half))
	}
	paintStarAt(p, pt(-25, -30), 15, 4, 0.28, white)
}

// paintGemTile paints an octagon with a bevel on each side.
func paintGemTile(p *canvas.Pen, code int32) {
	base, kind := splitTinted(code)
	octagon := func(reach, cut float32) []canvas.Point {
		end := reach - cut
		return points(-end, -reach, end, -reach, reach, -end, reach, end, end, reach, -end, reach, -reach, end, -reach, -end)
	}
	p.Polygon(base.Shade(1), octagon(49, 16)...)

	outer := octagon(44.5, 14)
	inner := octagon(29, 8)
	for i := range outer {
		next := (i + 1) % len(outer)
		p.Polygon(facetColour(base, float32(i)/float32(len(outer))), outer[i], outer[next], inner[next], inner[i])
	}
	p.Polygon(base, inner...)
	paintEmblem(p, tetro.Cell(kind), base, base.Shade(0.7))
	paintStarAt(p, pt(-28, -28), 19, 4, 0.28, white)
}

// starlight returns the colour of the glowing rim of a piece of the night sky.
func starlight(base colour) colour { return base.Mix(white, 0.36) }

// paintStarryBody paints a body that is darkest just inside its bright rim. The top of a column wears a star.
func paintStarryBody(p *canvas.Pen, code int32) {
	const layers = 5
	base, joined := splitTinted(code)
	paintBlob(p, Joins(joined), 0, 0, starlight(base))
	for layer := range layers {
		part := float32(layer) / (layers - 1)
		paintBlob(p, Joins(joined), 5+13*part, 0, base.Shade(0.42*(1-part)))
	}

	paintStarAt(p, pt(-16, -31), 9, 4, 0.35, white)
	paintStarAt(p, pt(-26, 24), 8, 4, 0.35, white)
	for _, at := range points(1, -34, 27, 22, 19, 32, -30, -22) {
		p.Circle(at.X, at.Y, 2.4, white)
	}
	if Joins(joined)&JoinUp == 0 {
		paintStarAt(p, pt(27, -30), 21, 5, 0.56, base.Shade(1))
		paintStarAt(p, pt(27, -30), 15, 5, 0.5, Cream)
	}
}

// paintStarryTile paints a window on the sky, in which the emblem shines.
func paintStarryTile(p *canvas.Pen, code int32) {
	base, kind := splitTinted(code)
	p.RoundBox(-49, -49, 49, 49, 16, base.Shade(1))
	p.RoundBox(-46, -46, 46, 46, 13, starlight(base))
	p.RoundBox(-40, -40, 40, 40, 9, base.Shade(0.4))
	p.RoundBox(-40, -26, 40, 40, 9, base.Shade(0.2))
	p.RoundBox(-40, -8, 40, 40, 9, base)

	paintStarAt(p, pt(27, -27), 13, 4, 0.35, white)
	paintStarAt(p, pt(-28, 27), 9, 4, 0.35, white)
	p.Circle(-28, -27, 3.5, white)
	p.Circle(29, 28, 3, white)
	paintEmblem(p, tetro.Cell(kind), base.Shade(0.1), base.Mix(white, 0.8))
}
