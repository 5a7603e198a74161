package scenery

var harbour = Stage{Sky: rgb(0x50b4f8), draw: drawHarbour, Props: []Prop{
	prop(boat, gold, 610, 430, 66, Swing, 4),
	prop(boat, pink, 62, 500, 52, Swing, -5),
	prop(gull, white, 570, 130, 100, Bob, 12),
	prop(gull, white, 690, 176, 80, Bob, -10),
	prop(gull, white, 60, 120, 100, Bob, -12),
}}

// drawHarbour draws the sea and a lighthouse, as they are seen from a pier.
func drawHarbour(b brush) {
	sky(b, 400, rgb(0x1c8cf4), rgb(0xa0f0ff))
	cloudSizes := [...]float32{2.3, 1.5, 0.8, 1.6, 2}
	for i, at := range points(180, 345, 700, 365, 800, 110, -420, 350, 1600, 360) {
		whiteCloud(b, at.X, at.Y, cloudSizes[i])
	}

	// The sea is scattered with ripples.
	b.Blend(below(390), 390, 620, rgb(0x1478e0), rgb(0x3ce8dc))
	for i := range 80 {
		x := scatter(i, 1, sceneryLeft, sceneryRight)
		y := scatter(i, 2, 405, 580)
		b.Fill(path("M0 0 Q14 9 28 0 Q42 9 56 0").Moved(x, y).Line(4), white.Fade(0.55))
	}

	// The lighthouse stands on a rocky island.
	island := b.At(1222, 430)
	island.Fill(ellipse(20, 56, 200, 18), white.Fade(0.7))
	solid(island, path("M-150 54 L-120 10 -70 -10 80 -18 120 -50 170 -20 196 54"), rgb(0xd89878), 5, 14)
	tree(island, 130, -20, 0.55, rgb(0x3cc060), 7)
	island.Glow(0, -250, 130, rgb(0xfffbd0).Fade(0.9))
	tower := shaded(island, path("M-52 0 L-32 -220 32 -220 52 0"), white, frost, 5, 20)
	for _, y := range steps(-190, 0, 90) {
		tower.Fill(path("M-70 0 L70 -24 70 -64 -70 -40").Moved(0, y), coral)
	}
	flat(island, box(-26, -272, 52, 50, 0), gold, 5)
	flat(island, box(-46, -228, 92, 14, 6), rgb(0x3a6df0), 5)
	flat(island, path("M-40 -270 Q0 -330 40 -270"), coral, 5)

	// The pier has posts with ropes between them. A starfish and a lifebuoy lie on it.
	for _, x := range steps(-560, sceneryRight, 300) {
		garland(b, pt(x, 556), pt(x+300, 556), 26, 1.2, 0, nil)
		solid(b, box(x-20, 530, 40, 80, 12), wood, 5, 6)
		flat(b, box(x-24, 552, 48, 12, 6), cream, 3)
	}
	plankFloor(b, 596, rgb(0xffe0a0), rgb(0xf0b070))
	flat(b, starShape(1226, 664, 30, 5, 0.5).Turned(14), pink, 5)
	b.Fill(circle(56, 660, 26).Line(24), ink)
	b.Fill(circle(56, 660, 26).Line(16), white)
	b.Fill(join(arc(56, 660, 26, 26, -20, 20), arc(56, 660, 26, 26, 160, 200)).Line(16), coral)
}

var boat = drawing(-120, -215, 250, 260, func(b brush, tint int32) {
	shaded(b, path("M6 -200 Q100 -120 96 -40 L6 -40"), white, frost, 6, 8)
	solid(b, path("M-8 -170 L-8 -40 -80 -40"), rgb(tint), 6, 8)
	solid(b, path("M-104 -24 L112 -24 Q90 30 50 30 L-60 30 Q-94 20 -104 -24"), rgb(0xff7a3c), 6, 12)
})

var gull = drawing(-32, -16, 64, 24, func(b brush, _ int32) {
	b.Fill(path("M-26 0 Q-10 -16 0 2 Q10 -16 26 0").Line(6), white)
})
