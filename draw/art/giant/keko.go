package giant

// This file draws Keko, the sunny frog. A rage brings the warning colours of a poison frog, and rain.

func kekoSkin(f figure) (skin, shade colour) {
	return f.hue(0x74dc4a, 0xc8d830), f.hue(0x3fb254, 0x8ca828)
}

func kekoSpots(f figure) colour { return f.hue(0x56c44c, 0xf0602c) }

const raindrop = "M0 -14 C12 2 9 10 0 10 C-9 10 -12 2 0 -14"

func drawKekoScenery(f figure) {
	b := f.b

	// A lily pad with a notch stands behind the frog.
	pad := arc(0, 0, sceneryRadius, sceneryRadius, -80, 260).Then(polygon(0, -104))
	inside := shaded(b, pad, f.hue(0x1f9c78, 0x27508c), f.hue(0x17786c, 0x1c3470), 4, 14)
	for _, degrees := range steps(30, 340, 30) {
		vein := path("M0 0 L0 -166 M0 -118 L-16 -146 M0 -118 L16 -146").Swung(degrees)
		inside.Fill(vein.Line(4), f.hue(0x5cd0a0, 0x4880c0))
	}
	for _, at := range points(-140, -84, 128, -112, -162, 4) {
		flat(b.At(at.X, at.Y), path(raindrop), water, 2.5)
	}
	if f.enraged {
		for i := range 26 {
			x := scatter(i, 1, -170, 190)
			y := scatter(i, 2, -180, 60)
			inside.Fill(capsule(x, y, 1, x-10, y+34, 3), water)
		}
	}
	drawLotus(b.At(-150, 112).Turned(-28))
	drawLotus(b.At(150, 112).Turned(28))
}

func drawLotus(b brush) {
	for _, degrees := range [...]float32{-62, 62, -30, 30, 0} {
		petal := path("M0 6 Q-24 -20 0 -48 Q24 -20 0 6").Swung(degrees)
		shaded(b, petal, rgb(0xffd0e4), rgb(0xff9dc4), 3.5, 5)
	}
}

func drawKekoBody(f figure) {
	b := f.b
	skin, shade := kekoSkin(f)
	body := shaded(b, path("M0 -170 C100 -170 142 -90 140 24 L0 24").Symmetric(), skin, shade, 5, 14)
	belly := shaded(body, ellipse(-4, -10, 88, 104), rgb(0xf6ffc4), rgb(0xd8ec9c), 0, 10)
	belly.Fill(path("M-52 -40 Q-4 -28 44 -40 M-60 -16 Q-4 -2 52 -16").Line(3.5), rgb(0xc4dc88))

	// A spotted bow tie sits under the chin.
	tie := b.At(faceX, -88)
	red := f.hue(0xff5d5d, 0x8a4cf0)
	wings := solid(tie, pair(path("M0 0 Q30 -34 58 -30 Q66 0 58 30 Q30 34 0 0")), red, 4.5, 6)
	wings.Fill(pair(join(circle(46, -14, 5), circle(30, 2, 4), circle(48, 14, 5))), cream)
	solid(tie, box(-13, -15, 26, 30, 10), red, 4, 4)
}

func drawKekoHead(f figure, _ Tilt) {
	b := f.b
	skin, shade := kekoSkin(f)
	skull := join(ellipse(0, 18, 142, 86), circle(faceX-68, -62, 56), circle(faceX+68, -62, 56))
	inside := shaded(b, skull, skin, shade, 5, 14)
	spots := join(circle(faceX, -44, 9), circle(faceX-9, -24, 5), circle(faceX+11, -26, 4))
	inside.Fill(join(spots, pair(join(circle(126, -4, 11), circle(108, -14, 5), circle(134, 22, 6)))), kekoSpots(f))
	shine(b, -104, -100, 12, 5)
	b.Fill(pair(ellipse(11, 2, 3.5, 5)).Moved(faceX, 0), ink)
}

func drawKekoFace(f face) {
	f.drawCheeks(34, 96, rose)
	f.drawEyes(eyes{y: -60, apart: 68, rx: 36, ry: 38, iris: f.hue(0xff9a2e, 0xff3c48), lid: 0.12, slant: 0.1})
	mouth := f.b.At(faceX, 34)
	if !f.atRest() {
		f.drawMouth(mouth.Stretched(1.45, 1.1), noTeeth)
		return
	}
	smile := path("M-66 -8 Q0 10 66 -8 C50 52 -50 52 -66 -8")
	flat(mouth, smile, insideMouth, 4)
	mouth.Inside(smile).Fill(pair(ellipse(14, 38, 26, 18)), rose)
	line(mouth, "M-74 -2 Q-70 -12 -62 -15 M74 -2 Q70 -12 62 -15", 4)
}

func drawKekoArm(a arm) {
	skin, shade := kekoSkin(a.figure)
	inside := a.drawLimb(26, 21, skin, shade)
	for i, part := range steps(0.1, 0.7, 0.22) {
		at := a.along(part)
		inside.Fill(circle(at.X, at.Y-6, 9-2*float32(i)), kekoSpots(a.figure))
	}
	if a.hasTool() {
		drawUmbrella(a.grip())
	}
	a.drawHand(fingers{skin: skin, shade: shade, palm: 25, length: 44, thick: 7, tip: 11, pads: rgb(0xf6ffc4)})
}

// drawUmbrella draws a leaf on a stalk, which is held at the origin.
func drawUmbrella(b brush) {
	stalk := rgb(0xb4ec62)
	rod(b, "M-2 50 Q10 -50 0 -120", 7, stalk)

	b = b.At(-2, -128).Turned(8)
	rod(b, "M0 -26 Q2 -40 10 -42", 4, stalk)
	canopy := path("M-50 12 C-46 -42 46 -42 50 12 Q38 2 26 15 Q13 3 0 16 Q-13 3 -26 15 Q-38 2 -50 12")
	solid(b, canopy, rgb(0x3cd88c), 4.5, 6)
	b.Fill(path("M0 -26 Q-20 -16 -25 8 M0 -26 Q20 -16 25 8 M0 -26 L0 8").Line(3), rgb(0xc8ffc8))
}

func drawRainCloud(b brush) {
	for _, at := range points(-30, 36, 0, 46, 30, 36) {
		flat(b.At(at.X, at.Y), path(raindrop), water, 3)
	}
	shaded(b, puffs(0, -16, 34, 14, 19, 7), rgb(0x9ca4dc), rgb(0x7074b8), 4.5, 8)
	line(b, "M-20 -22 L-8 -16 M20 -22 L8 -16 M-7 -2 Q0 -8 7 -2", 4)
}
