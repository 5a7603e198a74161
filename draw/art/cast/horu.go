package cast

import "rensa/draw/canvas"

// A coat changes these colours.
var (
	horuOveralls      = rgb(0x3f7df0)
	horuOverallsShade = rgb(0x3357c4)
	horuHelmet        = rgb(0xffd23e)
	horuHelmetShade   = rgb(0xf5a323)
)

// drawHoru draws a stubborn mole in a miner's helmet.
func drawHoru(f figure) {
	b := f.b
	paw := rgb(0xffb3a8)

	// The body wears blue overalls with gold buttons.
	f.drawFeet(32, 22, paw)
	clothes := solid(b, path("M0 -160 C52 -160 70 -110 74 -62 C76 -20 46 -8 0 -8").Symmetric(), wood, 5, 10)
	f.drawMarkings(clothes)
	flat(clothes, path("M-90 -52 Q0 -26 90 -52 L90 10 -90 10"), horuOveralls, 4)
	clothes.Fill(path("M-90 -22 Q10 0 70 -52 L90 10 -90 10"), horuOverallsShade)
	flat(clothes, join(circle(-32, -30, 5), circle(36, -30, 5)), gold, 2.5)

	// The face has a pink nose and whiskers, and shows two front teeth at rest.
	b.Fill(ellipse(5, -68, 35, 23), rgb(0xffdcb4))
	f.drawCheeks(4, -79, 48, rose)
	f.drawEyes(eyes{x: 4, y: -102, apart: 28, rx: 15, ry: 17, iris: rgb(0xd9902e), lid: 0.16, slant: 0.2})
	if f.pose == Idle {
		flat(b, box(-3, -66, 17, 15, 3), white, 3)
		line(b, "M5.5 -66 L5.5 -52", 2.2)
		line(b, "M-17 -71 Q-6 -60 5 -69 Q16 -60 27 -71", 4)
	} else {
		f.drawMouth(b.At(4, -64).Scaled(0.85), 0)
	}
	solid(b, ellipse(5, -83, 16, 11), rose, 4, 3)
	shine(b, 0, -87, 5, 2.5)
	line(b, "M49 -74 L67 -77 M48 -67 L65 -63 M-39 -74 L-57 -77 M-38 -67 L-55 -63", 2.6)

	if f.keepsHeadgear() {
		drawHelmet(b.At(0, -130).Turned(-6))
	}
	f.drawHat(head{x: 2, y: -142, size: 1.08, slant: -5, top: -184, ear: pt(66, -100), pin: pt(-52, -160)})

	// The paws have claws, and the front one holds a drill.
	f.drawArms(arms{apart: 60, y: -60, length: 22, thick: 12, sleeve: wood, prop: DrawDrill, hand: func(b brush) {
		flat(b, path("M6 -13 L25 -10 6 -3 M6 -5 L25 0 6 5 M6 3 L25 10 6 13"), white, 3)
		solid(b, circle(0, 0, 13), paw, 3.5, 3)
	}})
}

// DrawDrill draws a drill that points up from the origin.
func DrawDrill(b canvas.Brush) {
	cone := shaded(b, path("M-23 -24 Q-16 -66 0 -98 Q16 -66 23 -24"), rgb(0xe4ecff), rgb(0x9aa6d6), 4.5, 12)
	line(cone, "M-26 -32 L26 -47 M-26 -50 L26 -65 M-26 -68 L26 -83", 3.5)
	solid(b, box(-26, -27, 52, 19, 7), rgb(0xff5a4a), 4.5, 4)
}

// drawHelmet draws a helmet with a lamp.
func drawHelmet(helmet brush) {
	shaded(helmet, path("M-60 0 C-62 -68 62 -68 60 0"), horuHelmet, horuHelmetShade, 5, 7)
	shaded(helmet, box(-74, -8, 148, 14, 7), horuHelmet, horuHelmetShade, 4.5, 4)
	shine(helmet, -36, -30, 11, 5)
	solid(helmet, circle(6, -33, 18), rgb(0x8f9bc4), 4, 3)
	flat(helmet, circle(6, -33, 11), rgb(0xfffbe0), 2)
}
