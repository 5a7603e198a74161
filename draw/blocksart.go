package draw

import "rensa/logic/tetro"

// paintTile takes a colour and the kind of piece, whose emblem tells it apart
// without colour.
func paintTile(p *pen, code int32) {
	base, kind := untint(code)
	p.roundBox(-49, -49, 49, 49, 16, base.shade(1))
	p.roundBox(-44, -45, 44, 40, 12, base.mix(white, 0.4))
	p.roundBox(-44, -37, 44, 42, 12, base.shade(0.3))
	p.roundBox(-44, -37, 44, 30, 12, base)
	mark := base.shade(0.62)
	switch tetro.Cell(kind) {
	case tetro.I:
		p.stroke(13, mark, point{-17, -2}, point{17, -2})
	case tetro.O:
		p.circle(0, -2, 21, mark)
		p.circle(0, -2, 11, base)
	case tetro.T:
		p.polygon(mark, point{0, -22}, point{21, 15}, point{-21, 15})
	case tetro.S:
		p.stroke(13, mark, point{-14, 12}, point{14, -16})
	case tetro.Z:
		p.stroke(11, mark, point{-14, -16}, point{14, 12})
		p.stroke(11, mark, point{-14, 12}, point{14, -16})
	case tetro.J:
		p.circle(0, -2, 15, mark)
	case tetro.L:
		star(p, 2, 22, 22, mark)
	case tetro.Garbage:
		p.ellipse(-15, -2, 6, 8, ink.mix(base, 0.25))
		p.ellipse(15, -2, 6, 8, ink.mix(base, 0.25))
	default:
	}
}

func paintGhost(p *pen, _ int32) {
	p.roundBox(-46, -46, 46, 46, 15, white)
	p.roundBox(-38, -38, 38, 38, 8, grey(0.16))
}
