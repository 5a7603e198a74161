package cast

// Kaku unpacks one gadget after another: a magnet, a glove on a spring, a jet pack, and at last all of its power.
var kakuMoves = [MoveCount]move{
	{
		stance: stance{lean: -6, wide: 1, high: 1, shift: -10, armAngles: [2]float32{100, 0}},
		mood:   Idle,
		gaze:   winking,
		hands:  [2]hand{1: {reach: 42, holds: drawMagnet}},
	},
	{
		stance: stance{lean: -15, wide: 1, high: 0.96, shift: -6, armAngles: [2]float32{170, 14}},
		mood:   Attack,
		hands:  [2]hand{1: {reach: 14, holds: drawSpringGlove}},
		behind: func(b brush) { drawBlast(b.At(128, -82), 46, gold) },
	},
	{
		stance: stance{lean: 24, wide: 0.92, high: 0.92, lift: 72, shift: -30, armAngles: [2]float32{120, -30}},
		mood:   Win,
		hands:  [2]hand{{reach: 30}, {reach: 62}},
		worn:   drawJetPack,
		behind: func(b brush) {
			drawPuffs(b, white, frost, -104, -18, 20, -72, -16, 22, -38, -12, 16, -8, -16, 19, 22, -10, 13)
			drawStreaks(b, "M110 -70 L128 -108 M130 -50 L152 -96 M-100 -190 L-84 -226")
		},
	},
	{
		stance: stance{wide: 1, high: 1, lift: 34, shift: 12, armAngles: [2]float32{195, -15}},
		mood:   Attack,
		gaze:   starry,
		hands:  [2]hand{{reach: 54, holds: drawCharge}, {reach: 54, holds: drawCharge}},
		behind: drawOrbit,
	},
}

func drawMagnet(b brush) {
	b = b.At(30, -22).Turned(40)
	horseshoe := path("M-19 -34 L-19 -4 C-19 22 19 22 19 -4 L19 -34")
	b.Fill(horseshoe.Line(23), ink)
	b.Fill(horseshoe.Line(15), ruby)
	flat(b, join(box(-26.5, -44, 15, 16, 2), box(11.5, -44, 15, 16, 2)), pearl, 4)
	rod(b, "M-24 -56 L-30 -64 -20 -70 -26 -80 M6 -54 L0 -62", 3, rgb(0xfff06a))
	drawTiles(b.At(-38, -104).Turned(-20).Scaled(0.85), tetrominoes[0], rainbowColours[5])
}

func drawSpringGlove(b brush) {
	rod(b, "M10 0 L22 -16 28 14 38 -16 44 14 54 -16 60 0", 4, steel)
	solid(b, join(ellipse(94, -4, 27, 25), ellipse(84, -26, 13, 10)), ruby, 4.5, 6)
	solid(b, box(58, -19, 14, 34, 5), pearl, 4, 3)
	shine(b, 92, -14, 9, 4)
}

func drawJetPack(f figure) {
	for _, side := range sides {
		jet := f.b.Dyed(nil).At(60*side, -24)
		drawFlame(jet.At(0, 26).Turned(180).Scaled(0.95), rgb(0xff8a30), rgb(0xfff06a))
		solid(jet, polygon(-11, -6, 11, -6, 17, 12, -17, 12), midnight, 4, 3)
		tank := solid(jet, box(-18, -64, 36, 62, 16), pearl, 4.5, 6)
		tank.Fill(box(-20, -26, 40, 9, 0), ruby)
	}
}

// drawCharge draws a ball of electricity in a pincer.
func drawCharge(b brush) {
	b = b.Dyed(nil).At(0, -8)
	drawBlast(b, 38, neon)
}

// tetrominoes holds the cells of some pieces of Blocks.
var tetrominoes = [...][]point{
	points(-1, 0, 0, 0, 1, 0, 0, -1),
	points(-1, 0, 0, 0, 0, -1, 1, -1),
	points(-0.5, 0, 0.5, 0, -0.5, -1, 0.5, -1),
	points(-1.5, 0, -0.5, 0, 0.5, 0, 1.5, 0),
	points(-1, 0, 0, 0, 1, 0, 1, -1),
}

func drawTiles(b brush, cells []point, c colour) {
	const side = 16
	for _, cell := range cells {
		solid(b, box(side*(cell.X-0.5)+1, side*(cell.Y-0.5)+1, side-2, side-2, 2), c, 3, 2.5)
	}
}

// drawOrbit draws a ring of power, with pieces and lightning about it.
func drawOrbit(b brush) {
	middle := b.At(12, -136)
	middle.Glow(0, 0, 140, neon)
	ring := circle(0, 0, 116)
	middle.Fill(ring.Line(15), ink)
	middle.Fill(ring.Line(8), neon)
	around(middle, 6, -75, 75, func(b brush, nth int) {
		drawTiles(b.At(0, -116), tetrominoes[nth%len(tetrominoes)], rainbowColours[nth])
	})
	around(middle, 4, -42, 42, func(b brush, _ int) { drawBolt(b.At(0, 94).Scaled(0.9)) })
}
