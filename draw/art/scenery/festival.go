package scenery

import "rensa/draw/canvas"

var lanternColours = [...]colour{rgb(0xff5a4a), rgb(0xffb02e), rgb(0xff7fb0)}

var festival = Stage{Sky: rgb(0x8440b4), drawSky: drawFestivalSky, draw: drawFestival, Props: []Prop{
	prop(firework, rgb(0x7ff0ff), 58, 240, 66, Swell, 0.16),
	prop(firework, gold, 1222, 226, 70, Swell, -0.16),
	prop(firework, rgb(0xffd9f0), 570, 170, 44, Swell, -0.2),
	prop(lantern, lanternColours[0], 22, 74, 100, Swing, 9),
	prop(lantern, lanternColours[1], 90, 72, 100, Swing, -9),
	prop(lantern, lanternColours[2], 1190, 72, 100, Swing, 9),
	prop(lantern, lanternColours[0], 1258, 74, 100, Swing, -9),
}}

// drawFestivalSky draws the dusk.
func drawFestivalSky(b brush, missing Missing) {
	sky(b, 520, rgb(0x35288c), rgb(0x8440b4), rgb(0xf2649a), rgb(0xffc070))
	if !missing.Stars {
		starrySky(b, 150, 250)
	}
}

// drawFestival draws a fair at dusk, with pagodas, a crowd, stalls and paper lanterns.
func drawFestival(b brush) {
	b.Glow(640, 470, 420, rgb(0xffe9a0).Fade(0.7))
	cloud(b, 470, 390, 0.8, rgb(0xffb0a8), rgb(0xf890a8))
	cloud(b, 850, 350, 0.9, rgb(0xffa0b0), rgb(0xee7ca8))

	b.Fill(hills(440, 26, 785, 0.41), rgb(0xc058a8))
	pagoda(b.At(812, 470).Scaled(0.55), rgb(0xa84aa4), rgb(0x943a90), 0)
	pagoda(b.At(60, 440).Scaled(0.8), rgb(0x94409c), rgb(0x80328a), 0)
	b.Fill(hills(486, 14, 520, 0), rgb(0x843a98))

	light := rgb(0xffc860).Fade(0.7)
	hang := func(b brush, i int) {
		b.Glow(0, 34, 66, light)
		drawLantern(b, lanternColours[i%len(lanternColours)].Hex())
	}
	garland(b, pt(380, 430), pt(900, 440), 34, 0.36, 11, hang)
	drawCrowd(b)

	stallSizes := [...]float32{1, 1, 0.85, 0.85, 0.9, 0.9}
	stallColours := [...]colour{rgb(0x19b8a6), coral, seatColours[1], rgb(0x5a7df0)}
	for i, x := range [...]float32{50, 1230, 285, 995, -200, 1480} {
		drawStall(b.At(x, 575).Scaled(stallSizes[i]), stallColours[i%len(stallColours)])
	}
	plankFloor(b, 572, rgb(0xe8925a), rgb(0xa04a58))
	b.Glow(640, 610, 260, rgb(0xffe0a0).Fade(0.35))

	// The lanterns in the top corners move, so each is a Prop. Only their light and their cords are drawn here.
	for _, x := range [...]float32{22, 90, 1190, 1258} {
		b.Glow(x, 106, 70, light)
	}
	garland(b, pt(-200, -10), pt(280, -10), 86, 1, 0, nil)
	garland(b, pt(1000, -10), pt(1480, -10), 86, 1, 0, nil)
	garland(b, pt(400, -14), pt(880, -14), 30, 0.8, 6, hang)
}

// drawStall draws a stall of sweets under a striped awning. It stands on the origin.
func drawStall(b brush, c colour) {
	b.Blend(box(-84, -130, 168, 130, 0), -130, -40, rgb(0xffb04a), rgb(0xfff0b0))
	flat(b, join(box(-90, -130, 9, 130, 0), box(81, -130, 9, 130, 0)), rgb(0xa8543c), 3)
	for i, x := range steps(-54, 60, 36) {
		line(b.At(x, 0), "M0 -70 L0 -44", 4)
		flat(b, circle(x, -76, 12), pennantColours[i], 3)
		shine(b, x-4, -80, 4, 2)
	}

	flat(b, box(-94, -50, 188, 52, 4), c, 4)
	b.Fill(box(-94, -50, 188, 10, 0), white.Fade(0.5))
	b.Fill(join(circle(-46, -18, 9), circle(0, -18, 9), circle(46, -18, 9)), cream)

	var awning shape
	for _, i := range steps(0, 6, 1) {
		awning = join(awning, polygon(26*i-78, -176, 26*i-52, -176).Then(arc(36*i-90, -126, 18, 16, 0, 180)))
	}
	b.Fill(awning.Grown(4), ink)
	stripes := [...]colour{c, cream}
	for i := range awning {
		b.Fill(awning[i:i+1], stripes[i%len(stripes)])
	}
}

var lantern = drawing(-32, -4, 64, 72, drawLantern)

func drawLantern(b brush, tint int32) {
	line(b, "M0 0 L0 10", 3)
	flat(b, box(-11, 6, 22, 56, 3), rgb(0x5a2a50), 3)
	paper := solid(b, ellipse(0, 34, 26, 23), rgb(tint), 3.5, 5)
	paper.Fill(ellipse(-1, 33, 15, 19), rgb(0xfff2b0).Fade(0.55))
	paper.Fill(ellipse(-1, 33, 7, 14), white.Fade(0.6))
	paper.Fill(path("M-26 24 Q0 29 26 24 M-26 34 Q0 39 26 34 M-26 44 Q0 49 26 44").Line(1.5), ink.Fade(0.25))
}

var firework = drawing(-108, -108, 216, 216, func(b brush, tint int32) {
	b.Glow(0, 0, 106, rgb(tint).Fade(0.35))
	for _, angle := range steps(0, 360, 22.5) {
		b.Turned(angle).Fill(capsule(45, 0, 1.2, 85, 0, 4.5), rgb(tint))
		b.Turned(angle).Fill(join(circle(98, 20, 3), circle(30, 0, 2.5)), white)
	}
})

// drawCrowd draws a row of onlookers in silhouette, some of them with long ears.
func drawCrowd(b brush) {
	for i, x := range steps(sceneryLeft, sceneryRight, 40) {
		watcher := b.At(x, scatter(i, 1, 530, 546))
		body := join(ellipse(0, 0, 22, 26), box(-22, 0, 44, 60, 0))
		if canvas.Noise(i, 2) < 0.4 {
			body = join(body, ellipse(-11, -28, 6, 14), ellipse(11, -28, 6, 14))
		}
		watcher.Fill(body, rgb(0x58287c))
		watcher.Fill(join(ellipse(-7, -6, 2.6, 4), ellipse(7, -6, 2.6, 4)), rgb(0xffd98a))
	}
}
