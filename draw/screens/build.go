package screens

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/puyo"
)

// This file draws a character's build, which is the drop set and the power that they have under Fever.

// These are the measures of the plate that shows a build beside a character.
const (
	buildWidth   = 154
	buildHeight  = 116
	buildColumns = 6
)

// shapeColours gives each shape colours of its own, so that the large pieces stand out among the pairs.
var shapeColours = [...]puyo.Colours{
	puyo.Pair:    {puyo.Blue, puyo.Blue},
	puyo.TripleL: {puyo.Green, puyo.Red},
	puyo.TripleJ: {puyo.Green, puyo.Red},
	puyo.Square:  {puyo.Red, puyo.Yellow},
	puyo.Big:     {puyo.Red, puyo.Red},
}

// drawBuild draws a drop set on a plate, in rows that read like lines of text, and the power under it.
func (p *Painter) drawBuild(build *view.Build, plate canvas.Rect, columns int32) {
	const margin, powerHeight, radius = 4, 24, 12
	p.RoundFill(plate.Grown(2), radius+2, p.Theme.Edge)
	p.RoundFill(plate, radius, p.Theme.Inset)

	rows := (puyo.MaxDropSet + columns - 1) / columns
	across := (plate.W - 2*margin) / float32(columns)
	down := (plate.H - margin - powerHeight) / float32(rows)
	first := rect(plate.X+margin, plate.Y+margin, across, down).Grown(-1)

	// A cursor may move to a character with other shapes at any moment, so all are baked ahead.
	p.Rehearse(true)
	for shape := range puyo.Shape(len(shapeColours)) {
		p.drawShape(shape, first)
	}
	p.Rehearse(false)

	for i := range build.DropSet.Len() {
		p.drawShape(build.DropSet.At(i), first.Moved(across*float32(i%columns), down*float32(i/columns)))
	}

	at := pt(plate.Centre().X, plate.Bottom()-powerHeight/2-2)
	p.Text(build.PowerWords, at, kit.Fitted(kit.Centred(kit.Small, p.Theme.Accent), plate.W-margin))
}

// drawShape draws one piece of a drop set on a tile of its own, which is brighter for a large piece.
func (p *Painter) drawShape(shape puyo.Shape, tile canvas.Rect) {
	fill := canvas.White
	if shape == puyo.Pair {
		fill = art.Violet.Mix(canvas.White, 0.68)
	}
	p.RoundFill(tile, 5, fill)

	size := float32(int(min(tile.W, tile.H) / 2))
	p.Piece(puyo.Piece{Shape: shape, Colours: shapeColours[shape]}, tile.Centre(), size)
}
