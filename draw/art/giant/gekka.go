package giant

// This file draws Gekka, the vain moon king. In a rage he turns purple, and his moon turns red.

func gekkaSkin(f figure) (skin, shade colour) {
	return f.hue(0x5650cc, 0x8a3cc0), f.hue(0x3a339c, 0x5e2496)
}

var gekkaRuffShade = rgb(0xcfc6f6)

func drawGekkaScenery(f figure) {
	b := f.b
	radius := float32(sceneryRadius)
	if f.enraged {
		radius = 166
		b.Fill(starShape(0, 0, 194, 22, 0.86), rgb(0xff8a3c))
		b.Fill(circle(0, 0, radius+7), gold)
	} else {
		b.Fill(circle(0, 0, radius+7), white.Fade(0.25))
	}

	crater := f.hue(0xddd0fa, 0xb01c48)
	moon := shaded(b, circle(0, 0, radius), f.hue(0xf6efff, 0xe02850), crater, 0, 20)
	moon.Fill(join(circle(-128, -72, 26), circle(-8, -152, 17), circle(126, -92, 21), circle(-150, 40, 15)), crater)
	moon.Fill(join(circle(34, -136, 8), circle(150, -30, 11), circle(-92, -128, 9)), crater)
}

func drawGekkaBody(f figure) {
	b := f.b
	skin, shade := gekkaSkin(f)
	night := rgb(0x22275e)

	// The cape has a tall collar, and is lined with stars.
	cape := path(`M0 -200 L100 -215 Q146 -226 172 -276 Q186 -204 146 -156 Q186 -90 196 24 L0 24`).Symmetric()
	lining := shaded(b, cape, f.hue(0xe8326a, 0x3a1c6c), f.hue(0xa81f62, 0x281050), 5, 14)
	lining.Fill(pair(path("M104 -200 Q148 -214 166 -246 Q166 -204 128 -166")), f.hue(0xa81f62, 0x281050))
	lining.Fill(pair(path("M100 -215 Q146 -226 172 -276 Q186 -204 146 -156").Line(9)), gold)
	lining.Fill(pair(join(sparkle(152, -200, 8), sparkle(176, -24, 9), sparkle(150, -126, 7))), gold)

	robe := shaded(b, path("M0 -160 L96 -140 Q132 -80 128 24 L0 24").Symmetric(), skin, shade, 5, 14)
	flat(robe, box(-140, -16, 280, 22, 0), gold, 4)

	// An ermine ruff is pinned with a crescent moon.
	ruff := path(`M0 -140 L112 -150 Q136 -118 106 -102 Q108 -68 72 -74 Q62 -42 32 -56 Q20 -30 0 -32`).Symmetric()
	shaded(b, ruff, white, gekkaRuffShade, 4.5, 8)
	b.Fill(pair(join(capsule(88, -108, 1.5, 88, -98, 4), capsule(54, -88, 1.5, 54, -78, 4))), night)
	shaded(b, circle(faceX, -70, 29), gold, amber, 4, 4)
	flat(b, circle(faceX, -70, 21), night, 2)
	b.At(faceX+1, -71).Scaled(0.38).Fill(crescent(), gold)
}

func drawGekkaHead(f figure, tilt Tilt) {
	b := f.b
	skin, shade := gekkaSkin(f)

	for _, side := range sides {
		horn := mirrored(path("M42 -76 C88 -88 94 -132 64 -178 C140 -150 142 -66 90 -36"), side)
		ridges := mirrored(path("M66 -92 Q94 -84 104 -44 M80 -112 Q110 -106 126 -82 M80 -140 Q104 -140 122 -126"), side)
		inside := shaded(b, horn, gold, amber, 5, 10)
		inside.Fill(ridges.Line(3.5), rgb(0xe08a1c))
	}
	skull := path(`M0 -92 C70 -92 112 -56 116 -8 L142 0 118 26 C116 84 62 104 0 104`).Symmetric()
	shaded(b, skull, skin, shade, 5, 14)
	shine(b, -74, -56, 18, 7)

	crown := b.At(-14*tilt.droop(), -80).Turned(-20 * tilt.droop())
	band := shaded(crown, path("M0 -72 L20 -36 48 -56 40 0 Q20 6 0 6").Symmetric(), gold, amber, 4.5, 6)
	band.Fill(path("M-44 -10 Q0 0 44 -10").Line(3), amber)
	flat(crown, join(circle(0, -74, 6), circle(-49, -58, 5), circle(49, -58, 5)), cream, 3)
	solid(crown, polygon(0, -36, 10, -22, 0, -9, -10, -22), pink, 3, 3)
}

func drawGekkaFace(f face) {
	f.drawCheeks(40, 86, rgb(0xb060e0))
	f.drawEyes(eyes{
		y: -8, apart: 50, rx: 32, ry: 33, iris: f.hue(0xff3d7a, 0xffc020), lid: 0.28, slant: 0.38, brow: gekkaRuffShade,
	})
	mouth := f.b.At(faceX, 46)
	if !f.atRest() {
		f.drawMouth(mouth, fangs)
		return
	}
	grin := path("M-60 -10 Q-6 12 52 -2 Q38 38 -4 38 Q-46 36 -60 -10")
	flat(mouth, grin, white, 4)
	line(mouth.Inside(grin), "M-54 -6 L-38 26 -24 4 -10 36 4 6 18 32 30 3 42 18 50 -2", 3.2)
}

func drawGekkaArm(a arm) {
	skin, shade := gekkaSkin(a.figure)
	a.drawLimb(29, 25, skin, shade)
	shaded(a.b, a.onHand(box(-32, 14, 64, 24, 11)), gold, amber, 4, 5)
	if a.hasTool() {
		sceptre := a.grip()
		rod(sceptre, "M-2 52 L8 -76", 8, gold)
		shaded(sceptre.At(10, -98).Scaled(0.72), crescent(), rgb(0xfff0b0), rgb(0xffc860), 6, 7)
	}
	a.drawHand(fingers{skin: white, shade: gekkaRuffShade, palm: 28, length: 38, thick: 10, tip: 11})
}

func drawMoonRock(b brush) {
	crater := rgb(0xf0b050)
	rock := path("M-44 -18 L-20 -46 18 -48 46 -20 48 18 22 46 -20 46 -48 18")
	inside := shaded(b, rock, rgb(0xfff0b0), rgb(0xffc860), 5, 11)
	inside.Fill(join(circle(-14, -14, 12), circle(18, 14, 8), circle(-16, 22, 5), circle(22, -22, 5)), crater)
	flat(b, join(sparkle(-48, -44, 12), sparkle(50, 40, 9)), white, 3)
}
