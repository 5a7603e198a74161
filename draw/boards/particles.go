package boards

import (
	"cmp"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/text"
)

type particleKind uint8

const (
	droplet  particleKind = iota // a dot that flies, falls and shrinks
	twinkle                      // a plain star that flies and shrinks
	wave                         // a ring that spreads
	streak                       // the trace of a hard drop, from one point down to another
	comet                        // an attack that flies from one point to another
	arc                          // an attack that flies over the sky of a party
	goldStar                     // an outlined star that flies, spins and shrinks
	clash                        // the burst and the word that say that garbage was cancelled
	particleKinds
)

// screenLayer has the particles that are placed on the screen. Those of a board that scrolls
// have a layer of their own, whose number is the seat counted from 1.
const screenLayer = 0

// firstSwapLayer is the first of the layers of Swap, in which each board keeps its particles inside its own frame.
const firstSwapLayer = logic.MaxSeats + 1

// particle is a small effect. Its picture is a formula of its age, so it is never stepped.
type particle struct {
	kind particleKind
	from canvas.Point
	// to is where a streak or a comet ends. For the kinds of particle that fly freely, it is their velocity.
	to canvas.Point
	// gate is the x at which an arc climbs past the trays.
	gate float32
	// aim has the seat that an attack is meant for. The particle vanishes if that seat stops playing.
	aim logic.SeatSet
	// born is when the particle appears. The caller of emit sets it to a delay, which emit turns into a time.
	born   float32
	life   float32 // in ticks
	size   float32
	colour canvas.Colour
	layer  int
}

// particles is a ring buffer of particles. When it is full, a new particle replaces the oldest.
type particles struct {
	ring   [640]particle
	next   int
	random logic.Rand
	// defaultLayer takes the new particles that name no layer.
	defaultLayer int
}

func newParticles() particles { return particles{random: logic.NewRand(0, logic.DecorationStream)} }

func (ps *particles) clear() { clear(ps.ring[:]) }

func (ps *particles) clearLayer(layer int) {
	for i := range ps.ring {
		if ps.ring[i].layer == layer {
			ps.ring[i] = particle{}
		}
	}
}

// chance draws a random number from 0 to 1.
func (ps *particles) chance() float32 { return float32(ps.random.Intn(1<<16)) / (1 << 16) }

// emit adds a particle.
func (p *Painter) emit(one particle) {
	ps := &p.particles
	one.born += p.Now
	one.layer = cmp.Or(one.layer, ps.defaultLayer)
	ps.ring[ps.next] = one
	ps.next = (ps.next + 1) % len(ps.ring)
}

// sustain emits a particle, unless another of its kind will still be in the same place. That other particle then lives
// longer instead, because one that began anew on every quick link would strobe.
func (p *Painter) sustain(one particle) {
	born := one.born + p.Now
	for i := range p.particles.ring {
		old := &p.particles.ring[i]
		if old.kind == one.kind && old.from == one.from && old.born <= born && born < old.born+old.life {
			old.life = born + one.life - old.born
			return
		}
	}
	p.emit(one)
}

// burst throws count copies of a particle in every direction. Their speed, life and size vary by chance.
// A smaller board throws fewer and smaller ones, less far.
func (s *seatView) burst(p *Painter, model particle, count int, speed float32) {
	scale := s.layout.effectScale
	count = int(float32(count) * scale)
	speed *= scale
	model.size *= scale
	if p.Look.ReduceMotion {
		count /= 2
		speed /= 2
	}
	ps := &p.particles
	for i := range count {
		turn := (float32(i) + ps.chance()) / float32(count)
		fast := speed * (0.55 + 0.6*ps.chance())

		one := model
		one.to = pt(fast*canvas.Cos(turn), fast*canvas.Sin(turn)-speed/3)
		one.life = 20 + 12*ps.chance()
		one.size = model.size * (0.6 + 0.6*ps.chance())
		p.emit(one)
	}
}

// drawParticles draws the living particles of a layer, whose origin is at the given point of the screen.
func (p *Painter) drawParticles(layer int, origin canvas.Point) {
	now := p.Now
	for i := range p.particles.ring {
		one := &p.particles.ring[i]
		if one.layer == layer && now >= one.born && now-one.born < one.life && !p.misses(one) {
			p.drawParticle(one, now-one.born, one.from.Plus(origin.X, origin.Y))
		}
	}
}

// misses reports whether a particle is meant for a seat that has stopped playing.
func (p *Painter) misses(one *particle) bool {
	target, aimed := one.aim.First()
	return aimed && p.seats[target].stopped()
}

// drawParticle draws a particle that began at the given point of the screen.
func (p *Painter) drawParticle(one *particle, age float32, from canvas.Point) {
	part := age / one.life
	drag := 1 - part/3
	flown := from.Plus(one.to.X*age*drag, one.to.Y*age*drag)
	shrunk := one.size * (1 - part*part)

	switch one.kind {
	case droplet:
		p.Stretch(art.Dot.Stamp(0, 20), flown.Plus(0, 0.11*age*age), shrunk/20, shrunk/20, one.colour)
	case twinkle:
		p.Stretch(art.Star.Stamp(0, 20), flown, shrunk/20, shrunk/20, one.colour)
	case goldStar:
		degrees := 6 * age
		if one.layer >= firstSwapLayer { // A turned sprite cannot be clipped to its board.
			degrees = 0
		}
		p.Turn(art.GoldStar.Stamp(0, 44), flown, shrunk/44, shrunk/44, degrees, one.colour)
	case wave:
		zoom := one.size * (0.4 + 0.6*kit.EaseOut(part)) / 64
		p.Stretch(art.Ring.Stamp(6, 64), from, zoom, zoom, one.colour.Fade(1-part))
	case streak:
		length := (one.to.Y - from.Y) * (1 - part/2)
		centre := pt(from.X, one.to.Y-length/2)
		p.Stretch(art.Trail.Stamp(0, 32), centre, one.size/32, length/32, one.colour.Fade(0.4*(1-part)))
	case comet:
		p.drawComet(one, part)
	case arc:
		p.drawArc(one, part)
	case clash:
		p.drawClash(one, age, from)
	default:
	}
}

// drawComet draws a star with a tail, the given part of the way along its curve.
func (p *Painter) drawComet(one *particle, part float32) {
	const tailDots = 14
	bend := pt(canvas.Lerp(one.from.X, one.to.X, 0.35), min(one.from.Y, 160)+30)
	along := func(t float32) canvas.Point {
		t = max(t, 0)
		t *= 0.4 + 0.6*t // The comet gathers speed.
		return one.from.Towards(bend, t).Towards(bend.Towards(one.to, t), t)
	}

	// The tail has the comet's colour outside and a white core.
	for layer, tint := range [...]canvas.Colour{one.colour, canvas.White} {
		for i := range tailDots {
			zoom := one.size * (0.6 - 0.3*float32(layer)) * (1 - float32(i)/tailDots) / 20
			p.Stretch(art.Dot.Stamp(0, 20), along(part-0.012*float32(i)), zoom, zoom, tint)
		}
	}
	p.Turn(art.GoldStar.Stamp(0, 44), along(part), one.size/44, one.size/44, 400*part, canvas.White)
}

func (p *Painter) drawClash(one *particle, age float32, at canvas.Point) {
	leaving := canvas.Unit((one.life - age) / 6)
	zoom := p.Moving((1+0.5*kit.Wobble(age, 16))*leaving, 1)
	p.Stretch(art.Burst.Stamp(one.colour.Hex(), 70), at, 0.92*zoom, 0.55*zoom*one.size, canvas.White)

	st := kit.Loud(kit.Medium, canvas.White)
	st.Zoom = 0.9*zoom + 0.01 // A zoom of exactly 0 would mean the full size.
	p.Text(p.Say(text.Offset), at, st)
}
