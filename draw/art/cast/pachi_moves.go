package cast

// Pachi whips up a wind, squirts ink, beats a drum, and rides a wave under the festival's lanterns.
var pachiMoves = [MoveCount]move{
	{
		stance: stance{lean: -9, wide: 1, high: 1, shift: 10, armAngles: [2]float32{170, -30}},
		mood:   Win,
		gaze:   winking,
		hands: [2]hand{
			{reach: 34, holds: func(b brush) { drawFan(b.Turned(-24).Scaled(0.85)) }},
			{reach: 38, holds: func(b brush) { drawFan(b.Turned(34)) }},
		},
		behind: func(b brush) {
			drawStreaks(b, "M104 -60 L136 -60 C156 -60 154 -84 140 -78 M112 -42 L146 -42 M74 -186 Q106 -196 130 -180")
		},
	},
	{
		stance: stance{lean: -12, wide: 1.08, high: 0.9, lift: 6, shift: -4, armAngles: [2]float32{150, 60}},
		mood:   Idle,
		gaze:   squeezed,
		before: drawInkSplat,
	},
	{
		stance: stance{lean: 4, wide: 0.98, high: 1.02, lift: 34, armAngles: [2]float32{215, -35}},
		mood:   Attack,
		hands: [2]hand{
			{reach: 46, holds: func(b brush) { drawDrumstick(b.Turned(-12)) }},
			{reach: 46, holds: func(b brush) { drawDrumstick(b.Turned(22)) }},
		},
		behind: func(b brush) {
			drawBolt(b.At(-116, -84).Turned(-20).Scaled(1.2))
			drawBolt(b.At(134, -86).Turned(40).Scaled(1.2))
		},
		before: drawDrum,
	},
	{
		stance: stance{lean: 12, wide: 0.9, high: 0.9, lift: 58, shift: 8, armAngles: [2]float32{190, -28}},
		mood:   Win,
		gaze:   starry,
		hands:  [2]hand{{reach: 40}, {reach: 42, holds: func(b brush) { drawFan(b.Turned(6).Scaled(1.25)) }}},
		behind: drawGreatWave,
		before: drawSurf,
	},
}

func drawInkSplat(b brush) {
	sepia := rgb(0x4a3a98)
	jet := path("M-8 -68 Q70 -66 100 -112 L112 -62 Q60 -48 -8 -63")
	blot := join(jet, ellipse(112, -102, 34, 38))
	for _, tip := range points(100, -166, 142, -150, 156, -100, 144, -54, 104, -44) {
		blot = join(blot, capsule(112, -102, 14, tip.X, tip.Y, 5), circle(tip.X, tip.Y, 9))
	}
	solid(b, blot, sepia, 4, 5)
	shine(b, 102, -118, 11, 5)
	drawDrops(b, sepia, pt(100, -102), 126, -192, 8, 76, -188, 6, 128, -20, 7)
}

func drawDrumstick(b brush) { solid(b, capsule(0, 14, 5, 0, -64, 8), rgb(0xf0c078), 4, 3) }

func drawDrum(b brush) {
	barrel := solid(b, path("M0 -62 L62 -62 Q78 -32 60 -4 Q30 6 0 6").Symmetric(), rgb(0xc05a30), 4.5, 8)
	for _, x := range steps(-56, 57, 16) {
		barrel.Fill(circle(x, -36-x*x/300, 3), gold)
	}
	flat(b, starShape(0, -14, 14, 8, 0.55), gold, 2.5)
	solid(b, ellipse(0, -62, 64, 15), cream, 4, 3)
	drawBlast(b.At(-44, -70), 20, gold)
	drawBlast(b.At(52, -68), 16, gold)
}

var seaBlue = rgb(0x2f7cf0)

func drawGreatWave(b brush) {
	line(b, "M-40 -262 Q60 -236 156 -266", 3.5)
	eachSpot(b, []float32{4, -254, 9, 52, -250, 9, 100, -254, 9, 144, -262, 9}, func(b brush, nth int) {
		flat(b, box(-8, -4, 16, 40, 3), gold, 3)
		paper := solid(b, ellipse(0, 16, 17, 16), rainbowColours[nth%2*2], 3.5, 3)
		paper.Fill(path("M-20 10 L20 10 M-20 21 L20 21").Line(1.6), ink.Fade(0.4))
	})

	curl := path("M-112 -10 C-150 -120 -124 -250 -40 -244 L-30 -200 C-80 -190 -60 -60 60 -50 L60 -10")
	wave := solid(b, curl, seaBlue, 4.5, 8)
	wave.Fill(path("M-100 -30 C-124 -110 -112 -200 -60 -224 M-76 -30 C-100 -90 -96 -150 -78 -186").Line(6), water)
	drawPuffs(b, white, water, -104, -216, 15, -84, -238, 19, -54, -246, 20, -28, -232, 16, -22, -210, 11)
}

func drawSurf(b brush) {
	swell := solid(b, path("M-114 -4 Q-112 -44 -60 -52 Q40 -66 140 -30 Q152 -12 140 -4 Q10 10 -114 -4"), seaBlue, 4.5, 6)
	swell.Fill(path("M-90 -18 Q-66 -36 -44 -18 Q-20 -36 2 -18 Q26 -36 48 -18 Q72 -34 94 -16").Line(5), water)
	board := solid(b, ellipse(16, -54, 92, 11).Turned(10), gold, 4, 4)
	board.Fill(path("M-80 -72 L110 -38").Line(5), ruby)
	drawPuffs(b, white, water, 112, -30, 13, 132, -36, 16, 146, -20, 12)
	drawDrops(b, water, pt(90, 0), 150, -76, 8, 126, -80, 6)
}
