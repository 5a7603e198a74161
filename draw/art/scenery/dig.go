package scenery

import "rensa/draw/canvas"

var dig = Stage{Sky: rgb(0xe07c48), draw: drawDig, Props: []Prop{
	prop(gear, gold, 640, 104, 32, Spin, 18),
	prop(gem, seatColours[0], 60, 540, 130, Swell, 0.2),
	prop(gem, pink, 1222, 500, 140, Swell, -0.2),
	prop(gem, leaf, 720, 420, 90, Swell, 0.2),
	prop(gem, gold, 560, 372, 80, Swell, -0.2),
}}

// drawDig draws a mine in cross-section, from the trees on the surface down to a railway.
func drawDig(b brush) {
	sky(b, 240, rgb(0x3cb4ff), rgb(0xd0f8ff))
	for _, at := range points(130, 90, 800, 70, 1180, 60, -400, 110, 1640, 100) {
		whiteCloud(b, at.X, at.Y, 0.85)
	}
	b.Fill(hills(196, 24, 570, 0.16), rgb(0x8fdcc0))
	for _, x := range [...]float32{-330, 56, 330, 980, 1226, 1560} {
		tree(b, x, 240, 0.8, rgb(0x3cc060), 5)
	}

	// The red tower over the shaft carries a wheel, which moves and so is drawn separately, as a Prop.
	beams := [...]string{"M-48 -20 L34 -76 -22 -118", "M48 -20 L-34 -76 22 -118", "M-54 0 L-16 -134 16 -134 54 0"}
	for _, beam := range beams {
		rod(b.At(640, 236), beam, 7, rgb(0xff5a4a))
	}

	// The earth lies in four layers, each with its pebbles.
	for layer, c := range [...]colour{rgb(0xf4b05c), rgb(0xe07c48), rgb(0xb04c5c), rgb(0x6c3880)} {
		y := 244 + 92*float32(layer)
		earth := hills(y, 13*float32(min(layer, 1)), 520, float32(layer)/3)
		b.Fill(earth.Moved(0, -4), ink)
		b.Fill(earth, c)
		for i := range 52 {
			item := i + 100*layer
			at := pt(scatter(item, 1, sceneryLeft, sceneryRight), y+scatter(item, 2, 30, 72))
			b.Fill(ellipse(at.X, at.Y, scatter(item, 3, 7, 18), scatter(item, 4, 5, 9)), dark(c))
		}
	}

	turf := box(-far, 226, 2*far, 24, 0)
	for _, x := range steps(sceneryLeft, sceneryRight, 42) {
		turf = join(turf, ellipse(x, 250, 22, 15))
	}
	solid(b, turf, leaf, 4, 6)
	drawFossils(b)

	// The floor of the tunnel has sleepers and two rails.
	b.Fill(box(-far, 596, 2*far, 8, 0), ink)
	b.Blend(below(600), 600, 720, rgb(0x5a449c), rgb(0x2c2060))
	for _, x := range steps(sceneryLeft, sceneryRight, 80) {
		flat(b, polygon(x, 664, x+26, 664, x+22, 712, x-8, 712), wood, 3)
	}
	flat(b, join(box(-far, 670, 2*far, 6, 0), box(-far, 698, 2*far, 7, 0)), rgb(0xa9b4dc), 3)
}

// drawFossils draws a spiral shell on the right and a bone on the left.
func drawFossils(b brush) {
	solid(b, circle(1218, 372, 38), cream, 4, 6)
	var whorl []canvas.Point
	for _, t := range steps(0, 44, 0.5) {
		whorl = append(whorl, pt(1218+0.8*t*canvas.Cos(t/21), 372+0.8*t*canvas.Sin(t/21)))
	}
	b.Fill(shape{whorl}.Line(4), ink)

	knobs := join(circle(-36, -9, 12), circle(-36, 9, 12), circle(36, -9, 12), circle(36, 9, 12))
	bone := join(box(-34, -8, 68, 16, 0), knobs)
	flat(b.At(62, 376).Turned(-24), bone, cream, 4)
}

var gem = drawing(-52, -52, 104, 104, func(b brush, tint int32) {
	b.Glow(0, 0, 50, rgb(tint).Fade(0.6))
	flat(b, path("M-24 -6 L-13 -20 13 -20 24 -6 0 24"), rgb(tint), 4)
	b.Fill(path("M-24 -6 L-13 -20 0 -20 -8 -6 0 24"), white.Fade(0.5))
})
