package art

import (
	"rensa/draw/canvas"
	"rensa/logic/tetro"
)

// This file has the look of kittens, with ears and whiskers.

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
