package boards

import (
	"math"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/logic"
)

// In a party an attack flies as an arc: a comet that climbs past the trays and crosses the sky, so that it hides no
// other board on its way.

// arcTicks is how long an arc flies. It has further to go than the comet of a duel.
const arcTicks = 32

// launchArc sends an attack over the sky to a rival's tray, once the pieces that made it have burst.
func (s *seatView) launchArc(p *Painter, to *seatView, amount int32) {
	if p.Look.ReduceMotion {
		to.tray.noteHit(s.index, p.Now, p.Now)
		return
	}

	// While a count shows on the attacking board, the attack sets out from its edge, and so leaves the number clear.
	gate := s.layout.gateTo(to.index)
	from := s.focus
	if s.spectacle.presence(p) > 0 && s.layout.well.Grown(s.layout.cell).Holds(from) {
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
