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
	p.drawPupil(page)
	slide := p.Moving(float32(page.SlidFrom)*(1-kit.EaseOut(sinceMove/slideTicks)), 0)
	p.drawRoad(page, slide)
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
	middle := bar.Centre().Y
	p.CentredKeycap(page.TabKeys[0], pt(bar.X+keyRoom/2+3, middle), keyRoom-12)
	p.CentredKeycap(page.TabKeys[1], pt(bar.Right()-keyRoom/2-3, middle), keyRoom-12)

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
	p.drawApproach(centreOf(&page.Stops[0], slide))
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

// drawApproach draws the road from the left edge of the screen to the first stop.
func (p Painter) drawApproach(first canvas.Point) {
	const wave = 12 // how far a stretch rises or falls
	for count := 1; first.X > view.PathPitch*float32(count-1); count++ {
		rising := count%2 == 1
		from := first.Plus(-view.PathPitch*float32(count), wave*float32(count%2))
		p.Put(medallions.Road.Stamp(medallions.RoadCode(true, rising), 100), from, canvas.White)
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
	p.drawMedallion(&stop.Medallion, at, size)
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
