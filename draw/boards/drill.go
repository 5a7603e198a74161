package boards

import (
	"slices"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/drill"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

const (
	soloRock, raceRock = 54, 44 // the size of a cell
	// eyeRow is where the camera keeps the digger: danger comes from above, so not higher.
	eyeRow = 5
)

// joinButtons are the directions in the order of art.JoinDirections.
var joinButtons = [...]logic.Buttons{logic.Up, logic.Right, logic.Down, logic.Left}

// drillView draws the shaft of Drill. Its particles are in the shaft's own
// coordinates, where y is a cell's size for each row of the present stage.
type drillView struct {
	board *drill.Board
	rock  float32

	camera kit.Glide
	across drift
	down   drift
	origin int32
	links  int32
	linkAt float32
}

func newDrillView(board *drill.Board, s *seatView) *drillView {
	v := &drillView{board: board, rock: soloRock, origin: board.Origin(), linkAt: kit.LongAgo}
	s.home = rect(s.home.Centre().X-soloRock*drill.Columns/2, 22, soloRock*drill.Columns, 648)
	switch {
	case s.versus():
		v.rock, s.home = raceRock, rect([...]float32{36, 848}[s.index], 24, raceRock*drill.Columns, 620)
		s.actor.stand.X = [...]float32{546, 734}[s.index]
		s.actor.size = 66
	case s.bare:
		s.home.X -= 20
	default:
		s.actor.stand.X, s.actor.size, s.spectacle.spot, s.spectacle.band = 1160, 86, pt(1140, 170), pt(1065, 372)
	}
	v.camera.Jump(v.place().Y + float32(v.origin))
	return v
}

func fraction(p drill.Progress) float32 { return float32(p.Done) / float32(p.Total) }

// place is the digger's column and row, between two cells while it moves.
func (v *drillView) place() canvas.Point {
	d := v.board.Digger()
	part := fraction(d.Progress)
	return pt(canvas.Lerp(float32(d.From.X), float32(d.At.X), part), canvas.Lerp(float32(d.From.Y), float32(d.At.Y), part))
}

func rockColour(p *Painter, kind drill.Kind) canvas.Colour {
	switch kind {
	case drill.XBlock:
		return canvas.RGB(0x9a6b48)
	case drill.Floor:
		return canvas.RGB(0x6f7890)
	case drill.Capsule, drill.Empty:
		return canvas.RGB(0x4fd8ff)
	default:
		return p.Theme.Puyos[puyo.Red+puyo.Cell(kind-drill.Red)]
	}
}

func (v *drillView) tick(p *Painter, s *seatView) {
	phase, _ := v.board.Phase()
	if phase == drill.StageClear {
		s.actor.reaction = art.Win
		s.actor.reactsTo = p.Now + 2
	}
	switch {
	case s.versus(): // the gauges have the middle
	case phase == drill.StageClear:
		s.show(p, 0, cutInRank, text.StageClear)
	case v.links > 1 && p.Now-v.linkAt < 30:
		s.show(p, v.links, v.links+2, text.ChainCall)
	}
	if origin := v.board.Origin(); origin != v.origin {
		v.origin = origin
		p.particles.clearLayer(s.index + 1)
	}
	at := v.place()
	v.camera.Follow(at.Y+float32(v.origin), 0.86)
	v.across.Follow(at.X)
	v.down.Follow(at.Y)
}

func (v *drillView) event(p *Painter, s *seatView, e logic.Event) {
	at := pt((float32(e.X)+0.5)*v.rock, (float32(e.Y)+0.5)*v.rock)
	p.particles.layer = s.index + 1
	defer func() { p.particles.layer = 0 }()
	switch e.Kind {
	case logic.EventShatter:
		for _, d := range [...]canvas.Point{pt(-1, -1), pt(1, -1), pt(-1, 1), pt(1, 1)} {
			p.emit(particle{kind: droplet, from: at, to: pt(2.8*d.X, 2.8*d.Y-1), life: 22, size: 17, colour: rockColour(p, drill.Kind(e.Colour))})
		}
	case logic.EventClang:
		p.burst(twinkle, at, 6, 4, 20, art.Gold)
		s.jolt(p, 2.5)
	case logic.EventCapsule:
		p.emit(particle{kind: wave, from: at, life: 20, size: 150, colour: rockColour(p, drill.Capsule)})
		p.burst(twinkle, at, 8, 3, 18, canvas.White)
		s.actor.react(p, art.Win, 40)
	case logic.EventPop:
		v.links = e.N
		v.linkAt = p.Now
	default:
	}
}

func (v *drillView) draw(p *Painter, s *seatView) {
	size := p.Snap(v.rock)
	digger := v.place().Plus(v.across.speed*p.Between, v.down.speed*p.Between)
	// The camera is on its way to where it will be if the digger moves on as it does.
	next := v.camera
	next.Follow(next.Last+v.down.speed, next.Keep)
	topRow := digger.Y + canvas.Lerp(v.camera.Lag, next.Lag, p.Between) - eyeRow
	corner := p.Align(pt(s.well.Centre().X-size*drill.Columns/2, s.well.Y-topRow*size))
	at := func(x, y float32) canvas.Point { return corner.Plus((x+0.5)*size, (y+0.5)*size) }

	p.ClipTo(s.well)
	first := int(topRow+eyeRow+1) - eyeRow - 2
	last := first + int(s.well.H/size) + 2
	for y := first; y <= last; y++ {
		if y&1 == 0 {
			p.Fill(rect(corner.X, corner.Y+float32(y)*size, size*drill.Columns, size), p.Theme.Stripe)
		}
	}
	for y := first; y <= last; y++ {
		for x := range drill.Columns {
			v.drawRock(p, v.board.Cell(x, y), at(float32(x), float32(y)), size, y)
		}
	}
	if v.board.Goal() > 0 {
		p.drawFinish(rect(corner.X, corner.Y+float32(v.board.GoalRow())*size, size*drill.Columns, size))
	}
	v.drawDigger(p, at(digger.X, digger.Y), size)
	// Particles were placed for cells of the nominal size.
	p.drawParticles(s.index+1, corner.Plus((size-v.rock)*digger.X, (size-v.rock)*digger.Y))
	p.Unclip()

	if s.versus() && !s.covered {
		v.drawRace(p, s)
	} else if !s.bare && !s.covered {
		v.drawGauges(p, s)
	}
}

func (v *drillView) announce(p *Painter, s *seatView) {
	if phase, progress := v.board.Phase(); phase == drill.StageClear {
		p.Confetti(s.well, float32(progress.Done)+p.Between, 70)
	}
}

func (v *drillView) rehearse(p *Painter, _ *seatView) {
	var at canvas.Point
	size := p.Snap(v.rock)
	for kind := drill.Red; kind <= drill.Floor; kind++ {
		for joined := range art.Joins(art.AllJoins + 1) {
			if kind == drill.Capsule {
				break
			}
			p.Put(art.Rock.Stamp(art.RockCode(rockColour(p, kind), kind, joined), size), at, canvas.White)
			p.Put(art.Rock.Stamp(art.RockCode(canvas.White, drill.Floor, joined), size), at, canvas.White)
		}
	}
	v.drawRock(p, drill.Cell{Kind: drill.Capsule}, at, size, 0)
	for look := range int32(3) {
		for pose := range int32(art.Cheering + 1) {
			p.Put(art.Digger.Stamp(pose|look<<4, size), at, canvas.White)
		}
	}
	for code := range int32(8) {
		p.Put(art.Bit.Stamp(code, size*0.52), at, canvas.White)
	}
	p.rehearseCalls(text.StageClear)
}

func (v *drillView) drawRock(p *Painter, c drill.Cell, at canvas.Point, size float32, row int) {
	if phase, progress := v.board.Phase(); phase == drill.StageClear && row > 0 {
		// The next stage shows through the floor that it replaces.
		defer p.Put(art.Rock.Stamp(art.RockCode(rockColour(p, drill.Floor), drill.Floor, art.AllJoins), size), at, canvas.White.Fade(1-2*fraction(progress)))
	}
	switch c.State {
	case drill.Falling:
		fall := v.board.Fall()
		at.Y += size * min(float32(fall.Done)+p.Between, float32(fall.Total)) / float32(fall.Total)
	case drill.Wobbling:
		// This is a warning and not decoration, so reduced motion only slows it.
		at.X += (1 + 2.5*fraction(c.Progress)) * canvas.Sin((float32(v.board.Clock())+p.Between)/p.Moving(8, 24))
	default:
	}
	if c.Kind == drill.Empty {
		return
	}
	if c.Kind == drill.Capsule {
		p.Put(art.Halo.Stamp(0, 64), at, rockColour(p, c.Kind).Fade(0.4+0.4*p.Throb(70)))
		p.Put(art.Capsule.Stamp(0, size-6), at, canvas.White)
		return
	}
	var joined art.Joins
	for i, side := range joinButtons {
		if c.Joins.Has(side) {
			joined |= 1 << i
		}
	}
	p.Put(art.Rock.Stamp(art.RockCode(rockColour(p, c.Kind), c.Kind, joined), size), at, canvas.Grey(1-0.6*fraction(c.Hits)))
	if c.State == drill.Flashing {
		p.Put(art.Rock.Stamp(art.RockCode(canvas.White, drill.Floor, joined), size), at, canvas.White.Fade(p.Moving(0.2+0.7*fraction(c.Progress), 0.5)))
	}
}

func (v *drillView) drawDigger(p *Painter, at canvas.Point, size float32) {
	d := v.board.Digger()
	_, phase := v.board.Phase()
	pose := int32(art.Standing)
	high := 1 + 0.025*canvas.Sin(p.Sway()/50)
	if v.board.LowAir() {
		pose = art.Gasping
	}
	switch d.Action {
	case drill.Walk, drill.Climb:
		pose = min(art.LeftFoot+int32(2*fraction(d.Progress)), art.RightFoot)
		at.Y -= 3 * canvas.Pulse(2*fraction(d.Progress))
	case drill.Drill, drill.Push:
		pose = art.Straining
	case drill.Fall:
		high = 1.1
	case drill.Crushed:
		pose = art.KnockedOut
		high = 0.3
	case drill.OutOfAir:
		pose, high = art.KnockedOut, 1-0.3*kit.EaseOut(fraction(phase))
		if fraction(phase) < 0.4 {
			pose = art.Gasping
		}
	case drill.Cheer:
		pose = art.Cheering
		at.Y -= 14 * canvas.Pulse(p.Sway()/26)
	default:
	}
	if v.board.Cell(int(d.At.X), int(d.At.Y)-1).State == drill.Falling && d.Action != drill.Fall {
		high = min(high, max(1-fraction(v.board.Fall()), 0.3))
	}
	if d.Safe.Done > 0 {
		p.Put(art.Ring.Stamp(6, 64), at, canvas.White.Fade(fraction(d.Safe)+0.2))
	}
	look := int32(d.Facing.Axis(logic.Left, logic.Right))
	p.Stretch(art.Digger.Stamp(pose|(look+1)<<4, size), at.Plus(0, size*(1-high)/2), 1+(1-high)/2, high, canvas.White)
	if pose != art.KnockedOut && pose != art.Cheering {
		v.drawBit(p, d, at, size)
	}
}

// drawBit holds the drill where the digger faces, and thrusts it while it drills.
func (v *drillView) drawBit(p *Painter, d drill.Digger, at canvas.Point, size float32) {
	direction := int32(slices.Index(joinButtons[:], d.Facing))
	reach := float32(0.5)
	spin := int32(0)
	if d.Action == drill.Drill {
		reach = 0.56 + 0.2*canvas.Sin(fraction(d.Progress)/2)
		spin = p.Ticks / 2 & 1
	}
	towards := art.JoinDirections[direction]
	p.Put(art.Bit.Stamp(direction|spin<<2, size*0.52), at.Plus(towards.X*reach*size, towards.Y*reach*size+0.22*size*towards.X*towards.X), canvas.White)
}

func (v *drillView) figures(_ *seatView, into []figure) []figure {
	return append(into, figure{label: text.Stage, value: int64(v.board.Stage())}, figure{label: text.Depth, value: int64(v.board.Depth())})
}

func (v *drillView) debug(_ *Painter, _ *seatView, r *kit.Report) {
	phase, progress := v.board.Phase()
	r.Line([...]string{drill.Countdown: "countdown", "digging", "dying", "stage clear", "over"}[phase], int64(progress.Done))
	r.Line("action", int64(v.board.Digger().Action))
	r.Line("fall beat", int64(v.board.Fall().Done))
}
