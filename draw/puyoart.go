package draw

import "rensa/logic/puyo"

// joins says which neighbours a cell runs into.
type joins uint8

const (
	joinUp joins = 1 << iota
	joinRight
	joinDown
	joinLeft
	allJoins = 1<<iota - 1
)

var joinDirections = [...]point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

const (
	bodyRadius = 47.5
	filletSize = 30 // the radius of the hollow between two joined puyos
)

// paintBody takes a colour and its joins. Layers, each a little smaller, higher
// and lighter, make it round.
func paintBody(p *pen, code int32) {
	base, joined := untint(code)
	blob(p, joins(joined), 0, 0, base.shade(1))
	const layers = 5
	for layer := range layers {
		part := float32(layer) / (layers - 1)
		blob(p, joins(joined), 3.5+6*part, -4.5*part, base.shade(0.42*(1-part)))
	}
	gloss := base.mix(white, 0.62)
	p.curve(8, gloss, point{-29, -21}, point{-13, -33}, -2.5)
	p.circle(-1, -35, 3.2, gloss)
}

// blob is a circle with a neck to each joined neighbour.
func blob(p *pen, joined joins, inset, lift float32, c colour) {
	p.circle(0, lift, bodyRadius-inset, c)
	const touch = bodyRadius + filletSize
	hollow, apart := filletSize+inset, sqrt(touch*touch-50*50)
	start := 50 * (bodyRadius - inset) / touch
	for i, d := range joinDirections {
		if joined&(1<<i) == 0 {
			continue
		}
		const steps = 7
		var corners [2 * steps]point
		for step := range steps {
			along := lerp(start, 57, float32(step)/(steps-1))
			half := apart - sqrt(hollow*hollow-(50-along)*(50-along))
			corners[step] = point{d.x*along - d.y*half, d.y*along + d.x*half + lift}
			corners[2*steps-1-step] = point{d.x*along + d.y*half, d.y*along - d.x*half + lift}
		}
		p.polygon(c, corners[:]...)
	}
}

type mood uint8

const (
	calm mood = iota
	blinking
	startled
	dizzy
	moods
)

func faceCode(skin colour, cell puyo.Cell, m mood) int32 { return tinted(skin, int(cell)<<4|int(m)) }

// paintFace gives each colour its own expression, so that a board reads without colour.
func paintFace(p *pen, code int32) {
	skin, variant := untint(code)
	cell, m, line := puyo.Cell(variant>>4), mood(variant&15), skin.shade(1).mix(ink, 0.55)
	for _, side := range [...]float32{-1, 1} {
		x := 17 * side
		switch {
		case m == dizzy:
			p.stroke(5.5, line, point{x - 8, -11}, point{x + 8, 5})
			p.stroke(5.5, line, point{x + 8, -11}, point{x - 8, 5})
		case m == blinking:
			p.curve(5, line, point{x - 10, -1}, point{x + 10, -1}, 5)
		case m == startled:
			p.ellipse(x*1.06, -6, 18, 21, line)
			p.ellipse(x*1.06, -6, 15.5, 18.5, white)
			p.circle(x, -6, 4.5, ink)
		case cell == puyo.Garbage:
			p.ellipse(x*0.9, 0, 5.5, 7, ink.mix(skin, 0.15))
		default:
			paintEye(p, cell, side, skin, line)
		}
	}
	paintMouth(p, choose(m == startled, puyo.Yellow, cell), line)
}

func paintEye(p *pen, cell puyo.Cell, side float32, skin, line colour) {
	x := 17 * side
	p.ellipse(x, -3, 16, 17.5, line)
	p.ellipse(x, -3, 14, 15.5, white)
	pupil := [...]point{puyo.Red: {-4 * side, 2}, puyo.Green: {-2 * side, -2}, puyo.Blue: {0, 3}, puyo.Yellow: {-side, -6}, puyo.Purple: {5, -1}}[cell]
	size := choose[float32](cell == puyo.Green, 9, choose[float32](cell == puyo.Purple, 6, 7.5))
	p.circle(x+pupil.x, pupil.y, size, ink)
	p.circle(x+pupil.x-size/3, pupil.y-size/2.6, size/3, white)
	switch cell {
	case puyo.Red:
		p.polygon(skin, point{0, -23}, point{0, -6}, point{32 * side, -19}, point{24 * side, -23})
		p.stroke(6, line, point{3 * side, -7}, point{31 * side, -19})
	case puyo.Blue:
		p.polygon(skin.shade(0.6), point{x - 15, -3}, point{x - 13, -12}, point{x - 6, -19}, point{x + 6, -19}, point{x + 13, -12}, point{x + 15, -3})
		p.stroke(4, line, point{x - 14, -3}, point{x + 14, -3})
	default:
	}
}

func paintMouth(p *pen, cell puyo.Cell, line colour) {
	switch cell {
	case puyo.Red:
		p.curve(4.5, line, point{-9, 26}, point{9, 26}, -4)
	case puyo.Green:
		p.curve(4.5, line, point{-15, 20}, point{15, 20}, 8)
	case puyo.Blue:
		p.stroke(4.5, line, point{-6, 24}, point{6, 24})
	case puyo.Yellow:
		p.ellipse(0, 24, 7, 8, line)
		p.ellipse(0, 27, 4, 3.5, rgb(0xff7b7b))
	case puyo.Purple:
		p.stroke(4, line, point{-16, 26}, point{-8, 20}, point{0, 26}, point{8, 20}, point{16, 26})
	default:
	}
}

// tokenWorth is the garbage that each icon of a tray stands for.
var tokenWorth = [...]int32{1, 6, 30, 180, 360, 720, 1440}

// paintToken takes the place of its worth in tokenWorth.
func paintToken(p *pen, rank int32) {
	gold, stone := rgb(0xffcf33), rgb(0xb4bccb)
	ball := func(c colour) {
		paintBody(p, tinted(c, 0))
		paintFace(p, faceCode(c, puyo.Garbage, calm))
	}
	switch rank {
	case 0, 1:
		ball(stone)
	case 2:
		ball(rgb(0xe2483d))
		p.stroke(7, ink, point{-28, -19}, point{-7, -9})
		p.stroke(7, ink, point{28, -19}, point{7, -9})
	case 3:
		star(p, 5, 52, 27, gold.shade(1))
		star(p, 5, 42, 21, gold)
	case 4:
		p.circle(0, 0, 47, gold.shade(1))
		p.circle(0, 0, 42, gold)
		p.circle(21, -15, 37, gold.shade(1))
		p.circle(23, -17, 35, hole)
	case 5:
		p.polygon(gold.shade(1), point{-49, -36}, point{-22, -8}, point{0, -47}, point{22, -8}, point{49, -36}, point{39, 40}, point{-39, 40})
		p.polygon(gold, point{-41, -20}, point{-20, 2}, point{0, -34}, point{20, 2}, point{41, -20}, point{34, 34}, point{-34, 34})
		p.circle(0, 15, 10, rgb(0xe2483d))
	default:
		p.polygon(rgb(0x3a78f2), point{48, -48}, point{8, 36}, point{-36, -8})
		p.polygon(rgb(0x9fe4ff), point{32, -32}, point{0, 26}, point{-26, 0})
		p.circle(-16, 16, 31, rgb(0x9fe4ff))
		p.circle(-16, 16, 23, white)
	}
}
