package boards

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
	a.reactsTo = p.Now + ticks
	a.shownAt = p.Now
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
	case p.Now < s.actor.reactsTo:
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
		s.actor.shownAt = p.Now
	}
}

func (s *seatView) drawActor(p *Painter) {
	a := &s.actor
	p.Character(a.who, s.pose(p), s.index, a.stand, a.size, p.Now-a.shownAt, canvas.White)
}
