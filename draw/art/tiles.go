package art

import (
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/appearance"
	"rensa/logic/puyo"
)

// TileRadius is the radius of the corners of the title screen's tiles. Each tile stands for a way to play.
const TileRadius = 24

// TileCode returns the code of a TileFace. The mode is an index in appearance.Modes, and the width is the tile's.
func TileCode(mode, width int32) int32 { return mode | width<<8 }

// TileFace is the picture on a tile of the title screen. Its origin is the tile's top left corner.
var TileFace = drawing(0, 0, 426, 300, func(b brush, code int32) {
	mode := appearance.Modes[code&0xff]
	width := float32(code >> 8)
	if mode == "versus" {
		drawVersusTile(b.Inside(box(0, 0, 426, 300, TileRadius)))
		return
	}

	b = solid(b, box(0, 0, width, 138, TileRadius), tileColours[mode], 0, 7)
	b = b.At(width/2, 0)
	b.Fill(rays(0, 70, 340, 9), white.Fade(0.16))
	drawModePicture(b, mode)
	b.Fill(box(-width, 94, 2*width, 50, 0), Ink.Fade(0.35)) // a dark band for the tile's name
})

// tileColours holds the background colour of each of the title screen's small tiles, by the name of its screen.
var tileColours = map[string]canvas.Colour{
	"cpu":      Pink,
	"ladder":   rgb(0x7a58e0),
	"solo":     rgb(0xffc02e),
	"training": rgb(0x28b884),
	"turns":    rgb(0x2f8fe8),
	"school":   rgb(0xff8a4a),
	"puzzles":  rgb(0x30b4d8),
	"online":   rgb(0x3a3fb8),
}

// drawModePicture draws what stands for a way to play. The origin is the middle of the tile's top edge.
func drawModePicture(b brush, mode string) {
	switch mode {
	case "cpu":
		drawFigure(b.At(0, 140).Stretched(-0.64, 0.64), logic.Kaku, Idle)
	case "ladder":
		b.Fill(circle(0, 56, 62), rgb(0xfff4c8))
		b.Fill(join(sparkle(-62, 20, 8), sparkle(66, 44, 5), sparkle(58, 16, 7)), white)
		drawFigure(b.At(0, 146).Stretched(-0.6, 0.6), logic.Gekka, Idle)
	case "turns":
		drawFigure(b.At(-46, 118).Scaled(0.42), logic.Mofu, Win)
		drawFigure(b.At(46, 118).Stretched(-0.42, 0.42), logic.Pachi, Win)
		drawFigure(b.At(0, 128).Scaled(0.52), logic.Keko, Win)
	case "solo":
		drawTPiece(b.At(34, 66).Scaled(0.62))
		drawDrill(b.At(-6, 48).Turned(45).Scaled(0.56))
		drawPuyo(b.At(-44, 68), puyo.Green)
	case "online":
		drawGlobe(b.At(0, 58))
		drawPuyo(b.At(-52, 74).Scaled(0.8), puyo.Red)
		drawPuyo(b.At(52, 74).Scaled(0.8), puyo.Yellow)
	case "school":
		drawFigure(b.At(0, 146).Scaled(0.62), logic.Fuku, Idle)
	case "puzzles":
		drawPuyo(b.At(-44, 72).Scaled(0.88), puyo.Purple)
		drawPuyo(b.At(44, 72).Scaled(0.88), puyo.Yellow)
		rod(b, "M-16 30 C-16 8 18 8 18 30 C18 44 0 42 0 58", 11, Cream)
		flat(b, circle(0, 79, 6), Cream, 3.5)
	case "training":
		for i, colour := range []puyo.Cell{puyo.Red, puyo.Yellow, puyo.Blue} {
			for row := range i + 1 {
				drawPuyo(b.At(38*float32(i-1), 96-36*float32(row)).Scaled(0.88), colour)
			}
		}
	}
}

// drawVersusTile draws the title screen's large tile, on which two characters face each other across a slash.
func drawVersusTile(b brush) {
	b.Fill(box(0, 0, 426, 300, 0), Seats[1])
	b.Fill(polygon(0, 0, 240, 0, 186, 300, 0, 300), Seats[0])
	b.Fill(rays(213, 124, 400, 12), white.Fade(0.25))
	line(b, "M240 0 L186 300", 7)
	drawFigure(b.At(82, 240).Scaled(0.92), logic.Horu, Attack)
	drawFigure(b.At(346, 240).Stretched(-0.95, 0.95), logic.Hibana, Attack)
	flat(b, box(-10, 230, 450, 80, 0), Violet, 4)
}

func drawGlobe(b brush) {
	flat(b, circle(0, 0, 44), rgb(0x58c8ff), 4)
	line(b, "M0 -44 C-30 -24 -30 24 0 44 C30 24 30 -24 0 -44", 3)
	line(b, "M-44 0 L44 0 M-35 -26 C-14 -18 14 -18 35 -26 M-35 26 C-14 18 14 18 35 26", 3)
}
