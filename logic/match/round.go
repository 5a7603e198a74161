package match

import "rensa/logic"

// Round is the boards of a set-up, played from the countdown to a verdict.
type Round struct {
	Board [logic.MaxSeats]logic.Board // nil for a seat that is not in play; in Swap, the board in front
	Back  [logic.MaxSeats]logic.Board // in Swap, the board at the back; otherwise nil
	// Status is that of each board. In Swap it sums up both boards of a seat, and counts garbage in puyos.
	Status [logic.MaxSeats]logic.Status
	Seed   uint64
	Tick   int32 // the ticks played, the countdown included
	Over   bool
	// Winner is the lowest winning seat counted from 1, or 0 for none. A solo board wins by reaching its goal,
	// and all seats of a boss fight win by felling the giant.
	Winner int
	// Generation counts the times that CopyFrom has replaced the round's state, so that a viewer can notice a jump.
	Generation int32

	countdown    int32 // the tick in which control begins
	exchange     exchange
	conceded     logic.SeatSet         // the seats that gave up
	knockedOutAt [logic.MaxSeats]int32 // the tick in which a seat left a round that went on
	swap         swapState
	fight        fightState
	aside        [logic.MaxSeats]logic.Board // in a boss fight, the boards as they were when the latest burst began
}

// NewRound starts a round of a set-up that has passed Check.
func NewRound(setup *Setup, seed uint64) *Round {
	r := &Round{Seed: seed, countdown: setup.Countdown(), exchange: newExchange(setup)}
	if setup.Seats[0].Rules.Game == Swap {
		r.beginSwap(setup)
		return r
	}

	for i := range setup.Boards() {
		seat := &setup.Seats[i]
		r.Board[i] = newBoard(setup, seat, seat.Rules.Game, seed)
	}
	if setup.Mode == Boss {
		r.beginFight(setup)
	}
	return r
}

// Step plays one tick. Every board steps before any garbage moves or anyone is
// judged, so no seat comes first.
func (r *Round) Step(pads Pads, out *logic.Events) {
	if r.Over {
		return
	}
	r.advance(pads, out)
	r.judge(out)
	out.From(0)
}

// advance plays all of a tick but the verdict.
func (r *Round) advance(pads Pads, out *logic.Events) {
	r.Tick++
	r.countDown(out)
	if r.swap.on {
		r.advanceSwap(pads, out)
		return
	}
	if r.fight.on {
		r.advanceFight(pads, out)
		return
	}

	for seat := range r.Boards() {
		r.stepBoard(seat, pads[seat], out)
	}
	r.exchange.settle(r, out)
	r.knockOutLosers()
}

// stepBoard steps a board even if it has lost, so that its state never depends on whether the others play on.
func (r *Round) stepBoard(seat int, pad logic.Pad, out *logic.Events) {
	if r.conceded.Has(seat) {
		r.standStill(seat)
		return
	}

	if r.exchange.fever.Has(seat) {
		r.deliverNews(seat, out.From(eventSeat(seat)))
	}
	garbage := r.exchange.accounts[seat].offered()
	r.Board[seat].Step(pad, garbage, out.From(eventSeat(seat)))
	r.Status[seat] = r.Board[seat].Status()
}

// standStill passes a tick for a seat that has given up. Its status must not report the doings of its last tick again.
func (r *Round) standStill(seat int) {
	r.Status[seat].BeginTick()
	r.Status[seat].Chaining = false
}

// countDown reports each number of the countdown as it begins.
func (r *Round) countDown(out *logic.Events) {
	ticksLeft := -r.Clock()
	if ticksLeft < 0 || r.countdown < CountdownBeat {
		return
	}
	if r.Tick == 1 || ticksLeft%CountdownBeat == 0 {
		beatsLeft := (ticksLeft + CountdownBeat - 1) / CountdownBeat
		out.From(0).Add(logic.EventCountdown, beatsLeft)
	}
}

// eventSeat numbers a seat as events do, from 1.
func eventSeat(seat int) uint8 { return uint8(seat + 1) }

// Clone returns a snapshot that shares nothing with the round.
func (r *Round) Clone() *Round {
	clone := *r
	for seat := range r.Boards() {
		clone.Board[seat] = r.Board[seat].Clone()
		if r.swap.on {
			clone.Back[seat] = r.Back[seat].Clone()
		}
		if r.fight.on {
			clone.aside[seat] = r.aside[seat].Clone()
		}
	}
	return &clone
}

// CopyFrom restores a snapshot of a round of the same games, without allocating.
func (r *Round) CopyFrom(other *Round) {
	boards := r.Board
	backs := r.Back
	aside := r.aside
	generation := r.Generation
	*r = *other
	r.Board = boards
	r.Back = backs
	r.aside = aside
	r.Generation = generation + 1

	for seat := range r.Boards() {
		r.copyBoards(other, seat)
	}
}

// copyBoards takes on the state of a seat's board, or of both if it has two, from another round.
func (r *Round) copyBoards(other *Round, seat int) {
	if r.swap.on {
		r.copyBothBoards(other, seat)
		return
	}
	r.Board[seat].CopyFrom(other.Board[seat])
	if r.fight.on {
		r.aside[seat].CopyFrom(other.aside[seat])
	}
}

// Clock is the ticks since control began. It is negative in the countdown.
func (r *Round) Clock() int32 { return r.Tick - r.countdown }

// Boards is the number of boards, those that are knocked out included.
func (r *Round) Boards() int { return r.exchange.seats }

// Rivals is the seats that a seat plays against: those of other teams that are not knocked out.
// It is empty outside versus.
func (r *Round) Rivals(seat int) logic.SeatSet { return r.exchange.rivals(seat) }

// Tray is the garbage that waits for a seat, in the unit of the board in front.
func (r *Round) Tray(seat int) logic.Tray {
	tray := r.ExactTray(seat)
	if unit := r.TrayUnit(seat); unit > 1 {
		return inWholeUnits(tray, unit)
	}
	return tray
}

// ExactTray is the garbage that waits for a seat, in the unit of its ledger. It differs from Tray only in Swap
// and in a boss fight, where it counts puyos whichever board is on show.
func (r *Round) ExactTray(seat int) logic.Tray { return r.exchange.accounts[seat].tray() }

// SetTray replaces a seat's ExactTray.
func (r *Round) SetTray(seat int, tray logic.Tray) {
	r.exchange.accounts[seat].setTray(tray)
	r.exchange.pending = true
}

// AddGarbage puts due garbage on a seat's ExactTray, as if a rival had sent it.
func (r *Round) AddGarbage(seat int, amount int32) {
	tray := r.ExactTray(seat)
	tray.Due += amount
	r.SetTray(seat, tray)
}

// Ledger says where a seat's garbage has gone.
func (r *Round) Ledger(seat int) Ledger { return r.exchange.accounts[seat].ledger }

// Gauge is the attack that a Blocks board has saved up against Puyo boards.
func (r *Round) Gauge(seat int) (gauge int32) {
	for rival := range r.Rivals(seat).All() {
		gauge = max(gauge, r.exchange.lane(seat, rival).converter.gauge)
	}
	return gauge
}

// Follow makes a seat's board repeat a past round. In the coming tick the board is offered the garbage that it was
// offered then, whatever is on its tray, and gains the same lamps and seconds. The past round must stand at the same
// tick. Given the same buttons, the board then plays as it did.
func (r *Round) Follow(seat int, past *Round) {
	account := &r.exchange.accounts[seat]
	account.follows = true
	account.pastDue = past.exchange.accounts[seat].offered()
	*account.news.at(r.Tick + 1) = *past.exchange.accounts[seat].news.at(r.Tick + 1)
}
