package draw

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic"
)

// actor is a seat's character. Its pose follows the board's state, but for a moment after some events.
type actor struct {
	who   logic.Character
	stand canvas.Point
	size  float32

	shown    art.Pose
	shownAt  float32 // when it took that pose, or struck it again
	reaction art.Pose
	reactsTo float32 // until when
}

func (a *actor) react(p *Painter, pose art.Pose, ticks float32) {
	a.reaction = pose
	a.reactsTo = p.now + ticks
	a.shownAt = p.now
}

func (s *seatView) pose(p *Painter) art.Pose {
	round := s.arena.Round
	switch {
	case round.Over && round.Winner == s.index+1:
		return art.Win
	case round.Over && s.arena.SinceOver < 50:
		return art.Hurt
	case round.Over:
		return art.Lose
	case p.now < s.actor.reactsTo:
		return s.actor.reaction
	case s.status().Chaining && !s.combos, s.spectacle.presence(p) > 0:
		return art.Attack
	case s.status().Danger, s.shownTray(p) >= s.heavy:
		return art.Panic
	}
	return art.Idle
}

func (s *seatView) tickActor(p *Painter) {
	if pose := s.pose(p); pose != s.actor.shown {
		s.actor.shown = pose
		s.actor.shownAt = p.now
	}
}

func (s *seatView) drawActor(p *Painter) {
	a := &s.actor
	p.drawCharacter(a.who, s.pose(p), s.index, a.stand, a.size, p.now-a.shownAt, canvas.White)
}

// drawCharacter stands one on a point, the given ticks after it took its pose. That of the second seat faces left.
func (p *Painter) drawCharacter(who logic.Character, pose art.Pose, seat int, at canvas.Point, size, age float32, tint canvas.Colour) {
	facing := float32(1 - 2*seat)
	unit := size / 100
	squash := p.moving(0.16*wobble(age, 20), 0)
	lean := float32(0)
	shift := pt(0, 0)
	switch pose {
	case art.Idle:
		var breath float32
		shift.Y, lean, breath = idle(&art.Cast[who].Idling, p.beat())
		squash += breath
		if int(p.sway()+37*float32(who)+90*float32(seat))%210 > 202 {
			pose = art.Blink
		}
	case art.Attack:
		shift.X = p.moving(18*(1-easeOut(age/24)), 0)
	case art.Hurt:
		shift.X = p.moving(-14*wobble(age, 30), 0)
	case art.Panic:
		shift = pt(5*canvas.Sin(p.sway()/22), -5*canvas.Pulse(p.sway()/11))
	case art.Win:
		part := fractional(p.sway() / 40)
		shift.Y, squash = -110*part*(1-part), squash+p.moving(0.1*wobble(40*part, 16), 0)
	default:
		squash += 0.025 * canvas.Sin(p.sway()/110)
	}
	p.Stretch(art.Dot.Stamp(0, 64), at, 2.1*unit*(1+shift.Y/120), 0.32*unit, art.Ink.Fade(0.28))
	at = at.Plus(shift.X*facing*unit, shift.Y*unit)
	p.Turn(art.Figure.Stamp(art.FigureCode(who, pose, seat), size), at, 1+0.7*squash, 1-squash, lean*facing, tint)
	p.drawAccents(pose, at, unit)
}

// idle is where a character's way of passing the time has it on a beat.
func idle(way *art.Idling, beat float32) (rise, lean, squash float32) {
	part := fractional(beat / way.Beats)
	if way.Jerky {
		part = float32(int(4*part)) / 4
	}
	return -way.Hop * 4 * part * (1 - part), way.Sway * canvas.Sin(part), way.Squash * (0.5 - canvas.Pulse(part)) * min(beat, 1)
}

func (p *Painter) drawAccents(pose art.Pose, feet canvas.Point, unit float32) {
	put := func(a *canvas.Art, size, x, y, zoom, turn, opacity float32) {
		p.Turn(a.Stamp(0, size), feet.Plus(x*unit, y*unit), zoom*unit, zoom*unit, turn, canvas.White.Fade(opacity))
	}
	for i := range 3 {
		side := float32(1 - i%2*2)
		third := float32(i) / 3
		part := fractional(p.sway()/44 + third + 0.2)
		switch pose {
		case art.Panic:
			put(art.Sweat, 100, side*(76+40*part), -160-50*part+60*part*part+16*float32(i), 1, -side*(140-60*part), 3-3*part)
		case art.Hurt:
			put(art.GoldStar, 44, 66*canvas.Cos(part), -192+14*canvas.Sin(part), 0.75+0.2*canvas.Sin(part), 0, 1)
		case art.Win:
			put(art.Spark, 44, side*(100-8*float32(i)), -200+45*float32(i), 0.4+0.6*canvas.Pulse(part), 0, 1)
		case art.Lose:
			p.Stretch(art.Dot.Stamp(0, 20), feet.Plus((66*third-22)*unit, (26*part-206)*unit), 0.25*unit, 0.6*unit, art.Seats[0].Fade(3-3*part))
		default:
		}
	}
	if pose == art.Lose {
		put(art.RainCloud, 100, 4*canvas.Sin(p.sway()/200), -224, 1, 0, 1)
	}
}
