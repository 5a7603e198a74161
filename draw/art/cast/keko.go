package cast

import "rensa/logic"

// A coat changes these colours.
var (
	kekoSkinShade = rgb(0x3fb254)
	kekoFeet      = rgb(0x4db84a)
	kekoCanopy    = rgb(0x22b573)
	kekoBow       = rgb(0xff5d5d)
)

// drawKeko draws a sunny frog under a leaf.
func drawKeko(f figure) {
	b := f.b

	// The body has two bumps for the eyes, and a pale belly.
	f.drawFeet(40, 25, kekoFeet)
	body := join(ellipse(0, -76, 74, 47), ellipse(0, -44, 56, 38), circle(-36, -116, 29), circle(40, -116, 29))
	skin := shaded(b, body, leaf, kekoSkinShade, 5, 9)
	f.drawMarkings(skin)
	skin.Fill(ellipse(3, -18, 38, 27), rgb(0xf6ffc4))
	shine(b, -59, -88, 8, 4)

	// The face has two nostrils and a wide mouth.
	f.drawEyes(eyes{x: 2, y: -115, apart: 38, rx: 18, ry: 20, iris: rgb(0xff9a2e), brows: true})
	f.drawCheeks(3, -76, 51, rose)
	b.Fill(join(circle(-3, -95, 2), circle(9, -95, 2)), ink)
	f.drawMouth(b.At(3, -83).Stretched(1.7, 1), 0)

	// A bow tie sits under the chin.
	solid(b, path("M3 -45 L-19 -55 -19 -34 M3 -45 L25 -55 25 -34"), kekoBow, 3.5, 3)
	flat(b, circle(3, -45, 5), kekoBow, 3)

	f.drawArms(arms{apart: 52, y: -48, length: 24, thick: 10, sleeve: leaf, prop: func(b brush) {
		if f.hat != logic.NoHat && f.pose != Attack {
			b = b.Turned(10).Stretched(1, 1.1) // The umbrella makes room for a hat.
		}
		drawUmbrella(b)
	}})
	f.drawHat(head{x: 2, y: -145, size: 0.9, slant: -3, top: -156, ear: pt(76, -92), pin: pt(-24, -166)})
}

// drawUmbrella draws a leaf on a long stalk, which is held at the origin.
func drawUmbrella(b brush) {
	stalk := rgb(0xb4ec62)
	rod(b, "M0 14 Q14 -70 -30 -128", 6, stalk)

	b = b.At(-40, -134).Turned(-24)
	rod(b, "M0 -26 Q2 -40 10 -42", 4, stalk)
	canopy := path("M-70 12 C-62 -42 62 -42 70 12 Q52 2 36 15 Q18 3 0 16 Q-18 3 -36 15 Q-52 2 -70 12")
	solid(b, canopy, kekoCanopy, 5, 6)
	b.Fill(path("M0 -26 Q-26 -16 -34 8 M0 -26 Q26 -16 34 8 M0 -26 L0 8").Line(3), rgb(0xf0ffe0).Fade(0.6))
}
