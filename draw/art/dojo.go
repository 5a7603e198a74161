package art

import "rensa/logic/puyo"

// drawDojoTile draws three puyos that wear a black belt, before a rising sun.
func drawDojoTile(b brush) {
	flat(b, circle(0, -164, 84), rgb(0xff6a5a), 0)
	drawPuyo(b.At(-30, -136).Scaled(1.3), puyo.Blue)
	drawPuyo(b.At(30, -136).Scaled(1.3), puyo.Green)
	drawPuyo(b.At(0, -190).Scaled(1.3), puyo.Yellow)
	drawBelt(b.At(0, -88).Scaled(1.45), BeltColours[blackBelt])
}

// blackBelt is the index of the black belt in BeltColours.
const blackBelt = 7
