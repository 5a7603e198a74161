package art

import (
	"rensa/draw/art/cast"
	"rensa/logic"
	"rensa/logic/puyo"
)

// This file draws the tiles of the pages under the title screen. Each origin is the middle of the picture's lower
// edge, and the picture is 280 high and at least 270 wide.

// drawFaceAt draws a character's head in a disc with the given middle and radius.
func drawFaceAt(b brush, who logic.Character, pose cast.Pose, x, y, radius float32) {
	cast.DrawBust(b.At(x, y).Scaled(radius/50), cast.Look{Who: who, Pose: pose})
}

// drawFeverTile draws a cheering fox and a few puyos before a great flame.
func drawFeverTile(b brush) {
	fire := path("M0 -268 C10 -220 60 -214 70 -160 Q92 -172 92 -204 C150 -140 140 -40 90 10 L-90 10 " +
		"C-140 -40 -140 -130 -100 -180 Q-94 -152 -74 -146 C-80 -200 -30 -220 0 -268")
	b.Glow(0, -130, 200, Cream.Fade(0.7))
	b.Fill(fire.Grown(4.5), Ink)
	b.Blend(fire, -268, 0, Pink, coral, amber)
	b.At(0, 4).Scaled(0.76).Fill(fire, Gold)
	b.Fill(join(sparkle(-70, -244, 12), sparkle(62, -250, 8)), white)

	cast.DrawFigure(b.At(0, -2).Scaled(0.8), logic.Hibana, cast.Win)
	drawPuyo(b.At(-104, -28).Scaled(1.05), puyo.Blue)
	drawPuyo(b.At(-104, -74).Scaled(1.05), puyo.Green)
	drawPuyo(b.At(104, -28).Scaled(1.05), puyo.Purple)
}

// drawSwapTile draws the pieces of two games, with arrows that lead from each to the other.
func drawSwapTile(b brush) {
	b = b.At(0, -140)
	drawCirclingArrows(b, 100, 11, 4)
	drawPuyo(b.At(-98, -25).Scaled(1.14), puyo.Green)
	drawPuyo(b.At(-98, 25).Scaled(1.14), puyo.Yellow)
	drawPuyo(b.At(-48, 25).Scaled(1.14), puyo.Red)
	drawTPiece(b.At(70, 0))
}

// drawTurnsTile draws four faces, with arrows that lead round from each to the next.
func drawTurnsTile(b brush) {
	b = b.At(0, -140)
	for quarter := range 4 {
		arrow := b.Turned(90 * float32(quarter))
		shaft := arc(0, 0, 96, 96, 30, 50)
		head := polygon(-15, -3, 15, -3, 0, 18).Moved(96, 0).Swung(50)
		flat(arrow, join(shaft.Line(11), head), white, 4)
	}
	drawFaceAt(b, logic.Keko, cast.Win, 0, -90, 38)
	drawFaceAt(b, logic.Hibana, cast.Idle, 90, 0, 38)
	drawFaceAt(b, logic.Mofu, cast.Idle, 0, 90, 38)
	drawFaceAt(b, logic.Horu, cast.Idle, -90, 0, 38)
	drawPad(b.Scaled(1.15))
}

// drawKnockoutTile draws a trophy above a bracket of four.
func drawKnockoutTile(b brush) {
	const branches = "M0 -150 L0 -122 M-66 -98 L-66 -122 66 -122 66 -98 " +
		"M-99 -70 L-99 -98 -33 -98 -33 -70 M99 -70 L99 -98 33 -98 33 -70"
	rod(b, branches, 6, white)
	drawTrophy(b.At(0, -144).Scaled(1.1))
	for i, who := range [...]logic.Character{logic.Keko, logic.Pachi, logic.Kaku, logic.Fuku} {
		drawFaceAt(b, who, cast.Idle, -99+66*float32(i), -48, 29)
	}
}

func drawAdventureTile(b brush) {
	b.Glow(0, -150, 220, rgb(0xc8b8ff).Fade(0.6))
	b.Fill(circle(0, -156, 112), rgb(0xefe6ff))
	b.Fill(join(sparkle(-150, -240, 10), sparkle(148, -226, 12), sparkle(-140, -150, 6), sparkle(160, -130, 6)), white)
	cast.DrawFigure(b.At(16, -22).Stretched(-0.98, 0.98), logic.Gekka, cast.Idle)
	flat(b, ellipse(0, 40, 300, 76), rgb(0xb09cf4), 4)
	cast.DrawFigure(b.At(-88, -4).Scaled(0.5), logic.Keko, cast.Attack)
}

func drawCPUTile(b brush) {
	cast.DrawFigure(b.At(0, -8).Stretched(-1, 1), logic.Kaku, cast.Idle)
	drawChip(b.At(-92, -236).Turned(-14).Scaled(1.2))
	drawPad(b.At(86, -238).Turned(14).Scaled(1.05))
}

// drawSoloTile draws a piece of each game, under a star.
func drawSoloTile(b brush) {
	b = b.At(0, -22).Scaled(0.82)
	shaded(b, starShape(0, -196, 56, 5, 0.55), white, frost, 5, 6)
	drawPuyo(b.At(-116, -112).Scaled(1.4), puyo.Red)
	drawPuyo(b.At(-116, -52).Scaled(1.4), puyo.Green)
	drawTPiece(b.At(0, -62).Scaled(1.15))
	cast.DrawDrill(b.At(112, -40).Turned(12).Scaled(1.1))
}

func drawSchoolTile(b brush) {
	flat(b, box(-112, -256, 224, 150, 10), wood, 4)
	b.Fill(box(-102, -246, 204, 130, 5), rgb(0x1e6e58))
	for i := range 3 {
		star := starShape(-56+56*float32(i), -212, 20, 5, 0.55)
		flat(b, star, Gold, 3)
	}
	cast.DrawFigure(b.At(0, -2).Scaled(0.88), logic.Fuku, cast.Win)
}

func drawPuzzlesTile(b brush) {
	mark := b.At(0, -266).Scaled(2)
	rod(mark, "M-16 30 C-16 8 18 8 18 30 C18 44 0 42 0 58", 11, Cream)
	flat(mark, circle(0, 79, 6), Cream, 3.5)
	drawPuyo(b.At(-80, -44).Scaled(1.5), puyo.Purple)
	drawPuyo(b.At(0, -44).Scaled(1.5), puyo.Blue)
	drawPuyo(b.At(80, -44).Scaled(1.5), puyo.Yellow)
}

// drawTrainingTile draws stairs of puyos.
func drawTrainingTile(b brush) {
	for column, colour := range [...]puyo.Cell{puyo.Red, puyo.Yellow, puyo.Green, puyo.Blue} {
		for row := range column + 1 {
			drawPuyo(b.At(-87+58*float32(column), -44-56*float32(row)).Scaled(1.3), colour)
		}
	}
	b.Fill(join(sparkle(-84, -190, 20), sparkle(-36, -232, 11)), white)
}

// drawHelpTile draws a gamepad, and a pair that it turns.
func drawHelpTile(b brush) {
	drawPad(b.At(0, -72).Scaled(2.9))
	drawPuyo(b.At(-26, -196).Scaled(1.2), puyo.Blue)
	drawPuyo(b.At(26, -196).Scaled(1.2), puyo.Yellow)
	for _, side := range sides {
		flat(b.At(0, -196).Stretched(side, 1), polygon(74, -20, 104, 0, 74, 20), white, 4)
	}
}

func drawPeopleTile(b brush) {
	drawFaceAt(b, logic.Horu, cast.Idle, -58, -198, 48)
	drawFaceAt(b, logic.Hibana, cast.Win, 58, -198, 48)
	drawFaceAt(b, logic.Mofu, cast.Win, -58, -82, 48)
	drawFaceAt(b, logic.Kaku, cast.Idle, 58, -82, 48)
}

// drawReplaysTile draws a strip of film with the sign for playing.
func drawReplaysTile(b brush) {
	b = b.At(0, -140).Turned(-8)
	flat(b, box(-200, -88, 400, 176, 0), Violet, 4)
	for _, x := range steps(-190, 200, 36) {
		b.Fill(join(box(x, -78, 20, 16, 4), box(x, 62, 20, 16, 4)), Cream)
	}
	for _, x := range steps(-222, 200, 152) {
		b.Fill(box(x, -52, 140, 104, 10), water)
	}
	shaded(b, polygon(-22, -32, 34, 0, -22, 32), Gold, amber, 5, 5)
}

// drawOptionsTile draws three sliders, whose knobs are puyos.
func drawOptionsTile(b brush) {
	knobs := [...]struct {
		x      float32
		colour puyo.Cell
	}{{40, puyo.Red}, {-50, puyo.Yellow}, {10, puyo.Blue}}
	for i, knob := range knobs {
		slider := b.At(0, -214+74*float32(i))
		rod(slider, "M-96 0 L96 0", 14, Cream)
		drawPuyo(slider.At(knob.x, 0).Scaled(1.25), knob.colour)
	}
}

// drawQuitTile draws a lamb who sleeps under the moon.
func drawQuitTile(b brush) {
	drawCrescent(b.At(70, -220), 36)
	b.Fill(join(sparkle(-90, -230, 10), sparkle(-20, -246, 6), sparkle(104, -140, 7)), white)
	b.Fill(ellipse(0, 36, 220, 70), Violet)
	cast.DrawFigure(b.At(-10, -12).Scaled(0.95), logic.Mofu, cast.Blink)
}
