package fight

import (
	"rensa/draw/art"
	"rensa/draw/art/signs"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/boss"
	"rensa/logic/text"
)

const (
	// barRim is the width of the white line inside the outline of a bar.
	barRim = 3
	// chipTicks is how long the health that a blow has taken stays on show, before it drains away.
	chipTicks = 30
	// breakTicks is how long the halves of a broken heart fall.
	breakTicks = 70
)

// bars is what the bars along the top remember.
type bars struct {
	gauge     kit.Glide
	health    int32   // the health on show at the last tick
	chip      float32 // the health up to which the pale chip reaches
	chippedAt float32

	heartLostAt float32
}

func newBars(fight *boss.State) bars {
	b := bars{health: fight.Health, chip: float32(fight.Health), chippedAt: kit.LongAgo, heartLostAt: kit.LongAgo}
	b.gauge.Jump(gaugeShare(fight))
	return b
}

// gaugeShare is how full the gauge is, from 0 to 1. A burst uses it up as its time runs out.
func gaugeShare(fight *boss.State) float32 {
	switch fight.Phase {
	case boss.Opening, boss.Bursting:
		return float32(fight.BurstTicksLeft()) / boss.BurstTicks
	default:
		return canvas.Unit(float32(fight.Gauge) / float32(fight.FullGauge))
	}
}

func (p *Painter) tickBars() {
	const gaugeKeep = 0.92
	b := &p.bars
	b.gauge.Follow(gaugeShare(p.fight), gaugeKeep)

	health := p.shownHealth()
	if health < b.health {
		b.chippedAt = p.Now
	}
	b.health = health
	if p.Now-b.chippedAt > chipTicks {
		b.chip -= float32(p.fight.FullHealth) / 200
	}
	b.chip = max(b.chip, float32(health))
}

// drawTrough draws an empty bar, and returns its inside.
func (p *Painter) drawTrough(box canvas.Rect) canvas.Rect {
	inside := box.Grown(-barRim)
	p.Plate(box, box.H/2, canvas.White)
	p.RoundFill(inside, inside.H/2, p.Theme.Well)
	return inside
}

// fillBar fills the left part of a bar.
func (p *Painter) fillBar(inside canvas.Rect, share float32, tint canvas.Colour) {
	p.ClipTo(rect(inside.X, inside.Y, inside.W*canvas.Unit(share), inside.H))
	p.RoundFill(inside, inside.H/2, tint)
	p.Unclip()
}

// barLabel is the style of the words on a bar.
var barLabel = style{Size: kit.Normal, Colour: canvas.White, Outline: art.Ink}

// gaugeSign is the middle of the star at the gauge's left end.
func (p *Painter) gaugeSign() canvas.Point {
	return pt(p.places.Gauge.X-8, p.places.Gauge.Centre().Y)
}

// gaugeEnd is the x at which a share of the gauge ends. It counts from the edge of the star, which hides the start.
func (p *Painter) gaugeEnd(share float32) float32 {
	const underStar = 18
	box := p.places.Gauge
	return canvas.Lerp(box.X+underStar, box.Right()-barRim, share)
}

// gaugeTip is where the filled part of the gauge ends.
func (p *Painter) gaugeTip() canvas.Point {
	return pt(p.gaugeEnd(gaugeShare(p.fight)), p.places.Gauge.Centre().Y)
}

// drawGauge draws the team's gauge. Its star beats once it is nearly full.
func (p *Painter) drawGauge() {
	const nearlyFull = 0.8
	inside := p.drawTrough(p.places.Gauge)
	share := canvas.Unit(p.bars.gauge.Show(gaugeShare(p.fight), p.Between))
	p.ClipTo(rect(inside.X, inside.Y, p.gaugeEnd(share)-inside.X, inside.H))
	p.Put(signs.GaugeFill.Stamp(int32(inside.W), 100), pt(inside.X, inside.Y), canvas.White)
	p.Unclip()

	zoom := float32(1)
	if share >= nearlyFull {
		zoom += p.Moving(0.16*p.Throb(36), 0)
	}
	p.Stretch(signs.Burst.Stamp(0, 54), p.gaugeSign(), zoom, zoom, canvas.White)
	p.Text(p.Say(text.BurstGauge), p.gaugeSign().Plus(38, 0), barLabel)
}

// heartStamp is a heart, or a part of one, as large as the top has room for.
func (p *Painter) heartStamp(part int32) canvas.Stamp {
	return signs.Heart.Stamp(part, p.places.Hearts.H-2)
}

// drawHearts draws the team's hearts. The last one that is left beats.
func (p *Painter) drawHearts() {
	const margin = 8
	box := p.places.Hearts
	p.Plate(box, box.H/2, p.Theme.Well)
	for heart := range int32(boss.Hearts) {
		at := pt(box.X+margin+(box.W-2*margin)*(float32(heart)+0.5)/boss.Hearts, box.Centre().Y)
		switch {
		case heart >= p.fight.Hearts:
			p.Put(p.heartStamp(signs.EmptyHeart), at, canvas.White)
		case p.fight.Hearts == 1:
			zoom := 1 + p.Moving(0.14*p.Throb(40), 0)
			p.Stretch(p.heartStamp(signs.WholeHeart), at, zoom, zoom, canvas.White)
		default:
			p.Put(p.heartStamp(signs.WholeHeart), at, canvas.White)
		}

		if age := p.Now - p.bars.heartLostAt; heart == p.fight.Hearts && age < breakTicks {
			fallen := p.Moving(max(age-20, 0), 0)
			tint := canvas.White.Fade((breakTicks - age) / 14)
			p.drawBrokenHeart(box.H-2, at.Plus(0, 0.03*fallen*fallen), p.Moving(age/breakTicks, 0.3), tint)
		}
	}
}

// drawBrokenHeart draws two halves, which have come apart by an amount from 0 to 1.
func (p *Painter) drawBrokenHeart(size float32, at canvas.Point, apart float32, tint canvas.Colour) {
	gap := 0.4 * size * apart
	p.Turn(signs.Heart.Stamp(signs.LeftHalf, size), at.Plus(-gap, 0), 1, 1, -40*apart, tint)
	p.Turn(signs.Heart.Stamp(signs.RightHalf, size), at.Plus(gap, 0), 1, 1, 40*apart, tint)
}

// drawHealth draws the giant's health. A pale chip trails what it has lately lost, and a mark stands at the half, where
// the giant changes its ways.
func (p *Painter) drawHealth() {
	box := p.places.Health
	inside := p.drawTrough(box)
	full := float32(p.fight.FullHealth)
	health := p.shownHealth()
	fill := canvas.RGB(0xf0457c)
	if p.fight.Enraged {
		fill = rageOrange
	}
	if p.bars.chip > float32(health) {
		p.fillBar(inside, p.bars.chip/full, art.Cream)
	}
	p.fillBar(inside, float32(health)/full, fill)

	middle := box.Centre()
	if !p.fight.Enraged {
		p.Fill(rect(middle.X-1.5, inside.Y, 3, inside.H), art.Ink)
		p.Put(art.Flame.Stamp(art.FlameColour.Hex(), 28), middle.Plus(0, -1), canvas.White)
	}

	p.Text(p.Say(text.Characters[p.fight.Giant]), pt(box.X+18, middle.Y), barLabel)
	figure := barLabel
	figure.Align = canvas.Right
	p.Number(int64(health), pt(box.Right()-16, middle.Y), figure)
}
