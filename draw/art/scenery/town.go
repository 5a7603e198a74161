package scenery

var town = Stage{Sky: rgb(0x7cd4b8), draw: drawTown, Props: []Prop{
	prop(gear, rgb(0xff7a4a), 20, 370, 84, Spin, 9),
	prop(gear, gold, 74, 518, 50, Spin, -15),
	prop(gear, gold, 1252, 470, 72, Spin, -9),
	prop(clockHand, ink, 640, 256, 100, Spin, 30),
}}

// drawTown draws a clockwork town at sunset, with a clock tower and a conveyor belt.
func drawTown(b brush) {
	sky(b, 560, rgb(0x18a8b8), rgb(0x9ce0b8), rgb(0xffe680), rgb(0xffa84a))
	b.Glow(640, 430, 380, white.Fade(0.6))
	b.Fill(circle(640, 430, 170), rgb(0xfff8d0))
	for _, at := range points(70, 80, 480, 60, 1200, 150, -380, 200, 1600, 90) {
		cloud(b, at.X, at.Y, 0.75, rgb(0xfff6d8), rgb(0xffd9a0))
	}

	for i, x := range steps(sceneryLeft, sceneryRight, 84) {
		house := b.At(x, scatter(i, 1, 380, 480))
		house.Fill(join(box(0, 0, 86, 300, 0), box(20, -50, 20, 60, 0)), rgb(0xf09a58))
		windows := join(box(14, 20, 20, 20, 3), box(48, 20, 20, 20, 3), box(14, 54, 20, 20, 3), box(48, 54, 20, 20, 3))
		house.Fill(windows, rgb(0xffe9a0))
	}
	garland(b, pt(sceneryLeft, 60), pt(570, 190), 70, 1, 19, pennant)
	garland(b, pt(710, 190), pt(sceneryRight, 60), 110, 1, 19, pennant)

	// The clock's minute hand moves, so it is a Prop. Only the hour hand is drawn here.
	solid(b, box(566, 176, 148, 440, 0), rgb(0x38a8c8), 5, 26)
	solid(b, path("M546 180 L640 66 734 180"), coral, 5, 12)
	flat(b, circle(640, 256, 58), gold, 5)
	flat(b, circle(640, 256, 45), cream, 4)
	for _, angle := range steps(0, 360, 30) {
		b.At(640, 256).Turned(angle).Fill(circle(0, -37, 2.5), ink)
	}
	line(b, "M640 256 L660 268", 8)
	flat(b, join(box(596, 350, 30, 48, 14), box(650, 350, 30, 48, 14)), rgb(0xffe9a0), 4)

	// The conveyor belt runs along the bottom.
	b.Fill(below(640), rgb(0x3b3480))
	flat(b, box(-far, 598, 2*far, 76, 0), rgb(0x6a70b0), 5)
	b.Fill(box(-far, 598, 2*far, 40, 0), white.Fade(0.25))
	for _, x := range steps(-660, sceneryRight, 100) {
		flat(b, circle(x, 657, 11), rgb(0xd4dcf8), 3)
		b.Fill(circle(x, 657, 4), ink)
	}
}

var gear = drawing(-140, -140, 280, 280, func(b brush, tint int32) {
	wheel := circle(0, 0, 100)
	for _, angle := range steps(0, 360, 36) {
		wheel = join(wheel, polygon(88, -18, 123, -13, 123, 13, 88, 18).Swung(angle))
	}
	flat(b, wheel, rgb(tint), 8)
	b.Fill(circle(0, 0, 72).Line(9), dark(rgb(tint)))
	flat(b, circle(0, 0, 30), dark(rgb(tint)), 8)
})

var clockHand = drawing(-10, -40, 20, 50, func(b brush, _ int32) {
	line(b, "M0 0 L0 -32", 6)
	flat(b, circle(0, 0, 4), coral, 3)
})
