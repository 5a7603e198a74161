package giant

// This file draws Hibana, the show-off fox. A rage brings more tails, and they burn with blue fox fire.

func hibanaFur(f figure) (fur, shade colour) {
	return f.hue(0xff9330, 0xff7038), f.hue(0xee6428, 0xd83c38)
}

var hibanaSock = rgb(0x7b3a5c)

func drawHibanaScenery(f figure) {
	sky := drawDisc(f.b, f.hue(0xffd23c, 0xc8a8ff), f.hue(0x281c70, 0x180c40), f.hue(0x8a3c9c, 0x2848b8))
	drawFirework(sky.At(-52, -34).Scaled(0.7), cream)
	drawFirework(sky.At(48, -44).Scaled(0.9), f.hue(0xff9a5c, 0xc8a8ff))
	drawFirework(sky.At(0, -122), f.hue(0xffe45c, 0x7fe8ff))
	drawFirework(sky.At(-122, -76).Scaled(0.8), f.hue(0xff8ac8, 0xc8a8ff))
	drawFirework(sky.At(126, -72).Scaled(0.8), f.hue(0x6ff0d0, 0xc8a8ff))
}

func drawFirework(b brush, c colour) {
	for _, degrees := range steps(0, 360, 30) {
		b.Fill(capsule(0, -12, 1, 0, -36, 3.5).Swung(degrees), c)
		b.Fill(circle(0, -48, 3).Swung(degrees+15), white)
	}
}

func drawHibanaBody(f figure) {
	b := f.b
	fur, shade := hibanaFur(f)

	// Tails fan out behind, and each ends in a flame.
	for _, side := range sides {
		if f.enraged {
			drawHibanaTail(f, b.Stretched(side, 1).At(92, -170).Turned(14).Scaled(0.92))
		}
		drawHibanaTail(f, b.Stretched(side, 1).At(104, -84).Turned(13).Scaled(0.92))
	}

	body := shaded(b, path("M0 -160 C86 -160 116 -90 114 24 L0 24").Symmetric(), fur, shade, 5, 13)
	body.Fill(path("M0 -110 L60 -110 66 -56 54 -60 56 -26 42 -32 34 24 0 24").Symmetric().Moved(-4, 0), cream)

	// A spotted scarf is tied at the neck.
	cloth := f.hue(0x19b8a6, 0x4858e0)
	scarf := solid(b, path("M-92 -140 L88 -140 Q76 -74 -6 -40 Q-82 -74 -92 -140"), cloth, 4.5, 8)
	for _, at := range points(-52, -98, -22, -90, 12, -92, 44, -100, -6, -64, -36, -72, 24, -74) {
		scarf.Fill(circle(at.X, at.Y, 5), white)
	}
}

// drawHibanaTail draws a tail that grows upwards from the origin.
func drawHibanaTail(f figure, b brush) {
	fur, shade := hibanaFur(f)
	plume := path(`M0 10 C60 0 84 -70 62 -130 Q58 -152 62 -170 Q46 -164 40 -154 Q38 -196 8 -222 Q12 -184 -10 -160
		C-50 -116 -30 -50 -20 0`)
	inside := shaded(b, plume, fur, shade, 5, 10)
	flame := path("M-50 -104 L-16 -92 -6 -116 14 -90 28 -116 46 -92 58 -112 90 -96 90 -230 -50 -230")
	inside.Fill(flame, f.hue(0xffe45c, 0x5fd8ff))
	inside.Fill(path("M10 -124 Q6 -150 20 -180 Q44 -146 34 -124 L24 -134"), white.Fade(0.85))
}

func drawHibanaHead(f figure, tilt Tilt) {
	b := f.b
	fur, shade := hibanaFur(f)
	mark := f.hue(0xe8324e, 0x3c8cff)

	for _, side := range sides {
		ear := b.At(70*side, -62).Stretched(side, 1).Turned(48*tilt.droop() - 4)
		inside := shaded(ear, path("M-48 -10 Q-14 -96 46 -124 Q76 -48 44 34"), fur, shade, 5, 8)
		inside.Fill(path("M-30 -96 L4 -80 14 -90 30 -74 44 -84 80 -66 80 -140 -30 -140"), hibanaSock)
		ear.Fill(path("M-16 -12 Q2 -50 34 -68 Q48 -30 34 10"), cream)
		ear.Fill(path("M6 -8 L18 -36 22 -18 32 -34 30 4"), rgb(0xffc0b0))
	}

	skull := path(`M0 -92 C64 -92 110 -64 120 -12 L158 4 134 22 152 48 124 54 C100 90 56 100 0 100`).Symmetric()
	tuft := path("M-28 -84 Q-18 -118 16 -130 Q4 -112 12 -100 Q24 -112 40 -108 L28 -78")
	head := shaded(b, join(skull, tuft), fur, shade, 5, 12)
	muzzle := path("M0 16 Q22 44 60 32 Q106 8 170 12 L170 120 0 120").Symmetric().Moved(faceX, 0)
	head.Fill(muzzle, rgb(0xf7cfb0))
	head.Inside(muzzle).Fill(skull.Moved(-6, -10), cream)
	shine(b, -74, -58, 19, 7)

	// The brow has a mark like a flame, which spreads in a rage.
	brow := b.At(faceX, -56)
	brow.Fill(path("M0 -24 Q20 2 0 16 Q-20 2 0 -24"), mark)
	if f.enraged {
		brow.Fill(pair(path("M16 8 Q18 -12 34 -20 Q32 2 16 8")), mark)
		head.Fill(pair(path("M150 20 L104 30 150 34 M140 44 L102 46 130 56")), mark)
	}
}

func drawHibanaFace(f face) {
	f.drawCheeks(44, 82, rose)
	f.drawEyes(eyes{
		y: -4, apart: 54, rx: 30, ry: 35, iris: f.hue(0x19c8b0, 0x4cb4ff), lid: 0.22, slant: 0.2, lashes: true,
	})
	mouth := f.b.At(faceX, 52).Scaled(0.8)
	if f.atRest() {
		flat(mouth, polygon(14, 10, 24, 26, 30, 6), white, 3)
		line(mouth, "M-32 0 Q-16 18 0 2 Q18 20 40 -4 M0 2 L0 -14", 5.5)
	} else {
		f.drawMouth(mouth, fangs)
	}
	f.b.Fill(path("M-12 0 Q0 -6 12 0 Q6 13 0 13 Q-6 13 -12 0").Moved(faceX, 28), ink)
}

func drawHibanaArm(a arm) {
	fur, shade := hibanaFur(a.figure)
	inside := a.drawLimb(27, 24, fur, shade)
	inside.Fill(a.onHand(starShape(0, 0, 50, 9, 0.78)), hibanaSock)
	if a.hasTool() {
		sparkler := a.grip()
		rod(sparkler, "M-2 44 L6 -90", 5, pink)
		flat(sparkler, starShape(6, -106, 40, 10, 0.45), a.hue(0xffd23c, 0x5fd8ff), 4)
		sparkler.Fill(starShape(6, -106, 21, 10, 0.5), white)
	}
	a.drawHand(fingers{
		skin: hibanaSock, shade: dark(hibanaSock), palm: 28, length: 28, thick: 11, tip: 12, pads: rgb(0xffb0c0),
	})
}

// drawMirror draws a hand mirror, in which arrows point both ways.
func drawMirror(b brush) {
	rod(b, "M-9 84 L-2 20", 10, rgb(0xe8324e))
	b = b.At(0, -12)
	shaded(b, puffs(0, 0, 36, 38, 10, 14), gold, amber, 4, 5)
	glass := ellipse(0, 0, 32, 34)
	flat(b, glass, water, 3)
	b.Inside(glass).Fill(polygon(-40, 10, 10, -40, 26, -40, -40, 26), white.Fade(0.7))
	b.Fill(pair(polygon(0, -4, 11, -4, 11, -13, 26, 0, 11, 13, 11, 4, 0, 4)), rgb(0x4858e0))
}
