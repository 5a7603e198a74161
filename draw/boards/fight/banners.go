package fight

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/text"
)

const (
	// rageTicks is how long the giant says that it is angry.
	rageTicks = 4 * logic.TicksPerSecond
	// bandSlideTicks is how long a band takes to open or to close.
	bandSlideTicks = 8
)

// drawBanners draws the large words that the moment calls for, if any.
func (p *Painter) drawBanners() {
	round := p.arena.Round
	sinceOver := float32(p.arena.SinceOver) + p.Between
	switch {
	case p.fight.Phase == boss.Won:
		p.Confetti(rect(0, 0, logic.ScreenWidth, logic.ScreenHeight), sinceOver, 120)
		p.drawBand(text.FightWon, nil, art.Pink, sinceOver, kit.Settled)
	case round.Over:
		p.drawBand(text.FightLost, nil, art.Violet, sinceOver, kit.Settled)
	case p.fight.Phase == boss.Opening:
		p.drawBand(text.BurstCall, text.BurstAdvice, art.Violet, p.phaseAge(), boss.OpeningTicks-p.phaseAge())
	case round.Clock() < 0:
		p.drawIntroduction(float32(round.Tick) + p.Between)
	case p.fight.Phase == boss.Fighting && p.Now-p.enragedAt < rageTicks:
		p.drawRage(p.Now - p.enragedAt)
	}
}

// drawBand draws a band across the team's boards, with large words and perhaps a line of advice. It opened so many ticks
// ago, and closes after so many more.
func (p *Painter) drawBand(words, advice *text.Phrase, fill canvas.Colour, age, ticksLeft float32) {
	const height, leastWidth = 132, 560
	team := p.places.Team
	middle := team.Centre().Plus(0, -team.H/8)
	width := max(team.W, leastWidth)
	open := p.Moving(kit.EaseOut(min(age, ticksLeft)/bandSlideTicks), 1)
	box := rect(middle.X-width/2, middle.Y-height/2, width, height)

	p.Cover(box)
	p.ClipTo(rect(0, middle.Y-open*height*0.6, logic.ScreenWidth, open*height*1.2))
	p.Plate(box, 24, art.Gold)
	p.RoundFill(box.Grown(-6), 18, fill)
	if advice != nil {
		p.Text(p.Say(advice), middle.Plus(0, 40), kit.Loud(kit.Normal, canvas.White))
		middle.Y -= 16
	}
	st := kit.Fitted(kit.Loud(kit.Grand, art.Gold), width-130)
	st.Zoom = p.Moving(1+0.14*kit.Wobble(age, 26), 1)
	reach := p.Text(p.Say(words), middle, st)/2 + 38
	if p.fight.Phase != boss.Lost {
		zoom := 0.9 + 0.2*p.Throb(40)
		p.Stretch(art.Spark.Stamp(0, 44), middle.Plus(-reach, 0), zoom, zoom, canvas.White)
		p.Stretch(art.Spark.Stamp(0, 44), middle.Plus(reach, 0), zoom, zoom, canvas.White)
	}
	p.Unclip()
}

// drawIntroduction names the giant during the countdown, on a plate before its chest.
func (p *Painter) drawIntroduction(age float32) {
	const height = 84
	card := p.places.Card
	slide := p.Moving(card.W*(1-kit.EaseOut(age/16)), 0)
	box := rect(card.X+16, card.Y-height-16, card.W-32, height)

	// The plate slides in from the right edge of the screen.
	p.Project(box, box.Moved(slide, 0))
	p.Plate(box, 20, art.Gold)
	p.RoundFill(box.Grown(-5), 15, cast.Characters[p.fight.Giant].Colour.Shade(0.35))
	p.Text(p.Say(text.Characters[p.fight.Giant]), box.Centre().Plus(0, 4), kit.Fitted(kit.Loud(kit.Grand, canvas.White), box.W-24))
	p.Ribbon(p.Say(text.GiantAppears), pt(box.Centre().X, box.Y-10), kit.Small, art.Danger, 1)
	p.Unproject()
}

// drawRage has the giant say that it is angry, when it has lost half its health.
func (p *Painter) drawRage(age float32) {
	card := p.places.Card
	at := pt(card.Centre().X+p.Moving(3*canvas.Sin(age/5)*canvas.Unit(1-age/40), 0), card.Y-36)
	p.Ribbon(p.Say(text.GiantEnraged), at, kit.Medium, rageOrange, 1)
}
