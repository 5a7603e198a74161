package art

import (
	"rensa/draw/canvas"
	"rensa/logic/tetro"
)

// This file has the look of cut jewels.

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
