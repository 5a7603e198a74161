package draw

import (
	"rensa/logic"
	"rensa/logic/drill"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

const (
	rockSize   = 54
	shaftWidth = rockSize * drill.Columns
	// eyeRow is where the camera keeps the digger: danger comes from above, so not higher.
	eyeRow = 5
)

// drillView draws the shaft of Drill. Its particles are in the shaft's own
// coordinates, where y is rockSize for each row of the present stage.
type drillView struct {
	board *drill.Board

	camera glide
	across drift
	down   drift
	origin int32
	links  int32
	linkAt float32
}

func newDrillView(board *drill.Board) *drillView {
	v := &drillView{board: board, origin: board.Origin(), linkAt: longAgo}
	v.camera.jump(v.place().y + float32(v.origin))
	return v
}

func fraction(p drill.Progress) float32 { return float32(p.Done) / float32(p.Total) }

// place is the digger's column and row, between two cells while it moves.
func (v *drillView) place() point {
	d := v.board.Digger()
	part := fraction(d.Progress)
	return point{lerp(float32(d.From.X), float32(d.At.X), part), lerp(float32(d.From.Y), float32(d.At.Y), part)}
}

func rockColour(p *Painter, kind drill.Kind) colour {
	switch kind {
	case drill.XBlock:
		return rgb(0x9a6b48)
	case drill.Floor:
		return rgb(0x6f7890)
	case drill.Capsule, drill.Empty:
		return rgb(0x4fd8ff)
	default:
		return p.theme.puyos[puyo.Red+puyo.Cell(kind-drill.Red)]
	}
}

func (v *drillView) tick(p *Painter, _ *seatView) {
	if origin := v.board.Origin(); origin != v.origin {
		v.origin = origin
		p.particles.clear()
	}
	at := v.place()
	v.camera.follow(at.y+float32(v.origin), 0.86)
	v.across.follow(at.x)
	v.down.follow(at.y)
}

func (v *drillView) event(p *Painter, s *seatView, e logic.Event) {
	at := point{(float32(e.X) + 0.5) * rockSize, (float32(e.Y) + 0.5) * rockSize}
	switch e.Kind {
	case logic.EventShatter:
		for _, d := range [...]point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			p.emit(particle{kind: droplet, from: at, to: point{2.8 * d.x, 2.8*d.y - 1}, life: 22, size: 17, colour: rockColour(p, drill.Kind(e.Colour))})
		}
	case logic.EventClang:
		p.burst(twinkle, at, 6, 4, 20, p.theme.gold)
		s.jolt(p, 2.5)
	case logic.EventCapsule:
		p.emit(particle{kind: wave, from: at, life: 20, size: 150, colour: rockColour(p, drill.Capsule)})
		p.burst(twinkle, at, 8, 3, 18, white)
	case logic.EventPop:
		v.links, v.linkAt = e.N, p.now
	default:
	}
}

func (v *drillView) draw(p *Painter, s *seatView) {
	size := p.snap(rockSize)
	digger := v.place().plus(v.across.speed*p.between, v.down.speed*p.between)
	// The camera is on its way to where it will be if the digger moves on as it does.
	next := v.camera
	next.follow(next.last+v.down.speed, next.keep)
	topRow := digger.y + lerp(v.camera.lag, next.lag, p.between) - eyeRow
	corner := p.align(point{s.well.centre().x - size*drill.Columns/2, s.well.y - topRow*size})
	at := func(x, y float32) point { return corner.plus((x+0.5)*size, (y+0.5)*size) }

	p.clipTo(s.well)
	first := int(topRow+eyeRow+1) - eyeRow - 2
	last := first + int(s.well.h/size) + 2
	for y := first; y <= last; y++ {
		if y&1 == 0 {
			p.fill(rect{corner.x, corner.y + float32(y)*size, size * drill.Columns, size}, p.theme.stripe)
		}
	}
	for y := first; y <= last; y++ {
		for x := range drill.Columns {
			v.drawRock(p, v.board.Cell(x, y), at(float32(x), float32(y)), size, y)
		}
	}
	v.drawDigger(p, at(digger.x, digger.y), size)
	// Particles were placed for cells of the nominal size.
	p.drawParticles(corner.plus((size-rockSize)*digger.x, (size-rockSize)*digger.y))
	p.unclip()

	if !s.bare && !s.covered {
		v.drawGauges(p, s)
	}
}

func (v *drillView) announce(p *Painter, s *seatView) {
	if phase, progress := v.board.Phase(); phase == drill.StageClear {
		p.drawConfetti(s.well, float32(progress.Done)+p.between, 70)
		s.shout(p, p.say(text.StageClear), 150, 52, float32(progress.Done), p.theme.gold)
	} else if age := p.now - v.linkAt; v.links > 1 && age < 50 && phase == drill.Digging {
		var buffer [32]byte
		words := append(append(text.AppendNumber(buffer[:0], int64(v.links)), ' '), p.say(text.Chain)...)
		s.shout(p, string(words), 60, 42, age, p.theme.gold.fade((50-age)/10))
	}
}

func (v *drillView) drawRock(p *Painter, c drill.Cell, at point, size float32, row int) {
	if phase, progress := v.board.Phase(); phase == drill.StageClear && row > 0 {
		// The next stage shows through the floor that it replaces.
		defer p.put(stamp{rockArt, rockCode(rockColour(p, drill.Floor), drill.Floor, allJoins), size}, at, white.fade(1-2*fraction(progress)))
	}
	switch c.State {
	case drill.Falling:
		fall := v.board.Fall()
		at.y += size * min(float32(fall.Done)+p.between, float32(fall.Total)) / float32(fall.Total)
	case drill.Wobbling:
		// This is a warning and not decoration, so reduced motion only slows it.
		at.x += (1 + 2.5*fraction(c.Progress)) * sin((float32(v.board.Clock())+p.between)/choose[float32](p.look.ReduceMotion, 24, 8))
	default:
	}
	if c.Kind == drill.Empty {
		return
	}
	if c.Kind == drill.Capsule {
		p.put(stamp{haloArt, 0, 64}, at, rockColour(p, c.Kind).fade(0.4+0.4*p.throb(70)))
		p.put(stamp{capsuleArt, 0, size - 6}, at, white)
		return
	}
	var joined joins
	for i, side := range [...]logic.Buttons{logic.Up, logic.Right, logic.Down, logic.Left} {
		joined |= choose(c.Joins.Has(side), joins(1)<<i, 0)
	}
	p.put(stamp{rockArt, rockCode(rockColour(p, c.Kind), c.Kind, joined), size}, at, grey(1-0.6*fraction(c.Hits)))
	if c.State == drill.Flashing {
		p.put(stamp{rockArt, rockCode(white, c.Kind, joined), size}, at, white.fade(choose(p.look.ReduceMotion, 0.5, 0.2+0.7*fraction(c.Progress))))
	}
}

func (v *drillView) drawDigger(p *Painter, at point, size float32) {
	d := v.board.Digger()
	_, phase := v.board.Phase()
	pose, high := int32(choose(v.board.LowAir(), gasping, standing)), 1+0.025*sin(p.sway()/50)
	switch d.Action {
	case drill.Walk, drill.Climb:
		pose = choose[int32](fraction(d.Progress) < 0.5, leftFoot, rightFoot)
		at.y -= 3 * pulse(2*fraction(d.Progress))
	case drill.Drill, drill.Push:
		pose = straining
	case drill.Fall:
		high = 1.1
	case drill.Crushed:
		pose, high = knockedOut, 0.3
	case drill.OutOfAir:
		pose, high = choose[int32](fraction(phase) < 0.4, gasping, knockedOut), 1-0.3*easeOut(fraction(phase))
	case drill.Cheer:
		pose = cheering
		at.y -= 14 * pulse(p.sway()/26)
	default:
	}
	if v.board.Cell(int(d.At.X), int(d.At.Y)-1).State == drill.Falling && d.Action != drill.Fall {
		high = min(high, max(1-fraction(v.board.Fall()), 0.3))
	}
	if d.Safe.Done > 0 {
		p.put(stamp{ringArt, 6, 64}, at, p.theme.text.fade(fraction(d.Safe)+0.2))
	}
	look := int32(d.Facing.Axis(logic.Left, logic.Right))
	p.stretch(stamp{diggerArt, pose | (look+1)<<4, size}, at.plus(0, size*(1-high)/2), 1+(1-high)/2, high, white)
	if pose != knockedOut && pose != cheering {
		v.drawBit(p, d, at, size)
	}
}

// drawBit holds the drill where the digger faces, and thrusts it while it drills.
func (v *drillView) drawBit(p *Painter, d drill.Digger, at point, size float32) {
	direction := int32(2 - d.Facing.Axis(logic.Left, logic.Right) + choose[int8](d.Facing == logic.Up, -2, 0))
	reach, spin := float32(0.5), int32(0)
	if d.Action == drill.Drill {
		reach, spin = 0.56+0.2*sin(fraction(d.Progress)/2), p.ticks/2&1
	}
	towards := joinDirections[direction]
	p.put(stamp{bitArt, direction | spin<<2, size * 0.52}, at.plus(towards.x*reach*size, towards.y*reach*size+0.22*size*towards.x*towards.x), white)
}

func (v *drillView) drawGauges(p *Painter, s *seatView) {
	x, air := s.home.right()+44, fraction(v.board.Air())
	tint := rockColour(p, drill.Capsule)
	if v.board.LowAir() {
		tint = p.theme.alarm.mix(p.theme.text, 0.5*p.throb(30))
	}
	tank := rect{x, 100, 54, 380}
	p.panel(tank, 18, p.theme.well, p.theme.line)
	if level := tank.grown(-7); air > 0 {
		p.clipTo(rect{level.x, level.bottom() - level.h*air, level.w, level.h * air})
		p.roundFill(level, 12, tint)
		p.unclip()
	}
	st := style{size: 38, colour: p.theme.text}
	p.drawFigure(figure{label: text.Capsules, value: int64(v.board.Capsules())}, point{x + 76, 200}, st)
	st.colour = choose(v.board.LowAir(), p.theme.alarm, st.colour)
	p.drawFigure(figure{label: text.Air, value: int64(air*100 + 0.99)}, point{x + 76, 114}, st)

	p.text(p.say(text.Lives), point{x, 524}, style{size: 14, colour: p.theme.dim})
	for i := range min(v.board.Lives(), 24) {
		p.put(stamp{heartArt, 0, 30}, point{x + 15 + 35*float32(i%8), 556 + 34*float32(i/8)}, p.theme.alarm)
	}
}

func (v *drillView) figures(_ *seatView, into []figure) []figure {
	return append(into, figure{label: text.Stage, value: int64(v.board.Stage())}, figure{label: text.Depth, value: int64(v.board.Depth())})
}
