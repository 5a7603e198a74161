package fight

import (
	"rensa/draw/art"
	"rensa/draw/art/signs"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/boss"
	"rensa/logic/match"
	"rensa/logic/text"
)

const (
	plateRadius = 21
	// unveilTicks is how long a board takes to brighten when it plays again.
	unveilTicks = 14
	// restingDarkness is the opacity of the shade over a board that does not play.
	restingDarkness = 0.72
)

// DrawPlate draws the plate under a board. It has the player's name, unless the seat has a task to do or suffers a trick.
func (p *Painter) DrawPlate(seat int) {
	box := p.places.Seats[seat].Party.Plate
	w := &p.fight.Warning
	switch {
	case p.warned() && w.Done.Has(seat):
		p.drawDonePlate(seat, box)
	case p.hasTask(seat):
		p.Plate(box, plateRadius, art.Cream)
		p.drawTask(p.taskLeft(seat), p.game(seat), rect(box.X+8, box.Y, box.W-18, box.H), kit.Normal)
	case p.trick(seat) != boss.NoTrick:
		p.drawTrickPlate(seat, box)
	default:
		p.drawNamePlate(seat, box)
	}

	switch {
	case p.warned() && w.Targets.Has(seat):
		p.drawThreat(seat, w.Move)
	case p.InBurst() && p.fight.Burst.Joined.Has(seat):
		p.drawTick(seat, p.trayCorner(seat))
	}
}

// hasTask reports whether a seat's plate shows the task. A little seat is never asked, but is shown how it can help.
func (p *Painter) hasTask(seat int) bool {
	return p.warned() && (p.fight.Warning.Asked.Has(seat) || p.fight.Seats[seat].Little)
}

// NeedsPlate reports whether a seat's plate shows a task or a trick, which nothing may cover.
func (p *Painter) NeedsPlate(seat int) bool { return p.hasTask(seat) || p.trick(seat) != boss.NoTrick }

// drawNamePlate draws a seat's number and name. A little seat has a tag, which keeps only its picture beside a long name.
func (p *Painter) drawNamePlate(seat int, box canvas.Rect) {
	const nameStart, pictureRoom = 42, 34
	y := box.Centre().Y
	room := box.W - nameStart - 10
	little := p.fight.Seats[seat].Little

	// A name that does not fit gives way to that of the seat's character.
	name := p.arena.Names[seat]
	if width := p.Width(name, kit.Small); width > room || little && width > room-pictureRoom {
		name = p.Say(text.Characters[p.arena.Setup.Cast()[seat]])
	}
	p.Plate(box, plateRadius, p.Theme.SeatFills[seat])
	p.Coin(seat+1, canvas.White, pt(box.X+21, y), 26)

	if little {
		word := p.Say(text.DialSteps[match.Little])
		width := pictureRoom + p.Width(word, kit.Small) + 8
		if p.Width(name, kit.Small) > room-width {
			word = ""
			width = pictureRoom
		}
		corner := p.Align(pt(box.Right()-5-width, y-16))
		p.RoundFill(rect(corner.X, corner.Y, width, 32), 16, art.Cream)
		p.DialIcon(match.Little, pt(corner.X+pictureRoom/2, y), 24)
		p.Text(word, pt(corner.X+pictureRoom-2, y), style{Size: kit.Small, Colour: art.Ink})
		room -= width
	}

	p.Text(name, pt(box.X+nameStart, y), style{Size: kit.Normal, Colour: art.Ink, Fit: room})
}

func (p *Painter) drawDonePlate(seat int, box canvas.Rect) {
	p.Plate(box, plateRadius, doneGreen)
	p.drawTick(seat, pt(box.X+24, box.Centre().Y))
	p.Text(p.Say(text.TaskDone), box.Centre(), kit.Centred(kit.Normal, canvas.White))
}

// trayCorner is the free place to the right of a seat's tray, above its pockets.
func (p *Painter) trayCorner(seat int) canvas.Point {
	places := &p.places.Seats[seat]
	return pt(places.Party.Pockets.Centre().X, places.Tray.Centre().Y)
}

// drawThreat shows the coming move beside the tray of a seat that it will hit.
func (p *Painter) drawThreat(seat int, move boss.Move) {
	at := p.trayCorner(seat).Plus(0, -5*p.Throb(40))
	p.Put(art.Dot.Stamp(0, 48), at, rageOrange)
	p.drawMoveBadge(move, at, 36, 1)
}

// DrawOverField draws any trick that hides a seat's placed pieces, in a well that may be shaking.
func (p *Painter) DrawOverField(seat int, well canvas.Rect) {
	switch p.trick(seat) {
	case boss.Searchlight:
		p.drawSearchlight(seat, well)
	case boss.Inked:
		p.drawInk(seat, well)
	default:
	}
}

// DrawShade dims a board while a burst begins or ends, and as it comes back after a top-out.
func (p *Painter) DrawShade(seat int, well canvas.Rect) {
	if darkness := p.darkness(seat); darkness > 0 {
		p.RoundFill(well.Grown(3), 12, p.Theme.Well.Fade(darkness))
	}
}

// darkness is the opacity of the shade over a board.
func (p *Painter) darkness(seat int) float32 {
	switch {
	case p.arena.Round.Over, p.arena.Round.IsOut(seat):
		return 0 // Package boards dims every board that has stopped.
	case p.fight.Phase == boss.Opening:
		return p.Moving(1-kit.EaseOut(p.phaseAge()/heatTicks), 0)
	case p.fight.Phase == boss.Striking:
		return restingDarkness * p.Moving(canvas.Unit(p.phaseAge()/20), 1)
	case p.InBurst():
		return 0
	default:
		playingSince := max(p.burstEndsAt, p.seats[seat].returnedAt)
		return p.Moving(restingDarkness*canvas.Unit(1-(p.Now-playingSince)/unveilTicks), 0)
	}
}

// Announce draws the words over a board that does not play.
func (p *Painter) Announce(seat int) {
	well := p.places.Seats[seat].Well
	switch {
	case p.arena.Round.Over:
	case p.fight.Phase == boss.Striking:
		p.drawReturn(well, text.BurstIsOver, boss.StrikeTicks-p.fight.PhaseAge)
	case p.fight.Seats[seat].ReturnTicks > 0:
		ticksLeft := p.fight.Seats[seat].ReturnTicks
		p.drawReturn(well, text.BackIn, ticksLeft)
		p.drawCost(seat, well, float32(boss.ReturnTicks-ticksLeft)+p.Between)
	}
}

// drawReturn counts the seconds until a board plays again.
func (p *Painter) drawReturn(well canvas.Rect, words *text.Phrase, ticksLeft int32) {
	at := well.Centre()
	p.Text(p.Say(words), at.Plus(0, -8), kit.Fitted(kit.Loud(kit.Normal, canvas.White), well.W-12))

	seconds := max(kit.SecondsOf(ticksLeft), 1)
	st := kit.Loud(kit.Grand, art.Gold)
	st.Zoom = p.Pop(float32(seconds*logic.TicksPerSecond-ticksLeft)+p.Between, 10)
	p.Number(int64(seconds), at.Plus(0, 52), st)
}

// costSize is the size of the picture on a board that has topped out.
const costSize = 76

// drawCost shows what a top-out has cost: a heart, unless the seat is little.
func (p *Painter) drawCost(seat int, well canvas.Rect, age float32) {
	at := well.Centre().Plus(0, -82)
	if p.fight.Seats[seat].Little {
		p.Put(signs.Heart.Stamp(signs.WholeHeart, costSize), at, canvas.White)
		return
	}
	p.drawBrokenHeart(costSize, at, 0.3*p.Moving(kit.EaseOut((age-12)/14), 1), canvas.White)
}
