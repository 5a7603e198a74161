package signs

import (
	"rensa/draw/art/sketch"
	"rensa/draw/canvas"
	"rensa/logic/boss"
)

// Move is the picture of a giant's move. Its code is a boss.Move.
var Move = icon(func(b brush, code int32) { movePictures[code](b) })

// Each of these pictures stays within 28 units of its middle.
var movePictures = [boss.MoveCount]func(brush){
	boss.Shower:    drawShower,
	boss.Grudge:    drawGrudge,
	boss.Hurry:     drawHurry,
	boss.Blindfold: drawBlindfold,
	boss.Jam:       drawJam,
	boss.LightsOut: drawLightsOut,
	boss.Lullaby:   drawLullaby,
	boss.Downpour:  drawDownpour,
	boss.InkCloud:  drawInkCloud,
	boss.CaveIn:    drawCaveIn,
	boss.Repair:    drawRepair,
	boss.FoxMirror: drawFoxMirror,
	boss.PopQuiz:   drawPopQuiz,
	boss.MoonRocks: drawMoonRocks,
}

var (
	stoneGrey  = rgb(0xc4ccdc)
	warningRed = rgb(0xf03048)
)

func drawStone(b brush, x, y, radius float32) {
	solid(b, star(x, y, radius, 3, 1), stoneGrey, 2.5, radius/4)
}

// drawShower draws three falling pebbles.
func drawShower(b brush) {
	for _, at := range sketch.Points(-15, 2, 15, 0, 0, 15) {
		b.Fill(canvas.Capsule(at.X, at.Y-27, 1.5, at.X, at.Y-6, 6), rgb(0x3c82ff))
		drawStone(b, at.X, at.Y, 10)
	}
}

// drawGrudge draws a large rock in a target.
func drawGrudge(b brush) {
	flat(b, circle(0, 0, 23), warningRed, 2.5)
	b.Fill(circle(0, 0, 18), white)
	rod(b, "M0 -26 L0 -18 M0 18 L0 26 M-26 0 L-18 0 M18 0 L26 0", 4, warningRed)
	drawStone(b, 0, 0, 13)
}

// drawHurry draws two arrowheads that point down.
func drawHurry(b brush) {
	chevron := canvas.Polygon(-20, -12, 0, 0, 20, -12, 20, 0, 0, 14, -20, 0)
	solid(b, chevron.Moved(0, -11), gold, 3, 2)
	solid(b, chevron.Moved(0, 9), rgb(0xff7a3c), 3, 2)
}

// drawBlindfold draws an eye that is struck out.
func drawBlindfold(b brush) {
	flat(b, path("M-25 0 Q0 -28 25 0 Q0 28 -25 0"), white, 3)
	flat(b, circle(0, 0, 9), sketch.Seats[0], 2)
	b.Fill(circle(0, 0, 4.5), ink)
	rod(b, "M-18 19 L18 -19", 5.5, warningRed)
}

// drawJam draws a turning arrow that is struck out.
func drawJam(b brush) {
	turn := join(canvas.Arc(0, 1, 17, 17, 20, 290).Line(8), canvas.Polygon(2, -4, 10, -27, 24, -7))
	flat(b, turn, sketch.Seats[0], 3)
	rod(b, "M-19 -19 L19 20", 5.5, warningRed)
}

// drawLightsOut draws a torch that shines in the dark.
func drawLightsOut(b brush) {
	night := circle(0, 0, 24)
	flat(b, night, rgb(0x32265c), 2.5)
	b = b.Inside(night).Turned(-40)
	b.Fill(canvas.Polygon(-2, -7, 30, -20, 30, 20, -2, 7), rgb(0xfff3a0))
	flat(b, canvas.Polygon(-21, -4, -10, -4, -3, -8, -3, 8, -10, 4, -21, 4), sketch.Seats[0], 2)
}

// drawLullaby draws two notes, and the letter of sleep.
func drawLullaby(b brush) {
	heads := join(ellipse(-17, 17, 8, 6), ellipse(4, 13, 8, 6))
	flat(b, join(heads, path("M-11 16 L-11 -6 10 -10 10 12").Line(4.5), path("M-11 -3 L10 -7").Line(6)), sketch.Rose, 2.5)
	rod(b, "M14 -24 L25 -24 14 -13 25 -13", 3.5, white)
}

// drawDownpour draws a dark cloud in heavy rain.
func drawDownpour(b brush) {
	rod(b, "M-13 8 L-18 22 M1 8 L-4 24 M15 8 L10 22", 4.5, sketch.Seats[0])
	puffs := join(circle(-14, -4, 10), circle(0, -11, 13), circle(15, -3, 9), box(-16, -4, 32, 10, 5))
	solid(b, puffs, rgb(0xa8a8d8), 3, 3)
}

// drawInkCloud draws a blot with eyes.
func drawInkCloud(b brush) {
	drawBlot(b.Scaled(0.94), 0)
	for _, x := range [...]float32{-6, 6} {
		b.Fill(ellipse(x, 0, 4.5, 5.5), white)
		b.Fill(circle(x-1, 1, 2.4), ink)
	}
}

// drawCaveIn draws an arrow that rises from a row of rocks.
func drawCaveIn(b brush) {
	flat(b, arrow(-12, 25, 7).Swung(-90), rgb(0xff9330), 3)
	for _, x := range [...]float32{-16, 16, 0} {
		drawStone(b, x, 15, 10)
	}
}

// drawRepair draws a spanner beside a green cross.
func drawRepair(b brush) {
	jaws := path("M-4 -24 L-4 -14 4 -14 4 -24 C15 -20 14 -6 4 -3 L4 21 Q0 26 -4 21 L-4 -3 C-14 -6 -15 -20 -4 -24")
	solid(b.At(-4, -1).Turned(35), jaws, stoneGrey, 3, 2)
	flat(b, join(box(4, 9, 22, 8, 2), box(11, 2, 8, 22, 2)), sketch.Green, 2.5)
}

// drawFoxMirror draws two arrows that point opposite ways, on a mirror.
func drawFoxMirror(b brush) {
	flat(b, ellipse(0, 0, 19, 24), gold, 2.5)
	flat(b, ellipse(0, 0, 14, 19), sketch.Water, 1.5)
	flat(b, arrow(-14, 26, 3).Moved(0, -10), rgb(0xff7a3c), 2.5)
	flat(b.Turned(180), arrow(-14, 26, 3).Moved(0, -10), white, 2.5)
}

// drawPopQuiz draws a sheet of paper with a question mark.
func drawPopQuiz(b brush) {
	b = b.Turned(8)
	solid(b, box(-18, -23, 36, 46, 4), white, 3, 2.5)
	b.Fill(join(path("M-8 -8 C-8 -19 9 -19 8 -8 C7 -2 0 -2 0 5").Line(5.5), circle(0, 14, 3.4)), warningRed)
}

// drawMoonRocks draws a rock with craters and a fiery tail.
func drawMoonRocks(b brush) {
	flat(b, canvas.Polygon(-14, -6, 8, -24, 8, -16, 25, -25, 17, -8, 25, -8, 7, 15), rgb(0xff7a3c), 2.5)
	moon := solid(b, circle(-7, 7, 17), rgb(0xffe98a), 3, 3)
	moon.Fill(join(circle(-13, 2, 4.5), circle(-2, 13, 3.5), circle(0, 0, 2.5)), sketch.Amber)
}
