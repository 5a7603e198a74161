package layout

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/draw/stage"
	"rensa/logic/puyo"
)

// Fever says where the things of fever stand. The shared places are those of a duel in which both seats are in
// fever. An empty box or point leaves its thing out.
type Fever struct {
	Gauge canvas.Rect // its lamps run upwards in a tall box, and rightwards in a wide one
	Aside canvas.Rect // the small picture of the field that has been put aside

	SmallTimer         Timer // outside fever
	Timer, SharedTimer Timer
	Word, SharedWord   canvas.Point

	Scenery, SharedScenery Span    // the seat's part of the backdrop
	SceneryOrigin          float32 // the x from which that part opens
}

// Timer is the middle and the size of a round timer.
type Timer struct {
	At     canvas.Point
	Radius float32
}

// Towards returns the timer that lies a part of the way to another.
func (d Timer) Towards(to Timer, part float32) Timer {
	return Timer{d.At.Towards(to.At, part), canvas.Lerp(d.Radius, to.Radius, part)}
}

// Span is a stretch of the screen's width.
type Span struct{ Left, Right float32 }

// Towards returns the span that lies a part of the way to another.
func (s Span) Towards(to Span, part float32) Span {
	return Span{canvas.Lerp(s.Left, to.Left, part), canvas.Lerp(s.Right, to.Right, part)}
}

// WholeWidth reaches both edges of the window.
var WholeWidth = Span{stage.FarLeft, stage.FarRight}

const smallTimerRadius = 30

// placeGauge puts the small timer at the top of a column, and the gauge under it.
func (f *Fever) placeGauge(column canvas.Rect) {
	const width, timerHeight = 58, 82
	x := column.Centre().X
	f.SmallTimer = Timer{pt(x, column.Y+timerHeight/2), smallTimerRadius}
	f.Gauge = rect(x-width/2, column.Y+timerHeight, width, column.H-timerHeight)
}

// PlaceDuelFever gives the upper middle of the screen to the large timers, and moves the count of a chain below them.
func (l *Seat) PlaceDuelFever(gaugeRoom canvas.Rect) {
	// A seat that is in fever alone takes more than its half of the middle.
	const overreach = 74
	outwards := l.Side.Sign()
	fromMiddle := func(distance, y float32) canvas.Point { return pt(kit.Middle+outwards*distance, y) }

	l.Spectacle.Count = fromMiddle(0, 390)
	l.Spectacle.SharedCount = fromMiddle(105, 392)
	l.Spectacle.CutIn = fromMiddle(0, 396)
	l.Spectacle.CountOnCutIn = true

	f := &l.Fever
	f.placeGauge(gaugeRoom)
	f.Aside = rect(l.Outer-PocketWidth/2, l.Well.Y-10, PocketWidth, AsideHeight)
	f.Timer = Timer{fromMiddle(18, 164), 72}
	f.SharedTimer = Timer{fromMiddle(54, 164), 47}
	f.Word = fromMiddle(74, 380)
	f.SharedWord = fromMiddle(0, 380)

	f.SceneryOrigin = l.Side.Pick(stage.FarLeft, stage.FarRight)
	f.Scenery = spanBetween(f.SceneryOrigin, kit.Middle-outwards*overreach)
	f.SharedScenery = spanBetween(f.SceneryOrigin, kit.Middle)
}

func spanBetween(a, b float32) Span { return Span{min(a, b), max(a, b)} }

// PlaceSoloFever puts the timer beside the coming pieces, and the count of a chain below it. Training has its hint
// where the word would stand.
func (l *Seat) PlaceSoloFever(inTraining bool) {
	l.Spectacle.Count = pt(1110, 350)
	l.Spectacle.CountOnCutIn = true
	l.Fever = Fever{
		Gauge:         rect(820, 20, 270, 44),
		SmallTimer:    Timer{pt(1136, 46), smallTimerRadius},
		Timer:         Timer{pt(976, 154), 62},
		Scenery:       WholeWidth,
		SceneryOrigin: l.Well.Centre().X,
	}
	if !inTraining {
		l.Fever.Word = pt(1090, 345)
	}
}

// PlaceBareFever keeps to the left of a board that stands beside a menu or a lesson, and leaves the backdrop as it is.
// Links are counted over the board, because the ribbon of a full chain is too wide to stand beside it.
func (l *Seat) PlaceBareFever() {
	l.Spectacle.Count = pt(l.Well.Centre().X, l.Well.Y+130)
	l.Spectacle.OnBoard = true

	x := (l.Well.X - l.Frame) / 2
	l.Fever.placeGauge(rect(x, l.Well.Y+60, 0, l.Well.H-60))
	l.Fever.Timer = Timer{pt(x, l.Well.Y+50), min(x-8, 47)}
}

// PlacePartyFever lays the gauge along the top of the frame. The timer has a pocket, so only its sizes are set here.
func (l *Seat) PlacePartyFever() {
	middle := l.Party.Plate.Centre().X
	half := partyPitch(l.Party.seats) / 2
	column := Span{middle - half, middle + half}
	if l.Party.seat == 0 {
		column.Left = WholeWidth.Left
	}
	if l.Party.seat == l.Party.seats-1 {
		column.Right = WholeWidth.Right
	}

	l.Fever = Fever{
		Gauge:         rect(l.Well.X, l.Well.Y-24, l.Well.W, 24),
		SmallTimer:    Timer{Radius: 25},
		Timer:         Timer{Radius: 34},
		Scenery:       column,
		SceneryOrigin: middle,
	}
}

// These are the sizes of the small picture of the field that has been put aside.
const (
	AsideCell   = 9
	AsideHeight = AsideCell*puyo.VisibleRows + 8
)
