// Package effects draws the particles of a round: droplets, stars, waves, and the comets that carry attacks. It knows
// nothing of boards or rules.
//
// Start reading at Particle. A caller hands one to Painter.Emit, and Painter.Draw shows it for as long as it lives.
package effects

import (
	"cmp"

	"rensa/draw/art"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/text"
)

// Kind is what a particle looks like, and how it moves.
type Kind uint8

// These are the kinds of particle.
const (
	Droplet  Kind = iota // a dot that flies, falls and shrinks
	Twinkle              // a plain star that flies and shrinks
	Wave                 // a ring that spreads
	Streak               // the trace of a hard drop, from one point down to another
	Comet                // an attack that flies from one point to another
	Arc                  // an attack that flies over the sky of a party
	GoldStar             // an outlined star that flies, spins and shrinks
	Clash                // the burst and the word that say that garbage was cancelled
	Mote                 // a spark that is drawn from one point to another
	particleKinds
)

// ScreenLayer has the particles that are placed on the screen. Those of a board that scrolls
// have a layer of their own, whose number is the seat counted from 1.
const ScreenLayer = 0

// FirstSwapLayer is the first of the layers of Swap, in which each board keeps its particles inside its own frame.
const FirstSwapLayer = logic.MaxSeats + 1

// Particle is a small effect. Its picture is a formula of its age, so it is never stepped.
type Particle struct {
	Kind Kind
	From canvas.Point
	// To is where a streak, a comet or a mote ends. For the kinds of particle that fly freely, it is their velocity.
	To canvas.Point
	// Gate is the x at which an arc climbs past the trays.
	Gate float32
	// Lowered is how far those trays stand below the trays of a party.
	Lowered float32
	// Aim has the seat that an attack is meant for. The particle vanishes if that seat stops playing.
	Aim logic.SeatSet
	// Born is when the particle appears. The caller of Emit sets it to a delay, which Emit turns into a time.
	Born   float32
	Life   float32 // in ticks
	Size   float32
	Colour canvas.Colour
	Layer  int
}

// Painter keeps the particles in a ring buffer, and draws them. When the buffer is full, a new particle replaces the
// oldest.
type Painter struct {
	*kit.Kit

	ring   [640]Particle
	next   int
	random logic.Rand
	// DefaultLayer takes the new particles that name no layer.
	DefaultLayer int
}

// New returns a painter that has no particles yet.
func New(k *kit.Kit) *Painter {
	return &Painter{Kit: k, random: logic.NewRand(0, logic.DecorationStream)}
}

// Clear removes all particles.
func (p *Painter) Clear() { clear(p.ring[:]) }

// ClearLayer removes the particles of a layer.
func (p *Painter) ClearLayer(layer int) {
	for i := range p.ring {
		if p.ring[i].Layer == layer {
			p.ring[i] = Particle{}
		}
	}
}

// chance draws a random number from 0 to 1.
func (p *Painter) chance() float32 { return float32(p.random.Intn(1<<16)) / (1 << 16) }

// Emit adds a particle.
func (p *Painter) Emit(one Particle) {
	one.Born += p.Now
	one.Layer = cmp.Or(one.Layer, p.DefaultLayer)
	p.ring[p.next] = one
	p.next = (p.next + 1) % len(p.ring)
}

// Sustain emits a particle, unless another of its kind will still be in the same place. That other particle then lives
// longer instead, because one that began anew on every quick link would strobe.
func (p *Painter) Sustain(one Particle) {
	born := one.Born + p.Now
	for i := range p.ring {
		old := &p.ring[i]
		if old.Kind == one.Kind && old.From == one.From && old.Born <= born && born < old.Born+old.Life {
			old.Life = born + one.Life - old.Born
			return
		}
	}
	p.Emit(one)
}

// Burst throws count copies of a particle in every direction. Their speed, life and size vary by chance.
func (p *Painter) Burst(model Particle, count int, speed float32) {
	if p.Look.ReduceMotion {
		count /= 2
		speed /= 2
	}
	for i := range count {
		turn := (float32(i) + p.chance()) / float32(count)
		fast := speed * (0.55 + 0.6*p.chance())

		one := model
		one.To = pt(fast*canvas.Cos(turn), fast*canvas.Sin(turn)-speed/3)
		one.Life = 20 + 12*p.chance()
		one.Size = model.Size * (0.6 + 0.6*p.chance())
		p.Emit(one)
	}
}

// WaitingAttacks yields the comets and the arcs that have not set out yet. The caller may change them.
func (p *Painter) WaitingAttacks(yield func(*Particle) bool) {
	for i := range p.ring {
		one := &p.ring[i]
		isAttack := one.Kind == Comet || one.Kind == Arc
		if isAttack && one.Born > p.Now && !yield(one) {
			return
		}
	}
}

// Draw draws the living particles of a layer, whose origin is at the given point of the screen. It leaves out those
// that are meant for a seat that has stopped playing.
func (p *Painter) Draw(layer int, origin canvas.Point, stopped logic.SeatSet) {
	now := p.Now
	for i := range p.ring {
		one := &p.ring[i]
		if one.Layer == layer && now >= one.Born && now-one.Born < one.Life && one.Aim&stopped == 0 {
			p.drawParticle(one, now-one.Born, one.From.Plus(origin.X, origin.Y))
		}
	}
}

// RehearseKinds draws a particle of each kind, so that their sprites are baked. The canvas must be rehearsing.
func (p *Painter) RehearseKinds() {
	for kind := range particleKinds {
		p.drawParticle(&Particle{Kind: kind, Life: 2, Size: 1, Colour: art.Gold}, 1, canvas.Point{})
	}
}

// RehearseClash draws a clash in a colour, so that its sprite is baked. The canvas must be rehearsing.
func (p *Painter) RehearseClash(tint canvas.Colour) {
	p.drawClash(&Particle{Life: 2, Size: 1, Colour: tint}, 1, canvas.Point{})
}

// drawParticle draws a particle that began at the given point of the screen.
func (p *Painter) drawParticle(one *Particle, age float32, from canvas.Point) {
	part := age / one.Life
	drag := 1 - part/3
	flown := from.Plus(one.To.X*age*drag, one.To.Y*age*drag)
	shrunk := one.Size * (1 - part*part)

	switch one.Kind {
	case Droplet:
		p.Stretch(art.Dot.Stamp(0, 20), flown.Plus(0, 0.11*age*age), shrunk/20, shrunk/20, one.Colour)
	case Twinkle:
		p.Stretch(art.Star.Stamp(0, 20), flown, shrunk/20, shrunk/20, one.Colour)
	case GoldStar:
		degrees := 6 * age
		if one.Layer >= FirstSwapLayer { // A turned sprite cannot be clipped to its board.
			degrees = 0
		}
		p.Turn(art.GoldStar.Stamp(0, 44), flown, shrunk/44, shrunk/44, degrees, one.Colour)
	case Wave:
		zoom := one.Size * (0.4 + 0.6*kit.EaseOut(part)) / 64
		p.Stretch(art.Ring.Stamp(6, 64), from, zoom, zoom, one.Colour.Fade(1-part))
	case Streak:
		length := (one.To.Y - from.Y) * (1 - part/2)
		centre := pt(from.X, one.To.Y-length/2)
		p.Stretch(art.Trail.Stamp(0, 32), centre, one.Size/32, length/32, one.Colour.Fade(0.4*(1-part)))
	case Comet:
		p.drawComet(one, part)
	case Arc:
		p.drawArc(one, part)
	case Mote:
		at := from.Curving(pt(from.X, one.To.Y), one.To, part*part)
		p.Stretch(art.Spark.Stamp(0, 24), at, one.Size/24, one.Size/24, one.Colour.Mix(canvas.White, 0.35))
	case Clash:
		p.drawClash(one, age, from)
	default:
	}
}

// drawComet draws a star with a tail, the given part of the way along its curve.
func (p *Painter) drawComet(one *Particle, part float32) {
	const tailDots = 14
	bend := pt(canvas.Lerp(one.From.X, one.To.X, 0.35), min(one.From.Y, 160)+30)
	along := func(t float32) canvas.Point {
		t = max(t, 0)
		t *= 0.4 + 0.6*t // The comet gathers speed.
		return one.From.Curving(bend, one.To, t)
	}

	// The tail has the comet's colour outside and a white core.
	for layer, tint := range [...]canvas.Colour{one.Colour, canvas.White} {
		for i := range tailDots {
			zoom := one.Size * (0.6 - 0.3*float32(layer)) * (1 - float32(i)/tailDots) / 20
			p.Stretch(art.Dot.Stamp(0, 20), along(part-0.012*float32(i)), zoom, zoom, tint)
		}
	}
	p.Turn(art.GoldStar.Stamp(0, 44), along(part), one.Size/44, one.Size/44, 400*part, canvas.White)
}

func (p *Painter) drawClash(one *Particle, age float32, at canvas.Point) {
	leaving := canvas.Unit((one.Life - age) / 6)
	zoom := p.Moving((1+0.5*kit.Wobble(age, 16))*leaving, 1)
	p.Stretch(art.Burst.Stamp(one.Colour.Hex(), 70), at, 0.92*zoom, 0.55*zoom*one.Size, canvas.White)

	st := kit.Loud(kit.Medium, canvas.White)
	st.Zoom = 0.9*zoom + 0.01 // A zoom of exactly 0 would mean the full size.
	p.Text(p.Say(text.Offset), at, st)
}

func pt(x, y float32) canvas.Point { return canvas.Point{X: x, Y: y} }
