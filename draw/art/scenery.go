package art

import (
	"rensa/draw/canvas"
	"rensa/logic"
)

// This file has what several stages share.

const (
	// A window of another shape shows more than the screen. What repeats runs from one
	// wing to the other, and sky and ground reach further still.
	leftWing, rightWing = -680, 1960
	far                 = 60_000
)

var bunting = [...]colour{Pink, Gold, Seats[0], leaf, Seats[1]}

func below(y float32) shape { return polygon(-far, y, far, y, far, far, -far, far) }

func sky(b brush, horizon float32, colours ...colour) { b.Blend(below(-far), 0, horizon, colours...) }

// hills is all below a line that rolls.
func hills(y, height, length, phase float32) shape {
	points := []canvas.Point{pt(-far, far), pt(-far, y)}
	for _, x := range steps(leftWing, rightWing, 12) {
		points = append(points, pt(x, y+height*(canvas.Sin(x/length+phase)+0.35*canvas.Sin(2.3*x/length+2*phase))))
	}
	return shape{append(points, pt(far, y), pt(far, far))}
}

func cloud(b brush, x, y, size float32, c, shade colour) {
	shaded(b.At(x, y).Scaled(size), join(circle(-55, -8, 34), circle(-5, -32, 48), circle(50, -12, 36), box(-110, -12, 220, 44, 22)), c, shade, 0, 9)
}

func whiteCloud(b brush, x, y, size float32) { cloud(b, x, y, size, white, rgb(0xcfe8ff)) }

func starrySky(b brush, count int, bottom float32) {
	for i := range count {
		size := [...]float32{3, 4, 4, 6, 10}[i%5]
		b.Fill(sparkle(scatter(i, 1, leftWing, rightWing), scatter(i, 2, -200, bottom), size), rgb(0xfff3c8))
	}
}

func tree(b brush, x, y, size float32, c colour, outline float32) {
	b = b.At(x, y).Scaled(size)
	flat(b, path("M-14 0 L-8 -80 8 -80 14 0"), rgb(0x9a5a3c), outline)
	solid(b, join(circle(0, -140, 50), circle(-44, -100, 38), circle(44, -100, 38), circle(0, -94, 40)), c, outline, 12)
	shine(b, -20, -164, 12, 5)
}

// deck is a floor of planks.
func deck(b brush, y float32, back, front colour) {
	b.Blend(below(y), y, logic.ScreenHeight, back, front)
	for _, i := range steps(-18, 19, 1) {
		b.Fill(polygon(640+74*i, y, 640+188*i, 3*logic.ScreenHeight-2*y).Line(3), Ink.Fade(0.22))
	}
	b.Fill(box(-far, y, 2*far, 8, 0), white.Fade(0.25))
	b.Fill(box(-far, y-2.5, 2*far, 5, 0), Ink)
}

// garland hangs a cord between two points, and so many things along it.
func garland(b brush, from, to canvas.Point, sag, size float32, count int, hang func(b brush, i int)) {
	along := func(part float32) canvas.Point { return from.Towards(to, part).Plus(0, 4*sag*part*(1-part)) }
	var cord []canvas.Point
	for _, part := range steps(0, 1.01, 1.0/30) {
		cord = append(cord, along(part))
	}
	b.Fill(shape{cord}.Line(3.5*size), Ink)
	for i := range count {
		at := along((float32(i) + 0.5) / float32(count))
		hang(b.At(at.X, at.Y).Scaled(size), i)
	}
}

func pennant(b brush, i int) { flat(b, path("M-18 0 L18 0 0 38"), bunting[i%len(bunting)], 3) }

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
