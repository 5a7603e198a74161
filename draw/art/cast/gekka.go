package cast

// A coat changes these colours.
var (
	gekkaSkin      = rgb(0x5650cc)
	gekkaSkinShade = rgb(0x3a339c)
	gekkaCape      = rgb(0xe8326a)
	gekkaCapeShade = rgb(0xa81f62)
	gekkaHorns     = rgb(0xffd23e)
	gekkaHornShade = rgb(0xf5a323)
)

// drawGekka draws the vain moon king.
func drawGekka(f figure) {
	b := f.b
	night := rgb(0x22275e)

	// The cape hangs behind everything else.
	cape := path(`M0 -130 L56 -140 Q84 -150 104 -184 Q112 -132 80 -100
		Q104 -60 122 -10 Q98 -22 84 -2 Q62 -18 46 0 L0 -6`).Symmetric()
	shaded(b, cape, gekkaCape, gekkaCapeShade, 5, 10)
	f.drawFeet(30, 22, rgb(0x35308c))

	// The body wears golden horns and a crown.
	for _, side := range sides {
		horn := path("M22 -166 C56 -176 60 -206 40 -236 C96 -216 98 -156 54 -136")
		shaded(b.Stretched(side, 1), horn, gekkaHorns, gekkaHornShade, 5, 6)
	}
	body := path("M0 -174 C44 -174 68 -150 70 -120 L82 -110 72 -100 C82 -40 56 -10 0 -10").Symmetric()
	f.drawMarkings(shaded(b, body, gekkaSkin, gekkaSkinShade, 5, 10))
	shine(b, -42, -151, 10, 4)
	if f.keepsHeadgear() {
		shaded(b, path("M0 -208 L11 -188 27 -198 23 -168 0 -166").Symmetric(), gold, amber, 4.5, 4)
		flat(b, circle(0, -178, 4.5), pink, 2)
	}

	// A white ruff is pinned with a crescent moon.
	ruff := path("M0 -76 Q40 -72 68 -88 Q78 -70 62 -62 Q62 -46 42 -50 Q34 -34 18 -44 Q10 -30 0 -30").Symmetric()
	shaded(b, ruff, white, rgb(0xcfc6f6), 4, 5)
	flat(b, circle(2, -46, 15), night, 3.5)
	b.Fill(circle(2, -46, 12), gold)
	b.Fill(circle(7, -49, 9.5), night)

	// At rest, the face has a toothy grin.
	f.drawEyes(eyes{x: 3, y: -127, apart: 30, rx: 19, ry: 20, iris: rgb(0xff3d7a), lid: 0.26, slant: 0.42, brows: true})
	if f.pose == Idle {
		grin := path("M-28 -101 Q4 -90 38 -106 Q30 -80 4 -81 Q-18 -82 -28 -101")
		flat(b, grin, white, 3.5)
		line(b.Inside(grin), "M-24 -100 L-14 -86 -5 -96 5 -82 14 -97 23 -86 32 -104", 2.6)
	} else {
		f.drawMouth(b.At(3, -101), 2)
	}

	f.drawHat(head{x: 1, y: -165, size: 0.88, slant: -4, top: -212, ear: pt(71, -118), pin: pt(52, -168)})

	// The front hand holds a small glowing moon.
	f.drawArms(arms{apart: 62, y: -54, length: 26, thick: 13, sleeve: gekkaSkin, paw: white, prop: func(b brush) {
		crater := rgb(0xffc860)
		b.Glow(0, -36, 52, rgb(0xff9ae0).Fade(0.8))
		shaded(b, circle(0, -36, 20), rgb(0xfff0b0), crater, 4, 5)
		b.Fill(join(circle(-6, -41, 4), circle(6, -30, 3)), crater)
	}})
}
