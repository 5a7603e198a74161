package fight

import (
	"rensa/draw/art"
	"rensa/draw/art/cast"
	"rensa/draw/art/signs"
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
		p.drawBand(&wonBand, sinceOver, kit.Settled)
	case round.Over:
		p.drawBand(&lostBand, sinceOver, kit.Settled)
	case p.fight.Phase == boss.Opening:
		p.drawBand(&burstBand, p.phaseAge(), boss.OpeningTicks-p.phaseAge())
	case round.Clock() < 0:
		p.drawIntroduction(float32(round.Tick) + p.Between)
	case p.fight.Phase == boss.Fighting && p.Now-p.enragedAt < rageTicks:
		p.drawRage(p.Now - p.enragedAt)
	}
}

// A band stands across the team's boards, with large words between the team's faces.
type band struct {
	words, advice *text.Phrase // the advice may be nil
	fill          canvas.Colour
	pose          cast.Pose
}

var (
	burstBand = band{text.BurstCall, text.BurstAdvice, art.Violet, cast.Attack}
	wonBand   = band{text.FightWon, nil, art.Pink, cast.Win}
	lostBand  = band{text.FightLost, nil, art.Dull.Shade(0.35), cast.Lose}
)

// drawBand draws a band that opened so many ticks ago, and closes after so many more.
func (p *Painter) drawBand(b *band, age, ticksLeft float32) {
	const height, leastWidth = 132, 640
	team := p.places.Team
	middle := team.Centre().Plus(0, -team.H/8)
	width := max(team.W-16, leastWidth)
	open := p.Moving(kit.EaseOut(min(age, ticksLeft)/bandSlideTicks), 1)
	box := rect(middle.X-width/2, middle.Y-height/2, width, height)

	p.Cover(box)
	p.ClipTo(rect(0, middle.Y-open*height*0.6, logic.ScreenWidth, open*height*1.2))
	p.Plate(box, 24, art.Gold)
	p.RoundFill(box.Grown(-6), 18, b.fill)
	p.RoundFill(rect(box.X+18, box.Y+12, box.W-36, 12), 6, canvas.White.Fade(0.18))
	room := p.drawFaces(box, b.pose, age)
	if b.advice != nil {
		p.Text(p.Say(b.advice), middle.Plus(0, 40), kit.Loud(kit.Normal, canvas.White))
		middle.Y -= 16
	}
	st := kit.Fitted(kit.Loud(kit.Grand, art.Gold), room)
	st.Zoom = p.Moving(1+0.14*kit.Wobble(age, 26), 1)
	p.Text(p.Say(b.words), middle, st)
	p.Unclip()
}

// drawFaces draws the team's faces at the two ends of a band, and returns the width that is left between them.
func (p *Painter) drawFaces(box canvas.Rect, pose cast.Pose, age float32) (room float32) {
	const size, step = 92, 104
	seats := p.arena.Round.Boards()
	onLeft := (seats + 1) / 2
	characters := p.arena.Setup.Cast()
	outfits := p.arena.Setup.Outfits()
	for seat := range seats {
		side := kit.Left
		x := box.X + 16 + step*(float32(seat)+0.5)
		if seat >= onLeft {
			side = kit.Right
			x = box.Right() - 16 - step*(float32(seats-seat)-0.5)
		}
		zoom := p.Moving(1+0.2*kit.Wobble(age-4*float32(seat), 24), 1)
		face := cast.Bust.Stamp(cast.FigureCode(characters[seat], outfits[seat], pose, int(side)), size)
		p.Stretch(face, pt(x, box.Centre().Y), zoom, zoom, canvas.White)
	}
	if seats%2 == 1 {
		p.drawBandEmblem(pose, pt(box.Right()-16-step*(float32(onLeft)-0.5), box.Centre().Y))
	}
	return box.W - 2*(step*float32(onLeft)+24)
}

// drawBandEmblem fills the place on a band that a team of one or three has no face for.
func (p *Painter) drawBandEmblem(pose cast.Pose, at canvas.Point) {
	if pose == cast.Lose {
		p.drawBrokenHeart(costSize, at, 0.3, canvas.White)
	} else {
		p.Put(signs.Burst.Stamp(0, costSize), at, canvas.White)
	}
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
