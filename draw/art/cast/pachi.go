package cast

// A coat changes these colours.
var (
	pachiTentacles = coral.Mix(dark(coral), 0.7)
	pachiBlue      = rgb(0x3a6df0)
	pachiCloth     = rgb(0xfdfcff)
)

// drawPachi draws a rowdy octopus, dressed for a festival.
func drawPachi(f figure) {
	b := f.b

	// Two darker tentacles curl up behind the body.
	for _, side := range sides {
		tentacle := path("M30 -60 C60 -48 70 -36 76 -48 C82 -60 100 -52 94 -32 C84 -6 46 -8 22 -36")
		solid(b.Stretched(side, 1), tentacle, pachiTentacles, 5, 5)
	}

	// The body stands on four tentacles, each with a sucker.
	body := path(`M0 -182 C50 -182 74 -146 72 -110 C70 -76 54 -64 46 -50 C44 -30 50 -24 60 -22
		C74 -18 68 0 50 0 C36 0 30 -8 26 -18 C24 6 2 6 0 -16`).Symmetric()
	skin := solid(b, body, coral, 5, 9)
	f.drawMarkings(skin)
	for _, x := range [...]float32{-52, -13, 13, 52} {
		b.Fill(ellipse(x, -11, 5, 4), rgb(0xffd9c8))
	}
	shine(b, -34, -162, 16, 7)

	if f.keepsHeadgear() {
		drawHeadband(b, skin)
	}

	// At rest, the mouth is a round spout.
	f.drawCheeks(4, -79, 49, rgb(0xffb0a0))
	f.drawEyes(eyes{x: 4, y: -102, apart: 29, rx: 17, ry: 21, iris: rgb(0x22b5a0)})
	if f.pose == Idle {
		solid(b, ellipse(6, -69, 15, 13), rgb(0xffb9a0), 4, 3)
		b.Fill(ellipse(7, -69, 6.5, 6), insideMouth)
	} else {
		f.drawMouth(b.At(4, -74), 0)
	}

	f.drawHat(head{x: 2, y: -162, size: 1.08, slant: -4, top: -184, ear: pt(72, -108), pin: pt(40, -166)})
	f.drawArms(arms{apart: 54, y: -66, length: 26, thick: 10, sleeve: coral, prop: drawFan})
}

// drawHeadband draws a striped band, which is knotted at the back. The second brush is confined to the head.
func drawHeadband(b, head brush) {
	rod(head, "M-80 -128 Q0 -156 80 -132", 16, pachiCloth)
	for _, x := range steps(-60, 70, 22) {
		head.Fill(polygon(-3, -136, 4, -147).Moved(x, x*x/620-x*0.025).Line(6), pachiBlue)
	}
	shaded(b, join(ellipse(-84, -150, 19, 9).Turned(48), ellipse(-90, -126, 18, 9).Turned(-18)), pachiCloth, frost, 4, 3)
	flat(b, circle(-72, -133, 9), pachiCloth, 3.5)
}

// drawFan draws a round fan, which is held at the origin.
func drawFan(b brush) {
	rod(b, "M0 10 L0 -30", 5, rgb(0xf0c078))
	solid(b, ellipse(0, -48, 27, 26), cream, 4.5, 4)
	b.Fill(starShape(0, -48, 18, 8, 0.55), pachiBlue)
	b.Fill(circle(0, -48, 6), gold)
}
