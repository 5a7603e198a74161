package art

import (
	"rensa/draw/art/cast"
	"rensa/logic/awards"
	"rensa/logic/puyo"
)

// AwardIcon is a picture on a violet disc that is about 100 units across. Its code is an awards.Kind.
var AwardIcon = icon(func(b brush, code int32) {
	flat(b, circle(0, 0, 25), Violet, 3)
	awardPictures[code](b)
})

// Each of these pictures stays within 23 units of its middle.
var awardPictures = [awards.KindCount]func(brush){
	awards.Chain:     drawChainLinks,
	awards.Combo:     drawFlame,
	awards.Depth:     drawDownArrow,
	awards.Fevers:    drawFeverAward,
	awards.Seeds:     drawSeedAward,
	awards.SwapCombo: func(b brush) { drawSwap(b.Scaled(0.74)) },
	awards.AllClear:  drawSparkles,
	awards.Pops:      func(b brush) { drawPuyo(b.Scaled(0.86), puyo.Green) },
	awards.Lines:     drawClearedLine,
	awards.Drilled:   func(b brush) { cast.DrawDrill(b.At(12, -12).Turned(225).Scaled(0.39)) },
	awards.Attack:    drawShootingStar,
	awards.Defence:   drawShield,
	awards.Air:       drawAirBubbles,
	awards.Pace:      drawStopwatch,
	awards.Start:     drawStartingFlag,
	awards.Tough:     drawHardHat,
	awards.Score:     drawScoreCoin,
	awards.Turns:     drawTurningArrow,
	awards.Steps:     drawFootprints,
	awards.Lasting:   drawHourglass,
	awards.Damage:    drawImpact,
	awards.Charge:    drawFillingGauge,
	awards.Burst:     drawBurstStar,
	awards.Cover:     drawUmbrella,
	awards.Tasks:     drawTickMark,
	awards.Sport:     drawRosette,
	awards.Company:   drawLoveHeart,
	awards.Together:  drawSmile,
}

func drawChainLinks(b brush) {
	b.Fill(starShape(0, 0, 24, 10, 0.76), Pink)
	b = b.Turned(-40)
	for _, side := range sides {
		link := arc(7.5*side, 0, 10, 6, 0, 360)
		b.Fill(link.Line(8), Ink)
		b.Fill(link.Line(4), Gold)
	}
}

func drawFlame(b brush) {
	flame := path("M2 -21 C4 -10 15 -7 15 6 C15 22 -15 22 -15 6 C-15 0 -12 -5 -9 -9 L-5 -4 C-6 -12 -3 -17 2 -21")
	b.Blend(flame, -18, 18, coral, Seats[1])
	b.Fill(path("M0 -2 C3 3 8 5 8 10 C8 19 -8 19 -8 10 C-8 5 -2 3 0 -2"), Gold)
}

// drawFeverAward draws a puyo in a flame.
func drawFeverAward(b brush) {
	drawFlame(b.Scaled(1.08))
	drawPuyo(b.At(0, 8).Scaled(0.46), puyo.Yellow)
}

// drawSeedAward draws a puyo from which two leaves grow.
func drawSeedAward(b brush) {
	solid(b, path("M0 -4 C-2 -16 -10 -19 -16 -16 C-15 -8 -8 -5 0 -4"), Green, 1.5, 2)
	solid(b, path("M0 -4 C2 -16 10 -19 16 -16 C15 -8 8 -5 0 -4"), Green, 1.5, 2)
	drawPuyo(b.At(0, 8).Scaled(0.62), puyo.Red)
}

func drawDownArrow(b brush) {
	solid(b, polygon(-7, -17, 7, -17, 7, 1, 16, 1, 0, 19, -16, 1, -7, 1), Gold, 2, 3)
}

func drawSparkles(b brush) {
	b.Fill(sparkle(-4, 3, 18), Gold)
	b.Fill(join(sparkle(11, -11, 9), sparkle(12, 12, 6)), white)
}

func drawClearedLine(b brush) {
	for _, x := range steps(-18, 10, 12.5) {
		b.Fill(box(x, -5.5, 11, 11, 2), white)
	}
	b.Fill(join(box(-12, -18, 11, 11, 2), box(0.5, -18, 11, 11, 2)), Seats[0])
	b.Fill(join(box(-12, 7, 11, 11, 2), box(0.5, 7, 11, 11, 2)), Seats[1])
}

func drawShootingStar(b brush) {
	b.Fill(polygon(-18, 16, -3, -10, 11, 4), Seats[1])
	flat(b, starShape(5, -4, 15, 5, 0.52), Gold, 2)
}

func drawShield(b brush) {
	shield := path("M0 -18 Q8 -13 16 -13 Q17 10 0 19").Symmetric()
	flat(b, shield, Seats[0], 2)
	b.Inside(shield).Fill(box(-20, -20, 20, 40, 0), white.Fade(0.55))
}

func drawAirBubbles(b brush) {
	solid(b, circle(-4, 5, 13), water, 2, 2)
	solid(b, circle(10, -11, 7), water, 2, 2)
	shine(b, -8, 0, 4.5, 2.4)
}

func drawStopwatch(b brush) {
	b.Fill(join(box(-5, -21, 10, 7, 2), circle(0, 2, 17)), Gold)
	b.Fill(circle(0, 2, 13), white)
	b.Fill(path("M0 2 L7 -6").Line(3.5), Pink)
	b.Fill(circle(0, 2, 3), Ink)
}

func drawStartingFlag(b brush) {
	b.Fill(path("M-10 -16 L-10 18").Line(4), Cream)
	solid(b, polygon(-8, -16, 19, -6, -8, 5), Green, 0, 2)
}

func drawHardHat(b brush) {
	solid(b, arc(0, 8, 16, 22, 180, 360), Gold, 2, 3)
	flat(b, box(-3.5, -16, 7, 14, 3), amber, 1.5)
	flat(b, box(-20, 6, 40, 6, 3), Gold, 2)
}

func drawScoreCoin(b brush) {
	shaded(b, circle(0, 0, 18), Gold, amber, 2, 3)
	flat(b, starShape(0, 0, 11, 5, 0.5), white, 1.5)
}

func drawTurningArrow(b brush) {
	b.Fill(arc(0, 1, 13, 13, 20, 280).Line(6.5), leaf)
	b.Fill(polygon(2, -22, 16, -9, -1, -2), leaf)
}

func drawFootprints(b brush) {
	for _, at := range points(-8, 3, 8, -4) {
		b.Fill(join(ellipse(at.X, at.Y-4, 6, 9), circle(at.X, at.Y+11, 4.5)), Cream)
	}
}

func drawHourglass(b brush) {
	glass := path("M0 -15 L11 -15 Q11 -5 2 0 Q11 5 11 15 L0 15").Symmetric()
	b.Fill(glass, water)
	b.Inside(glass).Fill(join(box(-12, -7, 24, 7, 0), polygon(-14, 16, 0, 5, 14, 16)), amber)
	b.Fill(join(box(-14, -18, 28, 5, 2), box(-14, 13, 28, 5, 2)), Gold)
}

func drawRosette(b brush) {
	for _, side := range sides {
		b.Stretched(side, 1).Fill(polygon(0, 2, 8, 0, 13, 17, 7, 15, 3, 21), Pink)
	}
	flat(b, starShape(0, -5, 15, 12, 0.84), Gold, 1.5)
	b.Fill(circle(0, -5, 7), white)
}

func drawLoveHeart(b brush) {
	solid(b, path("M0 -8 C6 -21 23 -14 17 1 Q12 10 0 18").Symmetric(), Pink, 0, 3)
	shine(b, -10, -8, 4, 2.2)
}

func drawSmile(b brush) {
	shaded(b, circle(0, 0, 18), Gold, amber, 2, 2)
	b.Fill(join(ellipse(-6, -5, 2.4, 3.4), ellipse(6, -5, 2.4, 3.4)), Ink)
	line(b, "M-9 4 Q0 15 9 4", 2.8)
}

// Places holds the colour of the coin of each place, from the first.
var Places = [...]colour{Gold, rgb(0xdfe4f8), rgb(0xf0a068), Cream}
