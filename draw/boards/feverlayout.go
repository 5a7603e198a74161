package boards

import (
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/draw/stage"
	"rensa/logic/match"
	"rensa/logic/puyo"
)

// feverLayout says where the things of fever stand. The shared places are those of a duel in which both seats are in
// fever. An empty box or point leaves its thing out.
type feverLayout struct {
	gauge canvas.Rect // its lamps run upwards in a tall box, and rightwards in a wide one
	aside canvas.Rect // the small picture of the field that has been put aside

	smallTimer         dialPlace // outside fever
	timer, sharedTimer dialPlace
	word, sharedWord   canvas.Point

	scenery, sharedScenery span    // the seat's part of the backdrop
	sceneryOrigin          float32 // the x from which that part opens
}

// dialPlace is the middle and the size of a round timer.
type dialPlace struct {
	at     canvas.Point
	radius float32
}

func (d dialPlace) towards(to dialPlace, part float32) dialPlace {
	return dialPlace{d.at.Towards(to.at, part), canvas.Lerp(d.radius, to.radius, part)}
}

// span is a stretch of the screen's width.
type span struct{ left, right float32 }

func (s span) towards(to span, part float32) span {
	return span{canvas.Lerp(s.left, to.left, part), canvas.Lerp(s.right, to.right, part)}
}

// wholeWidth reaches both edges of the window.
var wholeWidth = span{stage.FarLeft, stage.FarRight}

const smallTimerRadius = 30

// adaptToFever makes room for fever in the seat's layout, if any board of the round has it.
func (s *seatView) adaptToFever() {
	if !hasFever(s.arena.Setup) {
		return
	}
	switch {
	case s.layout.inParty():
		s.layout.placePartyFever()
	case s.versus():
		s.layout.placeDuelFever(s.gaugeRoom())
	case s.bare:
		s.layout.placeBareFever()
	default:
		s.layout.placeSoloFever(s.arena.Setup.Mode == match.Training)
	}
}

// hasFever reports whether any seat plays Rensa by rules with fever.
func hasFever(setup *match.Setup) bool {
	for seat := range setup.Boards() {
		rules := &setup.Seats[seat].Rules
		if rules.Game == match.Puyo && rules.Puyo.Fever.Mode != puyo.NoFever {
			return true
		}
	}
	return false
}

// gaugeRoom is the part of a duel's outer column that the badges above it and the level below it leave free.
func (s *seatView) gaugeRoom() canvas.Rect {
	room := s.layout.badges
	room.H = s.layout.well.Bottom() - room.Y
	column := pocketColumn{free: room}
	if s.seat().Dialled() {
		column.claim(badgeHeight)
	}
	if s.colours > 0 {
		column.claim(badgeHeight)
	}
	if s.seat().Rules.Puyo.LevelPuyos > 0 {
		column.free.H -= sideStatStep
	}
	return column.free
}

// placeGauge puts the small timer at the top of a column, and the gauge under it.
func (f *feverLayout) placeGauge(column canvas.Rect) {
	const width, timerHeight = 58, 82
	x := column.Centre().X
	f.smallTimer = dialPlace{pt(x, column.Y+timerHeight/2), smallTimerRadius}
	f.gauge = rect(x-width/2, column.Y+timerHeight, width, column.H-timerHeight)
}

// placeDuelFever gives the upper middle of the screen to the large timers, and moves the count of a chain below them.
func (l *seatLayout) placeDuelFever(gaugeRoom canvas.Rect) {
	// A seat that is in fever alone takes more than its half of the middle.
	const overreach = 74
	outwards := l.side.Sign()
	fromMiddle := func(distance, y float32) canvas.Point { return pt(kit.Middle+outwards*distance, y) }

	l.spectacle.count = fromMiddle(0, 390)
	l.spectacle.sharedCount = fromMiddle(105, 392)
	l.spectacle.countOnCutIn = true

	f := &l.fever
	f.placeGauge(gaugeRoom)
	f.aside = rect(l.outer-pocketWidth/2, l.well.Y-10, pocketWidth, asideHeight)
	f.timer = dialPlace{fromMiddle(18, 164), 72}
	f.sharedTimer = dialPlace{fromMiddle(54, 164), 47}
	f.word = fromMiddle(74, 380)
	f.sharedWord = fromMiddle(108, 380)

	f.sceneryOrigin = l.side.Pick(stage.FarLeft, stage.FarRight)
	f.scenery = spanBetween(f.sceneryOrigin, kit.Middle-outwards*overreach)
	f.sharedScenery = spanBetween(f.sceneryOrigin, kit.Middle)
}

func spanBetween(a, b float32) span { return span{min(a, b), max(a, b)} }

// placeSoloFever puts the timer beside the coming pieces, and the count of a chain below it. Training has its hint
// where the word would stand.
func (l *seatLayout) placeSoloFever(inTraining bool) {
	l.spectacle.count = pt(1110, 350)
	l.spectacle.countOnCutIn = true
	l.fever = feverLayout{
		gauge:         rect(820, 20, 270, 44),
		smallTimer:    dialPlace{pt(1136, 46), smallTimerRadius},
		timer:         dialPlace{pt(976, 154), 62},
		scenery:       wholeWidth,
		sceneryOrigin: l.well.Centre().X,
	}
	if !inTraining {
		l.fever.word = pt(1090, 345)
	}
}

// placeBareFever keeps to the left of a board that stands beside a menu or a lesson, and leaves the backdrop as it is.
func (l *seatLayout) placeBareFever() {
	x := (l.well.X - l.frame) / 2
	l.fever.placeGauge(rect(x, l.well.Y+60, 0, l.well.H-60))
	l.fever.timer = dialPlace{pt(x, l.well.Y+50), min(x-8, 47)}
}

// placePartyFever lays the gauge along the top of the frame. The timer has a pocket, so only its sizes are set here.
func (l *seatLayout) placePartyFever() {
	middle := l.party.plate.Centre().X
	half := partyPitch(l.party.seats) / 2
	column := span{middle - half, middle + half}
	if l.party.seat == 0 {
		column.left = wholeWidth.left
	}
	if l.party.seat == l.party.seats-1 {
		column.right = wholeWidth.right
	}

	l.fever = feverLayout{
		gauge:         rect(l.well.X, l.well.Y-24, l.well.W, 24),
		smallTimer:    dialPlace{radius: 25},
		timer:         dialPlace{radius: 34},
		scenery:       column,
		sceneryOrigin: middle,
	}
}
