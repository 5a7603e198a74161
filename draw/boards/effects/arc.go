package effects

import (
	"math"

	"rensa/draw/art"
	"rensa/draw/boards/layout"
	"rensa/draw/canvas"
)

// In a party an attack flies as an arc: a comet that climbs past the trays and crosses the sky, so that it hides no
// other board on its way.

// arcPoint is where an arc is after a part of its flight. It makes three curves: out of the board to its gate, up into
// the sky, and down onto the tray.
func arcPoint(one *Particle, part float32) canvas.Point {
	gate := pt(one.Gate, layout.PartyTrayY+one.Lowered+12)

	// Arcs that go further fly higher, so that those of one attack part in the sky.
	distance := max(one.To.X-one.Gate, one.Gate-one.To.X)
	height := layout.SkyY + one.Lowered + 10 - distance/40
	peak := pt((one.Gate+one.To.X)/2, height)

	switch t := 3 * canvas.Unit(part); {
	case t < 1:
		return one.From.Curving(pt(one.Gate, min(one.From.Y+20, layout.PartyWellY+one.Lowered+60)), gate, t)
	case t < 2:
		return gate.Curving(pt(one.Gate, height), peak, t-1)
	default:
		return peak.Curving(pt(one.To.X, height), one.To, t-2)
	}
}

// drawArc draws a star in the sender's colour, with a long tail that points back at the sender.
func (p *Painter) drawArc(one *Particle, part float32) {
	const pieces, tail, outline = 8, 0.5, 5
	var along [pieces + 1]canvas.Point
	for i := range along {
		along[i] = arcPoint(one, part-tail*float32(i)/pieces)
	}

	for layer, tint := range [...]canvas.Colour{art.Ink, one.Colour} {
		for i := range pieces {
			thickness := 0.3*one.Size*(1-float32(i)/pieces) + outline*float32(1-layer)
			p.drawDash(along[i], along[i+1], thickness, tint)
		}
	}
	zoom := one.Size / 48
	p.Turn(art.CometHead.Stamp(one.Colour.Hex(), 48), along[0], zoom, zoom, 400*part, canvas.White)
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

// RehearseArc draws an arc in a seat's colour, so that its sprites are baked. The canvas must be rehearsing.
func (p *Painter) RehearseArc(tint canvas.Colour) {
	p.drawArc(&Particle{Gate: 1, Size: 1, Colour: tint}, 1)
}
