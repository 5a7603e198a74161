package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/text"
)

// knockedOut reports whether the seat is one of a party, and its board has lost. A mate may still win the round for it.
func (s *seatView) knockedOut() bool { return s.layout.InParty() && s.arena.Round.IsOut(s.index) }

// stopped reports whether the seat is one of a party, and plays no more in this round.
func (s *seatView) stopped() bool { return s.knockedOut() || s.layout.InParty() && s.arena.Round.Over }

// beaten reports whether the seat has stopped without having won.
func (s *seatView) beaten() bool { return s.stopped() && !s.won() }

// trim is the colour of the seat's frame and pockets, which are gold in fever.
func (s *seatView) trim(p *Painter) canvas.Colour {
	switch {
	case s.beaten():
		return art.Dull
	case s.inFight():
		return s.fightTrim(p)
	default:
		return s.colour(p).Mix(art.Gold, s.heat(p))
	}
}

// sinceStopped is the ticks since a board of a party stopped playing.
func (s *seatView) sinceStopped(p *Painter) float32 {
	if s.knockedOut() {
		return p.Now - s.toppedOutAt
	}
	return float32(s.arena.SinceOver) + p.Between
}

// drawDimming darkens a board of a party that has stopped playing. A board that has lasted to the win is darkened only
// enough to set off the words and the character that stand over it.
func (s *seatView) drawDimming(p *Painter) {
	if s.inFight() {
		p.fight.DrawShade(s.index, s.well)
	}
	if !s.stopped() {
		return
	}
	darkness := float32(0.66)
	if s.won() && !s.knockedOut() {
		darkness = 0.4
	}
	darkness *= p.Moving(canvas.Unit(s.sinceStopped(p)/20), 1)
	p.RoundFill(s.well.Grown(3), 12, p.Theme.Well.Fade(darkness))
}

// drawStanding draws over a board of a party that has stopped playing: its character, under its win or its place.
func (s *seatView) drawStanding(p *Painter) {
	const y = 124
	round := s.arena.Round
	place := round.Place(s.index)
	sinceOver := float32(s.arena.SinceOver) + p.Between
	s.drawActor(p)

	switch {
	case s.won():
		p.Confetti(s.well, sinceOver, 40)
		s.shout(p, p.Say(text.Win), y+6*canvas.Sin(p.Sway()/70), kit.Grand, sinceOver, art.Gold)
	case place == 1:
		s.shout(p, p.Say(text.Draw), y, kit.Grand, sinceOver, art.Cream)
	default:
		p.drawPlace(place, pt(s.well.Centre().X, s.well.Y+y), p.Pop(s.sinceStopped(p), 14))
	}
}

// drawPlace draws a place on a dull medal. A place of 0 is not decided yet, because a mate plays on.
func (p *Painter) drawPlace(place int, at canvas.Point, zoom float32) {
	p.Stretch(art.PlaceDisc.Stamp(0, 100), at, zoom, zoom, canvas.White)
	if place == 0 {
		st := kit.Loud(kit.Large, canvas.White)
		st.Zoom = zoom
		p.Text(p.Say(text.KnockOut), at, st)
		return
	}

	// The number and its ending share a baseline, and are centred together.
	ending := p.Say(text.PlaceEndings[place])
	digitWidth := p.Width("0", kit.Grand)
	joint := at.Plus(zoom*(digitWidth-p.Width(ending, kit.Medium))/2, 0)

	number := kit.Loud(kit.Grand, canvas.White)
	number.Align = canvas.Right
	number.Zoom = zoom
	p.Number(int64(place), joint.Plus(-1, 0), number)

	small := kit.Loud(kit.Medium, canvas.White)
	small.Align = canvas.Left
	small.Zoom = zoom
	p.Text(ending, joint.Plus(2, zoom*canvas.Baseline*(kit.Grand-kit.Medium)), small)
}
