package screens

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/awards"
	"rensa/logic/dojo"
	"rensa/logic/rewards"
	"rensa/logic/school"
	"rensa/logic/text"
)

// cabinet is the wooden case that holds a shelf's four rows.
var cabinet = rect(404, 30, 846, 536)

// These are the heights of the rows of a cabinet, from the top. Each begins with a plank, which has its title.
const (
	trophyRowHeight    = 134
	beltRowHeight      = 100
	adventureRowHeight = 142
	bossRowHeight      = 144
	plankHeight        = 30
)

// dojoBeltWidth is the part of the row of belts that the Dojo has.
const dojoBeltWidth = 116

// drawShelf draws somebody's character beside a cabinet of all that they have won.
func (p *Painter) drawShelf(shelf *view.Shelf) {
	p.drawMirror(&shelf.Mirror, kit.Settled)
	p.Raised(cabinet, 20, art.Wood)

	top := cabinet.Y + 2
	nextRow := func(height float32, title string) canvas.Rect {
		row := rect(cabinet.X+12, top+plankHeight, cabinet.W-24, height-plankHeight)
		top += height
		p.RoundEdge(row.Grown(3), 13, 4, art.Ink)
		p.RoundFill(row, 10, p.Theme.Panel)
		p.Text(title, pt(row.X+8, row.Y-plankHeight/2), style{Size: kit.Small, Colour: art.Ink})
		return row
	}
	first := nextRow(trophyRowHeight, shelf.TrophyTitle)
	p.drawTrophies(shelf.Counts[rewards.Trophies], first)
	p.drawPlaques(shelf.Plaques, first)
	belts := nextRow(beltRowHeight, shelf.BeltTitle)
	p.drawDojoBelt(shelf.DojoBelt, rect(belts.Right()-dojoBeltWidth, belts.Y, dojoBeltWidth, belts.H))
	belts.W -= dojoBeltWidth
	p.drawBelts(shelf.Belts, belts)
	p.drawRivals(shelf.Rivals[:], nextRow(adventureRowHeight, shelf.AdventureTitle))
	p.drawBosses(shelf.Rivals[:], nextRow(bossRowHeight, shelf.BossTitle))
}

// placeIn returns the middle of one of count equal parts of a row.
func placeIn(row canvas.Rect, index, count int) canvas.Point {
	const margin = 6
	return pt(row.X+margin+(row.W-2*margin)*(float32(index)+0.5)/float32(count), row.Centre().Y)
}

// drawTrophies stands cups at the left of a row. A few have the empty places of the next beside them, and many crowd
// together.
func (p *Painter) drawTrophies(count int, row canvas.Rect) {
	const leastPlaces, mostCups, width, size = 3, 5, 170, 72
	places := min(max(count, leastPlaces), mostCups)
	for i := range places {
		tint := canvas.White
		if i >= count {
			tint = p.emptyPlace()
		}
		x := row.X + 54 + width*float32(i)/float32(places-1)
		p.Put(art.Trophy.Stamp(0, size), pt(x, row.Bottom()-4), tint)
	}
}

// emptyPlace is the tint of what has not been won yet.
func (p *Painter) emptyPlace() canvas.Colour {
	if p.Theme.Plain {
		return canvas.White.Fade(0.25)
	}
	return art.Ink.Fade(0.55)
}

// drawPlaques stands records at the right of a row, each with its label on the plank above.
func (p *Painter) drawPlaques(plaques []view.Plaque, row canvas.Rect) {
	const width, gap = 122, 12
	for i, plaque := range plaques {
		box := rect(row.Right()-float32(len(plaques)-i)*(width+gap), row.Y+12, width, row.H-20)
		middle := box.Centre().X
		p.Raised(box, 12, p.Theme.Button)
		p.drawPlaqueIcon(plaque.Kind, pt(middle, box.Y+25))
		p.Text(plaque.Value, pt(middle, box.Y+61), kit.Fitted(kit.Centred(kit.Medium, p.Theme.OnButton), width-8))
		p.Text(plaque.Label, pt(middle, row.Y-plankHeight/2), kit.Fitted(kit.Centred(kit.Small, art.Ink), width))
	}
}

func (p *Painter) drawPlaqueIcon(kind view.PlaqueKind, at canvas.Point) {
	const size = 40
	switch kind {
	case view.StarsPlaque:
		p.drawMeasure(rewards.Stars, at, size)
	case view.WinsPlaque:
		p.Put(cast.HatAlone.Stamp(int32(logic.GoldCrown), size), at, canvas.White)
	case view.ChainPlaque:
		p.Put(art.AwardIcon.Stamp(int32(awards.Chain), size), at, canvas.White)
	case view.ScorePlaque:
		p.Put(art.AwardIcon.Stamp(int32(awards.AllClear), size), at, canvas.White)
	}
}

// drawBelts hangs the belts along a row, which they share evenly. One that has been begun has a bar of its lessons.
func (p *Painter) drawBelts(belts []rewards.Belt, row canvas.Rect) {
	size := float32(int(0.66 * row.W / float32(len(belts))))
	for i, belt := range belts {
		at := placeIn(row, i, len(belts))
		p.drawBelt(i, belt.Earned(), at, size)
		if !belt.Earned() && belt.Left < belt.Steps {
			p.drawProgressBar(belt.Steps-belt.Left, belt.Steps, rect(at.X-20, row.Bottom()-13, 40, 7))
		}
	}
}

// drawDojoBelt draws somebody's highest belt of the Dojo in a box of its own, with the length of chain that earned it.
func (p *Painter) drawDojoBelt(belt int, box canvas.Rect) {
	label := kit.Fitted(kit.Centred(kit.Small, art.Ink), box.W)
	p.Text(p.Say(text.Dojo), pt(box.Centre().X, box.Y-plankHeight/2), label)
	p.Fill(rect(box.X, box.Y, 4, box.H), art.Ink)
	p.drawBelt(max(belt-1, 0), belt > 0, box.Centre(), 58)
	if belt > 0 {
		p.Coin(dojo.ShortestChain+belt-1, art.Gold, pt(box.Right()-20, box.Bottom()-20), 34)
	}
}

// drawRivals draws the face of each rival of the adventure, above the stars that were earned against them.
func (p *Painter) drawRivals(rivals []view.ShelfRival, row canvas.Rect) {
	const faceSize, starSize = 72, 26
	for i, rival := range rivals {
		at := placeIn(row, i, len(rivals))
		face := at.Plus(0, -13)
		if rival.Stars > 0 {
			p.Face(rival.Who, logic.Outfit{}, cast.Idle, face, faceSize)
		} else {
			p.Put(art.Dot.Stamp(0, faceSize), face, p.emptyPlace())
			p.Text("?", face, kit.Centred(kit.Large, p.Theme.Dim))
		}
		for star := range school.MostStars {
			p.Star(pt(at.X+starSize*float32(star-1), row.Bottom()-17), starSize, 1, star < rival.Stars)
		}
	}
}

// drawBosses draws the giants in a row. One who has been beaten wears the medals for it, and any other is a silhouette.
func (p *Painter) drawBosses(bosses []view.ShelfRival, row canvas.Rect) {
	const width, medalSize, medalStep = 106, 36, 27
	for i, boss := range bosses {
		at := placeIn(row, i, len(bosses))
		box := rect(at.X-width/2, row.Y, width, row.H)
		p.Giant(kit.Giant{Who: boss.Who, Box: box, Bare: true, Shadow: boss.Medals == 0})

		for medal := range boss.Medals {
			x := at.X + medalStep*(float32(medal)-float32(boss.Medals-1)/2)
			p.Put(art.BossMedal.Stamp(int32(medal), medalSize), pt(x, row.Bottom()-20), canvas.White)
		}
	}
}
