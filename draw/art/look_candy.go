package art

import (
	"rensa/draw/canvas"
	"rensa/logic/tetro"
)

// This file has the look of boiled sweets, with stripes of sugar.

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
