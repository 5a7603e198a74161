package scenery

import "rensa/draw/canvas"

var meadow = Stage{Sky: rgb(0x7cd0ff), draw: drawMeadow, Props: []Prop{
	prop(sails, white, 640, 334, 74, Spin, 11.25),
	prop(flower, rgb(0xffc0dc), 40, 700, 100, Swing, 12),
	prop(flower, white, 92, 716, 84, Swing, -12),
	prop(flower, white, 1238, 700, 100, Swing, -12),
	prop(flower, rgb(0xffc0dc), 1196, 718, 84, Swing, 12),
}}

// drawMeadow draws a sunny field with a windmill, a fence and flowers.
func drawMeadow(b brush) {
	sky(b, 470, rgb(0x52b8ff), rgb(0xb4e4ff), rgb(0xffe0ec), rgb(0xfff2c0))
	b.Fill(rays(70, 130, 2400, 14), white.Fade(0.12))
	b.Glow(70, 130, 220, rgb(0xfffbd0).Fade(0.9))
	b.Fill(circle(70, 130, 66), rgb(0xfff2a0))
	for i, at := range points(-380, 160, 560, 120, 1190, 130, 790, 250, 40, 350, 300, 230, 1620, 260) {
		whiteCloud(b, at.X, at.Y, scatter(i, 0, 0.7, 1.15))
	}
	drawFields(b)
}

// drawFields draws all of the meadow that lies under its sky.
func drawFields(b brush) {
	b.Fill(hills(420, 34, 900, 0.16), rgb(0x8fdcc0))
	b.Fill(hills(488, 30, 1250, 0.3), rgb(0xa4e870))
	for _, at := range points(300, 500, 370, 492, 480, 486, 820, 500, 1010, 530, 1230, 530, -260, 520, 1500, 500) {
		tree(b, at.X, at.Y, 0.5, rgb(0x58c878), 0)
	}

	// The mill's sails move, so they are drawn separately, as a Prop.
	mill := b.At(640, 490).Scaled(0.8)
	shaded(mill, path("M-74 0 L-46 -200 46 -200 74 0"), cream, rgb(0xf0cfb0), 5, 24)
	solid(mill, path("M-60 -196 Q0 -300 60 -196"), coral, 5, 8)
	flat(mill, box(-20, -60, 40, 60, 18), rgb(0x9a5a3c), 4)

	// A fence stands behind the grass.
	flat(b, box(-far, 552, 2*far, 9, 0), cream, 3)
	for _, x := range steps(sceneryLeft, sceneryRight, 62) {
		flat(b, path("M0 600 L0 540 11 526 22 540 22 600").Moved(x, 0), white, 3)
	}

	grass := hills(586, 8, 1050, 0)
	b.Fill(grass.Moved(0, -5), ink)
	b.Blend(grass, 580, 720, leaf, rgb(0x3cb85a))
	tree(b, 30, 630, 1.5, rgb(0xff9cc4), 3.4)
	petalColours := [...]colour{white, rgb(0xffc0dc), white}
	for i, x := range steps(sceneryLeft, sceneryRight, 70) {
		spot := b.At(x+scatter(i, 1, 0, 30), scatter(i, 2, 625, 710))
		drawBlossom(spot.Scaled(0.8), petalColours[i%len(petalColours)])
	}
}

func drawBlossom(b brush, c colour) {
	var petals shape
	for _, turn := range steps(0, 0.99, 0.2) {
		petals = join(petals, circle(9*canvas.Cos(turn), 9*canvas.Sin(turn), 7))
	}
	flat(b, petals, c, 2.5)
	b.Fill(circle(0, 0, 5), gold)
}

var flower = drawing(-34, -90, 68, 100, func(b brush, tint int32) {
	rod(b, "M0 0 Q-6 -30 0 -56", 4, rgb(0x22b573))
	drawBlossom(b.At(0, -58).Scaled(1.5), rgb(tint))
})

var sails = drawing(-175, -175, 350, 350, func(b brush, _ int32) { drawSails(b, 0) })

// drawSails draws the windmill's sails. Their darkness is from 0, by day, to 1.
func drawSails(b brush, darkness float32) {
	lit := func(c colour) colour { return c.Mix(nightBlue, darkness) }
	for _, angle := range steps(0, 360, 90) {
		sail := b.Turned(angle)
		flat(sail, box(0, -160, 44, 124, 5), lit(white), 5)
		sail.Fill(path("M2 -130 L42 -130 M2 -98 L42 -98 M2 -66 L42 -66").Line(4), lit(rgb(0xf0a0a8)))
		rod(sail, "M0 0 L0 -164", 7, lit(wood))
	}
	flat(b, circle(0, 0, 13), lit(gold), 5)
}
