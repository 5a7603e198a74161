package draw

import "rensa/logic"

type particleKind uint8

const (
	droplet particleKind = iota // flies, falls and shrinks
	twinkle                     // the same as a star, without weight
	wave                        // a ring that spreads
	streak                      // the trace of a hard drop, from one point down to another
	missile                     // an attack, from one point to another
)

// particle is a formula of time: nothing of it is ever stepped.
type particle struct {
	kind       particleKind
	from, to   point // to is a speed for those that fly freely
	born, life float32
	size       float32
	colour     colour
}

// particles is a ring: when it is full, the oldest give way.
type particles struct {
	ring   [640]particle
	next   int
	random logic.Rand
}

func newParticles() particles { return particles{random: logic.NewRand(0, logic.DecorationStream)} }

func (ps *particles) clear() { clear(ps.ring[:]) }

func (ps *particles) chance() float32 { return float32(ps.random.Intn(1<<16)) / (1 << 16) }

func (p *Painter) emit(one particle) {
	one.born += p.now
	p.particles.ring[p.particles.next] = one
	p.particles.next = (p.particles.next + 1) % len(p.particles.ring)
}

// burst throws particles in every direction.
func (p *Painter) burst(kind particleKind, at point, count int, speed, size float32, c colour) {
	ps := &p.particles
	if p.look.ReduceMotion {
		count, speed = count/2, speed/2
	}
	for i := range count {
		turn, fast := (float32(i)+ps.chance())/float32(count), speed*(0.55+0.6*ps.chance())
		p.emit(particle{
			kind: kind, from: at, to: point{fast * cos(turn), fast*sin(turn) - speed/3},
			life: 20 + 12*ps.chance(), size: size * (0.6 + 0.6*ps.chance()), colour: c,
		})
	}
}

// missileTicks is an attack's time in the air. The tray does not wait for it.
const missileTicks = 24

// drawParticles draws them moved by the given offset, which is a camera's.
func (p *Painter) drawParticles(offset point) {
	for i := range p.particles.ring {
		one := &p.particles.ring[i]
		age := p.now - one.born
		if age < 0 || age >= one.life {
			continue
		}
		part, from := age/one.life, one.from.plus(offset.x, offset.y)
		switch one.kind {
		case droplet, twinkle:
			flown := age * (1 - part/3)
			at := from.plus(one.to.x*flown, one.to.y*flown+choose(one.kind == droplet, 0.11*age*age, 0))
			zoom := one.size * (1 - part*part) / 20
			p.stretch(stamp{choose(one.kind == droplet, dotArt, starArt), 0, 20}, at, zoom, zoom, one.colour)
		case wave:
			zoom := one.size * (0.4 + 0.6*easeOut(part)) / 64
			p.stretch(stamp{ringArt, 6, 64}, from, zoom, zoom, one.colour.fade(1-part))
		case streak:
			length := (one.to.y - from.y) * (1 - part/2)
			p.stretch(stamp{trailArt, 0, 32}, point{from.x, one.to.y - length/2}, one.size/32, length/32, one.colour.fade(0.4*(1-part)))
		case missile:
			p.drawMissile(one, part)
		}
	}
}

func (p *Painter) drawMissile(one *particle, part float32) {
	const tail = 9
	for i := tail; i >= 0; i-- {
		t := part - 0.022*float32(i)
		if t < 0 {
			continue
		}
		t = t * t * (3 - 2*t)
		at := point{lerp(one.from.x, one.to.x, t*t*0.4+t*0.6), lerp(one.from.y, one.to.y, 1-(1-t)*(1-t)*(1-t))}
		zoom := one.size * (1 - float32(i)/(tail+2)) / 20
		if i == 0 {
			p.stretch(stamp{haloArt, 0, 64}, at, zoom*1.3, zoom*1.3, one.colour)
		}
		p.stretch(stamp{dotArt, 0, 20}, at, zoom, zoom, choose(i == 0, white, one.colour.fade(0.75)))
	}
}

// drawConfetti rains over a box, from the given ticks ago.
func (p *Painter) drawConfetti(over rect, age float32, count int) {
	if p.look.ReduceMotion {
		return
	}
	p.clipTo(over)
	for i := range count {
		fallen := (age-90*noise(i, 4))*(2.2+2*noise(i, 5)) - 12
		at := point{over.x + over.w*noise(i, 6) + 14*sin(age/70+noise(i, 7)), over.y + fallen}
		p.stretch(stamp{dotArt, 0, 20}, at, 0.55, 0.1+0.5*pulse(age/26+noise(i, 8)), p.theme.blocks[i%len(p.theme.blocks)])
	}
	p.unclip()
}
