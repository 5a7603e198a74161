package art

import (
	"rensa/draw/canvas"
	"rensa/logic/appearance"
	"rensa/logic/puyo"
)

// This file draws the games' pieces with a brush, for the logo, the title screen's tiles and the icon. The sprites on a
// board are painted with a pen instead.

// puyoColours are those of the default theme, since these pictures do not follow the user's settings.
var puyoColours = NewTheme(appearance.Look{}).Puyos

// drawPuyo draws a puyo that is about 46 units across.
func drawPuyo(b brush, c puyo.Cell) {
	solid(b, circle(0, 0, 21), puyoColours[c], 3, 3.5)
	drawPuyoFace(b, c)
}

// puyoMouths holds the path of each colour's mouth. A yellow puyo has an open mouth, which is not a line.
var puyoMouths = [...]string{
	puyo.Red:    "M-4 13 Q0 8.5 4 13",
	puyo.Green:  "M-7 9.5 Q0 17 7 9.5",
	puyo.Blue:   "M-3.5 12 L3.5 12",
	puyo.Purple: "M-6 13 L-3 10.5 0 13 3 10.5 6 13",
}

// drawPuyoFace draws the expression that belongs to a colour.
func drawPuyoFace(b brush, c puyo.Cell) {
	shine(b, -9, -14, 5.5, 2.6)
	for _, side := range sides {
		half := b.Stretched(side, 1)
		eye := ellipse(8, -1.5, 6.6, 7.6)
		flat(half, eye, white, 1.2)

		pupils := [...]canvas.Point{
			puyo.Red:    pt(6.5*side, 0),
			puyo.Green:  pt(7.5*side, -1),
			puyo.Blue:   pt(8*side, 0.5),
			puyo.Yellow: pt(7.5*side, -3.5),
			puyo.Purple: pt(8*side+2, -1),
		}
		pupil := pupils[c]
		b.Fill(ellipse(pupil.X, pupil.Y, 3.6, 4), Ink)
		b.Fill(circle(pupil.X-1.2, pupil.Y-1.4, 1.2), white)

		// A blue puyo has sleepy lids, and a red one has angry brows.
		switch c {
		case puyo.Blue:
			half.Inside(eye).Fill(box(0, -12, 20, 10.5, 0), rgb(0x1c46b4))
			line(half, "M1.5 -1.5 L14.5 -1.5", 1.8)
		case puyo.Red:
			half.Fill(polygon(0, -3.5, 16, -10.5, 10, -12.5, 0, -11), puyoColours[c])
			line(half, "M1.5 -4 L15 -10", 2.6)
		}
	}

	if c == puyo.Yellow {
		flat(b, ellipse(0, 12, 2, 2.6), rgb(0xe8506a), 1.1)
		return
	}
	line(b, puyoMouths[c], 1.9)
}

// drawTPiece draws the T piece of Blocks.
func drawTPiece(b brush) {
	for _, at := range points(0, -18, -36, 18, 0, 18, 36, 18) {
		solid(b, box(at.X-16, at.Y-16, 32, 32, 6), rgb(0xb873fa), 3.5, 4)
		b.Fill(path("M-10 -10 L-2 -10").Moved(at.X, at.Y).Line(3.6), white.Fade(0.6))
	}
}

// Icon is the game's icon: a green puyo before a gold star, on a violet tile.
var Icon = drawing(-50, -50, 100, 100, func(b brush, _ int32) {
	tile := box(-45, -45, 90, 90, 20)
	b.Fill(tile.Grown(2.5), Ink)
	b.Blend(tile, -45, 45, rgb(0x7a58e0), Violet)
	b.Inside(tile).Fill(rays(0, 4, 90, 9), white.Fade(0.14))
	flat(b, starShape(0, 0, 42, 10, 0.76), Gold, 2)
	drawPuyo(b.At(0, 1).Scaled(1.28), puyo.Green)
})
