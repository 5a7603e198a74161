package cast

var rainBlue = rgb(0x58c8ff)

// Keko jumps in a puddle, spins the umbrella, sings with a choir, and flies off under a rainbow.
var kekoMoves = [MoveCount]move{
	{
		stance: stance{lean: 8, wide: 0.92, high: 1.08, lift: 36, armAngles: [2]float32{170, 10}},
		mood:   Win,
		hands:  [2]hand{{reach: 34}, {reach: 34}},
		behind: drawPuddle,
	},
	{
		stance: stance{lean: -10, wide: 1.06, high: 0.95, shift: -16, armAngles: [2]float32{215, 0}},
		mood:   Attack,
		hands:  [2]hand{{reach: 40}, {reach: 44, holds: drawSpinningUmbrella}},
	},
	{
		stance: stance{lean: -8, wide: 1, high: 1.06, lift: 22, shift: 14, armAngles: [2]float32{10, -40}},
		mood:   Win,
		gaze:   shut,
		hands:  [2]hand{{reach: 22}, {reach: 50, holds: drawBulrush}},
		behind: drawLilyPad,
		before: drawChoir,
	},
	{
		stance: stance{lean: 14, wide: 0.92, high: 0.96, lift: 44, shift: -26, armAngles: [2]float32{185, -52}},
		mood:   Win,
		gaze:   starry,
		hands:  [2]hand{{reach: 42}, {reach: 48, holds: func(b brush) { drawUmbrella(b.Turned(14).Scaled(0.92)) }}},
		behind: drawRainbow,
	},
}

func drawPuddle(b brush) {
	solid(b, ellipse(0, -6, 84, 14), rainBlue, 4, 3)
	b.Fill(ellipse(0, -7, 46, 6).Line(3), white)
	for _, side := range sides {
		solid(b.Stretched(side, 1), path("M52 -8 Q60 -26 62 -42 L72 -26 92 -40 86 -22 104 -22 80 -4"), water, 3.5, 3)
	}
	drawDrops(b, water, pt(0, 0), -108, -58, 9, 120, -50, 9, 122, -112, 8, -92, -128, 7)
}

// drawSpinningUmbrella draws the umbrella from above, as it throws off the rain.
func drawSpinningUmbrella(b brush) {
	b = b.At(20, -6).Turned(8).Stretched(0.72, 1)
	canopy := solid(b, starShape(0, 0, 72, 9, 0.86), kekoCanopy, 5, 7)
	around(canopy, 6, 0, 300, func(b brush, _ int) {
		b.Fill(path("M0 0 Q30 -20 20 -80 L46 -66 Q40 -14 0 0"), white.Fade(0.45))
	})
	flat(b, circle(0, 0, 9), rgb(0xb4ec62), 4)
	drawStreaks(b, "M-10 -88 Q40 -92 70 -56 M82 26 Q68 70 30 84")
	drawDrops(b, water, pt(0, 0), 20, -122, 11, 74, -100, 10, 94, -30, 9)
}

// drawBulrush draws the reed that Keko sings into.
func drawBulrush(b brush) {
	b = b.Turned(8)
	rod(b, "M0 22 L0 -70", 4, rgb(0xb4ec62))
	solid(b, box(-10, -62, 20, 42, 10), cocoa, 4, 4)
}

func drawLilyPad(b brush) {
	b.Fill(ellipse(12, -8, 142, 18).Line(4), water)
	pad := solid(b, ellipse(12, -16, 122, 20), emerald, 4.5, 5)
	pad.Fill(path("M12 -18 L-70 -8 M12 -18 L96 -8 M12 -18 L12 0").Line(3), rgb(0x9cf0a0))
	drawNotes(b, -96, -170, 19, -62, -226, 15, 70, -236, 18, 128, -208, 14, 142, -120, 16, -116, -112, 13)
}

func drawChoir(b brush) {
	colours := [...]colour{lemonCoat, rgb(0xff9cc8), skyCoat}
	eachSpot(b, []float32{-94, -10, 10, 128, -12, 9, 84, -2, 8}, func(b brush, nth int) {
		frog := join(ellipse(0, -20, 28, 21), circle(-14, -40, 11), circle(14, -40, 11))
		solid(b, frog, colours[nth], 4, 4)
		b.Fill(join(arc(-14, -42, 5, 4, 10, 170).Line(3), arc(14, -42, 5, 4, 10, 170).Line(3)), ink)
		flat(b, ellipse(0, -22, 7, 9), insideMouth, 2.5)
	})
}

func drawRainbow(b brush) {
	bow := b.At(12, -112)
	bow.Fill(arc(0, 0, 108, 128, 165, 375).Line(62), ink)
	for i, c := range rainbowColours {
		inwards := 9 * float32(i)
		bow.Fill(arc(0, 0, 130.5-inwards, 150.5-inwards, 160, 380).Line(9.6), c)
	}
	for _, side := range sides {
		cloud := b.At(12+104*side, -66)
		drawPuffs(cloud, white, frost, -24, 2, 18, 0, -8, 25, 24, 2, 18, 0, 6, 18)
		drawDrops(cloud, rainBlue, pt(0, -300), -24, 46, 7, 0, 58, 7, 24, 44, 7)
	}
}
