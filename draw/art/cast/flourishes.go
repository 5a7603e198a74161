package cast

import "rensa/draw/canvas"

// This file has the small things that several characters throw about in their moves. A function that takes spots is
// given an x, a y and a radius for each thing.

var rainbowColours = [...]colour{
	rgb(0xff5a68), rgb(0xffa23c), rgb(0xffe45c), rgb(0x6cdc60), rgb(0x48b8ff), rgb(0xa878f8),
}

// eachSpot calls draw with a brush for each spot, on which the spot's radius is 10 units.
func eachSpot(b brush, spots []float32, draw func(b brush, nth int)) {
	for i := 0; i < len(spots); i += 3 {
		draw(b.At(spots[i], spots[i+1]).Scaled(spots[i+2]/10), i/3)
	}
}

func drawSparkles(b brush, c colour, spots ...float32) {
	eachSpot(b, spots, func(b brush, _ int) { flat(b, sparkle(0, 0, 10), c, 2.2) })
}

func drawStars(b brush, c colour, spots ...float32) {
	eachSpot(b, spots, func(b brush, nth int) { flat(b.Turned(25*float32(nth)), starShape(0, 0, 10, 5, 0.55), c, 2.4) })
}

func drawHearts(b brush, spots ...float32) {
	eachSpot(b, spots, func(b brush, nth int) { flat(b.Turned(float32(15-nth%2*30)), heart(0, 0, 10), pink, 2.4) })
}

// drawNotes draws quavers in the colours of the rainbow.
func drawNotes(b brush, spots ...float32) {
	quaver := join(ellipse(-3, 7, 6, 4.6), box(0, -12, 3, 19, 1), path("M1 -12 Q12 -9 10 1 Q7 -5 1 -5"))
	eachSpot(b, spots, func(b brush, nth int) {
		flat(b.Turned(float32(12-nth%2*24)), quaver, rainbowColours[nth*2%5], 2.2)
	})
}

// drawDrops draws drops that fly away from a point.
func drawDrops(b brush, c colour, from point, spots ...float32) {
	eachSpot(b, spots, func(b brush, nth int) {
		away := pt(spots[3*nth]-from.X, spots[3*nth+1]-from.Y)
		tail := 16 / canvas.Sqrt(away.X*away.X+away.Y*away.Y)
		flat(b, capsule(-away.X*tail, -away.Y*tail, 1.5, 0, 0, 8), c, 3.2)
		b.Fill(circle(-2, -2, 2.4), white.Fade(0.8))
	})
}

// drawStreaks strokes a path as lines of speed.
func drawStreaks(b brush, along string) { rod(b, along, 4, white) }

// drawPuffs draws one cloud that is made of a ball for each spot.
func drawPuffs(b brush, c, shade colour, spots ...float32) {
	var cloud shape
	for i := 0; i < len(spots); i += 3 {
		cloud = join(cloud, circle(spots[i], spots[i+1], spots[i+2]))
	}
	shaded(b, cloud, c, shade, 4, 6)
}

// drawBlast draws a jagged flash about the origin.
func drawBlast(b brush, radius float32, c colour) {
	flat(b, starShape(0, 0, radius, 10, 0.62), c, 4)
	b.Fill(starShape(0, 0, 0.62*radius, 10, 0.62), c.Mix(white, 0.7))
}

// drawFlame draws a flame that points up, with the origin in the middle of its round end, whose radius is about 20.
func drawFlame(b brush, outer, inner colour) {
	tongue := path("M0 20 C-26 20 -24 -10 -14 -24 L-9 -14 Q-10 -36 6 -52 Q4 -30 16 -18 C28 0 22 20 0 20")
	flat(b, tongue, outer, 4)
	b.At(0, 6).Scaled(0.55).Fill(tongue, inner)
}

// drawBolt draws lightning that strikes down from the origin.
func drawBolt(b brush) {
	flat(b, polygon(-4, 0, 16, 0, 6, 20, 18, 20, -10, 58, -2, 30, -14, 30), rgb(0xfff06a), 3.5)
}

// around calls draw so many times, with brushes that are turned evenly from one angle to another.
func around(b brush, count int, from, to float32, draw func(b brush, nth int)) {
	for i := range count {
		draw(b.Turned(canvas.Lerp(from, to, float32(i)/float32(count-1))), i)
	}
}
