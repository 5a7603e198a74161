package boards

import (
	"math"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/text"
)

// This file shows, in a party, whose a chain is and whom it hits.

const (
	// arcTicks is how long an attack is seen to fly in a party. It has further to go than in a duel.
	arcTicks = 32
	// senderTicks is how long a tray goes on showing who has hit it.
	senderTicks = 90
	// partyCutInTicks is how long the band with the character's face covers the name plate.
	partyCutInTicks = 70
)

// steering reports whether the seat may have a piece to steer while its chain is counted. The count is then drawn
// behind the pieces.
func (s *seatView) steering() bool { return s.combos || !s.status().Chaining }

// drawCountBehindPieces draws the count of a party's seat, if this is not the time to draw it in front.
func (s *seatView) drawCountBehindPieces(p *Painter) {
	if s.layout.inParty() && s.running && s.steering() {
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
		p.drawRays(s.layout.spectacle.count.Plus(0, -60), 1.7*presence, age)
	}
}

// showsPartyCutIn reports whether the band with the character's face covers the seat's name plate.
func (s *seatView) showsPartyCutIn(p *Painter) bool {
	v := &s.spectacle
	return s.running && v.rank >= cutInRank && v.presence(p) > 0 && p.Now-v.cutInAt < partyCutInTicks
}

// drawPartyCutIn slides the character's face and the player's name across the name plate, where they hide no board.
func (s *seatView) drawPartyCutIn(p *Painter) {
	const size, nameRoom = 70, 132
	const width, height = art.CutInWidth * size / 100, art.CutInHeight * size / 100
	centre := s.layout.spectacle.cutIn
	age := p.Now - s.spectacle.cutInAt
	arrived := kit.EaseOut(age / 10)
	staying := min(canvas.Unit((partyCutInTicks-age)/6), s.spectacle.presence(p))
	at := centre.Plus(p.Moving(width*(arrived-staying), 0), 0)

	name := s.arena.Names[s.index]
	if p.Width(name, kit.Small) > nameRoom {
		name = p.Say(text.Characters[s.actor.who])
	}

	inPlace := min(arrived, staying) > 0.9 || p.Look.ReduceMotion
	if !inPlace {
		p.drawTeamPlate(s.layout.party.plate, s.arena.Team(s.index), s.colour(p))
	}
	p.ClipTo(rect(centre.X-width/2, centre.Y-height/2, width, height))
	p.Put(s.cutInStamp(p, size), at, canvas.White)
	if inPlace {
		p.Text(name, at.Plus(width/2-6-nameRoom/2, -2), kit.Fitted(kit.Loud(kit.Medium, canvas.White), nameRoom))
	}
	p.Unclip()
}

// launchArc sends an attack over the sky to a rival's tray, once the pieces that made it have burst.
func (s *seatView) launchArc(p *Painter, to *seatView, amount int32) {
	if p.Look.ReduceMotion {
		to.tray.noteHit(s.index, p.Now, p.Now)
		return
	}

	// While a count shows, the attack sets out from its edge, and so leaves the number clear.
	gate := s.layout.gateTo(to.index)
	from := s.focus
	if s.spectacle.presence(p) > 0 {
		count := s.layout.spectacle.count
		from = count.Towards(pt(gate, count.Y-40), 0.5)
	}

	aim := logic.OnlySeat(to.index)
	target := to.trayEnd()
	tint := s.colour(p)
	size := min(38+float32(amount)/2, 52)
	flight := s.fuse + arcTicks
	p.emit(particle{
		kind: arc, from: from, gate: gate, to: target, aim: aim,
		born: s.fuse, life: arcTicks, size: size, colour: tint,
	})
	p.sustain(particle{kind: wave, from: target, aim: aim, born: flight, life: 14, size: 84, colour: tint})
	to.tray.expect(trayChange{amount: amount, arrivesAt: p.Now + flight})
	to.tray.noteHit(s.index, p.Now, p.Now+flight)
}

// arcPoint is where an arc is after a part of its flight. It makes three curves: out of the board to its gate, up into
// the sky, and down onto the tray.
func arcPoint(one *particle, part float32) canvas.Point {
	curve := func(from, bend, to canvas.Point, t float32) canvas.Point {
		return from.Towards(bend, t).Towards(bend.Towards(to, t), t)
	}
	gate := pt(one.gate, partyTrayY+12)

	// Arcs that go further fly higher, so that those of one attack part in the sky.
	distance := max(one.to.X-one.gate, one.gate-one.to.X)
	height := skyY + 10 - distance/40
	peak := pt((one.gate+one.to.X)/2, height)

	switch t := 3 * canvas.Unit(part); {
	case t < 1:
		return curve(one.from, pt(one.gate, min(one.from.Y+20, partyWellY+60)), gate, t)
	case t < 2:
		return curve(gate, pt(one.gate, height), peak, t-1)
	default:
		return curve(peak, pt(one.to.X, height), one.to, t-2)
	}
}

// drawArc draws a star in the sender's colour, with a long tail that points back at the sender.
func (p *Painter) drawArc(one *particle, part float32) {
	const pieces, tail, outline = 8, 0.5, 5
	var along [pieces + 1]canvas.Point
	for i := range along {
		along[i] = arcPoint(one, part-tail*float32(i)/pieces)
	}

	for layer, tint := range [...]canvas.Colour{art.Ink, one.colour} {
		for i := range pieces {
			thickness := 0.3*one.size*(1-float32(i)/pieces) + outline*float32(1-layer)
			p.drawDash(along[i], along[i+1], thickness, tint)
		}
	}
	zoom := one.size / 48
	p.Turn(art.CometHead.Stamp(one.colour.Hex(), 48), along[0], zoom, zoom, 400*part, canvas.White)
}

// drawDash draws a stroke between two points. It reaches a little past both, so that strokes in a row join up.
func (p *Painter) drawDash(from, to canvas.Point, thickness float32, tint canvas.Colour) {
	const size = 32
	if from == to {
		return
	}
	dx := float64(to.X - from.X)
	dy := float64(to.Y - from.Y)
	length := 1.3*float32(math.Hypot(dx, dy)) + thickness/2
	degrees := float32(math.Atan2(dy, dx) * 180 / math.Pi)
	p.Turn(art.Dash.Stamp(0, size), from.Towards(to, 0.5), length/size, thickness/(size*art.DashThickness), degrees, tint)
}

// hit is the time for which a tray shows that one rival is attacking it.
type hit struct{ from, until float32 }

// noteHit has the tray show a sender from the arrival of its attack on, or go on showing it.
func (t *tray) noteHit(sender int, now, arrivesAt float32) {
	h := &t.hits[sender]
	if h.until <= now {
		h.from = arrivesAt
	}
	h.until = arrivesAt + senderTicks
}

// drawSenders shows, beside a tray of a party, the number of each seat that has lately hit it.
func (s *seatView) drawSenders(p *Painter) {
	at := pt(s.layout.tray.Right()+19, s.layout.tray.Centre().Y)
	for sender, h := range s.tray.hits {
		if h.from <= p.Now && p.Now < h.until {
			p.drawSeatCoin(sender, at, p.seats[sender].colour(p))
			at.X += 24
		}
	}
}
