package cast

// Mofu rings a bell, throws a pillow, jumps a fence with her flock, and falls asleep on a cloud.
var mofuMoves = [MoveCount]move{
	{
		stance: stance{lean: -10, wide: 1, high: 1, armAngles: [2]float32{20, -22}},
		mood:   Idle,
		gaze:   winking,
		hands:  [2]hand{1: {reach: 62, holds: drawHandBell}},
		before: func(b brush) { drawNotes(b, 128, -176, 15, 92, -200, 12) },
	},
	{
		stance: stance{lean: 16, wide: 1.04, high: 0.96, lift: 8, shift: -26, armAngles: [2]float32{170, -20}},
		mood:   Attack,
		hands:  [2]hand{{reach: 48}, {reach: 56}},
		behind: func(b brush) { drawStreaks(b, "M-40 -196 Q0 -222 44 -208 M0 -186 Q24 -196 48 -188") },
		before: drawThrownPillow,
	},
	{
		stance: stance{lean: -14, wide: 0.92, high: 0.94, lift: 66, shift: 26, armAngles: [2]float32{190, -15}},
		mood:   Win,
		hands:  [2]hand{{reach: 52}, {reach: 52}},
		behind: drawFlockAndFence,
	},
	{
		stance: stance{lean: -38, wide: 1, high: 0.96, lift: 58, shift: 56, armAngles: [2]float32{5, 175}},
		mood:   Idle,
		gaze:   shut,
		behind: drawNightSky,
		before: drawCloudBed,
	},
}

func drawHandBell(b brush) {
	b = b.Turned(32)
	rod(b, "M0 6 L0 -20", 6, rose)
	flat(b, circle(5, -67, 7), amber, 3.5)
	shaded(b, path("M0 -18 C20 -18 16 -46 29 -58 Q30 -64 0 -64").Symmetric(), gold, amber, 4, 5)
	shine(b, -9, -44, 7, 3)
	drawStreaks(b, "M36 -36 Q44 -46 43 -58")
}

func drawThrownPillow(b brush) {
	pillow := b.At(104, -176).Turned(24)
	plump := path("M-44 -32 Q0 -22 44 -32 Q36 0 44 32 Q0 22 -44 32 Q-36 0 -44 -32")
	ticking := solid(pillow, plump, rgb(0x9cd4ff), 4.5, 6)
	ticking.Fill(path("M-24 -40 L-24 40 M0 -40 L0 40 M24 -40 L24 40").Line(8), white.Fade(0.8))

	eachSpot(b, []float32{136, -104, 12, 122, -52, 10, -70, -196, 11}, func(b brush, nth int) {
		b = b.Turned(70 * float32(nth))
		flat(b, path("M-14 6 Q-8 -12 14 -8 Q8 10 -14 6"), white, 2.6)
		line(b, "M-18 9 L4 -3", 1.8)
	})
}

func drawFlockAndFence(b brush) {
	timber := rgb(0xf0c078)
	rod(b, "M-48 -34 L88 -34 M-48 -14 L88 -14", 8, timber)
	for _, x := range steps(-32, 80, 35) {
		solid(b.At(x, 0), path("M0 -58 L9 -46 9 0 0 0").Symmetric(), timber, 4, 3)
	}
	drawLamb(b.At(-96, -34).Turned(-24))
	drawLamb(b.At(-98, -226).Turned(-18).Scaled(0.85))
	drawLamb(b.At(124, -222).Turned(18).Scaled(0.85))
	drawLamb(b.At(128, -56).Turned(32))
}

// drawLamb draws a small sheep that leaps to the right.
func drawLamb(b brush) {
	rod(b, "M-10 10 L-20 22 M8 10 L19 21", 4, mofuHooves)
	drawPuffs(b, white, mofuWoolShade, -14, -3, 12, 0, -9, 13, 10, 2, 13, -5, 6, 13)
	flat(b, ellipse(19, -6, 11, 10), rgb(0xffd9b8), 3)
	flat(b, circle(11, -14, 5), mofuHorns, 2.5)
	b.Fill(arc(22, -7, 3.5, 3, 10, 170).Line(2.2), ink)
}

func drawNightSky(b brush) {
	sky := b.At(12, -142)
	flat(sky, circle(0, 0, 128), rgb(0x5a48c8), 4.5)
	sky.Blend(circle(0, 0, 128), -110, 90, rgb(0x3c34a8), rgb(0xb078f0), rgb(0xffb0dc))
	drawStars(b, lemonCoat, -92, -226, 19, -30, -250, 12, 140, -120, 15, -116, -150, 11)
	drawSparkles(b, white, 18, -240, 10, 108, -142, 9)
}

func drawCloudBed(b brush) {
	drawPuffs(b, rgb(0xffe4f4), rgb(0xd8b0f0),
		-94, -48, 28, -52, -44, 36, 0, -36, 32, 50, -36, 32, 98, -48, 32, 132, -52, 20)
	eachSpot(b, []float32{68, -190, 9, 94, -216, 12, 128, -248, 16}, func(b brush, _ int) {
		zed := polygon(-8, -8, 8, -8, -8, 8, 8, 8)
		b.Fill(zed.Line(10), ink)
		b.Fill(zed.Line(5), white)
	})
}
