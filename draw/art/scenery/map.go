package scenery

import (
	"rensa/draw/canvas"
	"rensa/logic"
	"rensa/logic/appearance"
)

// This file draws the adventure's map: its sky and its road. The islands are in islands.go.

func drawMap(b brush) {
	drawMapSky(b)
	drawHarbourIsland(b)
	drawKeepIsland(b)
	drawTownIsland(b)
	drawMeadowIsland(b)
	drawDigIsland(b)
	drawFestivalIsland(b)
	drawRoad(b)
}

// drawMapSky draws a sky that goes from morning on the left to night on the right, over a sea of clouds.
// It has no stars, because they have been stolen.
func drawMapSky(b brush) {
	blendAcross(b, rgb(0xb4ecff), rgb(0x6cc4ff), rgb(0x9c9cf8), rgb(0x6a4cd0), rgb(0x1c1460))

	b.Glow(60, 250, 170, rgb(0xfffbd0).Fade(0.9))
	b.Fill(circle(60, 250, 44), rgb(0xfff2a0))
	whiteCloud(b, 104, 286, 0.42)
	whiteCloud(b, -260, 160, 0.7)
	cloud(b, 590, 160, 0.46, rgb(0xf0f0ff), rgb(0xcfd0ff))

	b.Glow(1170, 160, 190, rgb(0xc8b8ff).Fade(0.6))
	shaded(b, circle(1170, 164, 78), rgb(0xefe6ff), rgb(0xcfc0f4), 0, 9)
	firework.Draw(b.At(1234, 372).Scaled(0.3), pink.Hex())

	drawCloudBank(b, 590, rgb(0xdff4ff), rgb(0xbcc0ff), rgb(0x6a50c8))
	drawCloudBank(b, 670, white, rgb(0xe0dcff), rgb(0x9a84e8))
}

// drawCloudBank fills all below a height with clouds, whose colours run from left to right.
func drawCloudBank(b brush, y float32, colours ...colour) {
	bank := below(y)
	for i, x := range steps(sceneryLeft+y/4, sceneryRight, 78) {
		bank = join(bank, circle(x, y+scatter(i, 1, -8, 14), scatter(i, 2, 42, 62)))
	}
	blendAcross(b.Inside(bank), colours...)
}

// blendAcross fills all that a brush reaches with colours that blend from the screen's left edge to its right.
func blendAcross(b brush, colours ...colour) {
	const stripWidth = 5
	last := len(colours) - 1
	b.Fill(below(-far), colours[0])
	for _, x := range steps(0, logic.ScreenWidth, stripWidth) {
		place := x / logic.ScreenWidth * float32(last)
		i := int(place)
		// Each strip reaches under the next, so that no seam shows.
		b.Fill(box(x, -far, 2*stripWidth, 2*far, 0), colours[i].Mix(colours[i+1], place-float32(i)))
	}
	b.Fill(box(logic.ScreenWidth, -far, far, 2*far, 0), colours[last])
}

// RoadAt returns a place on the map's road. A whole number gives that point of appearance.Road, and the road curves
// smoothly from each to the next.
func RoadAt(along float32) canvas.Point {
	last := len(appearance.Road) - 1
	point := func(i int) canvas.Point {
		spot := appearance.Road[min(max(i, 0), last)]
		return pt(float32(spot.X), float32(spot.Y))
	}
	i := int(along)
	before := point(i - 1)
	from := point(i)
	to := point(i + 1)
	after := point(i + 2)

	// This is a Catmull-Rom curve, worked out as a Bézier curve with four points.
	part := along - float32(i)
	leaving := from.Plus((to.X-before.X)/6, (to.Y-before.Y)/6)
	arriving := to.Plus((from.X-after.X)/6, (from.Y-after.Y)/6)
	middle := leaving.Towards(arriving, part)
	early := from.Towards(leaving, part).Towards(middle, part)
	late := middle.Towards(arriving.Towards(to, part), part)
	return early.Towards(late, part)
}

func drawRoad(b brush) {
	// The road comes from beyond the edge of any window.
	course := []canvas.Point{pt(-far, RoadAt(0).Y)}
	for _, along := range steps(0, float32(len(appearance.Road)-1), 0.125) {
		course = append(course, RoadAt(along))
	}
	road := shape{course}
	b.Fill(road.Moved(0, 7).Line(34), ink.Fade(0.2))
	b.Fill(road.Line(35), ink)
	b.Fill(road.Line(27), cream)
}

// Pedestal is the disc on which a rival of the map stands. Its code is its colour, and its origin is the middle of its top.
var Pedestal = drawing(-58, -28, 116, 66, func(b brush, tint int32) {
	top := ellipse(0, 0, 52, 21)
	flat(b, join(top, top.Moved(0, 9)), dark(rgb(tint)), 4.5)
	b.Fill(top, rgb(tint))
})
