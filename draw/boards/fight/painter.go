// Package fight draws what a boss fight adds to the boards: the giant, the bars along the top, the card under the giant,
// and the signs on each seat. Package boards draws the boards themselves, and calls this one between their layers.
//
// Start reading at Painter.Tick and Painter.DrawPanels. The other files are:
//
//   - bars.go: the gauge, the hearts and the giant's health.
//   - card.go and task.go: the card, which warns of a move and says what stops it.
//   - blows.go: what flies between the team and the giant.
//   - burst.go: the team's shared attack.
//   - seat.go and tricks.go: what stands under, beside and over one board.
//   - banners.go: the large words that open and close a fight.
//   - rehearsal.go: has the sprites baked in time.
package fight

import (
	"rensa/draw/boards/effects"
	"rensa/draw/boards/giant"
	"rensa/draw/boards/layout"
	"rensa/draw/kit"
	"rensa/logic"
	"rensa/logic/app/view"
	"rensa/logic/boss"
	"rensa/logic/match"
)

// Painter draws one fight, and remembers its decoration. Its methods count seats from 0.
type Painter struct {
	*kit.Kit
	effects *effects.Painter

	arena  *view.Arena
	fight  *boss.State
	places layout.Fight

	giant giant.Actor
	acted boss.State // room for the fight as the giant is shown it
	bars  bars
	blows blows

	move     boss.Move     // the latest move that was made or stopped
	targets  logic.SeatSet // the warning's targets in the tick before
	movedAt  float32
	foiledAt float32

	enragedAt   float32
	countedAt   float32 // when the burst's count last rose
	doubledAt   float32
	burstEndsAt float32 // the last moment at which a burst was running
	seats       [logic.MaxSeats]seatMemory
}

// seatMemory is the decoration that one seat remembers.
type seatMemory struct {
	doneAt      float32 // when the seat last did a task, or joined a burst
	returnedAt  float32
	trickLength int32 // the ticks with which its trick began
}

// New returns a painter for the fight of an arena, which throws its particles among the given ones.
func New(k *kit.Kit, particles *effects.Painter, arena *view.Arena) *Painter {
	p := &Painter{
		Kit:     k,
		effects: particles,
		arena:   arena,
		fight:   arena.Round.Fight(),
		places:  Layout(arena),

		movedAt:     kit.LongAgo,
		foiledAt:    kit.LongAgo,
		enragedAt:   kit.LongAgo,
		countedAt:   kit.LongAgo,
		doubledAt:   kit.LongAgo,
		burstEndsAt: kit.LongAgo,
	}
	p.bars = newBars(p.fight)
	for seat := range p.seats {
		p.seats[seat] = seatMemory{doneAt: kit.LongAgo, returnedAt: kit.LongAgo}
	}
	return p
}

// Layout says where the things of an arena's fight stand.
func Layout(arena *view.Arena) layout.Fight {
	games := 1
	if arena.Mixed() {
		games = 2
	}
	places := layout.NewFight(arena.Setup.Boards(), games)
	if view.Is[*view.Transport](arena) {
		return places.UnderTransport()
	}
	return places
}

// Tick follows a tick of the fight, and the events of that tick.
func (p *Painter) Tick(events []logic.Event) {
	for _, e := range events {
		p.note(e)
	}
	p.targets = p.fight.Warning.Targets
	if p.InBurst() {
		p.burstEndsAt = p.Now
	}
	if !p.fight.Burst.Doubled {
		p.doubledAt = p.Now
	}
	for seat := range p.seats {
		p.tickSeat(seat)
	}

	if p.arena.Moved {
		p.giant.Tick(p.giantsState(), p.cueGiant(events))
	}
	p.tickBars()
}

func (p *Painter) tickSeat(seat int) {
	memory := &p.seats[seat]
	if !p.doneSeats().Has(seat) {
		memory.doneAt = p.Now
	}
	ticksLeft := p.fight.Seats[seat].TrickTicks
	if ticksLeft == 0 || ticksLeft > memory.trickLength {
		memory.trickLength = ticksLeft
	}
}

// note remembers when an event happened, and sets off what it throws.
func (p *Painter) note(e logic.Event) {
	switch e.Kind {
	case logic.EventBossMove:
		p.movedAt = p.Now
		p.move = boss.Move(e.N)
		p.throwMove()
	case logic.EventReceive:
		p.throwGarbage(int(e.Seat) - 1)
	case logic.EventBossFoiled:
		p.foiledAt = p.Now
		p.move = boss.Move(e.N)
		p.scatterStars(p.places.Card.Centre(), 14)
	case logic.EventBossRage:
		p.enragedAt = p.Now
	case logic.EventBurstStart:
		p.scatterStars(p.gaugeSign(), 12)
	case logic.EventBurstCount:
		p.countedAt = p.Now
	case logic.EventBurstHit:
		p.strike(e)
	case logic.EventHeartLost:
		p.bars.heartLostAt = p.Now
	case logic.EventReturn:
		p.seats[e.Seat-1].returnedAt = p.Now
	default:
	}
}

// DrawGiant draws the giant, which goes behind everything else.
func (p *Painter) DrawGiant() { p.giant.Draw(p.Kit, p.giantsState(), p.places.Giant) }

// DrawPanels draws the bars along the top, and the card.
func (p *Painter) DrawPanels() {
	p.drawGauge()
	p.drawHearts()
	p.drawHealth()
	p.drawCard()
}

// DrawFront draws what flies, and the large words.
func (p *Painter) DrawFront() {
	p.drawCount()
	p.drawThrows()
	p.drawDamage()
	p.drawBanners()
}

func (p *Painter) game(seat int) match.Game { return p.arena.Setup.Seats[seat].Rules.Game }

func (p *Painter) allSeats() logic.SeatSet { return logic.FirstSeats(p.arena.Round.Boards()) }

// phaseAge is the ticks since the fight's phase began.
func (p *Painter) phaseAge() float32 { return float32(p.fight.PhaseAge) + p.Between }

// warned reports whether the giant is showing a move.
func (p *Painter) warned() bool {
	return p.fight.Phase == boss.Fighting && p.fight.Warning.Move != boss.NoMove
}

// doneSeats has the seats that have done their part: in a burst they have joined in, and otherwise done the task.
func (p *Painter) doneSeats() logic.SeatSet {
	if p.InBurst() {
		return p.fight.Burst.Joined
	}
	return p.fight.Warning.Done
}
