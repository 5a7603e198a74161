package draw

import (
	"rensa/logic/drill"
	"rensa/logic/puyo"
)

// rockCode holds a block's colour, its kind and its joins.
func rockCode(c colour, kind drill.Kind, joined joins) int32 {
	return tinted(c, int(kind)<<4|int(joined))
}

// paintRock draws a block that runs on into its neighbours of the same group.
func paintRock(p *pen, code int32) {
	base, variant := untint(code)
	kind, joined := drill.Kind(variant>>4), joins(variant&allJoins)
	slab := func(inset, top, bottom, radius float32, c colour) {
		reach := func(side joins, in float32) float32 { return choose(joined&side != 0, 90, 50-in) }
		p.roundBox(-reach(joinLeft, inset), -reach(joinUp, top), reach(joinRight, inset), reach(joinDown, bottom), radius, c)
	}
	slab(1.5, 1.5, 1.5, 20, base.shade(1))
	slab(5, 5, 20, 16, base.mix(white, 0.42))
	slab(5, 11, 5, 16, base.shade(0.4))
	slab(5, 11, 13, 16, base)
	mark := base.shade(0.42)
	switch kind {
	case drill.Red:
		p.polygon(mark, point{0, -18}, point{18, 13}, point{-18, 13})
	case drill.Green:
		p.circle(0, 0, 17, mark)
		p.circle(0, 0, 9, base)
	case drill.Blue:
		p.stroke(8, mark, point{-19, 4}, point{-7, -6}, point{7, 6}, point{19, -4})
	case drill.Yellow:
		star(p, 4, 22, 8, mark)
	case drill.XBlock:
		for _, width := range [...]float32{19, 11} {
			c := choose(width > 15, base.shade(1), base.mix(white, 0.6))
			p.stroke(width, c, point{-22, -22}, point{22, 20})
			p.stroke(width, c, point{22, -22}, point{-22, 20})
		}
	default:
		for i := range 4 {
			p.circle(noise(i, 1)*60-30, noise(i, 2)*50-22, 4+5*noise(i, 3), mark)
		}
	}
}

func paintCapsule(p *pen, _ int32) {
	air, bubble := rgb(0x4fd8ff), rgb(0xe9f0fa)
	p.roundBox(-29, -36, 29, 46, 26, air.shade(1).mix(ink, 0.4))
	p.roundBox(-24, -31, 24, 41, 22, air.shade(0.25))
	p.roundBox(-24, -31, 19, 35, 21, air)
	p.roundBox(-15, -48, 15, -30, 6, ink)
	p.roundBox(-11, -44, 11, -32, 4, bubble)
	p.circle(-4, 14, 11, bubble)
	p.circle(9, -7, 7, bubble)
	p.circle(-6, -16, 4.5, bubble)
}

// The digger's poses. Its code is a pose, and above that where it looks: 0 left,
// 1 ahead or 2 right.
const (
	standing = iota
	leftFoot
	rightFoot
	straining
	gasping
	knockedOut
	cheering
)

// paintDigger draws a round mole in a miner's helmet.
func paintDigger(p *pen, code int32) {
	pose, look := code&15, float32(code>>4-1)*9
	fur, snout, helmet := choose(pose == gasping, rgb(0x9a94c9), rgb(0xc98f62)), rgb(0xffe6cc), rgb(0xffb020)
	for _, side := range [...]float32{-1, 1} {
		lift := choose[float32](pose == leftFoot && side < 0 || pose == rightFoot && side > 0, 8, 0)
		p.ellipse(18*side+look/2, 41-lift, 15, 9, ink)
		p.ellipse(18*side+look/2, 41-lift, 12, 6, rgb(0xff9e9e))
		hand := choose[float32](pose == cheering, -12, 17)
		p.circle(38*side, hand, 11, ink)
		p.circle(38*side, hand, 8, rgb(0xff9e9e))
	}
	p.ellipse(0, 3, 38, 38, ink)
	p.ellipse(0, 3, 35, 35, fur.shade(0.35))
	p.ellipse(0, 0, 33, 32, fur)
	p.ellipse(look, 17, 20, 15, snout)
	p.ellipse(look*1.3, 9, 7.5, 5.5, rgb(0xf0567a))
	paintDiggerFace(p, pose, look)

	p.polygon(ink, dome(38, -13, 36)...)
	p.polygon(helmet, dome(34, -14, 31)...)
	p.stroke(11, ink, point{-38, -15}, point{38, -15})
	p.stroke(5, helmet.shade(0.3), point{-38, -15}, point{38, -15})
	p.circle(look*1.6, -31, 12, ink)
	p.circle(look*1.6, -31, 9, choose(pose == knockedOut, grey(0.5), rgb(0xfffbd6)))
}

func paintDiggerFace(p *pen, pose int32, look float32) {
	for _, side := range [...]float32{-1, 1} {
		x := look + 16*side
		switch pose {
		case straining:
			p.stroke(4, ink, point{x + 5*side, -5}, point{x - 4*side, 0}, point{x + 5*side, 4})
		case knockedOut:
			p.stroke(4, ink, point{x - 5, -5}, point{x + 5, 5})
			p.stroke(4, ink, point{x + 5, -5}, point{x - 5, 5})
		case cheering:
			p.curve(4, ink, point{x - 6, 2}, point{x + 6, 2}, -6)
		default:
			p.ellipse(x, 0, 5, 7, ink)
			p.circle(x-1.5, -2.5, 2, white)
		}
	}
	if pose >= gasping {
		paintMouth(p, puyo.Yellow, ink)
	} else {
		p.curve(3, ink, point{look - 7, 20}, point{look + 7, 20}, 4)
	}
}

// dome is the upper half of an ellipse that stands at the given height.
func dome(halfWidth, base, height float32) []point {
	corners := make([]point, 17)
	for i := range corners {
		turn := float32(i) / float32(2*(len(corners)-1))
		corners[i] = point{halfWidth * cos(turn), base - height*sin(turn)}
	}
	return corners
}

// paintBit draws the drill. Its code is its direction, as in joinDirections, and
// above that how far it has spun.
func paintBit(p *pen, code int32) {
	d, spin := joinDirections[code&3], float32(code>>2)*9
	at := func(along, across float32) point { return point{d.x*along - d.y*across, d.y*along + d.x*across} }
	p.stroke(40, ink, at(-28, 0), at(-22, 0))
	p.stroke(30, rgb(0xe2483d), at(-28, 0), at(-22, 0))
	p.polygon(ink, at(-22, -34), at(49, 0), at(-22, 34))
	p.polygon(rgb(0xdfe6f2), at(-17, -26), at(37, 0), at(-17, 26))
	for along := spin - 12; along < 24; along += 18 {
		p.stroke(5, rgb(0x76829c), at(along, (along-37)*0.42), at(along+7, (30-along)*0.42))
	}
}
