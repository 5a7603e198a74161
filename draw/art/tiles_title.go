package art

import (
	"rensa/draw/art/cast"
	"rensa/logic"
	"rensa/logic/puyo"
)

// This file draws the tiles of the title screen. Each origin is the middle of the picture's lower edge.

var moonlight = rgb(0xfff4c8)

// drawVersusTile draws two characters who face each other across a slash.
func drawVersusTile(b brush) {
	right := polygon(34, -260, 240, -260, 240, 0, -30, 0)
	b.Fill(right, rgb(0xff9330))
	b.Inside(right).Fill(rays(0, -110, 400, 12), white.Fade(0.2))
	line(b, "M34 -260 L-30 0", 6)
	cast.DrawFigure(b.At(-100, 6).Scaled(0.66), logic.Kaku, cast.Attack)
	cast.DrawFigure(b.At(102, 6).Stretched(-0.66, 0.66), logic.Hibana, cast.Attack)
}

func drawPartyTile(b brush) {
	colours := [...]colour{Gold, white, water}
	for i := range 18 {
		x := -76 + 19*float32(i/2) + scatter(i, 1, -4, 4)
		y := -172 + 26*float32(i%2) + scatter(i, 2, -8, 8)
		scrap := box(-5, -3, 10, 6, 1).Swung(scatter(i, 3, 0, 180))
		b.At(x, y).Fill(scrap, colours[i%len(colours)])
	}
	cast.DrawFigure(b.At(-44, 6).Scaled(0.52), logic.Mofu, cast.Win)
	cast.DrawFigure(b.At(44, 6).Stretched(-0.52, 0.52), logic.Pachi, cast.Win)
}

func drawAloneTile(b brush) {
	drawCrescent(b.At(-56, -150), 20)
	b.Fill(join(sparkle(-74, -84, 7), sparkle(-14, -168, 5), sparkle(76, -50, 7)), white)
	b.Fill(ellipse(0, 30, 190, 56), Violet)
	cast.DrawFigure(b.At(-8, -6).Scaled(0.66), logic.Keko, cast.Idle)
}

func drawCrescent(b brush, radius float32) {
	b.Scaled(radius/42).Fill(crescent(), moonlight)
}

// drawOnlineTile draws a smiling globe, which two puyos circle.
func drawOnlineTile(b brush) {
	b = b.At(0, -94)
	for _, turn := range steps(0, 360, 10) {
		dot := arc(0, 0, 86, 48, turn, turn+1).Swung(36)
		b.Fill(dot.Line(4), white)
	}

	globe := solid(b, circle(0, 0, 54), rgb(0x48b8ff), 4, 5)
	globe.Fill(join(ellipse(-30, -33, 30, 19).Turned(-30), ellipse(42, 26, 22, 32), circle(-26, 46, 16)), leaf)
	drawPuyoFace(b.At(0, -2).Scaled(1.9), puyo.Green)

	drawPuyo(b.At(-58, -54).Scaled(0.86), puyo.Yellow)
	drawPuyo(b.At(60, 54).Scaled(0.86), puyo.Red)
}

func drawLearnTile(b brush) { cast.DrawFigure(b.At(-2, -4).Scaled(0.72), logic.Fuku, cast.Idle) }
