package cast

// Hibana writes with a sparkler, dances among foxfires, rides a rocket, and spreads nine tails under the fireworks.
var hibanaMoves = [MoveCount]move{
	{
		stance: stance{lean: -7, wide: 1, high: 1, armAngles: [2]float32{60, -18}},
		mood:   Idle,
		gaze:   winking,
		hands:  [2]hand{{reach: 20}, {reach: 64, holds: func(b brush) { drawSparkler(b.Turned(12)) }}},
		behind: func(b brush) {
			rod(b, "M120 -140 C76 -170 92 -212 118 -186 C142 -216 166 -176 120 -140", 5, rgb(0xff9cc8))
			drawSparkles(b, lemonCoat, 148, -74, 11, 84, -212, 10)
		},
	},
	{
		stance: stance{lean: 15, wide: 0.95, high: 1.03, lift: 14, shift: -10, armAngles: [2]float32{192, -14}},
		mood:   Win,
		gaze:   shut,
		hands:  [2]hand{{reach: 52}, {reach: 62}},
		behind: func(b brush) {
			b.Fill(ellipse(10, -40, 122, 30).Turned(-8).Line(5), neon.Fade(0.8))
			drawFoxfires(b, -70, -204, 8, 138, -150, 9)
		},
		before: func(b brush) { drawFoxfires(b, -100, -26, 9, 116, -48, 11, 46, -10, 7) },
	},
	{
		stance: stance{lean: -16, wide: 0.88, high: 0.88, lift: 66, shift: 22, armAngles: [2]float32{70, -22}},
		mood:   Attack,
		hands:  [2]hand{{reach: 26}, {reach: 76}},
		behind: func(b brush) { drawStars(b, lemonCoat, -116, -76, 12, -52, -4, 9, 130, -200, 14, 112, -30, 10) },
		before: drawRocket,
	},
	{
		stance: stance{wide: 0.82, high: 0.84, lift: 24, shift: 12, armAngles: [2]float32{192, -12}},
		mood:   Win,
		gaze:   starry,
		hands: [2]hand{
			{reach: 58, holds: func(b brush) { drawSparkler(b.Stretched(-0.8, 0.8).Turned(24)) }},
			{reach: 58, holds: func(b brush) { drawSparkler(b.Scaled(0.8).Turned(24)) }},
		},
		worn: drawNineTails,
		behind: func(b brush) {
			drawFirework(b.At(-94, -236), rgb(0xff7ac8))
			drawFirework(b.At(120, -236), neon)
			drawFirework(b.At(12, -268).Scaled(0.8), lemonCoat)
		},
	},
}

func drawFoxfires(b brush, spots ...float32) {
	eachSpot(b, spots, func(b brush, _ int) {
		b.Glow(0, -6, 40, neon.Fade(0.7))
		drawFlame(b, rgb(0x48b8ff), rgb(0xe0ffff))
		b.Fill(join(ellipse(-5, 4, 2, 3.2), ellipse(5, 4, 2, 3.2)), ink)
	})
}

func drawRocket(b brush) {
	b = b.At(24, -60).Turned(-18)
	drawFlame(b.At(-84, 0).Turned(-90).Scaled(1.2), rgb(0xff8a30), rgb(0xfff06a))
	solid(b, path("M-40 -20 L-78 -38 -68 0 -78 38 -40 20"), sapphire, 4.5, 4)
	tube := solid(b, box(-70, -22, 146, 44, 8), pearl, 4.5, 7)
	tube.Fill(path("M-56 30 L-36 -30 M-16 30 L4 -30 M24 30 L44 -30").Line(17), ruby)
	shaded(b, path("M72 -29 Q108 -18 130 0 Q108 18 72 29"), gold, amber, 4.5, 6)
}

// drawNineTails fans eight more tails out behind the one that Hibana always has.
func drawNineTails(f figure) {
	plume := path("M0 0 C-34 -60 -42 -126 0 -176 C42 -126 34 -60 0 0")
	for _, side := range sides {
		around(f.b.At(0, -84).Stretched(side, 1), 4, 104, 14, func(b brush, _ int) {
			fur := shaded(b, plume, hibanaFur, hibanaFurShade, 4.5, 6)
			fur.Fill(path("M-40 -122 L-13 -136 0 -122 13 -136 40 -122 0 -210"), hibanaFlame)
		})
	}
}

func drawFirework(b brush, c colour) {
	b.Glow(0, 0, 52, c.Fade(0.7))
	around(b, 12, 0, 330, func(b brush, nth int) {
		reach := float32(44 - nth%2*10)
		flat(b, capsule(0, -13, 1, 0, -reach, 4), c, 2.5)
	})
	flat(b, circle(0, 0, 5), white, 2.5)
}
