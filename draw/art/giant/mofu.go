package giant

// This file draws Mofu, the dreamy lamb. In a rage her fleece becomes a thundercloud.

func mofuWool(f figure) (wool, shade colour) {
	return f.hue(0xfffaf0, 0xb4a8e0), f.hue(0xe9c9e6, 0x8574c0)
}

var mofuHoof = rgb(0x8a5a8c)

const lightningBolt = "M6 -34 L-18 4 -3 4 -8 34 18 -8 3 -8 14 -34"

func drawMofuScenery(f figure) {
	sky := drawDisc(f.b, f.hue(0xffffff, 0xc8bcf0), f.hue(0x9fd8ff, 0x2c2468), f.hue(0xffd6ec, 0x5a48a8))
	if f.enraged {
		sky.Fill(puffs(0, -180, 110, 14, 24, 12), rgb(0x7a6cb8))
		flat(sky.At(-66, -128).Turned(-24), path(lightningBolt), gold, 3)
		flat(sky.At(62, -130).Turned(-4), path(lightningBolt), gold, 3)
	} else {
		for i, band := range [...]int32{0xff9db4, 0xffd88a, 0xfff6a8, 0xb0f0c0, 0xc0b0ff} {
			sky.Fill(circle(0, 26, 184-13*float32(i)).Line(14), rgb(band))
		}
	}
	for _, side := range sides {
		cloud := puffs(side*146, 112, 32, 12, 20, 7)
		shaded(f.b, cloud, f.hue(0xffffff, 0x7a6cb8), f.hue(0xdcd4fa, 0x5a4c98), 4, 7)
	}
}

// drawCurls draws curls of wool at the given places.
func drawCurls(b brush, c colour, places ...float32) {
	for i, at := range points(places...) {
		b.At(at.X, at.Y).Turned(100*float32(i)).Fill(spiral(11, 1.3).Line(3.5), c)
	}
}

func drawMofuBody(f figure) {
	b := f.b
	wool, shade := mofuWool(f)
	shaded(b, puffs(0, -50, 128, 92, 36, 14), wool, shade, 5, 14)
	drawCurls(b, shade, -70, -44, 62, -36, -34, -14, 26, -10, 98, -20)

	// A bell hangs from a ribbon.
	rod(b, "M-84 -130 Q-6 -64 78 -130", 14, f.hue(0xff7fae, 0xe8326a))
	bell := b.At(faceX, -68)
	inside := shaded(bell, circle(0, 0, 29), gold, amber, 4.5, 7)
	line(inside, "M-30 -8 Q0 0 30 -8 M0 12 L0 30", 3.5)
	bell.Fill(circle(0, 11, 5.5), ink)
	shine(bell, -12, -17, 8, 3.5)
}

func drawMofuHead(f figure, tilt Tilt) {
	b := f.b
	wool, shade := mofuWool(f)
	skin := rgb(0xffd9b8)
	skinShade := rgb(0xf8b8a4)

	shaded(b, puffs(0, -6, 108, 84, 32, 13), wool, shade, 5, 12)
	for _, side := range sides {
		hang := 18 + 34*tilt.droop()
		ear := path("M0 -14 Q44 -32 76 0 Q44 30 0 14").Swung(hang).Moved(88, 8)
		hollow := ellipse(40, 0, 22, 8).Swung(hang).Moved(88, 8)
		shaded(b, mirrored(ear, side), skin, skinShade, 4.5, 6)
		b.Fill(mirrored(hollow, side), rgb(0xff9db4))
	}
	shaded(b, ellipse(-4, 18, 102, 82), skin, skinShade, 4.5, 9)

	for _, side := range sides {
		horn := b.At(side*102-3, -66)
		solid(horn, circle(0, 0, 44), f.hue(0xffb3cf, 0xffd23c), 5, 9)
		horn.Fill(mirrored(spiral(35, 1.6), side).Line(4.5), ink)
		shine(horn, -17, -28, 9, 4)
	}

	fringe := join(puffs(-4, -78, 42, 20, 27, 7), circle(-4, -112, 30))
	shaded(b, fringe, wool, shade, 4.5, 9)
	drawCurls(b, shade, -34, -76, 22, -70)
	if f.enraged {
		flat(b.At(-4, -108).Scaled(0.8), path(lightningBolt), gold, 4)
	} else {
		shaded(b, starShape(0, -108, 17, 5, 0.55), gold, amber, 3.5, 3)
	}
}

func drawMofuFace(f face) {
	f.drawCheeks(54, 68, rose)
	f.drawEyes(eyes{y: 12, apart: 44, rx: 27, ry: 30, iris: f.hue(0xc477e8, 0xffb020), lid: 0.3, lashes: true})
	f.b.Fill(path("M-8 0 Q0 -3 8 0 Q3 9 0 9 Q-3 9 -8 0").Moved(faceX, 43), rgb(0xd8608c))
	mouth := f.b.At(faceX, 60).Scaled(0.7)
	if f.atRest() {
		line(mouth, "M-28 0 Q-14 22 0 2 Q14 22 28 0 M0 2 L0 -10", 6)
	} else {
		f.drawMouth(mouth, noTeeth)
	}
}

func drawMofuArm(a arm) {
	wool, shade := mofuWool(a.figure)
	hoof := solid(a.b, a.onHand(box(-27, -44, 54, 70, 22)), mofuHoof, 5, 7)
	hoof.Fill(a.onHand(polygon(0, -46, 0, -22)).Line(4.5), ink)
	hoof.Fill(a.onHand(polygon(-16, -30, -17, -18)).Line(5), white.Fade(0.4))

	var sleeve shape
	for _, part := range steps(0, 0.8, 0.19) {
		at := a.along(part)
		sleeve = join(sleeve, puffs(at.X, at.Y, 17, 17, 16, 6))
	}
	shaded(a.b, sleeve, wool, shade, 4.5, 9)
	curl := a.along(0.35)
	drawCurls(a.b, shade, curl.X, curl.Y)
}

// drawPillow draws a pillow with the moon on it, and the notes of a lullaby.
func drawPillow(b brush) {
	pillow := b.Turned(-10)
	cover := path("M-52 -32 Q0 -20 52 -32 Q42 6 52 44 Q0 32 -52 44 Q-42 6 -52 -32")
	shaded(pillow, cover, rgb(0x9fc4ff), rgb(0x7494e8), 4.5, 8)
	pillow.At(-6, 6).Scaled(0.46).Fill(crescent(), cream)
	pillow.Fill(join(sparkle(24, -2, 9), sparkle(-32, 18, 6)), cream)

	notes := join(ellipse(-14, -40, 9, 7), ellipse(12, -44, 9, 7), path("M-8 -42 L-8 -64 18 -68 18 -46").Line(6))
	flat(b, notes, pink, 3.5)
}
