package cast

// A coat changes these colours.
var (
	fukuFeathers     = rgb(0xa06cf0)
	fukuFeatherShade = rgb(0x7649d0)
	fukuWings        = rgb(0x8a5ae4)
	fukuBreast       = rgb(0xf3e2ff)
	fukuBoard        = rgb(0x4d48a8)
	fukuCap          = rgb(0x3b3480)
)

// drawFuku draws a patient owl, the teacher.
func drawFuku(f figure) {
	b := f.b
	beak := rgb(0xffa21e)

	// The body is one piece with the head and its tufts, and has a pale speckled breast.
	f.drawFeet(26, 16, gold)
	body := path("M0 -160 Q30 -160 46 -154 Q66 -158 84 -178 Q86 -148 68 -128 C92 -70 70 -8 0 -8").Symmetric()
	f.drawMarkings(shaded(b, body, fukuFeathers, fukuFeatherShade, 5, 10))
	b.Fill(ellipse(3, -42, 45, 31), fukuBreast)
	for _, at := range points(-18, -48, 3, -48, 24, -48, -8, -32, 14, -32) {
		b.Fill(arc(at.X, at.Y, 7, 7, 10, 170).Line(3.2), fukuFeathers)
	}

	// The face has round glasses and a beak.
	b.Fill(join(circle(-29, -106, 37), circle(35, -106, 37)), cream)
	f.drawEyes(eyes{x: 3, y: -106, apart: 32, rx: 18, ry: 20, iris: beak, lid: 0.13, slant: -0.06})
	glasses := join(circle(-29, -106, 30), circle(35, -106, 30))
	b.Fill(glasses.Line(9), ink)
	b.Fill(glasses.Line(3.8), gold)
	if f.pose != Idle {
		flat(b, ellipse(3, -70, 9, 11), insideMouth, 3)
	}
	solid(b, path("M-9 -86 Q3 -96 15 -86 L3 -68"), beak, 3.5, 3)

	if f.keepsHeadgear() {
		drawMortarboard(b.At(0, -160).Turned(-7))
	}
	f.drawHat(head{x: 2, y: -152, size: 1, slant: -5, top: -198, ear: pt(75, -104), pin: pt(-52, -156)})

	// The front wing holds a pointer with a star at its tip.
	f.drawArms(arms{apart: 62, y: -62, length: 24, thick: 13, sleeve: fukuWings, prop: drawPointer})
}

func drawPointer(b brush) {
	rod(b, "M0 8 L0 -66", 4, rgb(0xf0c078))
	flat(b, starShape(0, -74, 15, 5, 0.5), gold, 3.5)
}

func drawMortarboard(hat brush) {
	solid(hat, box(-32, -16, 64, 24, 8), fukuCap, 4.5, 4)
	solid(hat, path("M-60 -20 L0 -40 60 -20 0 -4"), fukuBoard, 4.5, 4)
	rod(hat, "M0 -22 L44 -14 46 4", 2.5, gold)
	flat(hat, capsule(46, 4, 3, 47, 16, 6), gold, 3)
}
