package cast

import "rensa/draw/canvas"

// A coat changes these colours.
var (
	mofuWoolShade = rgb(0xe9c9e6)
	mofuWool      = rgb(0xfffaf0)
	mofuHorns     = rgb(0xffb3cf)
	mofuHooves    = rgb(0x8a5a8c)
)

// drawMofu draws a dreamy lamb.
func drawMofu(f figure) {
	b := f.b
	skin := rgb(0xffd9b8)

	// The fleece is a ring of puffs.
	f.drawFeet(26, 15, mofuHooves)
	fleece := ellipse(0, -80, 66, 58)
	for _, turn := range steps(0.05, 1, 0.1) {
		fleece = join(fleece, circle(62*canvas.Cos(turn), -80+48*canvas.Sin(turn), 25))
	}
	f.drawMarkings(shaded(b, fleece, mofuWool, mofuWoolShade, 5, 10))

	// The head has two ears, two curled horns and a woolly fringe.
	for _, side := range sides {
		solid(b, ellipse(68*side+3, -74, 22, 11).Turned(28*side), skin, 4, 4)
		b.Fill(ellipse(70*side+3, -73, 12, 4.5).Turned(28*side), rgb(0xff9db4))
	}
	shaded(b, ellipse(4, -84, 54, 43), skin, rgb(0xf8b8a4), 4, 5)
	for _, side := range sides {
		horn := b.At(3, 0).Stretched(side, 1)
		solid(horn, circle(56, -126, 23), mofuHorns, 4.5, 5)
		line(horn, "M41 -120 C42 -146 74 -142 69 -121 C66 -110 52 -114 56 -124", 3.5)
	}
	fringe := join(circle(-20, -127, 18), circle(26, -127, 18), circle(3, -137, 23), circle(3, -122, 15))
	f.drawMarkings(shaded(b, fringe, mofuWool, mofuWoolShade, 4, 5))

	f.drawCheeks(4, -64, 41, rose)
	f.drawEyes(eyes{x: 4, y: -85, apart: 23, rx: 14, ry: 16, iris: rgb(0xc477e8), lid: 0.1})
	mouth := b.At(4, -65).Scaled(0.72)
	if f.pose == Idle {
		line(mouth, "M-13 0 Q-7 10 0 1 Q7 10 13 0", 4)
	} else {
		f.drawMouth(mouth, 0)
	}

	// A bell hangs at the neck.
	solid(b, circle(4, -29, 13), gold, 4, 4)
	line(b, "M4 -27 L4 -18", 3)
	shine(b, 0, -34, 4, 2)

	f.drawHat(head{x: 3, y: -140, size: 0.95, slant: -6, top: -160, ear: pt(66, -84), pin: pt(24, -150)})

	// Only the hooves show, unless a move stretches the arms out of the fleece.
	limbs := arms{apart: 38, y: -36, length: 12, thick: 9, sleeve: mofuHooves}
	if f.move != nil {
		limbs.thick = 11
		limbs.sleeve = mofuWool
		limbs.paw = mofuHooves
	}
	f.drawArms(limbs)
}
