package fight

import (
	"cmp"

	"rensa/draw/art"
	"rensa/draw/art/signs"
	"rensa/draw/boards/layout"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/text"
)

const (
	// outcomeTicks is how long the card goes on showing a move that has been made or stopped.
	outcomeTicks = 2 * logic.TicksPerSecond

	cardRadius         = 20
	cardMargin         = 14
	headingPictureSize = 52
	headingBadgeSize   = 56
	headingEnds        = 70 // the room at each end of the heading, for its picture and its timer
	timerSize          = 50
)

// doneGreen is the colour of whatever says that something has been done.
var doneGreen = canvas.RGB(0x13853f)

// rageOrange is the colour of a giant that has lost half its health.
var rageOrange = canvas.RGB(0xe8480f)

// drawCard draws the card under the giant, with whatever the team most needs to know now.
func (p *Painter) drawCard() {
	switch {
	case p.InBurst():
		p.drawBurstCard()
	case p.arena.Round.Over:
		p.drawLastCard()
	case p.warned():
		p.drawWarningCard(&p.fight.Warning)
	case p.Now-p.enragedAt < rageTicks:
		p.drawRageCard()
	case p.Now-p.foiledAt < outcomeTicks:
		p.drawFoiledCard()
	case p.Now-p.movedAt < outcomeTicks:
		p.drawMoveCard(p.move)
	default:
		p.drawCalmCard()
	}
}

// drawBlankCard draws the card in two colours. It returns its heading, and the room within the margins of its body.
func (p *Painter) drawBlankCard(headingFill, bodyFill canvas.Colour) (heading, body canvas.Rect) {
	card := p.places.Card
	heading = rect(card.X, card.Y, card.W, layout.CardHeading)
	p.Plate(card, cardRadius, bodyFill)
	p.ClipTo(heading)
	p.RoundFill(card, cardRadius, headingFill)
	p.Unclip()
	p.Fill(rect(card.X, heading.Bottom()-3, card.W, 3), p.Theme.Edge)
	return heading, rect(card.X+cardMargin, heading.Bottom(), card.W-2*cardMargin, card.H-heading.H-6)
}

// headingPicture is the middle of the picture at the left of a heading.
func headingPicture(heading canvas.Rect) canvas.Point {
	return pt(heading.X+headingEnds/2+2, heading.Centre().Y-1)
}

// drawMoveBadge draws a move's picture on a pale disc, which sets it off against any colour.
func (p *Painter) drawMoveBadge(move boss.Move, at canvas.Point, size, zoom float32) {
	p.Stretch(art.Dot.Stamp(0, size+6), at, zoom, zoom, art.Ink)
	p.Stretch(art.Dot.Stamp(0, size), at, zoom, zoom, art.Cream)
	p.Stretch(moveStamp(move, 0.84*size), at, zoom, zoom, canvas.White)
}

// drawTitle writes the words of a heading, raised by some units.
func (p *Painter) drawTitle(heading canvas.Rect, words *text.Phrase, raised float32) {
	st := style{Size: kit.Medium, Colour: canvas.White, Outline: art.Ink, Fit: heading.W - 2*headingEnds + 4}
	p.Text(p.Say(words), pt(heading.X+headingEnds, heading.Centre().Y-1-raised), st)
}

// drawTimer shows the seconds that are left at the right of a heading, in a ring that empties. Each of the last beats.
func (p *Painter) drawTimer(heading canvas.Rect, ticksLeft, ticks int32) {
	const beatingSeconds = 4
	at := pt(heading.Right()-headingEnds/2-1, heading.Centre().Y-1)
	seconds := kit.SecondsOf(ticksLeft)
	zoom := float32(1)
	if seconds <= beatingSeconds && ticksLeft > 0 {
		intoSecond := float32(seconds*logic.TicksPerSecond-ticksLeft) + p.Between
		zoom += p.Moving(0.16*(1-kit.EaseOut(intoSecond/20)), 0)
	}

	p.Stretch(art.Dot.Stamp(0, timerSize+8), at, zoom, zoom, art.Ink)
	p.Stretch(art.Dot.Stamp(0, timerSize), at, zoom, zoom, art.Danger)
	p.TimeRing(at, timerSize, zoom, float32(ticksLeft)/float32(ticks))
	p.Stretch(art.TimerFace.Stamp(0, timerSize), at, zoom, zoom, art.Cream)
	digits := kit.Centred(kit.Normal, art.Ink)
	digits.Zoom = zoom
	p.Number(int64(seconds), at, digits)
}

// drawWarningCard names the move that is coming and whom it will hit, counts down to it, and says what stops it.
func (p *Painter) drawWarningCard(w *boss.Warning) {
	heading, body := p.drawBlankCard(art.Danger, art.Cream)
	age := float32(w.Ticks-w.TicksLeft) + p.Between
	zoom := p.Pop(age, 14)
	p.drawMoveBadge(w.Move, headingPicture(heading), headingBadgeSize, zoom*(1+0.06*canvas.Sin(p.Sway()/30)))
	p.drawTitle(heading, text.BossMoves[w.Move], 14)
	p.drawVictims(w, pt(heading.X+headingEnds, heading.Bottom()-19))
	p.drawTimer(heading, w.TicksLeft, w.Ticks)

	// A team of little seats is asked nothing, and may still stop the move.
	asked := cmp.Or(w.Asked, p.allSeats())
	rest := p.drawRollCall(body, text.ToStopIt, asked|w.Done)
	p.drawTasks(asked, rest)
}

// drawVictims draws an arrow from a point rightwards, and after it all that a move will hit.
func (p *Painter) drawVictims(w *boss.Warning, at canvas.Point) {
	const coinSize, step = 20, 29
	p.Put(signs.Onwards.Stamp(0, 22), at.Plus(11, 0), canvas.White)
	at.X += 28
	words := style{Size: kit.Small, Colour: art.Cream}
	switch w.Move {
	case boss.Lullaby:
		p.Text(p.Say(text.BurstGauge), at, words)
	case boss.Repair:
		p.Text(p.Say(text.Characters[p.fight.Giant]), at, words)
	default:
		for seat := range w.Targets.All() {
			p.Coin(seat+1, p.Theme.SeatFills[seat], at.Plus(step/2, 0), coinSize)
			at.X += step
		}
	}
}

// drawRollCall draws the first line of the card's body: some words, and then a coin for each of some seats, which gains
// a tick when that seat has done its part. It returns the rest of the body.
func (p *Painter) drawRollCall(body canvas.Rect, words *text.Phrase, seats logic.SeatSet) (rest canvas.Rect) {
	const coinSize, height = 28, layout.CardRollCall
	step := min((body.W-110)/float32(seats.Count()), 72)
	at := pt(body.Right()-step*float32(seats.Count()), body.Y+height/2+2)
	p.Text(p.Say(words), pt(body.X, at.Y), style{Size: kit.Normal, Colour: art.Danger, Fit: at.X - body.X - 2})

	for seat := range seats.All() {
		// The box for the tick stands beside the coin if there is room. Otherwise the tick covers the coin.
		coin := at.Plus(step/2, 0)
		tick := coin
		if step >= 2*coinSize+10 {
			coin.X -= coinSize / 2
			tick.X += coinSize / 2
			p.RoundFill(rect(coin.X-coinSize/2, at.Y-coinSize/2, 2*coinSize, coinSize).Grown(3), coinSize/2+3, art.Ink)
			p.Put(art.Dot.Stamp(0, coinSize-4), tick, canvas.White)
		}
		done := p.doneSeats().Has(seat)
		if !done || tick != coin {
			p.Coin(seat+1, p.Theme.SeatFills[seat], coin, coinSize)
		}
		if done {
			p.drawTick(seat, tick)
		}
		at.X += step
	}
	return rect(body.X, body.Y+height, body.W, body.H-height)
}

// drawTick draws the tick of a seat that has done its part.
func (p *Painter) drawTick(seat int, at canvas.Point) {
	zoom := p.Pop(p.Now-p.seats[seat].doneAt, 14)
	p.Stretch(signs.Done.Stamp(0, 34), at, zoom, zoom, canvas.White)
}

// drawRemark writes a sentence in a part of the card.
func (p *Painter) drawRemark(room canvas.Rect, words *text.Phrase, ink canvas.Colour) {
	p.Paragraph(p.Say(words), room, kit.Centred(kit.Normal, ink))
}

// drawMoveCard says what the move that has just been made does.
func (p *Painter) drawMoveCard(move boss.Move) {
	heading, body := p.drawBlankCard(art.Danger, art.Cream)
	p.drawMoveBadge(move, headingPicture(heading), headingBadgeSize, 1)
	p.drawTitle(heading, text.BossMoves[move], 0)
	p.drawRemark(body, text.MoveEffects[move], art.Ink)
}

// drawFoiledCard crosses out the move that the team has stopped.
func (p *Painter) drawFoiledCard() {
	heading, body := p.drawBlankCard(doneGreen, art.Cream)
	p.drawMoveBadge(p.move, headingPicture(heading), headingBadgeSize, 1)
	p.Put(art.Cross.Stamp(0, 44), headingPicture(heading), art.Ink.Fade(0.8))
	p.drawTitle(heading, text.BossMoves[p.move], 0)
	p.Put(signs.Done.Stamp(0, timerSize), pt(heading.Right()-headingEnds/2, heading.Centre().Y-1), canvas.White)

	st := kit.Loud(kit.Large, art.Green)
	st.Zoom = p.Pop(p.Now-p.foiledAt, 14)
	p.Text(p.Say(text.MoveStopped), body.Centre().Plus(0, 2), st)
}

// drawRageCard says how the giant has changed its ways, at half health.
func (p *Painter) drawRageCard() {
	heading, body := p.drawBlankCard(rageOrange, art.Cream)
	p.Flame(headingPicture(heading), headingPictureSize)
	p.drawTitle(heading, text.HalfHealth, 0)
	p.drawRemark(body, text.Giants[p.fight.Giant].Change, art.Ink)
}

// drawQuietHeading draws the card with the fight's difficulty and its clock, and returns the body.
func (p *Painter) drawQuietHeading() (body canvas.Rect) {
	heading, body := p.drawBlankCard(p.Theme.Inset, p.Theme.Panel)
	y := heading.Centre().Y - 1
	p.Text(p.Say(text.Difficulties[p.fight.Difficulty]), pt(body.X+6, y), style{Size: kit.Normal, Colour: p.Theme.Text})

	var buffer [16]byte
	clock := text.AppendClock(buffer[:0], int64(max(p.arena.Round.Clock(), 0)/logic.TicksPerSecond))
	p.Text(string(clock), pt(body.Right()-6, y), style{Size: kit.Medium, Colour: p.Theme.Text, Align: canvas.Right})
	return body
}

// drawCalmCard shows that clearing leads to a burst.
func (p *Painter) drawCalmCard() {
	const wordsHeight = 32
	body := p.drawQuietHeading()
	size := min(0.8*(body.H-wordsHeight), 54)
	step := 1.2 * size
	at := pt(body.Centre().X-step, body.Y+(body.H-wordsHeight)/2+2)
	if p.arena.Mixed() {
		at.X += step / 2
		p.GameIcon(match.Puyo, at.Plus(-step, 0), size)
		p.GameIcon(match.Tetro, at, size)
	} else {
		p.GameIcon(p.game(0), at, size)
	}
	p.Put(signs.Onwards.Stamp(0, 0.7*size), at.Plus(step, 0), canvas.White)
	p.Put(signs.Burst.Stamp(0, size), at.Plus(2*step, 0), canvas.White)

	st := kit.Fitted(kit.Centred(kit.Normal, p.Theme.Text), body.W)
	p.Text(p.Say(text.BurstHint), pt(body.Centre().X, body.Bottom()-wordsHeight/2), st)
}

// drawLastCard says how the fight has ended.
func (p *Painter) drawLastCard() {
	words := text.GiantStands
	if p.fight.Phase == boss.Won {
		words = text.GiantFell
	}
	p.drawRemark(p.drawQuietHeading(), words, p.Theme.Text)
}
