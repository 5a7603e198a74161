package cast

// Fuku sets a sum, opens a book, has an idea, and awards the flower that marks a perfect paper in Japan.
var fukuMoves = [MoveCount]move{
	{
		stance: stance{lean: -5, wide: 0.98, high: 1, shift: -22, armAngles: [2]float32{40, -10}},
		mood:   Idle,
		gaze:   winking,
		hands:  [2]hand{1: {reach: 30, holds: func(b brush) { drawPointer(b.Turned(42).Scaled(0.8)) }}},
		behind: drawBlackboard,
	},
	{
		stance: stance{lean: 9, wide: 1.02, high: 0.97, shift: -24, armAngles: [2]float32{200, 5}},
		mood:   Attack,
		hands:  [2]hand{{reach: 38}, {reach: 40}},
		before: drawOpenBook,
	},
	{
		stance: stance{lean: -12, wide: 0.92, high: 1.08, lift: 26, shift: 4, armAngles: [2]float32{150, -48}},
		mood:   Panic,
		gaze:   starry,
		hands:  [2]hand{{reach: 34}, {reach: 54}},
		behind: drawLightBulb,
	},
	{
		stance: stance{wide: 0.9, high: 0.9, lift: 52, shift: 12, armAngles: [2]float32{200, -20}},
		mood:   Win,
		hands:  [2]hand{{reach: 34}, {reach: 34}},
		worn:   drawSpreadWings,
		behind: func(b brush) {
			drawFullMarks(b.At(108, -228).Scaled(0.5))
			drawFullMarks(b.At(-78, -232).Turned(-30).Scaled(0.42))
			drawBookStack(b.At(12, 0))
			drawStars(b, gold, -104, -40, 14, 130, -44, 16, 10, -262, 16)
		},
	},
}

func drawBlackboard(b brush) {
	rod(b, "M84 -110 L70 -4 M128 -110 L142 -4", 5, rgb(0xf0c078))
	b = b.At(104, -142).Turned(5)
	solid(b, box(-54, -44, 108, 88, 8), rgb(0xf0c078), 4.5, 4)
	flat(b, box(-45, -35, 90, 70, 4), rgb(0x24785c), 2.5)
	sum := join(circle(-28, -14, 8), circle(-28, 12, 8), path("M-12 -5 L0 -5 M-12 3 L0 3"))
	b.Fill(sum.Line(3.5), white)
	b.Fill(join(path("M12 -14 C12 -32 38 -30 35 -14 Q33 -7 24 -3 L24 6").Line(5.5), circle(24, 18, 4)), lemonCoat)
}

func drawOpenBook(b brush) {
	book := b.At(98, -58).Turned(-8)
	solid(book, path("M0 -14 L58 -26 62 14 0 24").Symmetric(), ruby, 4.5, 4)
	for _, side := range sides {
		leaves := book.Stretched(side, 1)
		flat(leaves, path("M0 -20 Q22 -42 50 -34 L54 6 Q24 0 0 16"), cream, 3.2)
		leaves.Fill(path("M12 -17 Q26 -27 41 -24 M12 -6 Q26 -16 42 -13").Line(2.6), slateCoat)
	}
	eachSpot(b, []float32{126, -132, 10, 96, -180, 9, 138, -212, 8}, func(b brush, nth int) {
		b = b.Turned(float32(24 - nth%2*44))
		flat(b, path("M-16 -20 L16 -22 Q12 0 18 20 L-14 22 Q-20 0 -16 -20"), white, 3.5)
		b.Fill(path("M-9 -10 L7 -11 M-9 0 L7 -1 M-8 10 L2 10").Line(2.8), slateCoat)
	})
	drawSparkles(b, gold, 88, -122, 11, 152, -168, 9)
}

func drawLightBulb(b brush) {
	b = b.At(96, -206).Turned(16)
	b.Glow(0, 0, 76, rgb(0xfff0a0))
	around(b, 7, -110, 110, func(b brush, _ int) { rod(b, "M0 -52 L0 -66", 5, lemonCoat) })
	solid(b, box(-15, 42, 30, 22, 7), steel, 4, 4)
	line(b, "M-14 53 L14 53", 2.5)
	shaded(b, path("M0 -39 C40 -39 50 2 26 24 Q18 32 17 44 L0 44").Symmetric(), rgb(0xfff68c), gold, 4.5, 6)
	b.Fill(path("M-6 42 L-12 4 -4 12 0 2 4 12 12 4 6 42").Line(3), rgb(0xff8a30))
	shine(b, -18, -18, 11, 5)
}

func drawSpreadWings(f figure) {
	for _, side := range sides {
		around(f.b.Stretched(side, 1).At(48, -70), 5, 34, -34, func(b brush, nth int) {
			length := 58 + 15*float32(nth)
			feather := solid(b, ellipse(length/2, 0, length/2, 17), fukuWings, 4.5, 4)
			feather.Fill(circle(length+4, 0, 26), fukuBreast)
		})
	}
}

// drawFullMarks draws a teacher's spiral in a ring of petals, in red ink.
func drawFullMarks(b brush) {
	var flower shape
	for _, degrees := range steps(0, 360, 36) {
		flower = join(flower, circle(0, -84, 29).Swung(degrees))
	}
	flat(b, join(flower, circle(0, 0, 84)), ruby, 8)
	b.Scaled(0.88).Fill(join(flower, circle(0, 0, 84)), rgb(0xffe4ec))
	spiral := arc(0, 0, 66, 66, -90, 180).Then(arc(-12, 0, 54, 50, 180, 360)).Then(arc(4, 0, 38, 36, 0, 180))
	b.Fill(spiral.Then(arc(-12, 0, 22, 20, 180, 380)).Line(13), ruby)
}

func drawBookStack(b brush) {
	for i, c := range [...]colour{sapphire, emerald, ruby} {
		book := b.At(float32(6-i%2*14), -18*float32(i))
		half := 66 - 6*float32(i)
		solid(book, box(-half, -17, 2*half, 17, 5), c, 4, 3)
		book.Fill(box(16-half, -12, 2*half-18, 7, 2), cream)
	}
}
