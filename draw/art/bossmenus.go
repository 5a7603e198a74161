package art

// This file has the pictures of the menus around a boss fight.

// drawImpact draws the star of a heavy blow.
func drawImpact(b brush) {
	b.Fill(starShape(0, 0, 23, 8, 0.55), coral)
	b.Fill(starShape(0, 0, 15, 8, 0.55), Gold)
	b.Fill(circle(0, 0, 5), white)
}

// drawFillingGauge draws a gauge that is nearly full, under a spark.
func drawFillingGauge(b brush) {
	gauge := box(-19, -1, 38, 14, 7)
	b.Fill(gauge.Grown(2.5), white)
	b.Fill(gauge, Ink)
	b.Inside(gauge).Fill(box(-20, -2, 31, 16, 0), leaf)
	b.Fill(sparkle(0, -13, 9), Gold)
}

// drawBurstStar draws the star that stands for a burst.
func drawBurstStar(b brush) {
	flat(b, starShape(0, 0, 22, 8, 0.7), Gold, 1.5)
	b.Fill(sparkle(0, 0, 13), white)
}

// drawUmbrella draws an umbrella, for a seat that has sheltered its mates.
func drawUmbrella(b brush) {
	b.Fill(path("M0 0 L0 13 Q0 19 -6 18").Line(3.5), Cream)
	solid(b, arc(0, 2, 20, 20, 180, 360), Pink, 1.5, 2)
}

// drawTickMark draws the tick of a task that is done.
func drawTickMark(b brush) {
	flat(b, circle(0, 0, 18), Green, 2)
	b.Fill(path("M-9 0 L-3 7 10 -7").Line(5.5), white)
}
