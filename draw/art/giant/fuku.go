package giant

// This file draws Fuku, the patient owl. When his patience ends his feathers darken and bristle, and he marks in red.

func fukuFeathers(f figure) (feathers, shade colour) {
	return f.hue(0xa06cf0, 0x7444c8), f.hue(0x7649d0, 0x502c9c)
}

var fukuBeak = rgb(0xffa21e)

func drawFukuScenery(f figure) {
	b := f.b
	solid(b, pair(polygon(130, 100, 152, 100, 176, 250, 154, 250)), wood, 4, 5)
	solid(b, box(-194, -176, 388, 300, 20), rgb(0xe0a060), 4, 7)
	slate := box(-180, -162, 360, 270, 10)
	flat(b, slate, f.hue(0x2c7864, 0x58183c), 3.5)

	// The chalk shows a staircase of puyos and a sum, or a pupil's mistakes.
	chalk := f.hue(0xe8fff0, 0xff8a98)
	if f.enraged {
		for _, at := range points(-146, -128, 146, -128, -156, -20, 156, -20, -96, -140, 96, -140) {
			b.Fill(path("M-13 -13 L13 13 M13 -13 L-13 13").Moved(at.X, at.Y).Line(7), chalk)
		}
		return
	}
	for _, at := range points(-158, -140, -158, -116, -134, -116, -158, -92, -134, -92, -158, -68) {
		b.Fill(circle(at.X, at.Y, 9).Line(3), chalk)
	}
	b.Fill(path("M96 -136 L116 -136 M106 -146 L106 -126 M148 -141 L166 -141 M148 -131 L166 -131").Line(3.5), chalk)
	b.Fill(path("M126 -142 L132 -148 132 -124").Line(3.5), chalk)
	b.Fill(starShape(154, -92, 16, 5, 0.5).Then(polygon(154, -108)).Line(3), gold)

	// The flower with which a teacher marks perfect work is hidden behind the owl's head, until he has been beaten.
	flower := b.At(0, -62)
	flower.Fill(spiral(24, 2.2).Line(4), rose)
	for _, degrees := range steps(0, 360, 45) {
		flower.Fill(arc(0, -33, 13, 15, 170, 370).Swung(degrees).Line(4), rose)
	}
}

func drawFukuBody(f figure) {
	b := f.b
	feathers, shade := fukuFeathers(f)
	body := shaded(b, path("M0 -190 C110 -190 148 -100 140 24 L0 24").Symmetric(), feathers, shade, 5, 14)
	breast := shaded(body, ellipse(-4, -24, 90, 100), rgb(0xf3e2ff), rgb(0xdcc4f8), 0, 9)
	for row, y := range steps(-62, 10, 24) {
		for _, x := range steps(-84+16*float32(row%2), 90, 32) {
			breast.Fill(arc(x, y, 11, 11, 15, 165).Line(4), feathers)
		}
	}

	// A ribbon holds a teacher's medal.
	rod(b, "M-60 -130 L-7 -88 48 -130", 11, f.hue(0x3a6df0, 0xe8326a))
	shaded(b, circle(faceX, -80, 18), gold, amber, 4, 4)
	b.Fill(starShape(faceX, -80, 11, 5, 0.5), cream)
}

func drawFukuHead(f figure, tilt Tilt) {
	b := f.b
	feathers, shade := fukuFeathers(f)

	skull := ellipse(0, 6, 134, 100)
	tuft := path("M-30 -20 Q10 -26 50 -72 Q54 -46 44 -28 L62 -34 Q54 4 14 30").Swung(46 * tilt.droop())
	skull = join(skull, pair(tuft.Moved(100, -58)))
	if f.enraged {
		skull = join(skull, pair(polygon(120, -20, 158, -4, 130, 12, 156, 38, 120, 44, 136, 76, 90, 74)))
	}
	shaded(b, skull, feathers, shade, 5, 14)
	shaded(b, pair(circle(56, 6, 66)).Moved(faceX, 0), cream, rgb(0xf0dcd0), 0, 6)

	// The hat is a mortarboard with a tassel.
	hat := b.At(-10*tilt.droop(), -88).Turned(5 - 20*tilt.droop())
	solid(hat, box(-58, -32, 116, 44, 14), rgb(0x3b3480), 4.5, 7)
	hat.Fill(box(-58, -4, 116, 6, 0), gold)
	solid(hat, path("M-112 -40 L0 -76 112 -40 0 -12"), rgb(0x4d48a8), 4.5, 6)
	rod(hat, "M0 -44 L-82 -32 -84 -6", 3.5, gold)
	flat(hat, circle(0, -44, 6), gold, 3)
	shaded(hat, capsule(-84, -4, 5, -86, 18, 10), gold, amber, 3.5, 4)
}

func drawFukuFace(f face) {
	f.drawEyes(eyes{y: 6, apart: 56, rx: 33, ry: 36, iris: f.hue(0xffa21e, 0xff4838), lid: 0.33, slant: 0.04})

	// The glasses slip when the owl is dazed.
	glasses := f.b.At(faceX, 6).Turned(5 * f.expression.Tilt().droop())
	frames := pair(circle(56, 0, 52))
	glasses.Fill(frames.Line(12), ink)
	glasses.Fill(frames.Line(5.5), gold)
	for _, side := range sides {
		glasses.Fill(arc(56*side, 0, 43, 43, 20, 65).Line(3.5), water)
	}

	beak := f.b.At(faceX, 44)
	switch {
	case f.is(Roaring, Laughing, Shocked):
		solid(beak, path("M-24 4 L24 4 Q22 44 0 56 Q-22 44 -24 4"), fukuBeak, 4, 4)
		beak.Fill(path("M-17 4 L17 4 Q15 36 0 44 Q-15 36 -17 4"), insideMouth)
		beak.Fill(ellipse(0, 36, 8, 7), rose)
		beak = beak.At(0, -4).Stretched(1.1, 0.75)
	case f.is(Wincing, Dizzy):
		flat(beak, ellipse(0, 24, 14, 18), insideMouth, 4)
	}
	solid(beak, path("M-20 -2 Q0 -20 20 -2 Q12 20 0 32 Q-12 20 -20 -2"), fukuBeak, 4, 5)
	shine(beak, -7, -2, 5, 2.5)
	if f.is(Sheepish) {
		drawPlaster(f.b.At(88, 64))
	}
}

func drawFukuArm(a arm) {
	wing := a.hue(0x8a5ae4, 0x6438b8)
	if a.hasTool() {
		pointer := a.grip()
		rod(pointer, "M-2 40 L8 -120", 7, rgb(0xf0c078))
		shaded(pointer, starShape(9, -134, 27, 5, 0.52), gold, amber, 4, 4)
	}

	// The wing ends in long feathers, which spread like fingers.
	spread := float32(24)
	length := float32(56)
	if a.isFist() {
		spread = 20
		length = 46
	}
	for _, nth := range steps(-2, 2, 1) {
		feather := a.onHand(capsule(0, 10, 12, 0, -length+4*nth*nth, 12).Swung(spread * (nth + 0.4)))
		solid(a.b, feather, wing.Mix(white, 0.3), 4, 5)
	}
	inside := a.drawLimb(30, 25, wing, dark(wing))
	for _, part := range steps(0, 0.7, 0.3) {
		at := a.along(part)
		inside.Fill(arc(at.X, at.Y-5, 11, 11, 15, 165).Line(3.5), wing.Mix(white, 0.45))
	}
}

// drawQuizPaper draws a sheet of paper with a large question mark.
func drawQuizPaper(b brush) {
	b = b.Turned(-9)
	shaded(b, polygon(-40, -50, 22, -50, 40, -32, 40, 50, -40, 50), white, frost, 4.5, 6)
	flat(b, polygon(22, -50, 22, -32, 40, -32), frost, 2.5)
	mark := join(path("M-17 -18 C-17 -42 18 -42 16 -18 C15 -6 -1 -6 -1 8").Line(10), circle(-1, 25, 6.5))
	b.Fill(mark, rgb(0xe8324e))
}
