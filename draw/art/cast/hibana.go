package cast

// These tables say how Hibana's tail and ears turn in each pose, in degrees, and how long the arms are.
var (
	hibanaTailAngles = [Poses]float32{Lose: -42, Win: 8, Attack: -10, Panic: 10}
	hibanaEarAngles  = [Poses]float32{Lose: 62, Hurt: 32, Panic: 14}
	hibanaArmLengths = [Poses]float32{Idle: 30, Attack: 33, Hurt: 30, Panic: 33, Win: 33, Lose: 20}
)

// A coat changes these colours.
var (
	hibanaFur      = rgb(0xff9330)
	hibanaFurShade = rgb(0xee6428)
	hibanaScarf    = rgb(0x19b8a6)
	hibanaFlame    = rgb(0xffe45c)
)

// drawHibana draws a show-off fox with a sparkler.
func drawHibana(f figure) {
	b := f.b
	sock := rgb(0x6b3050)

	// The tail ends in a flame.
	tail := b.At(-26, -26).Turned(hibanaTailAngles[f.pose])
	plume := path(`M6 6 C-50 26 -104 -4 -96 -58 Q-94 -76 -104 -92 Q-90 -90 -82 -80
		Q-88 -108 -70 -130 Q-66 -104 -46 -88 C-18 -64 -36 -34 6 -20`)
	tail = shaded(tail, plume, hibanaFur, hibanaFurShade, 5, 8)
	f.drawMarkings(tail)
	tail.Fill(path("M-120 -40 L-88 -36 -82 -54 -66 -38 -60 -58 -42 -48 -20 -70 -20 -150 -120 -150"), hibanaFlame)
	tail.Fill(path("M-80 -60 Q-70 -84 -72 -100 Q-50 -76 -62 -62"), white.Fade(0.8))

	// The body wears a spotted scarf.
	f.drawFeet(22, 17, sock)
	shaded(b, ellipse(0, -40, 39, 33), hibanaFur, hibanaFurShade, 5, 6)
	b.Fill(ellipse(3, -32, 21, 20), cream)
	solid(b, path("M-38 -62 L42 -62 Q34 -40 4 -28 Q-28 -40 -38 -62"), hibanaScarf, 4, 4)
	b.Fill(join(circle(-10, -44, 2.6), circle(4, -38, 2.6), circle(18, -44, 2.6)), white)

	// The ears have dark tips.
	for _, side := range sides {
		ear := b.At(40*side, -142).Stretched(side, 1).Turned(hibanaEarAngles[f.pose])
		inEar := shaded(ear, path("M-26 -6 Q-8 -52 26 -68 Q42 -26 24 18"), hibanaFur, hibanaFurShade, 5, 5)
		inEar.Fill(path("M-20 -52 L44 -36 44 -80 -20 -80"), sock)
		ear.Fill(path("M-8 -6 Q2 -28 19 -38 Q26 -16 18 6"), cream)
	}

	// The head has a tuft, a pale muzzle and a red mark on the brow.
	skull := path("M0 -160 C36 -160 62 -144 68 -114 L90 -104 76 -94 86 -80 C64 -60 36 -54 0 -54").Symmetric()
	tuft := path("M-14 -156 Q-8 -174 10 -180 Q4 -170 8 -164 Q14 -170 22 -169 L16 -152")
	if f.keepsHeadgear() {
		skull = join(skull, tuft)
	}
	fur := shaded(b, skull, hibanaFur, hibanaFurShade, 5, 7)
	f.drawMarkings(fur)
	muzzleShade := path("M0 -98 Q12 -84 34 -90 Q60 -104 100 -100 L100 -40 0 -40").Symmetric()
	fur.Fill(muzzleShade.Moved(4, 0), rgb(0xf7cfb0))
	muzzle := path("M0 -98 Q12 -84 34 -90 Q60 -104 86 -100 L72 -84 Q50 -60 0 -61").Symmetric()
	fur.Fill(muzzle.Moved(2, 0), cream)
	shine(b, -42, -141, 11, 5)
	b.Fill(path("M5 -152 Q15 -138 5 -130 Q-5 -138 5 -152"), rgb(0xe8324e))

	f.drawCheeks(5, -85, 50, rose)
	f.drawEyes(eyes{x: 5, y: -108, apart: 30, rx: 17, ry: 21, iris: rgb(0x19c8b0), brows: true})
	f.drawMouth(b.At(5, -82).Scaled(0.85), 1)
	b.Fill(ellipse(5, -92, 6, 4.2), ink)

	f.drawHat(head{x: 3, y: -153, size: 0.86, slant: -5, top: -192, ear: pt(70, -110), pin: pt(-36, -158)})

	length := hibanaArmLengths[f.pose]
	f.drawArms(arms{
		apart: 31, y: -44, length: length, thick: 10, sleeve: hibanaFur, paw: rgb(0x7b3a5c), prop: drawSparkler,
	})
}

func drawSparkler(b brush) {
	b = b.Turned(20)
	rod(b, "M0 8 L0 -46", 3, pink)
	b.Glow(0, -58, 44, rgb(0xfff0a0).Fade(0.9))
	flat(b, starShape(0, -58, 24, 8, 0.45), gold, 3.5)
	b.Fill(starShape(0, -58, 12, 8, 0.5), white)
}
