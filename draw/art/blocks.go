package art

import (
	"rensa/draw/canvas"
	"rensa/logic/tetro"
)

// These are the sprites of Blocks. A Tile's code is made by Tinted, with the kind of piece as the variant. Each kind
// has an emblem, so that it can be told apart without colour. A Ghost marks one cell of the place where the falling
// piece will land.
var (
	Tile  = &canvas.Art{Paint: paintTile}
	Ghost = &canvas.Art{Paint: paintGhost, Mask: true}
)

func paintTile(p *canvas.Pen, code int32) {
	base, kind := splitTinted(code)
	p.RoundBox(-49, -49, 49, 49, 16, base.Shade(1))
	p.RoundBox(-44, -45, 44, 40, 12, base.Mix(canvas.White, 0.4))
	p.RoundBox(-44, -37, 44, 42, 12, base.Shade(0.3))
	p.RoundBox(-44, -37, 44, 30, 12, base)
	paintEmblem(p, tetro.Cell(kind), base, base.Shade(0.62))
}

// paintEmblem paints the mark of a kind of piece on a tile whose colour is base.
func paintEmblem(p *canvas.Pen, kind tetro.Cell, base, mark canvas.Colour) {
	switch kind {
	case tetro.I:
		p.Stroke(13, mark, pt(-17, -2), pt(17, -2))
	case tetro.O:
		p.Circle(0, -2, 21, mark)
		p.Circle(0, -2, 11, base)
	case tetro.T:
		p.Polygon(mark, pt(0, -22), pt(21, 15), pt(-21, 15))
	case tetro.S:
		p.Stroke(13, mark, pt(-14, 12), pt(14, -16))
	case tetro.Z:
		p.Stroke(11, mark, pt(-14, -16), pt(14, 12))
		p.Stroke(11, mark, pt(-14, 12), pt(14, -16))
	case tetro.J:
		p.Circle(0, -2, 15, mark)
	case tetro.L:
		paintStarOf(p, 2, 22, 22, mark)
	case tetro.Garbage:
		p.Ellipse(-15, -2, 6, 8, Ink.Mix(base, 0.25))
		p.Ellipse(15, -2, 6, 8, Ink.Mix(base, 0.25))
	default:
	}
}

func paintGhost(p *canvas.Pen, _ int32) {
	p.RoundBox(-46, -46, 46, 46, 15, canvas.White)
	p.RoundBox(-38, -38, 38, 38, 8, canvas.Grey(0.16))
}
