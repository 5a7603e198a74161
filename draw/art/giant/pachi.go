package giant

import "rensa/draw/canvas"

// This file draws Pachi, the rowdy octopus. A rage brings a deep red with blue rings, and the sea turns to ink.

func pachiSkin(f figure) (skin, shade colour) {
	return f.hue(0xff5a68, 0xe02858), f.hue(0xd63f55, 0xa01850)
}

var (
	pachiBlue   = rgb(0x3a6df0)
	pachiSucker = rgb(0xffd9c8)
)

func drawPachiScenery(f figure) {
	deep := f.hue(0x3a86f0, 0x38206c)
	foam := f.hue(0xbfe8ff, 0x8a5cd8)
	sea := drawDisc(f.b, f.hue(0xffffff, 0xc8a8ff), deep, deep)

	// Rows of waves overlap like scales.
	for row, y := range steps(-176, 130, 34) {
		for _, x := range steps(-200+46*float32(row%2), 240, 92) {
			sea.Fill(circle(x, y, 46), deep)
			sea.Fill(join(arc(x, y, 44, 44, 180, 360).Line(4), arc(x, y, 29, 29, 180, 360).Line(4)), foam)
		}
	}
	for _, side := range sides {
		drawLantern(f.b.At(side*152, -128).Turned(-8*side), f.hue(0xfff0c8, 0xff8a3c))
	}
}

func drawLantern(b brush, paper colour) {
	flat(b, box(-14, -36, 28, 72, 4), rgb(0x4a3070), 3.5)
	inside := solid(b, ellipse(0, 0, 29, 29), paper, 4, 6)
	inside.Fill(path("M-30 -14 Q0 -8 30 -14 M-30 0 Q0 6 30 0 M-30 14 Q0 20 30 14").Line(2), dark(paper))
	inside.Fill(circle(0, 0, 11), coral)
}

func drawPachiBody(f figure) {
	b := f.b
	skin, shade := pachiSkin(f)

	// Two darker tentacles curl up behind, and four more spill over the edge in front.
	for _, side := range sides {
		tentacle := path(`M70 -70 C150 -80 162 -130 146 -168 C132 -206 176 -226 190 -196 C176 -202 168 -192 176 -172
			C204 -100 176 -10 70 10`)
		inside := solid(b, mirrored(tentacle, side), shade, 5, 8)
		inside.Fill(mirrored(join(circle(176, -140, 6), circle(178, -114, 7), circle(170, -86, 8)), side), pachiSucker)
	}
	skirt := path(`M0 -160 L84 -150 C84 -90 104 -60 136 -44 C170 -28 160 24 130 24 L0 24`).Symmetric()
	inside := shaded(b, skirt, skin, shade, 5, 12)
	line(inside, "M0 -44 L0 24 M-54 -54 Q-62 -20 -80 24 M54 -54 Q62 -20 80 24", 4.5)
	for _, at := range points(30, -38, 34, -13, 90, -36, 108, -14) {
		drawSucker(inside, at)
		drawSucker(inside, pt(-at.X, at.Y))
	}

	// A thick festival rope is tied round the neck.
	for _, x := range steps(-80, 81, 20) {
		twist := ellipse(x, -84-x*x/200, 15, 10).Turned(-40 - x/2)
		shaded(b, twist, cream, rgb(0xf0c078), 3.5, 4)
	}
}

func drawSucker(b brush, at canvas.Point) {
	b.Fill(circle(at.X, at.Y, 9), pachiSucker)
	b.Fill(circle(at.X, at.Y, 4), rgb(0xf09898))
}

func drawPachiHead(f figure, tilt Tilt) {
	b := f.b
	skin, shade := pachiSkin(f)
	skull := path("M0 -156 C92 -156 134 -90 132 -20 C130 56 88 106 0 106").Symmetric()
	head := shaded(b, skull, skin, shade, 5, 15)
	shine(b, -62, -122, 26, 10)
	for _, at := range points(50, -122, 84, -104, 14, -134) {
		if f.enraged {
			head.Fill(circle(at.X, at.Y, 10).Line(5), rgb(0x4fd8ff))
		} else {
			head.Fill(circle(at.X, at.Y, 8), shade)
		}
	}

	// A striped headband is knotted at the back.
	band := head.Turned(-6 * tilt.droop())
	rod(band, "M-140 -56 Q0 -104 140 -56", 28, f.hue(0xffffff, 0xffd23c))
	for _, x := range steps(-112, 130, 32) {
		band.Fill(polygon(-6, -71, 6, -89).Moved(x, x*x/820).Line(9), pachiBlue)
	}
	knot := b.At(126, -62).Turned(50 * tilt.droop())
	ends := join(path("M0 0 Q4 -50 40 -60 Q44 -22 0 0"), path("M0 0 Q34 -22 60 0 Q34 24 0 0"))
	shaded(knot, ends, f.hue(0xffffff, 0xffd23c), f.hue(0xcfd6f6, 0xf5a321), 4.5, 5)
	flat(knot, circle(0, 0, 15), f.hue(0xffffff, 0xffd23c), 4)
}

func drawPachiFace(f face) {
	f.drawCheeks(42, 88, rgb(0xffb0a0))
	f.drawEyes(eyes{y: -10, apart: 52, rx: 32, ry: 37, iris: f.hue(0x22b5a0, 0xffc020), lid: 0.17, slant: 0.25})
	if !f.atRest() && !f.is(Glaring) {
		f.drawMouth(f.b.At(faceX, 46), noTeeth)
		return
	}

	// The mouth is a spout, which swells when it is full of ink.
	spout := f.b.At(faceX-4, 58)
	hole := insideMouth
	if f.is(Glaring) {
		spout = spout.Scaled(1.2)
		hole = ink
	}
	solid(spout, ellipse(0, 0, 29, 25), rgb(0xffb9a0), 4.5, 6)
	spout.Fill(ellipse(-3, 1, 13, 12), hole)
	shine(spout, -14, -15, 6, 3)
}

func drawPachiArm(a arm) {
	skin, shade := pachiSkin(a.figure)
	if a.hasTool() {
		drawFan(a.grip())
	}

	// The tentacle ends in a curl.
	curl := path("M-20 6 C-26 -30 -14 -58 14 -56 C42 -52 42 -16 18 -16 C26 -28 18 -36 12 -30 C4 -22 22 -8 20 8")
	inside := shaded(a.b, join(a.limb(27, 22), a.onHand(curl)), skin, shade, 5, 8)
	const apart = 26 // Suckers keep their distance where the tentacle is folded.
	last := a.along(0)
	for _, part := range steps(0, 1, 0.02) {
		at := a.along(part)
		step := at.Plus(-last.X, -last.Y)
		if step.X*step.X+step.Y*step.Y > apart*apart {
			drawSucker(inside, at)
			last = at
		}
	}
	inside.Fill(a.onHand(join(circle(-6, -26, 6), circle(4, -44, 4.5))), pachiSucker)
}

// drawFan draws a round fan, which is held at the origin.
func drawFan(b brush) {
	rod(b, "M0 10 L4 -70", 8, rgb(0xf0c078))
	b = b.At(4, -100)
	solid(b, ellipse(0, 0, 40, 39), cream, 4.5, 5)
	b.Fill(starShape(0, 0, 29, 8, 0.55), pachiBlue)
	b.Fill(circle(0, 0, 10), gold)
}

func drawInkPot(b brush) {
	inky := rgb(0x452878)
	flat(b, join(puffs(0, -42, 20, 5, 11, 6), circle(-40, -50, 7), circle(38, -58, 5)), inky, 3.5)
	clay := rgb(0xe0a060)
	pot := solid(b, path("M0 -30 L22 -30 C62 -6 52 48 22 48 L0 48").Symmetric(), clay, 4.5, 9)
	pot.Fill(path("M-40 -30 L40 -30 34 -6 Q26 4 20 -10 Q14 22 4 -8 Q-6 0 -12 -10 Q-22 30 -28 -8 L-40 -8"), inky)
	solid(b, box(-32, -38, 64, 14, 7), clay, 4, 4)
	shine(b, -30, 22, 8, 3.5)
}
