package boards

import (
	"rensa/draw/art"
	"rensa/draw/boards/layout"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// A spectacle is the show that celebrates a chain, and its rank is the chain's length. A feat in Blocks or Drill is
// ranked as a chain that is about as strong.
const (
	// pulseRank is the length of chain from which the scenery darkens, and lights up for a moment with each link.
	pulseRank = 5
	// cutInRank is the length of chain from which there are rays and a cut-in, which is a band with the character's
	// face.
	cutInRank = 8
)

// spectacle is the show that a chain or a feat puts on beside the board: a count over a ribbon,
// and more as its rank rises.
type spectacle struct {
	// count is the large number on show, such as a chain's length. With 0, a star is shown instead.
	count int32
	label *text.Phrase // the words on the ribbon under the count
	rank  int32

	// changedAt is when the number or the label on show last changed.
	changedAt float32
	// keptAt is when showSpectacle was last called.
	keptAt  float32
	movedAt float32 // when the character began its named move
	cutInAt float32 // when the band with the character's face began to show
}

// showSpectacle begins the show that celebrates a chain or a feat, or keeps it up for another tick.
func (s *seatView) showSpectacle(p *Painter, count, rank int32, label *text.Phrase) {
	v := &s.spectacle
	lapsed := p.Now-v.keptAt > 1
	if lapsed || v.count != count || v.label != label {
		next := spectacle{count: count, rank: rank}
		if lapsed || v.move() != next.move() {
			v.movedAt = p.Now
		}
		if v.presence(p) == 0 || v.rank < cutInRank {
			v.cutInAt = p.Now
		}
		v.changedAt = p.Now
		s.actor.posedAt = p.Now
		if rank >= pulseRank {
			p.stage.Pulse(s.colour(p))
		}
	}

	v.count = count
	v.rank = rank
	v.label = label
	v.keptAt = p.Now
}

// presence is how fully the spectacle shows. It is 1 while the spectacle is kept up and a little longer, and then falls
// to 0.
func (v *spectacle) presence(p *Painter) float32 { return v.lingering(p, 24) }

// lingering is 1 while the spectacle is kept up and for so many ticks longer, and then falls to 0.
func (v *spectacle) lingering(p *Painter, ticks float32) float32 {
	if v.label == nil {
		return 0
	}
	return canvas.Unit(1 - (p.Now-v.keptAt-ticks)/8)
}

// sharing is how far the seat's count has to make room for a rival's, from 0 to 1. Counts that stand side by side keep
// their places a little longer, or else two that end together would dart across each other.
func (s *seatView) sharing(p *Painter) (shared float32) {
	if !s.layout.Spectacle.CountOnCutIn {
		return s.rivalPresence(p, 0)
	}
	for rival := range s.arena.Round.Rivals(s.index).All() {
		shared = max(shared, p.seats[rival].spectacle.lingering(p, 60))
	}
	return shared
}

// rivalPresence is how fully a rival's spectacle shows, from 0 to 1. It takes the greatest among those that have at
// least the given rank.
func (s *seatView) rivalPresence(p *Painter, leastRank int32) (presence float32) {
	for rival := range s.arena.Round.Rivals(s.index).All() {
		if v := &p.seats[rival].spectacle; v.rank >= leastRank {
			presence = max(presence, v.presence(p))
		}
	}
	return presence
}

// drawSpectacleBack draws the rays and the band with the character's face, which go behind the boards and the
// characters.
func (s *seatView) drawSpectacleBack(p *Painter) {
	presence := s.spectacle.presence(p)
	if presence == 0 || s.spectacle.rank < cutInRank {
		return
	}
	age := p.Now - s.spectacle.cutInAt

	if s.layout.InParty() {
		s.drawPartyRays(p, age, presence)
		return
	}

	// The rays are left out while a rival shows a chain's length too, since that number would hide them.
	alone := s.sharing(p) == 0
	if alone {
		at, _ := s.placeCount(p)
		p.drawRays(at, 1.45*presence, age)
	}
	if alone || !s.layout.Spectacle.CountOnCutIn {
		s.drawCutIn(p)
	}
}

// drawRays draws turning beams of light, which grow to the given zoom. A theme without scenery has none.
func (p *Painter) drawRays(at canvas.Point, fullZoom, age float32) {
	if !p.Theme.Plain {
		zoom := fullZoom * p.Moving(kit.EaseOut(age/14), 1)
		p.Turn(art.Rays.Stamp(0, 140), at, zoom, zoom, 0.25*p.Sway(), art.Gold.Mix(art.Cream, 0.3))
	}
}

// drawCount draws the spectacle's large number, such as a chain's length, on a jagged badge above its ribbon.
func (s *seatView) drawCount(p *Painter) {
	v := &s.spectacle
	presence := v.presence(p)
	if presence == 0 {
		return
	}

	at, zoom := s.placeCount(p)
	age := p.Now - v.changedAt
	punch := p.Moving(1+0.22*kit.Wobble(age, 18), 1)
	scale := s.layout.EffectScale
	p.drawBurst(at, 100*scale, zoom*punch*presence/scale, s.colour(p))

	st := kit.Loud(kit.Huge, art.Gold.Mix(canvas.White, p.Moving(1-age/10, 0)))
	st.Zoom = zoom * punch * punch * presence
	if s.layout.InParty() {
		st.Drop = 0 // Four large shadows would be much for a machine without a GPU to fill.
	}
	if v.count > 0 {
		p.Number(int64(v.count), at.Plus(0, -16*zoom), st)
	} else {
		p.Stretch(art.GoldStar.Stamp(0, 130), at.Plus(0, -14*zoom), st.Zoom, st.Zoom, canvas.White)
	}
	if presence == 1 {
		// The ribbon stops shrinking when its words are at their smallest, so it then has to stand further off.
		below := max(70*zoom, 42) * punch
		p.Ribbon(p.Say(v.label), at.Plus(0, below), kit.Large, art.Pink, 0.9*zoom)
	}
}

// partyWellWidth is the width of the well for which a count on a board is measured. A narrower one has a smaller count.
const partyWellWidth = layout.PartyCell * puyo.Width

// placeCount returns the middle and the zoom of the spectacle's number, which is larger for a longer chain. It shrinks
// while other seats show one too, and in a duel it also moves aside.
func (s *seatView) placeCount(p *Painter) (at canvas.Point, zoom float32) {
	rank := float32(s.spectacle.rank)
	if s.layout.Spectacle.OnBoard {
		crowded := canvas.Unit(s.othersPresence(p) / 2)
		narrowed := min(s.layout.Well.W/partyWellWidth, 1)
		return s.layout.Spectacle.Count, narrowed * canvas.Lerp(min(0.52+0.025*rank, 0.72), 0.5, crowded)
	}
	shared := s.sharing(p)
	at = s.layout.Spectacle.Count
	zoom = min(0.66+0.045*rank, 1)
	if s.layout.Spectacle.CountOnCutIn {
		zoom = min(zoom, 0.85)
		if rank >= cutInRank {
			besideFace := s.layout.Spectacle.CutIn.Plus(-84*s.layout.Side.Sign(), -16)
			at = at.Towards(besideFace, p.Moving(kit.EaseOut((p.Now-s.spectacle.cutInAt)/12), 1))
		}
	}
	return at.Towards(s.layout.Spectacle.SharedCount, shared), canvas.Lerp(zoom, 0.68, shared)
}

// drawBurst draws the jagged shape that stands behind a spectacle's number.
func (p *Painter) drawBurst(at canvas.Point, size, zoom float32, c canvas.Colour) {
	p.Stretch(art.Burst.Stamp(c.Hex(), size), at, zoom, zoom, canvas.White)
}

// steering reports whether the seat may have a piece to steer while its chain is counted. The count is then drawn
// behind the pieces.
func (s *seatView) steering() bool { return s.combos || !s.status().Chaining }

// drawCountBehindPieces draws the count that stands over its own board, if this is not the time to draw it in front.
func (s *seatView) drawCountBehindPieces(p *Painter) {
	if s.countsOverBoard() && s.running && s.steering() {
		s.drawCount(p)
	}
}

// othersPresence adds up how fully the spectacles of all other seats show.
func (s *seatView) othersPresence(p *Painter) (sum float32) {
	for seat := range s.arena.Round.Boards() {
		if seat != s.index {
			sum += p.seats[seat].spectacle.presence(p)
		}
	}
	return sum
}

// drawPartyRays draws rays behind the boards, around a long chain's count. They are left out while another seat shows
// a count too, because they would no longer point at one board.
func (s *seatView) drawPartyRays(p *Painter, age, presence float32) {
	if s.othersPresence(p) == 0 {
		p.drawRays(s.layout.Spectacle.Count.Plus(0, -60), 1.7*presence, age)
	}
}
