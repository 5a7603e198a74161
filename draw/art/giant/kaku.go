package giant

// This file draws Kaku, the literal robot. In a rage it overheats, and its screen turns red.

func kakuShell(f figure) (shell, shade colour) {
	return f.hue(0x5fd8ee, 0x8cb4e8), f.hue(0x35a4dc, 0xd8587c)
}

func kakuGlass(f figure) colour { return f.hue(0x22275e, 0x5c1030) }

var kakuSteel = rgb(0xa9b4dc)

func drawKakuScenery(f figure) {
	metal := f.hue(0xffb860, 0xff5a4a)
	gear := circle(0, 0, 164)
	for _, degrees := range steps(0, 360, 22.5) {
		gear = join(gear, polygon(-20, -158, -13, -188, 13, -188, 20, -158).Swung(degrees))
	}
	solid(f.b, gear, metal, 4, 9)

	// The hub is a circuit board.
	hub := circle(0, 0, 142)
	flat(f.b, hub, f.hue(0x2c6c94, 0x40183c), 4)
	for _, degrees := range steps(15, 360, 30) {
		track := join(path("M0 -60 L0 -100 12 -112 12 -122").Line(3.5), circle(12, -126, 6))
		f.b.Fill(track.Swung(degrees), f.hue(0x6fe4d0, 0xffb030))
	}
}

func drawKakuBody(f figure) {
	b := f.b
	shell, shade := kakuShell(f)
	solid(b, box(-44, -150, 88, 50, 6), kakuSteel, 4.5, 6)
	shaded(b, box(-106, -112, 212, 160, 28), shell, shade, 5, 13)

	// The chest has a badge in the shape of a T piece, a dial and a row of lamps.
	flat(b, box(-74, -90, 88, 62, 10), cream, 4)
	for _, at := range points(-66, -82, -41, -82, -16, -82, -41, -58) {
		solid(b, box(at.X, at.Y, 22, 22, 4), pink, 0, 3)
	}
	dial := b.At(52, -60)
	flat(dial, circle(0, 0, 25), cream, 4)
	dial.Fill(arc(0, 0, 17, 17, 170, 300).Line(7), leaf)
	dial.Fill(arc(0, 0, 17, 17, 310, 370).Line(7), coral)
	needle := float32(-45)
	if f.enraged {
		needle = 75
	}
	dial.Fill(capsule(0, 0, 5, 0, -19, 1.5).Swung(needle), ink)
	for _, x := range steps(-62, 70, 30) {
		flat(b, box(x-9, -16, 18, 9, 4), f.hue(0xc8ff7a, 0xff4858), 2.5)
	}
}

func drawKakuHead(f figure, tilt Tilt) {
	b := f.b
	shell, shade := kakuShell(f)

	// The aerial droops when the robot does.
	aerial := "M0 -104 L0 -120 16 -128 -12 -140 14 -150 4 -160"
	tip := b.At(4, -172)
	if tilt == Slumped {
		aerial = "M0 -104 Q-4 -176 -58 -150"
		tip = b.At(-66, -142)
	}
	rod(b, aerial, 6, kakuSteel)
	if f.enraged {
		flat(tip, starShape(0, 0, 33, 8, 0.6), gold, 3.5)
	}
	solid(tip, circle(0, 0, 18), f.hue(0xff5d8f, 0xff3040), 4, 5)
	shine(tip, -6, -7, 6, 3.5)
	solid(b, box(-28, -116, 56, 24, 8), kakuSteel, 4.5, 4)

	ears := shaded(b, pair(box(112, -44, 42, 84, 12)), gold, amber, 4.5, 7)
	line(ears, "M136 -22 L154 -22 M136 -2 L154 -2 M136 18 L154 18 M-136 -22 L-154 -22 M-136 -2 L-154 -2", 3)
	line(ears, "M-136 18 L-154 18", 3)
	shaded(b, box(-128, -102, 256, 198, 38), shell, shade, 5, 12)
	b.Fill(path("M-116 -62 Q-116 -90 -84 -90").Line(6), white.Fade(0.8))
	flat(b, join(circle(106, -80, 5), circle(106, 72, 5), circle(-110, 76, 5)), kakuSteel, 2.5)

	screen := box(faceX-100, -74, 200, 144, 28)
	flat(b, screen, kakuGlass(f), 4.5)
	glass := b.Inside(screen)
	for _, y := range steps(-70, 70, 10) {
		glass.Fill(box(-120, y, 240, 3, 0), white.Fade(0.05))
	}
	glass.Fill(polygon(-110, 20, -20, -80, 20, -80, -110, 64), white.Fade(0.08))
}

// kakuMouths holds the line of light that is the mouth, for the expressions in which it is shut.
var kakuMouths = [Expressions]string{
	Smug:     "M-24 34 Q-2 54 24 30",
	Blinking: "M-24 34 Q-2 54 24 30",
	Glaring:  "M-36 44 L-24 34 -12 46 0 34 12 46 24 34 36 44",
	Shocked:  "M-10 32 L10 32 10 54 -10 54 -10 32",
	Wincing:  "M-30 50 L-30 36 -10 36 -10 48 10 48 10 36 30 36 30 50",
	Dizzy:    "M-32 42 Q-22 28 -11 42 Q0 56 11 42 Q22 28 32 42",
	Sheepish: "M-16 40 Q0 52 16 40",
}

// drawKakuFace draws a face that is made of light on a dark screen.
func drawKakuFace(f face) {
	light := f.hue(0xc8ff7a, 0xffd84a)
	for _, side := range sides {
		eye := f.b.At(faceX+46*side, -18).Stretched(side, 1)
		drawKakuEye(f, eye, side, light)
		eye.Fill(box(16, 42, 24, 10, 5), pink)
	}

	mouth := f.b.At(faceX, 0)
	if f.is(Roaring, Laughing) {
		mouth.Fill(path("M-34 26 L34 26 C30 72 -30 72 -34 26"), light)
	} else {
		mouth.Fill(path(kakuMouths[f.expression]).Line(7), light)
	}
	if f.is(Sheepish) {
		drawPlaster(f.b.At(90, -72))
	}
}

// drawKakuEye draws an eye as the right one.
func drawKakuEye(f face, b brush, side float32, light colour) {
	switch f.expression {
	case Blinking:
		b.Fill(box(-26, 0, 52, 12, 5), light)
	case Laughing:
		b.Fill(path("M-22 12 L0 -16 22 12").Line(13), light)
	case Wincing:
		b.Fill(path("M20 -20 L-18 0 20 20").Line(12), light)
	case Shocked:
		b.Fill(join(circle(0, 0, 28).Line(8), circle(0, 0, 7)), light)
	case Dizzy:
		b.Fill(spiral(29, 2.2).Line(6), light)
	case Sheepish:
		b.Fill(path("M-22 -6 L22 6").Line(12), light)
		b.Fill(join(box(10, 17, 11, 9, 2), box(10, 29, 11, 9, 2)), water)
	default:
		glass := kakuGlass(f.figure)
		lid := polygon(-30, -22, 30, -30, 30, 40, -30, 40)
		if f.enraged || !f.is(Smug) {
			lid = polygon(-30, -4, 30, -36, 30, 40, -30, 40)
		}
		open := b.Inside(lid)
		open.Fill(box(-26, -34, 52, 68, 20), light)
		open.Fill(box(-13-5*side, -12, 26, 36, 11), glass)
		open.Fill(circle(-9*side, 0, 5.5), white)
	}
}

func drawKakuArm(a arm) {
	// The arm is a hose of steel rings on a ball joint.
	for _, part := range steps(0.1, 1, 0.13) {
		at := a.along(part)
		solid(a.b, circle(at.X, at.Y, 19), kakuSteel, 4, 5)
	}
	shell, shade := kakuShell(a.figure)
	joint := a.along(0)
	shaded(a.b, circle(joint.X, joint.Y+6, 29), shell, shade, 5, 7)
	flat(a.b, circle(joint.X, joint.Y+6, 8), kakuSteel, 3)

	// The hand is a pincer.
	gap := float32(34)
	if a.isFist() {
		gap = 12
	}
	pincer := arc(0, -16, 36, 36, gap-90, 270-gap).Then(arc(0, -20, 16, 16, 264-gap, gap-84))
	shaded(a.b, a.onHand(pincer), gold, amber, 4.5, 6)
	flat(a.b, a.onHand(circle(0, 8, 5)), kakuSteel, 2.5)
}

// drawSpanner draws a spanner with the green cross of first aid.
func drawSpanner(b brush) {
	jaws := arc(0, -30, 30, 30, -62, 242).Then(polygon(-12, -30, 12, -30))
	shaded(b, join(jaws, capsule(0, -10, 11, -8, 76, 12)), rgb(0xe4ecff), rgb(0x9aa6d6), 4.5, 7)

	badge := b.At(-24, 20)
	solid(badge, circle(0, 0, 23), rgb(0x3cd060), 4, 4)
	badge.Fill(join(box(-14, -5, 28, 10, 3), box(-5, -14, 10, 28, 3)), white)
}
