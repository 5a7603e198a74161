package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/text"
)

// spectacle is the show that a chain or a feat puts on beside the board: a count, and
// with its rank a pulse of the stage, rays and a cut-in.
type spectacle struct {
	count int32 // 0 for a star in its place
	call  *text.Phrase
	rank  int32 // in links of a chain

	beatAt, lastAt float32 // when it last changed, and when it was last kept up
	cutInAt        float32
	spot, band     canvas.Point // where the count and the cut-in stand
}

// show begins a spectacle, or keeps it up for another tick.
func (s *seatView) show(p *Painter, count, rank int32, call *text.Phrase) {
	v := &s.spectacle
	if fresh := p.Now-v.lastAt > 1; fresh || v.count != count || v.call != call {
		if v.presence(p) == 0 || v.rank < cutInRank {
			v.cutInAt = p.Now
		}
		v.beatAt = p.Now
		s.actor.shownAt = p.Now
		if rank >= pulseRank {
			p.stage.Pulse(art.Seats[s.index])
		}
	}
	v.count = count
	v.rank = rank
	v.call = call
	v.lastAt = p.Now
}

// presence is 1 while it lasts and a little longer, and then falls to 0.
func (v *spectacle) presence(p *Painter) float32 {
	if v.call == nil {
		return 0
	}
	return canvas.Unit(1 - (p.Now-v.lastAt-24)/8)
}

// place is where the count stands and how large. Two at once share the middle.
func (s *seatView) place(p *Painter) (at canvas.Point, zoom float32) {
	v := &s.spectacle
	shared := p.seats[1-s.index].spectacle.presence(p)
	aside := [...]canvas.Point{pt(592, 100), pt(688, 256)}[s.index]
	zoom = min(0.66+0.045*float32(v.rank), 1)
	return v.spot.Towards(aside, shared), canvas.Lerp(zoom, 0.68, shared)
}

// drawSpectacleBack draws what goes behind the wells and the cast.
func (s *seatView) drawSpectacleBack(p *Painter) {
	v := &s.spectacle
	other := &p.seats[1-s.index].spectacle
	presence := v.presence(p)
	if presence == 0 || v.rank < cutInRank {
		return
	}
	age := p.Now - v.cutInAt
	shared := other.rank >= cutInRank && other.presence(p) > 0
	if !p.Theme.Plain && other.presence(p) == 0 { // two counts would hide them
		zoom := 1.45 * presence * p.Moving(kit.EaseOut(age/14), 1)
		p.Turn(art.Rays.Stamp(0, 140), v.spot, zoom, zoom, 0.25*p.Sway(), art.Gold.Mix(art.Cream, 0.3))
	}
	window := rect(v.band.X-art.CutInWidth/2, v.band.Y-art.CutInHeight/2, art.CutInWidth, art.CutInHeight)
	if shared {
		window.X, window.W = window.X+window.W/2*float32(s.index), window.W/2
	}
	facing := float32(1 - 2*s.index)
	at := v.band.Plus(p.Moving(facing*art.CutInWidth*(kit.EaseOut(age/12)-presence), 0), 0)
	p.ClipTo(window)
	p.Put(art.CutIn.Stamp(art.FigureCode(s.actor.who, art.Attack, s.index), 100), at, canvas.White.Fade(p.Moving(1, presence)))
	if !shared {
		p.Text(p.Say(text.Characters[s.actor.who]), at.Plus(88*facing, -3), kit.Loud(kit.Large, canvas.White))
	}
	p.Unclip()
}

func (s *seatView) drawCount(p *Painter) {
	v := &s.spectacle
	presence := v.presence(p)
	if presence == 0 {
		return
	}
	at, zoom := s.place(p)
	punch := p.Moving(1+0.22*kit.Wobble(p.Now-v.beatAt, 18), 1)
	p.drawBurst(at, zoom*punch*presence, art.Seats[s.index])
	st := kit.Loud(kit.Huge, art.Gold.Mix(canvas.White, p.Moving(1-(p.Now-v.beatAt)/10, 0)))
	st.Zoom = zoom * punch * punch * presence
	if v.count > 0 {
		p.Number(int64(v.count), at.Plus(0, -16*zoom), st)
	} else {
		p.Stretch(art.GoldStar.Stamp(0, 130), at.Plus(0, -14*zoom), st.Zoom, st.Zoom, canvas.White)
	}
	if presence == 1 {
		p.Ribbon(p.Say(v.call), at.Plus(0, 70*zoom*punch), kit.Large, art.Pink, 0.9*zoom)
	}
}

func (p *Painter) drawBurst(at canvas.Point, zoom float32, c canvas.Colour) {
	p.Stretch(art.Burst.Stamp(c.Hex(), 100), at, zoom, zoom, canvas.White)
}

// pulseRank and cutInRank are the links from which a chain lights the stage, and gets rays and a cut-in.
const pulseRank, cutInRank = 5, 8
