package cast

var soil = rgb(0x9a6038)

// Horu flings a shovelful, bursts out of a molehill, charges behind his drill, and strikes treasure.
var horuMoves = [MoveCount]move{
	{
		stance: stance{lean: -8, wide: 1.04, high: 0.96, armAngles: [2]float32{25, 5}},
		mood:   Idle,
		gaze:   winking,
		hands:  [2]hand{1: {reach: 26, holds: drawShovel}},
		before: func(b brush) { drawRocks(b, 104, -196, 12, 136, -184, 8, 76, -216, 7) },
	},
	{
		stance: stance{lean: -7, wide: 0.94, high: 1.08, lift: -6, armAngles: [2]float32{140, -62}},
		mood:   Attack,
		sunk:   true,
		hands:  [2]hand{1: {reach: 92}},
		behind: func(b brush) { drawBlast(b.At(84, -186), 52, gold) },
		before: drawMolehill,
	},
	{
		stance: stance{lean: 22, wide: 1, high: 0.95, lift: 26, shift: -62, armAngles: [2]float32{165, -32}},
		mood:   Attack,
		hands:  [2]hand{{reach: 30}, {reach: 24, holds: drawGreatDrill}},
		behind: func(b brush) {
			drawPuffs(b, cream, rgb(0xe0c098), -112, -18, 17, -86, -14, 14, -62, -8, 10)
			drawStreaks(b, "M-124 -160 L-80 -160 M-108 -186 L-60 -186")
			drawBlast(b.At(130, -72), 40, rgb(0xffa23c))
			drawRocks(b, 128, -150, 14, 152, -122, 8, 118, -14, 11, 150, -24, 8)
		},
	},
	{
		stance: stance{lean: -6, wide: 0.92, high: 0.94, lift: 44, shift: -4, armAngles: [2]float32{205, -50}},
		mood:   Win,
		gaze:   starry,
		hands:  [2]hand{{reach: 40}, {reach: 62, holds: drawGreatDiamond}},
		behind: func(b brush) {
			around(b.At(12, -130), 9, -100, 100, func(b brush, _ int) {
				flat(b, polygon(0, 0, -15, -140, 15, -140), rgb(0xfff0a0), 3)
			})
		},
		before: drawHoard,
	},
}

func drawShovel(b brush) {
	b = b.Turned(28)
	rod(b, "M0 34 L0 -48 M-10 36 L10 36", 6, rgb(0xf0c078))
	shaded(b, path("M0 -100 Q26 -86 22 -46 L0 -46").Symmetric(), rgb(0xe4ecff), rgb(0x9aa6d6), 4.5, 7)
	line(b, "M0 -48 L0 -72", 3.5)
}

func drawRocks(b brush, spots ...float32) {
	eachSpot(b, spots, func(b brush, nth int) {
		solid(b, polygon(-10, -3, -4, -10, 7, -8, 11, 2, 3, 10, -7, 8).Swung(50*float32(nth)), soil, 3.2, 3)
	})
}

func drawMolehill(b brush) {
	mound := path(`M-112 2 Q-100 -26 -80 -30 Q-66 -52 -42 -36 Q-20 -46 0 -32
		Q24 -46 44 -36 Q70 -52 84 -28 Q106 -24 116 2 Q0 14 -112 2`)
	earth := solid(b, mound, soil, 4.5, 7)
	earth.Fill(join(ellipse(-60, -16, 9, 5), ellipse(10, -12, 7, 4), ellipse(66, -18, 8, 5)), rgb(0xd8a070))
	drawRocks(b, -114, -66, 12, -104, -132, 9, 118, -62, 13, 142, -106, 8)
}

func drawGreatDrill(b brush) {
	b = b.Turned(68).Scaled(1.4)
	DrawDrill(b.At(0, 6))
	b.Fill(join(arc(0, -42, 31, 7, -20, 200).Line(2.6), arc(0, -66, 21, 5, -20, 200).Line(2.6)), lemonCoat)
}

// drawGem draws a cut stone with the radius 10.
func drawGem(b brush, c colour) {
	stone := polygon(-11, -3, -6, -9, 6, -9, 11, -3, 0, 10)
	flat(b, stone, c, 1.3)
	b.Fill(polygon(4, -3, 6, -9, 11, -3, 0, 10), dark(c))
	b.Fill(polygon(-11, -3, -6, -9, 0, -9, -4, -3), white.Fade(0.8))
	b.Fill(polygon(-4, -3, 4, -3, 0, 10), white.Fade(0.4))
}

func drawGreatDiamond(b brush) { drawGem(b.At(12, -52).Turned(14).Scaled(4.6), rgb(0x7ce8ff)) }

func drawHoard(b brush) {
	heap := shaded(b, path("M-122 0 Q-90 -52 -40 -54 Q10 -62 56 -52 Q116 -48 146 0 Q10 14 -122 0"), gold, amber, 4.5, 7)
	for _, coin := range points(-86, -14, -46, -38, -14, -10, 30, -40, 62, -12, 108, -16, -52, -8) {
		flat(heap, ellipse(coin.X, coin.Y, 11, 6.5), rgb(0xffec90), 2.2)
	}
	eachSpot(b, []float32{-82, -48, 20, 22, -14, 19, 96, -48, 22, -20, -34, 13}, func(b brush, nth int) {
		drawGem(b.Turned(float32(nth%2*40-20)), rainbowColours[nth*4%5])
	})
	drawSparkles(b, white, 146, -232, 16, 50, -244, 12, -116, -84, 14, 144, -92, 12)
}
