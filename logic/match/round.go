package match

import "rensa/logic"

// Round is the boards of a set-up, played from the countdown to a verdict.
type Round struct {
	Board  [logic.MaxSeats]logic.Board // nil for a seat that is not in play
	Status [logic.MaxSeats]logic.Status
	Seed   uint64
	Tick   int32 // the ticks played, the countdown included
	Over   bool
	// Winner is the lowest winning seat counted from 1, or 0 for none. A solo board wins by reaching its goal.
	Winner int
	// Generation counts the times that CopyFrom has replaced the round's state, so that a viewer can notice a jump.
	Generation int32

	countdown    int32 // the tick in which control begins
	exchange     exchange
	conceded     logic.SeatSet         // the seats that gave up
	knockedOutAt [logic.MaxSeats]int32 // the tick in which a seat left a round that went on
}

// NewRound starts a round of a set-up that has passed Check.
func NewRound(setup *Setup, seed uint64) *Round {
	r := &Round{Seed: seed, countdown: setup.Countdown(), exchange: newExchange(setup)}
	for seat := range setup.Boards() {
		r.Board[seat] = newBoard(setup, setup.Seats[seat], seed)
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
	for seat := range r.Boards() {
		r.stepBoard(seat, pads[seat], out)
	}
	r.exchange.settle(r, out)
	r.knockOutLosers()
}

// stepBoard steps a board even if it has lost, so that its state never depends on whether the others play on.
func (r *Round) stepBoard(seat int, pad logic.Pad, out *logic.Events) {
	status := &r.Status[seat]
	if r.conceded.Has(seat) {
		// The board stands still, so its status must not report the doings of its last tick again.
		status.Attack = 0
		status.Taken = 0
		status.Spilled = 0
		status.Chaining = false
		return
	}

	if r.exchange.fever.Has(seat) {
		r.deliverNews(seat, out.From(eventSeat(seat)))
	}
	garbage := r.exchange.accounts[seat].offered()
	r.Board[seat].Step(pad, garbage, out.From(eventSeat(seat)))
	*status = r.Board[seat].Status()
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
	}
	return &clone
}

// CopyFrom restores a snapshot of a round of the same games, without allocating.
func (r *Round) CopyFrom(other *Round) {
	boards := r.Board
	generation := r.Generation
	*r = *other
	r.Board = boards
	r.Generation = generation + 1

	for seat := range r.Boards() {
		r.Board[seat].CopyFrom(other.Board[seat])
	}
}

// Clock is the ticks since control began. It is negative in the countdown.
func (r *Round) Clock() int32 { return r.Tick - r.countdown }

// Boards is the number of boards, those that are knocked out included.
func (r *Round) Boards() int { return r.exchange.seats }

// Rivals is the seats that a seat plays against: those of other teams that are not knocked out.
// It is empty outside versus.
func (r *Round) Rivals(seat int) logic.SeatSet { return r.exchange.rivals(seat) }

// Tray is the garbage that waits for a seat.
func (r *Round) Tray(seat int) logic.Tray { return r.exchange.accounts[seat].tray() }

// SetTray replaces the garbage that waits for a seat.
func (r *Round) SetTray(seat int, tray logic.Tray) { r.exchange.accounts[seat].setTray(tray) }

// AddGarbage puts due garbage on a seat's tray, as if a rival had sent it.
func (r *Round) AddGarbage(seat int, amount int32) {
	tray := r.Tray(seat)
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
