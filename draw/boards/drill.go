package boards

import (
	"slices"

	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/boards/effects"
	"rensa/draw/boards/score"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/drill"
	"rensa/logic/match"
	"rensa/logic/text"
)

// drillView draws the shaft of Drill. Its particles have a layer of their own, which scrolls with the shaft. That
// layer's origin is the upper left corner of the present stage, which in Drill is one section of the shaft.
type drillView struct {
	board *drill.Board

	origin int32     // the depth at which the present section of the shaft begins
	camera kit.Glide // follows the digger's depth
	across kit.Drift // the digger's column
	down   kit.Drift // the digger's row

	// links is the length of the last chain.
	links  int32
	linkAt float32
}

func newDrillView(board *drill.Board, s *seatView) *drillView {
	s.layout = s.layout.WithShaft()
	dialled := func(seat match.Seat) bool { return seat.Dialled() }
	if setup := s.arena.Setup; setup.IsDuel() && slices.ContainsFunc(setup.Playing(), dialled) {
		s.layout = s.layout.WithDialTag()
	}
	v := &drillView{board: board, origin: board.Origin(), linkAt: kit.LongAgo}
	v.camera.Jump(v.diggerPlace().Y + float32(v.origin))
	return v
}

// shaftLayer is the layer of the particles in a seat's shaft.
func shaftLayer(s *seatView) int { return s.index + 1 }

// fraction converts a drill.Progress to a number from 0 to 1.
func fraction(p drill.Progress) float32 { return float32(p.Done) / float32(p.Total) }

// diggerPlace is the digger's column and row, between two cells while it moves.
func (v *drillView) diggerPlace() canvas.Point {
	d := v.board.Digger()
	from := pt(float32(d.From.X), float32(d.From.Y))
	to := pt(float32(d.At.X), float32(d.At.Y))
	return from.Towards(to, fraction(d.Progress))
}

// whiteRock is laid over a rock that flashes.
func whiteRock(joined art.Joins, size float32) canvas.Stamp {
	return art.Rock.Stamp(art.RockCode(canvas.White, drill.Floor, joined), size)
}

func (v *drillView) tick(p *Painter, s *seatView) {
	phase, _ := v.board.Phase()
	if phase == drill.StageClear {
		s.actor.hold(p, cast.Win, 2)
	}
	switch {
	// In a race, the gauges take the place in which a chain's length would be shown.
	case s.versus():
	case phase == drill.StageClear:
		s.showSpectacle(p, 0, cutInRank, text.StageClear)
	case v.links > 1 && p.Now-v.linkAt < 30:
		s.showSpectacle(p, v.links, v.links+2, text.ChainCall)
	}

	if origin := v.board.Origin(); origin != v.origin {
		v.origin = origin
		p.effects.ClearLayer(shaftLayer(s))
	}
	at := v.diggerPlace()
	v.camera.Follow(at.Y+float32(v.origin), 0.86)
	v.across.Follow(at.X)
	v.down.Follow(at.Y)
}

func (v *drillView) event(p *Painter, s *seatView, e logic.Event) {
	cell := s.layout.Cell
	at := pt((float32(e.X)+0.5)*cell, (float32(e.Y)+0.5)*cell)
	layer := shaftLayer(s)
	scale := s.layout.EffectScale
	switch e.Kind {
	case logic.EventShatter:
		tint := p.RockColour(drill.Kind(e.Colour))
		for _, corner := range [...]canvas.Point{pt(-1, -1), pt(1, -1), pt(-1, 1), pt(1, 1)} {
			speed := pt(scale*2.8*corner.X, scale*(2.8*corner.Y-1))
			p.effects.Emit(particle{
				Kind: effects.Droplet, From: at, To: speed, Life: 22, Size: 17 * scale, Colour: tint, Layer: layer,
			})
		}
	case logic.EventClang:
		s.burst(p, particle{Kind: effects.Twinkle, From: at, Size: 20, Colour: art.Gold, Layer: layer}, 6, 4)
		s.jolt(p, 2.5)
	case logic.EventCapsule:
		tint := p.RockColour(drill.Capsule)
		p.effects.Emit(particle{Kind: effects.Wave, From: at, Life: 20, Size: 150 * scale, Colour: tint, Layer: layer})
		s.burst(p, particle{Kind: effects.Twinkle, From: at, Size: 18, Colour: canvas.White, Layer: layer}, 8, 3)
		s.actor.react(p, cast.Win, 40)
	case logic.EventPop:
		v.links = e.N
		v.linkAt = p.Now
	default:
	}
}

func (v *drillView) draw(p *Painter, s *seatView) {
	p.ClipTo(s.well)
	v.drawShaft(p, s)
	p.Unclip()

	switch {
	case s.covered, s.stopped():
	case s.layout.InParty():
		v.drawAirBar(p, s)
	case s.versus():
		v.drawRace(p, s)
	case !s.bare:
		v.drawGauges(p, s)
	}
}

// drawShaft draws the rows that the camera sees, and the digger among them.
func (v *drillView) drawShaft(p *Painter, s *seatView) {
	size := s.layout.WholeCell(p.Canvas)
	eyeRow := s.layout.Shaft.EyeRow
	digger := v.diggerPlace().Plus(v.across.Speed*p.Between, v.down.Speed*p.Between)
	topRow := digger.Y + v.camera.LagWhileMoving(v.down.Speed, p.Between) - float32(eyeRow)
	origin := p.Align(pt(s.well.Centre().X-size*drill.Columns/2, s.well.Y-topRow*size))
	middleOf := func(x, y float32) canvas.Point { return origin.Plus((x+0.5)*size, (y+0.5)*size) }
	rowBox := func(y float32) canvas.Rect { return rect(origin.X, origin.Y+y*size, size*drill.Columns, size) }

	// The top row may be negative, and int rounds towards zero. Adding eyeRow first keeps the number positive, so that
	// it is rounded down.
	first := int(topRow+float32(eyeRow)+1) - eyeRow - 2
	last := first + int(s.well.H/size) + 2
	for y := first; y <= last; y++ {
		if y&1 == 0 {
			p.Fill(rowBox(float32(y)), p.Theme.Stripe)
		}
	}

	phase, progress := v.board.Phase()
	for y := first; y <= last; y++ {
		for x := range drill.Columns {
			at := middleOf(float32(x), float32(y))
			v.drawCell(p, s, v.board.Cell(x, y), at, size)
			if phase == drill.StageClear && y > 0 { // The floor fades, and the next stage shows through it.
				p.Put(p.RockStamp(drill.Floor, art.AllJoins, size), at, canvas.White.Fade(1-2*fraction(progress)))
			}
		}
	}
	if v.board.Goal() > 0 {
		p.drawFinishLine(rowBox(float32(v.board.GoalRow())))
	}
	s.drawDiggerGlow(p, middleOf(digger.X, digger.Y), size)
	if s.showsMark() {
		p.aids.DrawDrillMark(v.board, origin, size)
	}
	v.drawDigger(p, s, middleOf(digger.X, digger.Y), size)

	// Particles were placed as if cells were not rounded to whole pixels. Shifting them all makes up for the rounding
	// exactly at the digger, and nearly around it.
	rounding := size - s.layout.Cell
	p.drawParticles(shaftLayer(s), origin.Plus(rounding*digger.X, rounding*digger.Y))
}

// drawCell draws a rock or a capsule, moved from its place if it falls or wobbles.
func (v *drillView) drawCell(p *Painter, s *seatView, c drill.Cell, at canvas.Point, size float32) {
	if c.Kind == drill.Empty {
		return
	}
	switch c.State {
	case drill.Falling:
		fall := v.board.Fall()
		at.Y += size * min(float32(fall.Done)+p.Between, float32(fall.Total)) / float32(fall.Total)
	case drill.Wobbling:
		// A rock's wobble warns that it will fall, so the setting for reduced motion only slows the wobble.
		clock := float32(v.board.Clock()) + p.Between
		at.X += (1 + 2.5*fraction(c.Progress)) * canvas.Sin(clock/p.Moving(8, 24))
	default:
	}

	if c.Kind == drill.Capsule {
		p.Put(art.Halo.Stamp(0, 64*s.layout.EffectScale), at, p.RockColour(c.Kind).Fade(0.4+0.4*p.Throb(70)))
		p.Put(art.Capsule.Stamp(0, size-6), at, canvas.White)
		return
	}

	joined := kit.RockJoins(c)
	p.Put(p.RockStamp(c.Kind, joined, size), at, canvas.Grey(1-0.6*fraction(c.Hits)))
	if c.State == drill.Flashing {
		flash := p.Moving(0.2+0.7*fraction(c.Progress), 0.5)
		p.Put(whiteRock(joined, size), at, canvas.White.Fade(flash))
	}
}

func (v *drillView) announce(p *Painter, s *seatView) {
	if phase, progress := v.board.Phase(); phase == drill.StageClear {
		p.Confetti(s.well, float32(progress.Done)+p.Between, 70)
	}
}

func (v *drillView) rehearse(p *Painter, s *seatView) {
	var at canvas.Point
	size := s.layout.WholeCell(p.Canvas)
	for kind := drill.Red; kind <= drill.Floor; kind++ {
		if kind == drill.Capsule {
			continue
		}
		for joined := range art.Joins(art.AllJoins + 1) {
			p.Put(p.RockStamp(kind, joined, size), at, canvas.White)
			p.Put(whiteRock(joined, size), at, canvas.White)
		}
	}
	v.drawCell(p, s, drill.Cell{Kind: drill.Capsule}, at, size)
	p.rehearseDigger(size)
	if s.hasMarks() {
		p.aids.RehearseMark(size)
	}
	p.Put(safeRing(s), at, canvas.White)
	p.rehearseLabels(text.StageClear)
	if !s.versus() {
		s.rehearseMoves(p)
	}
}

func (v *drillView) stats(_ *seatView, into []score.Stat) []score.Stat {
	return append(into,
		score.Stat{Label: text.Stage, Value: int64(v.board.Stage())},
		score.Stat{Label: text.Depth, Value: int64(v.board.Depth())},
	)
}

var drillPhaseNames = [...]string{drill.Countdown: "countdown", "digging", "dying", "stage clear", "over"}

func (v *drillView) debug(_ *Painter, _ *seatView, r *kit.Report) {
	phase, progress := v.board.Phase()
	r.Line(drillPhaseNames[phase], int64(progress.Done))
	r.Line("action", int64(v.board.Digger().Action))
	r.Line("fall beat", int64(v.board.Fall().Done))
}
