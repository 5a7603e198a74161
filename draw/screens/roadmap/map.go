package roadmap

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/art/scenery"
	"rensa/draw/art/sketch"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/app/view"
	"rensa/logic/appearance"
)

// These are the sizes of the characters on the map.
const (
	rivalSize  = 42
	chosenSize = 54
	heroSize   = 48
	mateSize   = 40
)

// These are the panels at the foot of the map, on either side of its buttons.
var (
	twistPanel = rect(20, 562, 444, 118)
	goalsPanel = rect(816, 562, 444, 118)
)

// tagOffsets lead from the hero's feet to the name of the hero and to that of the mate, which is a line lower.
var tagOffsets = [...]canvas.Point{{X: -6, Y: -128}, {X: -56, Y: -97}}

// lilac is the colour of what lies ahead.
var lilac = canvas.RGB(0xb0a0e0)

// DrawMap draws all that stands on the map's islands, and the panels about the chosen rival.
func (p Painter) DrawMap(title string, road *view.RoadMap) {
	p.drawTrail(road)
	for i := range road.Stops {
		if i != road.Chosen {
			p.drawStop(road, i)
		}
	}
	p.drawHeroes(road)
	p.drawStop(road, road.Chosen)

	heading := kit.Fitted(kit.Loud(kit.Large, canvas.White), 300)
	heading.Align = canvas.Left
	p.Text(title, pt(26, 88), heading)
	p.drawStarTotal(road, rect(1076, 26, 180, 46))
	p.drawTwist(road)
	p.drawGoals(road)
}

// drawTrail dots the road, in gold as far as the present run has come.
func (p Painter) drawTrail(road *view.RoadMap) {
	const gap, stride = 17, 0.05
	travelled := float32(appearance.RivalPoints[road.Next])
	last := scenery.RoadAt(1)
	for along := float32(1); along < float32(len(appearance.Road)-1); along += stride {
		at := scenery.RoadAt(along)
		dx := at.X - last.X
		dy := at.Y - last.Y
		if dx*dx+dy*dy < gap*gap {
			continue
		}
		last = at
		if along < travelled {
			p.Put(art.Dot.Stamp(0, 9), at, sketch.Amber)
		} else {
			p.Put(art.Dot.Stamp(0, 6), at, lilac)
		}
	}
}

// drawStop draws a rival on a pedestal, above their stars. A rival who cannot be played yet is a shadow.
func (p Painter) drawStop(road *view.RoadMap, index int) {
	stop := &road.Stops[index]
	feet := scenery.RoadAt(float32(appearance.RivalPoints[index]))
	rival := actor(stop.Rival, kit.Right, feet.Plus(0, 4), rivalSize)
	pedestal := scenery.Pedestal.Stamp(lilac.Hex(), 72)
	switch {
	case index == road.Chosen:
		rival.Size = chosenSize
		pedestal = scenery.Pedestal.Stamp(art.Pink.Hex(), 88)
		p.Stretch(art.Dot.Stamp(0, 64), feet.Plus(0, 4), 1.8+0.08*p.Throb(70), 0.96, canvas.White)
	case stop.Stars[0]:
		pedestal = scenery.Pedestal.Stamp(art.Gold.Hex(), 72)
	}
	p.Put(pedestal, feet, canvas.White)

	// The last rival is in sight from the start.
	rival.Shadow = !stop.Open && index < len(road.Stops)-1
	p.Character(rival)
	if rival.Shadow {
		p.Text("?", feet.Plus(0, -36), kit.Centred(kit.Medium, lilac))
	}
	if !stop.Open {
		return
	}
	for i, earned := range stop.Stars {
		at := feet.Plus(27*float32(i-1), 31+5*float32(i%2))
		p.drawStar(at, earned)
	}
}

// drawStar draws a star, or the place for one in an outline that shows against any island.
func (p Painter) drawStar(at canvas.Point, earned bool) {
	const size = 30
	if earned {
		p.Star(at, size, 1, true)
		return
	}
	p.Put(art.GoldStar.Stamp(0, size), at, art.Ink)
	p.Put(art.Medal.Stamp(0, 0.64*size), at, art.Dull)
}

// drawHeroes draws the hero on the road with the mate at their heels. They hop as they walk.
func (p Painter) drawHeroes(road *view.RoadMap) {
	walked := p.Moving(float32(road.Walked), float32(road.Halt()))
	along := walked / view.StepsPerPoint
	feet := scenery.RoadAt(along).Plus(-10, 10)
	side := kit.Left
	var hop float32
	if left := float32(road.Halt()) - walked; left != 0 {
		hop = -12 * canvas.Pulse(p.Now/14)
		ahead := scenery.RoadAt(along + 0.2*left/max(left, -left))
		if ahead.X < scenery.RoadAt(along).X {
			side = kit.Right
		}
	}

	if len(road.Heroes) > 1 {
		p.Character(actor(road.Heroes[1], side, feet.Plus(40*side.Sign(), hop-8), mateSize))
	}
	hero := actor(road.Heroes[0], side, feet.Plus(0, hop), heroSize)
	if hop != 0 {
		hero.Pose = cast.Blink
	}
	p.Character(hero)

	for seat, figure := range road.Heroes {
		p.drawNameTag(figure.Name, seat, feet.Plus(tagOffsets[seat].X, tagOffsets[seat].Y))
	}
}

// drawNameTag draws a hero's name on a plate in their seat's colour, which stays on the screen.
func (p Painter) drawNameTag(name string, seat int, at canvas.Point) {
	if name == "" {
		return
	}
	const widest = 170
	width := min(p.Width(name, kit.Small), widest) + 20
	plate := rect(max(at.X-width/2, 8), at.Y-12, width, 25)
	p.RoundFill(plate.Grown(3), 15, art.Ink)
	p.RoundFill(plate, 12, p.Theme.SeatFills[seat])
	p.Text(name, plate.Centre(), kit.Fitted(kit.Centred(kit.Small, art.Ink), widest))
}

func (p Painter) drawStarTotal(road *view.RoadMap, box canvas.Rect) {
	y := box.Centre().Y
	p.Plate(box, box.H/2, p.Theme.Inset)
	p.Star(pt(box.X+28, y), 40, 1, true)
	p.Number(int64(road.Stars), pt(box.X+98, y), style{Size: kit.Medium, Colour: p.Theme.Accent, Align: canvas.Right})
	of := style{Size: kit.Normal, Colour: p.Theme.Dim}
	p.Text("/", pt(box.X+106, y+1), of)
	p.Number(int64(road.MostStars), pt(box.X+124, y+1), of)
}

// drawPanel draws a panel with a tab on its upper edge.
func (p Painter) drawPanel(box canvas.Rect, title string, fill canvas.Colour) {
	p.Raised(box, 20, p.Theme.Panel)
	widest := box.W - 64
	tab := rect(box.X+16, box.Y-20, min(p.Width(title, kit.Normal), widest)+32, 32)
	p.Plate(tab, 16, fill)
	st := kit.Fitted(kit.Loud(kit.Normal, canvas.White), widest)
	st.Drop = 0
	p.Text(title, tab.Centre(), st)
}

func (p Painter) drawTwist(road *view.RoadMap) {
	box := twistPanel
	p.drawPanel(box, road.Twist, p.Theme.Tab)
	p.Paragraph(road.TwistLine, rect(box.X+18, box.Y+18, box.W-32, box.H-24), style{Size: kit.Normal, Colour: p.Theme.Text})
}

func (p Painter) drawGoals(road *view.RoadMap) {
	box := goalsPanel
	p.drawPanel(box, road.Place, p.Theme.Tab)
	for i, goal := range road.Goals {
		y := box.Y + 34 + 30*float32(i)
		p.Star(pt(box.X+32, y), 30, 1, goal.Earned)
		p.Text(goal.Words, pt(box.X+56, y), style{Size: kit.Normal, Colour: p.Theme.Text, Fit: box.W - 70})
	}
}
