package fight

import (
	"strconv"

	"rensa/draw/art"
	"rensa/draw/art/signs"
	"rensa/draw/boards/effects"
	"rensa/draw/boards/giant"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/boss"
)

const (
	// ThrowTicks is how long a move is seen to fly from the giant.
	ThrowTicks = 24
	// damageTicks is how long the number of a blow stays on show.
	damageTicks = 50
)

// A blow is an attack on the giant. It counts at once in the rules, but the giant flinches and its health falls only
// when the attack is seen to land.
type blow struct {
	event   logic.Event
	landsAt float32
	cued    bool // the giant has been told of it
}

// A throw is the picture of a move on its way from the giant.
type throw struct {
	move    boss.Move
	to      canvas.Point
	leftAt  float32
	visible bool
}

// blows remembers what flies between the team and the giant, in two ring buffers.
type blows struct {
	landing    [16]blow
	nextBlow   int
	throws     [2 * logic.MaxSeats]throw
	nextThrow  int
	giantsCues [64]logic.Event // room for the events that the giant acts on in one tick
}

// Target is the point at which attacks land on the giant.
func (p *Painter) Target() canvas.Point { return giant.Target(p.places.Giant) }

// ExpectBlow notes that the attack which an event reports will be seen to land after some ticks.
func (p *Painter) ExpectBlow(e logic.Event, ticks float32) {
	b := &p.blows
	b.landing[b.nextBlow] = blow{event: e, landsAt: p.Now + ticks}
	b.nextBlow = (b.nextBlow + 1) % len(b.landing)
}

// shownHealth is the giant's health without the blows that have yet to land.
func (p *Painter) shownHealth() int32 {
	health := p.fight.Health
	for _, b := range p.blows.landing {
		if b.landsAt > p.Now && !p.arena.Round.Over {
			health += b.event.N
		}
	}
	return min(health, p.fight.FullHealth)
}

// cueGiant returns the events that the giant should act on now. They are those of the tick, except that a blow is
// held back until it lands.
func (p *Painter) cueGiant(events []logic.Event) []logic.Event {
	cues := p.blows.giantsCues[:0]
	for i := range p.blows.landing {
		b := &p.blows.landing[i]
		if b.event.N > 0 && !b.cued && b.landsAt <= p.Now {
			b.cued = true
			cues = append(cues, b.event)
		}
	}
	for _, e := range events {
		ofFight := e.Kind >= logic.EventBossWarning && e.Kind <= logic.EventReturn
		isBlow := e.Kind == logic.EventBossHurt || e.Kind == logic.EventBurstHit
		if ofFight && !isBlow {
			cues = append(cues, e)
		}
	}
	return cues
}

// drawDamage writes on the giant what its latest blows have taken. Each seat's blows have a place of their own, in which
// those that follow each other closely are added up.
func (p *Painter) drawDamage() {
	var sums [logic.MaxSeats]int32
	var landedAt [logic.MaxSeats]float32
	for _, b := range p.blows.landing {
		age := p.Now - b.landsAt
		switch {
		case b.event.N <= 0, age < 0:
		case b.event.Kind == logic.EventBurstHit:
			p.drawStrike(b.event.N, age)
		case age < damageTicks:
			seat := b.event.Seat - 1
			sums[seat] += b.event.N
			landedAt[seat] = max(landedAt[seat], b.landsAt)
		}
	}
	if p.InBurst() || p.arena.Round.Over {
		return
	}

	for seat, sum := range sums {
		if sum == 0 {
			continue
		}
		p.drawBlow(seat, sum, p.Now-landedAt[seat])
	}
}

// drawBlow writes what a seat has taken on a jagged badge in its colour, which stands clear of the giant's eyes.
func (p *Painter) drawBlow(seat int, damage int32, age float32) {
	side := kit.SideOf(seat % 2).Sign()
	risen := p.Moving(14*kit.EaseOut(age/damageTicks), 0)
	at := p.Target().Plus(side*0.32*p.places.Giant.W, 84*float32(seat/2)-30-risen)

	st := kit.Loud(kit.Large, canvas.White)
	st.Zoom = p.Pop(age, 10)
	p.Stretch(art.Burst.Stamp(p.Theme.SeatFills[seat].Hex(), 40), at, st.Zoom, 0.8*st.Zoom, canvas.White)
	p.drawLoss(damage, at, st)
}

// drawLoss writes an amount with a minus before it.
func (p *Painter) drawLoss(amount int32, at canvas.Point, st style) {
	var buffer [16]byte
	p.Text(string(strconv.AppendInt(buffer[:0], -int64(amount), 10)), at, st)
}

// throwMove sends the picture of the move that has been made to all that it hits, unless it brings garbage.
func (p *Painter) throwMove() {
	move := p.move
	switch {
	case move == boss.Lullaby:
		p.throw(move, p.places.Gauge.Centre())
	case move == boss.Repair:
		p.throw(move, p.places.Health.Centre())
	case move.Trick() != boss.NoTrick:
		for seat := range p.targets.All() {
			p.throw(move, p.places.Seats[seat].Well.Centre())
		}
	}
}

// throwGarbage sends the picture of a move to a seat's tray. Garbage that is no move's own looks like a shower.
func (p *Painter) throwGarbage(seat int) {
	move := p.move
	ofMove := p.Now-p.movedAt < ThrowTicks && move.Trick() == boss.NoTrick
	if !ofMove && move != boss.Downpour {
		move = boss.Shower
	}
	p.throw(move, p.places.Seats[seat].Tray.Centre())
}

func (p *Painter) throw(move boss.Move, to canvas.Point) {
	if p.Look.ReduceMotion {
		return
	}
	b := &p.blows
	b.throws[b.nextThrow] = throw{move: move, to: to, leftAt: p.Now, visible: true}
	b.nextThrow = (b.nextThrow + 1) % len(b.throws)
	p.effects.Emit(particle{Kind: effects.Wave, From: to, Born: ThrowTicks, Life: 18, Size: 150, Colour: art.Pink})
}

// thrownSize is the size of a move's picture in flight, and on a board.
const thrownSize = 76

// drawThrows draws the moves that are in the air, each with a trail.
func (p *Painter) drawThrows() {
	const trailDots, lift = 8, 150
	from := giant.Source(p.places.Giant)
	for _, t := range p.blows.throws {
		part := (p.Now - t.leftAt) / ThrowTicks
		if !t.visible || part >= 1 {
			continue
		}
		bend := pt((from.X+t.to.X)/2, max(min(from.Y, t.to.Y)-lift, 0))
		for dot := trailDots; dot > 0; dot-- {
			zoom := 2 * (1 - float32(dot)/(trailDots+1))
			at := from.Curving(bend, t.to, max(part-0.03*float32(dot), 0))
			p.Stretch(art.Dot.Stamp(0, 20), at, zoom, zoom, art.Pink)
		}
		p.Put(moveStamp(t.move, thrownSize), from.Curving(bend, t.to, part), canvas.White)
	}
}

func moveStamp(move boss.Move, size float32) canvas.Stamp { return signs.Move.Stamp(int32(move), size) }

// Feed sends a spark from a cell that has been cleared to what it adds to: the gauge, or in a burst the count.
func (p *Painter) Feed(from canvas.Point, tint canvas.Colour) {
	to := p.gaugeTip()
	if p.InBurst() {
		to = p.countPlace()
	}
	if !p.Look.ReduceMotion {
		delay := 8 * canvas.Noise(int(from.X), int(from.Y))
		p.effects.Emit(particle{Kind: effects.Mote, From: from, To: to, Born: delay, Life: 26, Size: 24, Colour: tint})
	}
}

// scatterStars throws gold stars from a point.
func (p *Painter) scatterStars(from canvas.Point, count int) {
	p.effects.Burst(particle{Kind: effects.GoldStar, From: from, Size: 40, Colour: canvas.White}, count, 9)
}
