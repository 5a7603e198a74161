package cast

// A coat changes these colours.
var (
	kakuShell      = rgb(0x5fd8ee)
	kakuShellShade = rgb(0x35a4dc)
	kakuBrass      = rgb(0xffd23e)
	kakuBrassShade = rgb(0xf5a323)
	kakuLight      = rgb(0xc8ff7a)
)

// drawKaku draws a literal robot with a screen for a face.
func drawKaku(f figure) {
	b := f.b

	for _, side := range sides {
		foot := box(26*side-20, -21, 40, 21, 7)
		if side < 0 && f.is(Attack, Win) {
			foot = foot.Turned(22)
		}
		solid(b, foot, rgb(0x4a63d8), 4.5, 5)
	}

	// The chest has a badge in the shape of a T piece.
	f.drawMarkings(shaded(b, box(-42, -70, 84, 52, 12), kakuShell, kakuShellShade, 5, 7))
	flat(b, box(-22, -55, 46, 26, 6), cream, 3)
	badge := join(box(-15, -51, 10, 9, 2), box(-4, -51, 10, 9, 2), box(7, -51, 10, 9, 2), box(-4, -41, 10, 9, 2))
	b.Fill(badge, pink)

	if f.keepsHeadgear() {
		drawAerial(f)
	}

	// The head is a box with golden ears.
	shaded(b, join(box(-84, -138, 22, 42, 7), box(62, -138, 22, 42, 7)), kakuBrass, kakuBrassShade, 4.5, 5)
	f.drawMarkings(shaded(b, box(-69, -170, 138, 104, 20), kakuShell, kakuShellShade, 5, 8))
	b.Fill(path("M-58 -150 Q-58 -162 -40 -162").Line(5), white.Fade(0.8))
	drawScreen(f)
	f.drawHat(head{x: 1, y: -165, size: 1.05, slant: -3, top: -204, ear: pt(76, -117), pin: pt(48, -172)})

	// The hands are pincers.
	f.drawArms(arms{apart: 44, y: -52, length: 28, thick: 7, sleeve: steel, hand: func(b brush) {
		shaded(b, arc(9, 0, 17, 17, 32, 328).Then(arc(11, 0, 7, 7, 320, 40)), kakuBrass, kakuBrassShade, 4, 3)
	}})
}

// drawAerial draws Kaku's aerial, which droops after a loss.
func drawAerial(f figure) {
	b := f.b
	aerial := "M0 -168 L0 -178 9 -184 -3 -192 4 -198"
	tip := b.At(5, -204)
	if f.pose == Lose {
		aerial = "M0 -168 Q4 -200 32 -184"
		tip = b.At(36, -180)
	}
	rod(b, aerial, 4, steel)
	solid(tip, circle(0, 0, 11), pink, 4, 3)
	shine(tip, -4, -4, 4, 2.5)
}

// drawScreen draws Kaku's face, which is made of light on a dark screen.
func drawScreen(f figure) {
	glass := rgb(0x22275e)
	light := kakuLight
	screen := box(-50, -152, 108, 74, 15)
	if f.pose == Attack {
		light = rgb(0xfff06a)
	}
	flat(f.b, screen, glass, 3.5)
	f.b.Inside(screen).Fill(path("M-50 -100 L0 -155 20 -155 -50 -78"), white.Fade(0.08))

	// Each side has an eye and a pink cheek.
	for _, side := range sides {
		b := f.b.At(4+25*side, -122).Stretched(side, 1)
		switch {
		case f.gaze == shut:
			b.Fill(box(-14, -2, 28, 8, 3), light)
		case f.gaze == starry:
			b.Fill(sparkle(0, 0, 21).Grown(1.5), light)
		case f.smilesWith(side):
			b.Fill(path("M-12 6 L0 -9 12 6").Line(8), light)
		case f.pose == Hurt:
			b.Fill(path("M10 -11 L-9 0 10 11").Line(7), light)
		case f.pose == Panic:
			b.Fill(join(circle(0, 0, 14).Line(5), circle(0, 0, 4)), light)
		case f.pose == Lose:
			b.Fill(join(path("M-12 -2 L13 4").Line(7), box(2, 12, 8, 9, 2), box(2, 25, 8, 9, 2)), water)
		default:
			b.Fill(box(-14, -19, 28, 37, 11), light)
			b.Fill(box(3*side-7, -8, 14, 20, 6), glass)
			b.Fill(circle(0, -4, 3.6), white)
			if f.pose == Attack {
				b.Fill(path("M-17 -4 L17 -19 17 -23 -17 -23"), glass)
			}
		}
		b.Fill(box(14, 23, 13, 6, 3), pink)
	}

	// The mouth is open, smiling or sad.
	switch f.pose {
	case Attack, Win:
		f.b.Fill(path("M-11 -99 L19 -99 C17 -78 -9 -78 -11 -99"), light)
	case Idle:
		f.b.Fill(path("M-6 -95 Q4 -84 14 -95").Line(4.5), light)
	default:
		f.b.Fill(path("M-7 -89 Q4 -100 15 -89").Line(4.5), light)
	}
}
