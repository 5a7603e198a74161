package art

import (
	"rensa/draw/canvas"
	"rensa/logic/drill"
	"rensa/logic/puyo"
)

// These are the sprites of Drill. A Rock is one block of the ground, and its code is made by RockCode. A Capsule
// refills the digger's air, and a Bit is the tip of the digger's drill.
var (
	Rock    = &canvas.Art{Paint: paintRock}
	Capsule = &canvas.Art{Paint: paintCapsule}
	Digger  = &canvas.Art{Paint: paintDigger}
	Bit     = &canvas.Art{Paint: paintBit}
)

// RockCode returns the code of a Rock with a colour, a kind and the neighbours that it is joined to.
func RockCode(c canvas.Colour, kind drill.Kind, joined Joins) int32 {
	return Tinted(c, int(kind)<<4|int(joined))
}

// paintRock draws a block that runs on into its neighbours of the same group.
func paintRock(p *canvas.Pen, code int32) {
	base, variant := splitTinted(code)
	kind := drill.Kind(variant >> 4)
	joined := Joins(variant & AllJoins)

	// slab paints one layer of the block. On a joined side the layer runs past the sprite's edge, so that no border
	// shows there.
	slab := func(inset, top, bottom, radius float32, c canvas.Colour) {
		reach := func(side Joins, in float32) float32 {
			if joined&side != 0 {
				return 90
			}
			return 50 - in
		}
		left := -reach(joinLeft, inset)
		right := reach(joinRight, inset)
		p.RoundBox(left, -reach(JoinUp, top), right, reach(JoinDown, bottom), radius, c)
	}
	slab(1.5, 1.5, 1.5, 20, base.Shade(1))
	slab(5, 5, 20, 16, base.Mix(canvas.White, 0.42))
	slab(5, 11, 5, 16, base.Shade(0.4))
	slab(5, 11, 13, 16, base)

	// Each kind of rock has an emblem, so that it can be told apart without colour.
	mark := base.Shade(0.42)
	switch kind {
	case drill.Red:
		p.Polygon(mark, pt(0, -18), pt(18, 13), pt(-18, 13))
	case drill.Green:
		p.Circle(0, 0, 17, mark)
		p.Circle(0, 0, 9, base)
	case drill.Blue:
		p.Stroke(8, mark, pt(-19, 4), pt(-7, -6), pt(7, 6), pt(19, -4))
	case drill.Yellow:
		paintStarOf(p, 4, 22, 8, mark)
	case drill.XBlock:
		for layer, c := range [...]canvas.Colour{base.Shade(1), base.Mix(canvas.White, 0.6)} {
			width := 19 - 8*float32(layer)
			p.Stroke(width, c, pt(-22, -22), pt(22, 20))
			p.Stroke(width, c, pt(22, -22), pt(-22, 20))
		}
	default:
		for i := range 4 {
			p.Circle(canvas.Noise(i, 1)*60-30, canvas.Noise(i, 2)*50-22, 4+5*canvas.Noise(i, 3), mark)
		}
	}
}

func paintCapsule(p *canvas.Pen, _ int32) {
	air := canvas.RGB(0x4fd8ff)
	bubble := canvas.RGB(0xe9f0fa)
	p.RoundBox(-29, -36, 29, 46, 26, air.Shade(1).Mix(Ink, 0.4))
	p.RoundBox(-24, -31, 24, 41, 22, air.Shade(0.25))
	p.RoundBox(-24, -31, 19, 35, 21, air)
	p.RoundBox(-15, -48, 15, -30, 6, Ink)
	p.RoundBox(-11, -44, 11, -32, 4, bubble)
	p.Circle(-4, 14, 11, bubble)
	p.Circle(9, -7, 7, bubble)
	p.Circle(-6, -16, 4.5, bubble)
}

// These are the digger's poses. The low four bits of a Digger's code are its pose. The bits above them say where it
// looks: 0 is left, 1 is ahead and 2 is right.
const (
	Standing = iota
	LeftFoot
	RightFoot
	Straining
	Gasping
	KnockedOut
	Cheering
)

// paintDigger paints a round mole in a miner's helmet.
func paintDigger(p *canvas.Pen, code int32) {
	pose := code & 15
	look := float32((code>>4)-1) * 9 // how far the face is moved to the right
	fur := canvas.RGB(0xc98f62)
	snout := canvas.RGB(0xffe6cc)
	helmet := canvas.RGB(0xffb020)
	lamp := canvas.RGB(0xfffbd6)

	handY := float32(17)
	var lifts [2]float32 // how far each foot is raised
	switch pose {
	case LeftFoot, RightFoot:
		lifts[pose-LeftFoot] = 8
	case Gasping:
		fur = canvas.RGB(0x9a94c9)
	case KnockedOut:
		lamp = canvas.Grey(0.5)
	case Cheering:
		handY = -12
	}

	// The feet and the hands go behind the body.
	for foot, side := range sides {
		p.Ellipse(18*side+look/2, 41-lifts[foot], 15, 9, Ink)
		p.Ellipse(18*side+look/2, 41-lifts[foot], 12, 6, canvas.RGB(0xff9e9e))
		p.Circle(38*side, handY, 11, Ink)
		p.Circle(38*side, handY, 8, canvas.RGB(0xff9e9e))
	}

	p.Ellipse(0, 3, 38, 38, Ink)
	p.Ellipse(0, 3, 35, 35, fur.Shade(0.35))
	p.Ellipse(0, 0, 33, 32, fur)
	p.Ellipse(look, 17, 20, 15, snout)
	p.Ellipse(look*1.3, 9, 7.5, 5.5, canvas.RGB(0xf0567a))
	paintDiggerFace(p, pose, look)

	// The helmet has a brim and a lamp.
	p.Polygon(Ink, dome(38, -13, 36)...)
	p.Polygon(helmet, dome(34, -14, 31)...)
	p.Stroke(11, Ink, pt(-38, -15), pt(38, -15))
	p.Stroke(5, helmet.Shade(0.3), pt(-38, -15), pt(38, -15))
	p.Circle(look*1.6, -31, 12, Ink)
	p.Circle(look*1.6, -31, 9, lamp)
}

func paintDiggerFace(p *canvas.Pen, pose int32, look float32) {
	for _, side := range sides {
		x := look + 16*side
		switch pose {
		case Straining:
			p.Stroke(4, Ink, pt(x+5*side, -5), pt(x-4*side, 0), pt(x+5*side, 4))
		case KnockedOut:
			p.Stroke(4, Ink, pt(x-5, -5), pt(x+5, 5))
			p.Stroke(4, Ink, pt(x+5, -5), pt(x-5, 5))
		case Cheering:
			p.Curve(4, Ink, pt(x-6, 2), pt(x+6, 2), -6)
		default:
			p.Ellipse(x, 0, 5, 7, Ink)
			p.Circle(x-1.5, -2.5, 2, canvas.White)
		}
	}
	if pose >= Gasping {
		paintMouth(p, puyo.Yellow, Ink) // a yellow puyo's mouth is open
	} else {
		p.Curve(3, Ink, pt(look-7, 20), pt(look+7, 20), 4)
	}
}

// dome returns the upper half of an ellipse whose flat side lies at the height base.
func dome(halfWidth, base, height float32) []canvas.Point {
	corners := make([]canvas.Point, 17)
	for i := range corners {
		turn := float32(i) / float32(2*(len(corners)-1))
		corners[i] = pt(halfWidth*canvas.Cos(turn), base-height*canvas.Sin(turn))
	}
	return corners
}

// paintBit paints the drill. The low two bits of its code are its direction, as an index in JoinDirections. The bits
// above them say how far it has spun.
func paintBit(p *canvas.Pen, code int32) {
	d := JoinDirections[code&3]
	spin := float32(code>>2) * 9
	at := func(along, across float32) canvas.Point { return pt(d.X*along-d.Y*across, d.Y*along+d.X*across) }

	p.Stroke(40, Ink, at(-28, 0), at(-22, 0))
	p.Stroke(30, canvas.RGB(0xe2483d), at(-28, 0), at(-22, 0))
	p.Polygon(Ink, at(-22, -34), at(49, 0), at(-22, 34))
	p.Polygon(canvas.RGB(0xdfe6f2), at(-17, -26), at(37, 0), at(-17, 26))
	for along := spin - 12; along < 24; along += 18 {
		p.Stroke(5, canvas.RGB(0x76829c), at(along, (along-37)*0.42), at(along+7, (30-along)*0.42))
	}
}
