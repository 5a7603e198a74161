package boards

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
)

// A cut-in is a band with a close-up of the character in its move, and the move's name. It crosses the space between
// large boards, and the name plate in a party.

const (
	// partyCutInTicks is how long the band covers the name plate in a party.
	partyCutInTicks = briefMoveTicks
	partyCutInSize  = 70
	// swapCutInTicks is how long the band covers the characters in Swap, before it leaves to show the pose.
	swapCutInTicks = 50
)

// cutInAge is the ticks since the band set out. It does so again for a new move.
func (v *spectacle) cutInAge(p *Painter) float32 { return p.Now - max(v.cutInAt, v.movedAt) }

// cutInPresence is how fully the band between large boards shows, from 0 to 1.
func (s *seatView) cutInPresence(p *Painter) float32 {
	presence := s.spectacle.presence(p)
	if s.swap != nil {
		return min(presence, canvas.Unit((swapCutInTicks-s.spectacle.cutInAge(p))/8))
	}
	return presence
}

// cutInStamp is the band with the character's face, in the seat's colour.
func (s *seatView) cutInStamp(p *Painter, size float32) canvas.Stamp {
	figure := cast.FigureCode(s.actor.who, s.actor.outfit, cast.MovePose(s.spectacle.move()), int(s.layout.Side))
	return art.CutIn.Stamp(art.CutInCode(figure, s.index, p.Look.ColourBlind), size)
}

// cutInNamesMove reports whether the seat shows a band that has room for the name of its move.
func (s *seatView) cutInNamesMove(p *Painter) bool {
	switch {
	case s.bare, s.spectacle.rank < cutInRank:
		return false
	case s.layout.InParty():
		return s.showsPartyCutIn(p)
	}
	return s.cutInPresence(p) > 0 && !s.layout.Spectacle.CountOnCutIn && s.rivalPresence(p, cutInRank) == 0
}

// drawCutIn slides the character's face through a band. If a rival has a cut-in too, each gets half of the band.
func (s *seatView) drawCutIn(p *Painter) {
	presence := s.cutInPresence(p)
	if presence == 0 {
		return
	}
	age := s.spectacle.cutInAge(p)
	side := s.layout.Side
	centre := s.layout.Spectacle.CutIn
	window := rect(centre.X-art.CutInWidth/2, centre.Y-art.CutInHeight/2, art.CutInWidth, art.CutInHeight)
	if s.rivalPresence(p, cutInRank) > 0 {
		window.W /= 2
		window.X += side.Pick(0, window.W)
	}

	slide := p.Moving(-side.Sign()*art.CutInWidth*(kit.EaseOut(age/12)-presence), 0)
	at := centre.Plus(slide, 0)

	p.ClipTo(window)
	p.Put(s.cutInStamp(p, 100), at, canvas.White.Fade(p.Moving(1, presence)))
	if s.cutInNamesMove(p) {
		s.drawCutInName(p, at)
	}
	p.Unclip()
}

// drawCutInName writes the name of the move on the band whose middle is at a point.
func (s *seatView) drawCutInName(p *Painter, band canvas.Point) {
	const nameRoom = 216
	p.drawTwoLines(s.moveName(p), band.Plus(-100*s.layout.Side.Sign(), -4), kit.Large, nameRoom, 1)
}

// showsPartyCutIn reports whether the band with the character's face covers the seat's name plate.
func (s *seatView) showsPartyCutIn(p *Painter) bool {
	v := &s.spectacle
	return s.running && s.hasFace() && v.rank >= cutInRank && v.presence(p) > 0 && v.cutInAge(p) < partyCutInTicks
}

// partyCutInSlide is how far the band is from its place, in its own widths, and whether that is near enough to cover
// the name plate. It comes from the left, and leaves to the right.
func (s *seatView) partyCutInSlide(p *Painter) (slide float32, inPlace bool) {
	age := s.spectacle.cutInAge(p)
	arrived := kit.EaseOut(age / 10)
	staying := min(canvas.Unit((partyCutInTicks-age)/6), s.spectacle.presence(p))
	return p.Moving(arrived-staying, 0), min(arrived, staying) > 0.9 || p.Look.ReduceMotion
}

// drawPartyCutIn slides the character's face and the move's name across the name plate, where they hide no board.
func (s *seatView) drawPartyCutIn(p *Painter) {
	const width, height = art.CutInWidth * partyCutInSize / 100, art.CutInHeight * partyCutInSize / 100
	centre := s.layout.Spectacle.CutIn
	slide, inPlace := s.partyCutInSlide(p)
	at := centre.Plus(width*slide, 0)

	if !inPlace {
		s.drawPartyPlate(p)
	}
	p.ClipTo(rect(centre.X-width/2, centre.Y-height/2, width, height))
	p.Put(s.cutInStamp(p, partyCutInSize), at, canvas.White)
	if inPlace {
		s.drawPartyCutInName(p, at)
	}
	p.Unclip()
}

func (s *seatView) drawPartyCutInName(p *Painter, band canvas.Point) {
	const nameRoom = 144
	p.drawTwoLines(s.moveName(p), band.Plus(nameRoom/2+2, -3), kit.Medium, nameRoom, 1)
}

// rehearseCutIn draws, unseen, the band of the spectacle's move, if the seat's layout has one.
func (s *seatView) rehearseCutIn(p *Painter) {
	switch {
	case s.hasFace():
		p.Put(s.cutInStamp(p, partyCutInSize), canvas.Point{}, canvas.White)
		s.drawPartyCutInName(p, canvas.Point{})
	case !s.layout.InParty():
		p.Put(s.cutInStamp(p, 100), canvas.Point{}, canvas.White)
		s.drawCutInName(p, canvas.Point{})
	}
}
