package schoolpath

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/art/medallions"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
)

// These are the widths of the picture on a stop's medallion, and on that of the chosen stop.
const (
	stopSize   = 100
	chosenSize = 118
)

// slideTicks is how long the road takes to slide.
const slideTicks = 12

// DrawPath draws the page of a path, whose cursor last moved the given ticks ago.
func (p Painter) DrawPath(page *view.Path, sinceMove float32) {
	p.drawTabs(page)
	slide := p.Moving(float32(page.SlidFrom)*(1-kit.EaseOut(sinceMove/slideTicks)), 0)
	p.drawRoad(page, slide)
	p.drawPupil(page)
	p.drawExerciseCard(&page.Card)
	if page.Dojo != nil {
		p.drawDojoCard(&page.Side, page.Dojo)
	}
	if page.Day != nil {
		p.drawDailyCard(&page.Side, page.Day)
	}
}

func (p Painter) drawTabs(page *view.Path) {
	const keyRoom, margin = 58, 5
	first := kit.Box(page.Tabs[0].Box)
	last := kit.Box(page.Tabs[len(page.Tabs)-1].Box)
	bar := rect(first.X-keyRoom, first.Y-margin, last.Right()-first.X+2*keyRoom, first.H+2*margin)
	p.Plate(bar, bar.H/2, p.Theme.Panel)
	for i, side := range [...]kit.Side{kit.Left, kit.Right} {
		p.drawTabKey(page.TabKeys[i], side, bar.Centre().Plus(side.Sign()*(bar.W/2-keyRoom/2-3), 0))
	}

	for _, tab := range page.Tabs {
		box := kit.Box(tab.Box)
		ink := p.Theme.Dim
		if tab.Pointed {
			p.FocusRing(box.Grown(-kit.EdgeWidth), box.H/2-kit.EdgeWidth)
		}
		if tab.Chosen {
			p.RoundFill(box, box.H/2, art.Gold)
			ink = art.Ink
		}
		p.Text(tab.Label, box.Centre(), kit.Fitted(kit.Centred(kit.Normal, ink), box.W-16))
	}
}

// drawTabKey draws the control that turns to the tab on one side. An arrow stands in for a name that is too long, which
// the prompts at the foot of the screen have.
func (p Painter) drawTabKey(name string, side kit.Side, at canvas.Point) {
	const longestName, widestCap = 40, 46
	if p.Width(name, kit.Small) > longestName {
		p.Put(art.Arrow.Stamp(int32(side.Sign()), 28), at, canvas.White)
		return
	}
	p.CentredKeycap(name, at, widestCap)
}

// drawPupil draws whose page it is, and the stars that they have earned on the tab.
func (p Painter) drawPupil(page *view.Path) {
	const faceRoom = 58
	plate := rect(936, 19, 304, 48)
	middle := plate.Centre().Y
	p.Plate(plate, plate.H/2, p.Theme.Panel)
	p.Face(page.Pupil.Character, page.Pupil.Outfit, cast.Idle, pt(plate.X+22, middle), 56)
	counted := p.drawStarCount(page.Stars, pt(plate.Right()-18, middle), p.Theme.Accent, p.Theme.Dim) + 18

	// A name that has no room beside the count hangs below it.
	name := style{Size: kit.Small, Colour: p.Theme.Text}
	width := p.Width(page.Pupil.Name, kit.Small)
	at := pt(plate.X+faceRoom, middle)
	if width > plate.W-faceRoom-counted {
		at = pt(plate.Right()-width-10, plate.Bottom()+12)
		p.Plate(rect(at.X-10, at.Y-12, width+20, 24), 12, p.Theme.Panel)
	}
	p.Text(page.Pupil.Name, at, name)
}

// centreOf is the middle of a stop's medallion.
func centreOf(stop *view.PathStop, slide float32) canvas.Point {
	box := kit.Box(stop.Box)
	return pt(box.Centre().X+slide, box.Y+66)
}

func (p Painter) drawRoad(page *view.Path, slide float32) {
	p.Put(medallions.Approach.Stamp(0, 100), centreOf(&page.Stops[0], slide), canvas.White)
	allDone := true
	for i := range page.Stops {
		stop := &page.Stops[i]
		allDone = allDone && stop.Done()

		// The road falls and rises in turn. Its last stretch is a short one, to the cup.
		length := float32(1)
		if i == len(page.Stops)-1 {
			length = 0.6
		}
		stretch := medallions.Road.Stamp(medallions.RoadCode(stop.Done(), i%2 == 1), 100)
		p.Stretch(stretch, centreOf(stop, slide), length, 1, canvas.White)
	}
	p.drawCup(centreOf(&page.Stops[len(page.Stops)-1], slide).Plus(0.8*view.PathPitch, 0), allDone)

	for i := range page.Stops {
		p.drawStop(&page.Stops[i], centreOf(&page.Stops[i], slide))
	}
	if page.MoreLeft {
		p.Put(art.Arrow.Stamp(-1, 56), pt(30, 168), canvas.White)
	}
	if page.MoreRight {
		p.Put(art.Arrow.Stamp(1, 56), pt(logic.ScreenWidth-30, 168), canvas.White)
	}
}

// drawCup draws the cup at the end of the road, which is faint until every stop is done.
func (p Painter) drawCup(at canvas.Point, won bool) {
	tint := canvas.White.Fade(0.45)
	if won {
		tint = canvas.White
	}
	p.Put(art.Trophy.Stamp(0, 72), at.Plus(0, 26), tint)
}

func (p Painter) drawStop(stop *view.PathStop, at canvas.Point) {
	size := float32(stopSize)
	if stop.Chosen {
		size = chosenSize
	}
	if stop.Pointed {
		p.drawRoundFocus(at, size)
	}
	p.DrawMedallion(&stop.Medallion, at, size)
	foot := at.Plus(0, outerRadius(size))
	if stop.Done() {
		p.drawAward(&stop.Medallion, foot.Plus(0, -10), size, 1)
	} else if stop.Belt != view.NoBelt {
		p.Put(art.BeltToCome.Stamp(int32(stop.Belt), 42), foot.Plus(0, 4), canvas.White)
	}
	p.drawStopName(stop, pt(at.X, at.Y+106))
}

// drawStopName draws the name of a stop, unless that would reach beyond the screen.
func (p Painter) drawStopName(stop *view.PathStop, at canvas.Point) {
	const widest, padding = view.PathPitch - 8, 10
	if at.X < widest/2 || at.X > logic.ScreenWidth-widest/2 {
		return
	}
	name := kit.Fitted(kit.Centred(kit.Small, art.Ink), widest)
	if p.Theme.Plain {
		name.Colour = p.Theme.Text
	}
	if stop.Chosen {
		name.Size = kit.Normal
		name.Colour = p.Theme.Text
		width := min(p.Width(stop.Label, name.Size), widest-padding) + 2*padding
		p.Plate(rect(at.X-width/2, at.Y-14, width, 28), 14, p.Theme.Panel)
	}
	p.Text(stop.Label, at, name)
}
