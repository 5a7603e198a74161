package signs

import (
	"rensa/draw/art/sketch"
	"rensa/draw/canvas"
	"rensa/logic/boss"
	"rensa/logic/match"
)

// Task is the picture of one game's form of a task. Its code is made by TaskCode.
var Task = icon(func(b brush, code int32) {
	kind := boss.TaskKind(code & 0xff)
	if match.Game(code>>8) == match.Puyo {
		drawPuyoTask(b, kind)
	} else {
		drawBlocksTask(b, kind)
	}
})

// TaskCode returns the code of a Task.
func TaskCode(kind boss.TaskKind, game match.Game) int32 { return int32(game)<<8 | int32(kind) }

// drawPuyoTask draws puyos of several colours, so that the picture does not seem to ask for one.
func drawPuyoTask(b brush, kind boss.TaskKind) {
	blue := rgb(0x3c82ff)
	switch kind {
	case boss.Place:
		drawSmallPuyo(b.At(-11, -11), warningRed)
		drawSmallPuyo(b.At(-11, 12), sketch.Green)
		drawDropArrow(b)
	case boss.Chain:
		drawSmallPuyo(b.At(-14, 12), warningRed)
		drawSmallPuyo(b.At(14, 12), blue)
		rod(b, "M-15 -6 C-12 -26 10 -26 13 -12", 4, gold)
		flat(b, canvas.Polygon(5, -13, 22, -16, 16, -3), gold, 2.5)
	default:
		drawSmallPuyo(b.At(0, -11), sketch.Green)
		drawSmallPuyo(b.At(-13, 11), warningRed)
		drawSmallPuyo(b.At(13, 11), blue)
		drawGlint(b, 18, -15)
	}
}

func drawBlocksTask(b brush, kind boss.TaskKind) {
	switch kind {
	case boss.Place:
		for _, at := range sketch.Points(-24, -18, -24, -6, -24, 6, -12, 6) {
			drawSmallTile(b, at.X, at.Y, rgb(0xff9330))
		}
		drawDropArrow(b)
	case boss.Chain:
		drawRow(b, -6)
		drawRow(b, 7)
		drawGlint(b, 15, -14)
	default:
		drawRow(b, 0)
		drawGlint(b, 15, -10)
	}
}

func drawSmallPuyo(b brush, c canvas.Colour) {
	solid(b, circle(0, 0, 11), c, 2.5, 2)
	for _, x := range [...]float32{-4, 4} {
		b.Fill(ellipse(x, -1, 3.6, 4.4), white)
		b.Fill(circle(x, 0, 2), ink)
	}
}

func drawSmallTile(b brush, x, y float32, c canvas.Colour) { flat(b, box(x, y, 11, 11, 1.5), c, 2.5) }

// drawRow draws a full line of tiles, whose top is at a height.
func drawRow(b brush, y float32) {
	for i, x := range sketch.Steps(-25, 25, 13) {
		drawSmallTile(b, x, y, sketch.Seats[i])
	}
}

func drawDropArrow(b brush) { flat(b, arrow(-20, 22, 3).Swung(90).Moved(16, 0), gold, 2.5) }

func drawGlint(b brush, x, y float32) { flat(b, sketch.Sparkle(x, y, 10), gold, 2) }
