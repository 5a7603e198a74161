package scenery

import "rensa/draw/canvas"

// This file has the islands of the adventure's map, one for each stage.

// drawIsland draws a floating island with the radii rx and ry, and returns a brush that draws only on its top.
func drawIsland(b brush, x, y, rx, ry float32, top, rock colour) brush {
	phase := x / 300
	var rim []canvas.Point
	for _, turn := range steps(0, 1, 1.0/96) {
		wide := rx * (1 + 0.025*canvas.Sin(5*turn+phase))
		high := ry * (1 + 0.05*canvas.Sin(4*turn+phase))
		rim = append(rim, pt(x+wide*canvas.Cos(turn), y+high*canvas.Sin(turn)))
	}
	ground := shape{rim}

	// The underside is a row of crags, which hang lowest in the middle.
	crags := []canvas.Point{pt(x-0.97*rx, y)}
	for i, across := range steps(-0.96, 0.97, 0.16) {
		hang := 34 * (1 - max(across, -across))
		if i%2 == 1 {
			hang *= 0.5
		}
		crags = append(crags, pt(x+rx*across, y+ry*canvas.Sqrt(1-across*across)+16+hang))
	}
	underside := shape{append(crags, pt(x+0.97*rx, y))}
	flat(b, underside, rock, 4)
	b.Inside(underside).Fill(ground.Moved(0, 28), ink.Fade(0.16))
	b.Inside(underside).Fill(polygon(x+0.3*rx, y, x+1.1*rx, y, x+1.1*rx, y+200, x, y+200), ink.Fade(0.14))

	flat(b, join(ground, ground.Moved(0, 11)), dark(top), 4)
	b.Fill(ground, top)
	return b.Inside(ground)
}

func drawMeadowIsland(b brush) {
	grass := drawIsland(b, 196, 424, 176, 58, rgb(0x8fe060), wood)
	for _, at := range points(48, 414, 250, 392, 222, 472, 90, 476) {
		drawBlossom(grass.At(at.X, at.Y).Scaled(0.42), white)
	}
	tree(b, 214, 398, 0.32, rgb(0xff9cc4), 9)

	mill := b.At(98, 400).Scaled(0.34)
	shaded(mill, path("M-74 0 L-46 -200 46 -200 74 0"), cream, rgb(0xf0cfb0), 9, 22)
	solid(mill, path("M-60 -196 Q0 -300 60 -196"), coral, 9, 8)
	flat(mill, box(-20, -60, 40, 60, 18), rgb(0x9a5a3c), 7)
	for _, angle := range steps(35, 360, 90) {
		sail := mill.At(0, -196).Turned(angle)
		flat(sail, box(0, -140, 44, 104, 5), white, 8)
		rod(sail, "M0 0 L0 -140", 7, wood)
	}
	flat(mill, circle(0, -196, 14), gold, 7)
}

func drawHarbourIsland(b brush) {
	sand := drawIsland(b, 330, 212, 164, 54, rgb(0xffe6a8), rgb(0xd89878))
	sand.Fill(ellipse(200, 190, 96, 48), white)
	sand.Fill(ellipse(200, 190, 91, 43), rgb(0x2cb4f0))
	boat.Draw(b.At(226, 200).Scaled(0.26).Turned(-4), gold.Hex())

	lighthouse := b.At(448, 204).Scaled(0.34)
	tower := shaded(lighthouse, path("M-56 0 L-34 -220 34 -220 56 0"), white, frost, 9, 14)
	for _, y := range steps(-190, 0, 90) {
		tower.Fill(path("M-70 0 L70 -24 70 -64 -70 -40").Moved(0, y), coral)
	}
	flat(lighthouse, box(-26, -272, 52, 50, 0), gold, 9)
	flat(lighthouse, box(-48, -228, 96, 14, 6), rgb(0x3a6df0), 9)
	flat(lighthouse, path("M-40 -270 Q0 -330 40 -270"), coral, 9)
}

func drawDigIsland(b brush) {
	drawIsland(b, 552, 432, 128, 50, rgb(0xf4b05c), rgb(0xb04c5c))
	derrick := b.At(548, 404).Scaled(0.44)
	for _, beams := range [...]string{"M-54 0 L-16 -150 16 -150 54 0", "M-48 -20 L34 -80 -22 -130", "M48 -20 L-34 -80 22 -130"} {
		derrick.Fill(path(beams).Line(20), ink)
		derrick.Fill(path(beams).Line(8), rgb(0xff5a4a))
	}
	flat(derrick, circle(0, -160, 28), gold, 7)
	flat(derrick, circle(0, -160, 7), white, 6)
	gem.Draw(b.At(496, 408).Scaled(0.46), seatColours[0].Hex())
}

func drawTownIsland(b brush) {
	paving := drawIsland(b, 764, 292, 156, 64, rgb(0x62d8c4), rgb(0xe07c48))
	for _, at := range points(640, 270, 846, 252, 742, 338, 880, 284, 680, 246) {
		paving.Fill(box(at.X, at.Y, 28, 12, 5), white.Fade(0.3))
	}
	gear.Draw(b.At(660, 246).Scaled(0.2), gold.Hex())

	tower := b.At(884, 272).Scaled(0.3)
	solid(tower, box(-90, -330, 180, 330, 0), rgb(0x38a8c8), 11, 20)
	solid(tower, path("M-116 -326 L0 -470 116 -326"), coral, 11, 12)
	flat(tower, circle(0, -226, 66), cream, 10)
	line(tower, "M0 -266 L0 -226 30 -206", 13)
	flat(tower, box(-30, -84, 60, 84, 26), gold, 9)
}

func drawFestivalIsland(b brush) {
	drawIsland(b, 1036, 432, 156, 50, rgb(0xf28ac0), rgb(0x843a98))
	drawStall(b.At(962, 408).Scaled(0.32), rgb(0x19b8a6))
	rod(b, "M1118 414 L1118 384 M1100 384 L1136 384", 2, wood)
	for i, x := range steps(1102, 1140, 32) {
		drawLantern(b.At(x, 384).Scaled(0.36), lanternColours[i].Hex())
	}
}

func drawKeepIsland(b brush) {
	drawIsland(b, 1112, 232, 152, 48, rgb(0x8c7ce4), rgb(0x4a3c9c))
	pagoda(b.At(1124, 204).Scaled(0.44), rgb(0x7a68d8), rgb(0xe8326a), 8)
}
