package fight

import (
	"rensa/draw/art"
	"rensa/draw/art/signs"
	"rensa/draw/canvas"
	"rensa/draw/kit"
	"rensa/logic/boss"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// digits has every figure that a number may come to need.
const digits = 1234567890

// Rehearse draws all that the fight may come to show, so that its sprites are baked. The canvas must be rehearsing.
func (p *Painter) Rehearse() {
	p.giant.Rehearse(p.Kit, p.fight, p.places.Giant)

	// The rest is drawn by a copy of the painter, from a copy of the fight that is put into one state after another.
	stand := *p
	fight := *p.fight
	stand.fight = &fight
	stand.rehearseFigures()
	stand.rehearseMoves()
	stand.rehearseTasks()
	stand.rehearseTricks()
	stand.rehearseBurst()
	stand.rehearseLosses()
}

// rehearseFigures draws the digits in each style that a number has.
func (p *Painter) rehearseFigures() {
	styles := [...]style{
		barLabel,
		p.powerStyle(),
		kit.Centred(kit.Normal, art.Ink),
		kit.Centred(kit.Medium, art.Ink),
		kit.Loud(kit.Large, art.Ink),
		kit.Loud(kit.Grand, art.Ink),
		kit.Loud(kit.Huge, art.Ink),
	}
	for _, st := range styles {
		p.drawLoss(digits, canvas.Point{}, st)
	}
	for seat := range p.allSeats().All() {
		p.drawBlow(seat, digits, 0)
	}
}

func (p *Painter) rehearseMoves() {
	p.fight.Phase = boss.Fighting
	for move := boss.Shower; move < boss.MoveCount; move++ {
		p.move = move
		p.drawWarningCard(&boss.Warning{Move: move, Ticks: 1, Targets: p.allSeats()})
		p.drawFoiledCard()
		p.drawMoveCard(move)
		p.drawThreat(0, move)
		p.Put(moveStamp(move, thrownSize), canvas.Point{}, canvas.White)
	}
	p.drawCalmCard()
	p.drawRage(0)
	p.drawRageCard()
}

// rehearseTasks draws each task on the card and on the plates. The size at which its words fit depends on their count.
func (p *Painter) rehearseTasks() {
	const greatestCount = 12
	w := &p.fight.Warning
	*w = boss.Warning{Move: boss.Shower, TicksLeft: 1, Ticks: 1, Asked: p.allSeats()}
	for kind := boss.PopColour; kind < boss.TaskKindCount; kind++ {
		for count := range int32(greatestCount + 1) {
			colour := uint8(puyo.Red) + uint8(count%puyo.MaxColours)
			w.Task = boss.Task{Kind: kind, Colour: colour, Puyos: count, Lines: count, Pieces: count}
			p.rehearseCardAndPlates()
		}
	}

	// The roll call's words have more room when fewer seats are asked.
	for seat := range p.allSeats().All() {
		w.Done = w.Asked
		p.rehearseCardAndPlates()
		w.Asked = w.Asked.Without(seat)
	}
	*w = boss.Warning{}
}

func (p *Painter) rehearseCardAndPlates() {
	p.drawCard()
	for seat := range p.allSeats().All() {
		p.DrawPlate(seat)
	}
}

func (p *Painter) rehearseTricks() {
	places := &p.places.Seats[0]
	p.movedAt = kit.LongAgo
	for trick := boss.FastFall; trick < boss.TrickCount; trick++ {
		p.fight.Seats[0] = boss.Seat{Trick: trick, TrickTicks: boss.TrickTicks}
		p.DrawPlate(0)
		p.DrawBehindPieces(0, places.Well)
		p.DrawOverField(0, places.Well)
		p.DrawOverPreviews(0, places.Party.Pockets)
	}
}

func (p *Painter) rehearseBurst() {
	p.fight.Phase = boss.Bursting
	for _, doubled := range [...]bool{false, true} {
		p.fight.Burst.Doubled = doubled
		p.drawBurstCard()
	}
	p.drawCountAt(digits, canvas.Point{}, 1)
	p.drawBand(&burstBand, kit.Settled, kit.Settled)
	p.drawReturn(p.places.Seats[0].Well, text.BurstIsOver, 1)
}

// rehearseLosses draws a top-out, and both ends of the fight.
func (p *Painter) rehearseLosses() {
	var at canvas.Point
	for part := range int32(signs.EmptyHeart + 1) {
		p.Put(p.heartStamp(part), at, canvas.White)
		p.Put(signs.Heart.Stamp(part, costSize), at, canvas.White)
	}
	p.drawReturn(p.places.Seats[0].Well, text.BackIn, 1)

	p.fight.Phase = boss.Won
	p.drawBanners()
	p.drawLastCard()
	p.fight.Phase = boss.Lost
	p.drawBand(&lostBand, kit.Settled, kit.Settled)
	p.drawLastCard()
}
