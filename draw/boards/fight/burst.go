package fight

import (
	"rensa/draw/art"
	"rensa/draw/art/signs"
	"rensa/draw/boards/effects"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/text"
)

const (
	// heatTicks is how long the picture takes to change its looks when a burst begins or ends.
	heatTicks = 30
	// strikeFlightTicks is how long the count flies at the giant, when a burst's time is up.
	strikeFlightTicks = 16
	// strikeShowTicks is how long the number of a burst's hit stays on show.
	strikeShowTicks = 90
	// countSize is the size of the jagged badge behind the count.
	countSize = 74
)

// InBurst reports whether the boards have been put aside for a burst.
func (p *Painter) InBurst() bool {
	return p.fight.Phase >= boss.Opening && p.fight.Phase <= boss.Striking
}

// Heat is how fully the picture wears the looks of a burst, from 0 to 1.
func (p *Painter) Heat() float32 {
	switch {
	case p.fight.Phase == boss.Opening:
		return p.Moving(kit.EaseOut(p.phaseAge()/heatTicks), 1)
	case p.InBurst():
		return 1
	default:
		return p.Moving(1-kit.EaseOut((p.Now-p.burstEndsAt)/heatTicks), 0)
	}
}

// countPlace is the middle of the burst's count, which stands before the giant's chest.
func (p *Painter) countPlace() canvas.Point {
	card := p.places.Card
	return pt(card.Centre().X, card.Y-72)
}

// drawCount draws the links and lines of all seats as one large number. When the time is up it flies at the giant.
func (p *Painter) drawCount() {
	age := p.phaseAge()
	at := p.countPlace()
	zoom := p.Moving(1+0.1*kit.Wobble(p.Now-p.countedAt, 14), 1)
	switch {
	case p.fight.Phase == boss.Bursting:
		zoom *= p.Moving(0.4+0.6*kit.EaseOut(age/10), 1)
	case p.fight.Phase == boss.Striking && age < strikeFlightTicks && !p.Look.ReduceMotion:
		// The count draws back before it flies.
		part := age / strikeFlightTicks
		at = at.Towards(p.Target(), part*(3*part-2))
		zoom = 1 - 0.4*part
	default:
		return
	}
	p.drawCountAt(p.fight.Burst.Count, at, zoom)
}

func (p *Painter) drawCountAt(count int32, at canvas.Point, zoom float32) {
	p.Stretch(art.Burst.Stamp(art.Violet.Mix(art.Pink, 0.3).Hex(), countSize), at, zoom, 0.84*zoom, canvas.White)
	st := kit.Loud(kit.Huge, art.Gold)
	st.Zoom = 0.72 * zoom
	st.Drop = 0
	if count >= 100 {
		st.Zoom *= 0.75
	}
	p.Number(int64(count), at, st)
}

// giantsState is the fight as the giant acts it. The giant stays dazed until the count has flown, and then staggers in
// the time that is left.
func (p *Painter) giantsState() *boss.State {
	if p.fight.Phase != boss.Striking || p.Look.ReduceMotion {
		return p.fight
	}
	p.acted = *p.fight
	if landed := p.fight.PhaseAge - strikeFlightTicks; landed >= 0 {
		p.acted.PhaseAge = landed * boss.StrikeTicks / (boss.StrikeTicks - strikeFlightTicks)
	} else {
		p.acted.Phase = boss.Bursting
	}
	return &p.acted
}

// strike shows the hit of a burst, which an event reports.
func (p *Painter) strike(e logic.Event) {
	flight := p.Moving(strikeFlightTicks, 0)
	if p.arena.Round.Over {
		flight = 0
	}
	p.ExpectBlow(e, flight)
	if e.N == 0 {
		return
	}
	at := p.Target()
	p.effects.Burst(particle{Kind: effects.GoldStar, From: at, Born: flight, Size: 56, Colour: canvas.White}, 22, 13)
	p.effects.Emit(particle{Kind: effects.Wave, From: at, Born: flight, Life: 24, Size: 420, Colour: canvas.White})
}

// drawStrike writes what a burst has taken, where its count stood.
func (p *Painter) drawStrike(hit int32, age float32) {
	if age >= strikeShowTicks {
		return
	}
	st := kit.Loud(kit.Huge, art.Gold)
	st.Zoom = 0.8 * p.Moving(1+0.25*kit.Wobble(age, 24), 1)
	p.drawLoss(hit, p.countPlace(), st)
}

// drawBurstCard shows the burst's time, who has joined in, and how hard it will hit.
func (p *Painter) drawBurstCard() {
	heading, body := p.drawBlankCard(art.Gold, art.Cream)
	p.Put(signs.Burst.Stamp(0, headingPictureSize), headingPicture(heading), canvas.White)
	p.drawTitle(heading, text.BurstCall, 0)

	p.drawTimer(heading, p.fight.BurstTicksLeft(), boss.BurstTicks)

	rest := p.drawRollCall(body, text.BurstJoinIn, p.allSeats())
	y := rest.Centre().Y - 2
	label := style{Size: kit.Small, Colour: art.Ink}
	width := p.Text(p.Say(text.BurstPower), pt(rest.X, y), label)
	p.Number(int64(p.fight.Burst.Hit), pt(rest.X+width+8, y), p.powerStyle())
	p.drawDoubling(pt(rest.Right(), y))
}

// powerStyle is the style of the burst's hit on the card, which is larger on a wide one.
func (p *Painter) powerStyle() style {
	const narrowCard = 350
	if p.places.Card.W < narrowCard {
		return style{Size: kit.Medium, Colour: art.Danger}
	}
	return style{Size: kit.Large, Colour: art.Danger}
}

// drawDoubling draws a tag that ends at a point. It lights up once every seat has joined in, which doubles the hit.
func (p *Painter) drawDoubling(end canvas.Point) {
	const height, factorRoom = 34, 44
	words := p.Say(text.BurstAllIn)
	width := p.Width(words, kit.Small) + factorRoom + 18
	corner := p.Align(end.Plus(-width, -height/2))
	box := rect(corner.X, corner.Y, width, height)

	fill := canvas.RGB(0xe4dac8)
	ink := art.Dull.Shade(0.3)
	factor := kit.Centred(kit.Normal, ink)
	if p.fight.Burst.Doubled {
		fill = doneGreen
		ink = canvas.White
		factor = kit.Loud(kit.Normal, art.Gold)
		factor.Zoom = p.Pop(p.Now-p.doubledAt, 20)
	}
	p.RoundFill(box, height/2, fill)
	p.Text(words, pt(box.X+12, end.Y), style{Size: kit.Small, Colour: ink})
	p.Text("×2", pt(box.Right()-factorRoom/2-4, end.Y), factor)
}
