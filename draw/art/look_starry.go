package art

import (
	"rensa/draw/canvas"
	"rensa/logic/tetro"
)

// This file has the look of a night sky, with stars and a rim that glows.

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
