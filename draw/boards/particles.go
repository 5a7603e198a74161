package boards

import (
	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/text"
)

type particleKind uint8

const (
	droplet  particleKind = iota // flies, falls and shrinks
	twinkle                      // the same as a star, without weight
	wave                         // a ring that spreads
	streak                       // the trace of a hard drop, from one point down to another
	missile                      // an attack, from one point to another
	goldStar                     // a twinkle in ink
	clash                        // two attacks meet
	particleKinds
)

// particle is a formula of time: nothing of it is ever stepped.
type particle struct {
	kind       particleKind
	from, to   canvas.Point // to is a speed for those that fly freely
	born, life float32
	size       float32
	colour     canvas.Colour
	layer      int
}

// particles is a ring: when it is full, the oldest give way.
type particles struct {
	ring   [640]particle
	next   int
	layer  int // of those emitted now: 0 for the screen, or a seat from 1 whose board scrolls
	random logic.Rand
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

func (ps *particles) chance() float32 { return float32(ps.random.Intn(1<<16)) / (1 << 16) }

func (p *Painter) emit(one particle) {
	one.born = one.born + p.Now
	one.layer = p.particles.layer
	p.particles.ring[p.particles.next] = one
	p.particles.next = (p.particles.next + 1) % len(p.particles.ring)
}

// sustain emits a particle, or prolongs its like that will still be in its place: one that began anew on every quick link would strobe.
func (p *Painter) sustain(one particle) {
	born := one.born + p.Now
	for i := range p.particles.ring {
		if like := &p.particles.ring[i]; like.kind == one.kind && like.from == one.from && like.born <= born && born < like.born+like.life {
			like.life = born + one.life - like.born
			return
		}
	}
	p.emit(one)
}

// burst throws particles in every direction.
func (p *Painter) burst(kind particleKind, at canvas.Point, count int, speed, size float32, c canvas.Colour) {
	ps := &p.particles
	if p.Look.ReduceMotion {
		count = count / 2
		speed = speed / 2
	}
	for i := range count {
		turn := (float32(i) + ps.chance()) / float32(count)
		fast := speed * (0.55 + 0.6*ps.chance())
		p.emit(particle{
			kind: kind, from: at, to: pt(fast*canvas.Cos(turn), fast*canvas.Sin(turn)-speed/3),
			life: 20 + 12*ps.chance(), size: size * (0.6 + 0.6*ps.chance()), colour: c,
		})
	}
}

// drawParticles draws a layer moved by the given offset, which is a camera's.
func (p *Painter) drawParticles(layer int, offset canvas.Point) {
	for i := range p.particles.ring {
		if one := &p.particles.ring[i]; one.layer == layer && p.Now >= one.born && p.Now-one.born < one.life {
			p.drawParticle(one, p.Now-one.born, one.from.Plus(offset.X, offset.Y))
		}
	}
}

func (p *Painter) drawParticle(one *particle, age float32, from canvas.Point) {
	part := age / one.life
	flown := from.Plus(one.to.X*age*(1-part/3), one.to.Y*age*(1-part/3))
	left := one.size * (1 - part*part)
	switch one.kind {
	case droplet:
		p.Stretch(art.Dot.Stamp(0, 20), flown.Plus(0, 0.11*age*age), left/20, left/20, one.colour)
	case twinkle:
		p.Stretch(art.Star.Stamp(0, 20), flown, left/20, left/20, one.colour)
	case goldStar:
		p.Turn(art.GoldStar.Stamp(0, 44), flown, left/44, left/44, 6*age, one.colour)
	case wave:
		zoom := one.size * (0.4 + 0.6*kit.EaseOut(part)) / 64
		p.Stretch(art.Ring.Stamp(6, 64), from, zoom, zoom, one.colour.Fade(1-part))
	case streak:
		length := (one.to.Y - from.Y) * (1 - part/2)
		p.Stretch(art.Trail.Stamp(0, 32), pt(from.X, one.to.Y-length/2), one.size/32, length/32, one.colour.Fade(0.4*(1-part)))
	case missile:
		p.drawComet(one, part)
	case clash:
		st := kit.Loud(kit.Medium, canvas.White)
		zoom := p.Moving((1+0.5*kit.Wobble(age, 16))*canvas.Unit((one.life-age)/6), 1)
		p.Stretch(art.Burst.Stamp(one.colour.Hex(), 70), from, 0.92*zoom, 0.55*zoom, canvas.White)
		st.Zoom = 0.9*zoom + 0.01
		p.Text(p.Say(text.Offset), from, st)
	default:
	}
}

func (p *Painter) drawComet(one *particle, part float32) {
	const tail = 14
	along := func(t float32) canvas.Point {
		t = max(t, 0) * (0.4 + 0.6*max(t, 0))
		bend := pt(canvas.Lerp(one.from.X, one.to.X, 0.35), min(one.from.Y, 160)+30)
		return one.from.Towards(bend, t).Towards(bend.Towards(one.to, t), t)
	}
	for layer, tint := range [...]canvas.Colour{one.colour, canvas.White} {
		for i := range tail {
			zoom := one.size * (0.6 - 0.3*float32(layer)) * (1 - float32(i)/tail) / 20
			p.Stretch(art.Dot.Stamp(0, 20), along(part-0.012*float32(i)), zoom, zoom, tint)
		}
	}
	p.Turn(art.GoldStar.Stamp(0, 44), along(part), one.size/44, one.size/44, 400*part, canvas.White)
}
