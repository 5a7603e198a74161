package giant

// This file draws Horu, the stubborn mole. In a rage the helmet and the drill glow red, and the mine fills with lava.

func horuFur(f figure) (fur, shade colour) {
	return f.hue(0xb0724a, 0x9c5440), f.hue(0x8c523c, 0x743438)
}

var horuPaw = rgb(0xffb3a8)

func drawHoruScenery(f figure) {
	b := f.b

	// The mouth of a mine is ringed with boulders.
	tunnel := circle(0, 0, 168)
	b.Blend(tunnel, -170, 120, f.hue(0x2c2050, 0x8c1838), f.hue(0x584080, 0xffa030))
	for i, degrees := range steps(-147, 148, 21) {
		boulder := box(-31, -188, 62, 42+scatter(i, 1, 0, 10), 15).Swung(degrees)
		shaded(b, boulder, f.hue(0x9c90b8, 0x6c5078), f.hue(0x746898, 0xc85040), 4, 7)
	}
	for _, side := range sides {
		drawCrystals(b.At(side*134, -112).Turned(44*side), f.hue(0x6fe4f8, 0xffc83c))
		drawCrystals(b.At(side*160, 70).Turned(14*side), f.hue(0xff9ae0, 0xff7a3c))
	}
}

func drawCrystals(b brush, c colour) {
	for _, degrees := range [...]float32{-34, 34, 0} {
		crystal := b.Turned(degrees)
		flat(crystal, polygon(-7, 6, -11, -28, 0, -44, 11, -28, 7, 6), c, 3.5)
		crystal.Fill(polygon(-7, 6, -11, -28, 0, -44, 0, 6), white.Fade(0.5))
	}
}

func drawHoruBody(f figure) {
	b := f.b
	fur, shade := horuFur(f)
	denim := rgb(0x3f7df0)
	denimShade := rgb(0x3357c4)
	body := shaded(b, path("M0 -190 C110 -190 150 -100 150 24 L0 24").Symmetric(), fur, shade, 5, 14)

	// The overalls have straps, buttons and a stitched pocket.
	shaded(body, pair(polygon(46, -150, 78, -150, 72, -70, 42, -70)), denim, denimShade, 4, 5)
	bib := path("M0 -84 L80 -84 Q88 -36 160 -30 L160 30 0 30").Symmetric()
	shaded(body, bib, denim, denimShade, 4.5, 14)
	shaded(b, pair(circle(57, -72, 11)), gold, amber, 3.5, 3)
	flat(b, path("M-34 -52 L30 -52 30 -22 Q-2 0 -34 -22"), denimShade, 3.5)
	for _, x := range steps(-26, 24, 13) {
		b.Fill(polygon(x, -43, x+6, -43).Line(2.5), gold)
	}
}

func drawHoruHead(f figure, tilt Tilt) {
	b := f.b
	fur, shade := horuFur(f)
	skull := path("M0 -100 C80 -100 118 -50 124 10 L138 22 126 32 136 48 120 52 C104 96 56 106 0 106").Symmetric()
	head := shaded(b, skull, fur, shade, 5, 14)
	shaded(head, ellipse(faceX, 60, 66, 42), rgb(0xffdcb4), rgb(0xf0bc98), 0, 5)

	// The helmet has a ridge, rivets and a lamp.
	helmet := b.At(0, -62).Turned(3 - 9*tilt.droop())
	paint := f.hue(0xffd23c, 0xff5a4a)
	paintShade := f.hue(0xf5a321, 0xc8304c)
	dome := shaded(helmet, path("M-112 0 C-116 -134 116 -134 112 0"), paint, paintShade, 5, 12)
	dome.Fill(pair(path("M22 -102 Q56 -70 58 0").Line(4)), paintShade)
	dome.Fill(pair(join(circle(76, -22, 4), circle(96, -22, 4))), paintShade)
	shaded(helmet, box(-138, -12, 276, 24, 12), paint, paintShade, 4.5, 7)
	shine(helmet, -72, -58, 19, 7)

	lamp := helmet.At(faceX, -58)
	solid(lamp, circle(0, 0, 35), rgb(0x8f9bc4), 4.5, 5)
	if tilt == Slumped { // The lamp has gone out.
		flat(lamp, circle(0, 0, 23), rgb(0x686c9c), 3)
		line(lamp, "M-8 -21 L2 -6 -6 2 6 20", 2.5)
		return
	}
	flat(lamp, circle(0, 0, 23), f.hue(0xfffbe0, 0xffe45c), 3)
	lamp.Fill(sparkle(0, 0, 19), f.hue(0xffe45c, 0xffffff))
}

func drawHoruFace(f face) {
	f.drawCheeks(30, 88, rose)
	f.drawEyes(eyes{y: -12, apart: 52, rx: 27, ry: 28, iris: f.hue(0xd9902e, 0xff4838), lid: 0.25, slant: 0.25})
	mouth := f.b.At(faceX, 60)
	if f.atRest() {
		flat(mouth, pair(box(1, 0, 16, 28, 4)), white, 3.5)
		line(mouth, "M-42 -8 Q-20 14 0 -4 Q20 14 42 -8", 5)
	} else {
		f.drawMouth(mouth.Scaled(0.82), buckTeeth)
	}

	nose := f.b.At(faceX, 30)
	solid(nose, ellipse(0, 0, 30, 21), rose, 4.5, 6)
	shine(nose, -11, -8, 9, 4)
	nose.Fill(pair(path("M70 22 L112 16 M68 33 L106 42")).Line(3.2), ink)
}

func drawHoruArm(a arm) {
	fur, shade := horuFur(a.figure)
	a.drawLimb(31, 27, fur, shade)
	if a.hasTool() {
		drawDrill(a.grip().Turned(3), a.hue(0xe4ecff, 0xffd060), a.hue(0x9aa6d6, 0xff7a3c))
	}
	a.drawHand(fingers{skin: horuPaw, shade: dark(horuPaw), palm: 30, length: 30, thick: 11, tip: 11, claw: 17, pads: rose})
}

// drawDrill draws a drill that points up from the origin.
func drawDrill(b brush, steel, shade colour) {
	cone := shaded(b, path("M-36 -62 Q-26 -126 0 -178 Q26 -126 36 -62"), steel, shade, 4.5, 18)
	line(cone, "M-40 -68 L40 -92 M-40 -94 L40 -118 M-40 -120 L40 -144 M-40 -146 L40 -170", 4)
	solid(b, box(-22, -44, 44, 40, 6), rgb(0x8f9bc4), 4.5, 4)
	solid(b, box(-41, -68, 82, 28, 10), rgb(0xff5a4a), 4.5, 6)
}

func drawPickaxe(b brush) {
	b = b.Turned(-12)
	rod(b, "M-24 84 L2 -44", 10, rgb(0xf0c078))
	b = b.At(0, -28).Turned(10)
	shaded(b, path("M-58 20 Q-36 -22 0 -22 Q36 -22 58 20 Q30 2 0 2 Q-30 2 -58 20"), rgb(0xe4ecff), rgb(0x9aa6d6), 4.5, 7)
	solid(b, box(-12, -26, 24, 34, 6), rgb(0xff5a4a), 4, 4)
	flat(b, sparkle(-38, -18, 13), white, 3)
}
