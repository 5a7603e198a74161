package scenery

import (
	"rensa/draw/art/sketch"
	"rensa/draw/canvas"
	"rensa/logic"
)

// This file has the scenery that several stages share. Stages are drawn in the screen's coordinates, 1280 by 720.

// A window of another shape shows more than the screen. Things that repeat therefore run from sceneryLeft to
// sceneryRight, and the sky and the ground reach as far as any window could show.
const (
	sceneryLeft  = -680
	sceneryRight = 1960
	far          = sketch.Far
)

var pennantColours = [...]colour{pink, gold, seatColours[0], leaf, seatColours[1]}

// sky fills the picture with a gradient from the top of the screen to the horizon.
func sky(b brush, horizon float32, colours ...colour) { b.Blend(below(-far), 0, horizon, colours...) }

// hills returns everything below a rolling line around the height y. The length is that of one hill and its valley, and
// the phase moves the hills sideways by a share of that length.
func hills(y, height, length, phase float32) shape {
	outline := []canvas.Point{pt(-far, far), pt(-far, y)}
	for _, x := range steps(sceneryLeft, sceneryRight, 12) {
		swell := canvas.Sin(x/length + phase)
		ripple := canvas.Sin(2.3*x/length + 2*phase)
		outline = append(outline, pt(x, y+height*(swell+0.35*ripple)))
	}
	outline = append(outline, pt(far, y), pt(far, far))
	return shape{outline}
}

func cloud(b brush, x, y, size float32, c, shade colour) {
	puffs := join(circle(-55, -8, 34), circle(-5, -32, 48), circle(50, -12, 36), box(-110, -12, 220, 44, 22))
	shaded(b.At(x, y).Scaled(size), puffs, c, shade, 0, 9)
}

func whiteCloud(b brush, x, y, size float32) { cloud(b, x, y, size, white, rgb(0xcfe8ff)) }

// starrySky scatters stars above the height bottom.
func starrySky(b brush, count int, bottom float32) {
	sizes := [...]float32{3, 4, 4, 6, 10}
	for i := range count {
		x := scatter(i, 1, sceneryLeft, sceneryRight)
		y := scatter(i, 2, -200, bottom)
		b.Fill(sparkle(x, y, sizes[i%len(sizes)]), rgb(0xfff3c8))
	}
}

// tree draws a tree whose trunk stands on a point.
func tree(b brush, x, y, size float32, c colour, outline float32) {
	b = b.At(x, y).Scaled(size)
	flat(b, path("M-14 0 L-8 -80 8 -80 14 0"), rgb(0x9a5a3c), outline)
	crown := join(circle(0, -140, 50), circle(-44, -100, 38), circle(44, -100, 38), circle(0, -94, 40))
	solid(b, crown, c, outline, 12)
	shine(b, -20, -164, 12, 5)
}

// plankFloor draws a floor of planks in perspective, from the height y down.
func plankFloor(b brush, y float32, back, front colour) {
	b.Blend(below(y), y, logic.ScreenHeight, back, front)
	for _, i := range steps(-18, 19, 1) {
		b.Fill(polygon(640+74*i, y, 640+188*i, 3*logic.ScreenHeight-2*y).Line(3), ink.Fade(0.22))
	}
	b.Fill(box(-far, y, 2*far, 8, 0), white.Fade(0.25))
	b.Fill(box(-far, y-2.5, 2*far, 5, 0), ink)
}

// garland hangs a cord between two points, and calls hang to draw each of count things along it.
func garland(b brush, from, to canvas.Point, sag, size float32, count int, hang func(b brush, i int)) {
	along := func(part float32) canvas.Point { return from.Towards(to, part).Plus(0, 4*sag*part*(1-part)) }

	var cord []canvas.Point
	for _, part := range steps(0, 1.01, 1.0/30) {
		cord = append(cord, along(part))
	}
	b.Fill(shape{cord}.Line(3.5*size), ink)

	for i := range count {
		at := along((float32(i) + 0.5) / float32(count))
		hang(b.At(at.X, at.Y).Scaled(size), i)
	}
}

// pennant draws the ith flag of a garland.
func pennant(b brush, i int) {
	flat(b, path("M-18 0 L18 0 0 38"), pennantColours[i%len(pennantColours)], 3)
}

// pagoda draws a tower of three storeys that stands on the origin.
func pagoda(b brush, walls, roofs colour, outline float32) {
	for i := range 3 {
		half := 52 - 9*float32(i)
		storey := b.At(0, -56*float32(i))
		flat(storey, box(-half, -40, 2*half, 60-20*float32(min(i, 1)), 0), walls, outline)
		for _, x := range steps(-0.55*half, half, 0.55*half) {
			storey.Fill(box(x-6, -28, 12, 20, 5), rgb(0xffd06a))
		}
		eave := path("M-14 -62 Q4 -44 34 -50 Q22 -32 0 -34").Moved(half, 0)
		flat(storey, eave.Symmetric(), roofs, outline)
	}
	b.Fill(path("M0 -218 L5 -182 24 -168").Symmetric(), roofs)
}
