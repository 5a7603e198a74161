package screens

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// This file draws a character's build, which is the drop set and the power that they have under Fever. Most of a drop
// set is pairs, so only its large pieces are pictured. A row of pips under them shows when each of them comes.

// These are the measures of the plate that shows a build beside a character.
const (
	buildWidth  = 154
	buildHeight = 116
)

// A sample is the picture of one piece, on a square tile. These are the most room that one takes, and the room that the
// sample of a pair takes.
const (
	largestSample = 62
	pairSample    = 37
)

// shapeColours gives each shape colours of its own. The first is also the colour of a large piece's pip.
var shapeColours = [...]puyo.Colours{
	puyo.Pair:    {puyo.Red, puyo.Green},
	puyo.TripleL: {puyo.Green, puyo.Yellow},
	puyo.TripleJ: {puyo.Red, puyo.Yellow},
	puyo.Square:  {puyo.Blue, puyo.Yellow},
	puyo.Big:     {puyo.Purple, puyo.Purple},
}

// drawBuild draws a build on a plate. A low plate has no room for the pips.
func (p *Painter) drawBuild(build *view.Build, plate canvas.Rect) {
	const margin, pipsHeight, powerHeight, radius = 3, 12, 26, 12
	const lowestWithPips = 90
	p.RoundFill(plate.Grown(2), radius+2, p.Theme.Edge)
	p.RoundFill(plate, radius, p.Theme.Well)

	pieces := rect(plate.X+margin, plate.Y+margin, plate.W-2*margin, plate.H-margin-powerHeight)
	if plate.H >= lowestWithPips {
		pieces.H -= pipsHeight
		p.drawPips(build.DropSet, rect(pieces.X+margin, pieces.Bottom()+2, pieces.W-2*margin, pipsHeight-2))
	}
	p.rehearseSamples(pieces)
	if build.DropSet.OnlyPairs() {
		p.drawOnlyPairs(pieces)
	} else {
		p.drawLargePieces(build.DropSet, pieces)
	}

	at := pt(plate.Centre().X, plate.Bottom()-powerHeight/2)
	p.Text(build.PowerWords, at, kit.Fitted(kit.Centred(kit.Small, art.Gold), plate.W-2*margin))
}

// rehearseSamples bakes ahead what a set of up to half large pieces shows in an area, because a cursor may move to
// another character at any moment.
func (p *Painter) rehearseSamples(area canvas.Rect) {
	p.Rehearse(true)
	p.drawOnlyPairs(area)
	var rehearsed float32
	for count := 1; count <= puyo.MaxDropSet/2; count++ {
		_, _, side := sampleGrid(count, area)
		for shape := puyo.TripleL; shape <= puyo.Big && side != rehearsed; shape++ {
			p.drawSample(shape, area.Centre(), side)
		}
		rehearsed = side
	}
	p.Rehearse(false)
}

// drawSample pictures a shape about a point. Side is the room for it, which includes the gap between two tiles.
func (p *Painter) drawSample(shape puyo.Shape, at canvas.Point, side float32) {
	const gap = 2
	tile := rect(at.X-side/2, at.Y-side/2, side, side).Grown(-gap / 2)
	p.RoundFill(tile, 6, art.Violet.Mix(canvas.White, 0.8))
	puyoSize := float32(int(0.47 * tile.W))
	p.Piece(puyo.Piece{Shape: shape, Colours: shapeColours[shape]}, at, puyoSize)
}

// drawOnlyPairs says that a drop set has no large piece.
func (p *Painter) drawOnlyPairs(area canvas.Rect) {
	y := area.Centre().Y
	p.drawSample(puyo.Pair, pt(area.X+pairSample/2, y), pairSample)
	room := area.W - pairSample
	p.Text(p.Say(text.NoLargePiece), pt(area.Right()-room/2, y), kit.Fitted(kit.Centred(kit.Small, canvas.White), room))
}

// drawLargePieces pictures the pieces of three and four in the order in which they come, in centred rows.
func (p *Painter) drawLargePieces(set puyo.DropSet, area canvas.Rect) {
	var buffer [puyo.MaxDropSet]puyo.Shape
	large := buffer[:0]
	for i := range set.Len() {
		if shape := set.At(i); shape != puyo.Pair {
			large = append(large, shape)
		}
	}

	rows, columns, side := sampleGrid(len(large), area)
	top := area.Centre().Y - side*float32(rows)/2
	for i, shape := range large {
		row := i / columns
		inRow := min(columns, len(large)-row*columns)
		left := area.Centre().X - side*float32(inRow)/2
		at := pt(left+side*(float32(i%columns)+0.5), top+side*(float32(row)+0.5))
		p.drawSample(shape, at, side)
	}
}

// sampleGrid finds the fewest rows in which so many squares are as large as an area allows, to within a pixel.
func sampleGrid(count int, area canvas.Rect) (rows, columns int, side float32) {
	for down := 1; down <= count; down++ {
		across := (count + down - 1) / down
		fitting := min(area.W/float32(across), area.H/float32(down), largestSample)
		if fitting > side+1 {
			rows = down
			columns = across
			side = fitting
		}
	}
	return rows, columns, side
}

// drawPips draws a pip for each piece of a drop set. That of a pair is low and dull.
func (p *Painter) drawPips(set puyo.DropSet, row canvas.Rect) {
	const gap, low = 2, 4
	pitch := row.W / float32(set.Len())
	for i := range set.Len() {
		x := row.X + pitch*float32(i) + gap/2
		if shape := set.At(i); shape == puyo.Pair {
			p.Fill(rect(x, row.Bottom()-low, pitch-gap, low), p.Theme.OnWell.Fade(0.6))
		} else {
			p.Fill(rect(x, row.Y, pitch-gap, row.H), p.Theme.Puyos[shapeColours[shape][0]])
		}
	}
}
