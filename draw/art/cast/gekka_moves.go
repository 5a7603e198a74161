package cast

var (
	moonlight = rgb(0xfff0b0)
	moonShade = rgb(0xffc860)
)

// Gekka admires himself, slashes with a crescent, calls down meteors, and heaves up the moon itself.
var gekkaMoves = [MoveCount]move{
	{
		stance: stance{lean: -8, wide: 0.96, high: 1, lift: 4, shift: 8, armAngles: [2]float32{-10, -12}},
		mood:   Idle,
		gaze:   winking,
		hands:  [2]hand{{reach: 22}, {reach: 42, holds: drawMirror}},
		before: func(b brush) {
			drawHearts(b, 140, -204, 12, 112, -232, 8)
			drawSparkles(b, white, 34, -106, 13)
		},
	},
	{
		stance: stance{lean: 15, wide: 0.98, high: 0.92, lift: 14, shift: -28, armAngles: [2]float32{200, 20}},
		mood:   Attack,
		hands:  [2]hand{{reach: 40}, {reach: 46}},
		before: drawSlash,
	},
	{
		stance: stance{lean: -10, wide: 0.92, high: 0.96, lift: 22, shift: 4, armAngles: [2]float32{40, -44}},
		mood:   Idle,
		hands:  [2]hand{{reach: 20}, {reach: 58, holds: drawSceptre}},
		behind: func(b brush) { drawMeteors(b, -104, -226, 8, 134, -212, 10) },
		before: func(b brush) { drawMeteors(b, 132, -36, 12, -70, -16, 8) },
	},
	{
		stance: stance{wide: 0.88, high: 0.82, lift: 12, shift: 12, armAngles: [2]float32{244, -64}},
		mood:   Attack,
		hands:  [2]hand{{reach: 100}, {reach: 100}},
		behind: drawFullMoon,
	},
}

func drawMirror(b brush) {
	b = b.Turned(22)
	rod(b, "M0 14 L0 -30", 6, gold)
	shaded(b, join(ellipse(0, -56, 25, 32), starShape(0, -91, 10, 5, 0.55)), gold, amber, 4, 4)
	glass := ellipse(0, -56, 17, 24)
	flat(b, glass, water, 2.5)
	b.Inside(glass).Fill(path("M-20 -50 L14 -82 M-14 -34 L22 -68").Line(6), white)
}

func drawSlash(b brush) {
	blade := path("M52 -244 C190 -210 204 -30 40 2 C142 -50 140 -180 52 -244")
	shaded(b, blade, moonlight, moonShade, 4.5, 9)
	drawSparkles(b, white, 150, -214, 14, 152, -26, 11, 136, -122, 16)
}

func drawSceptre(b brush) {
	b = b.Turned(20)
	rod(b, "M0 26 L0 -48", 6, gold)
	b.Glow(0, -66, 46, rgb(0xff9ae0))
	shaded(b.At(0, -66).Scaled(0.58), crescent(), moonlight, moonShade, 7, 7)
	flat(b, circle(9, -74, 6), pink, 3)
}

// drawMeteors draws burning stars that fall to the lower right.
func drawMeteors(b brush, spots ...float32) {
	eachSpot(b, spots, func(b brush, _ int) {
		drawFlame(b.Turned(-32).Stretched(1.05, 1.45), rgb(0xff5dac), rgb(0xffd0f0))
		shaded(b, starShape(2, 6, 23, 5, 0.55), moonlight, moonShade, 3.5, 4)
	})
}

func drawFullMoon(b brush) {
	middle := b.At(12, -188)
	around(middle, 16, 0, 337.5, func(b brush, nth int) {
		flat(b, polygon(-14, -88, 0, float32(nth%2*10-116), 14, -88), rgb(0xff7ac8), 3.5)
	})
	moon := shaded(middle, circle(0, 0, 96), moonlight, moonShade, 5, 12)
	for _, crater := range [...]shape{circle(-56, -44, 17), circle(8, -70, 12), circle(58, -40, 20), circle(-24, -76, 6)} {
		shaded(moon, crater, moonShade, amber, 0, -4)
	}
	drawSparkles(b, white, -112, -250, 16, 140, -256, 13, 150, -130, 14, -118, -140, 11)
}
