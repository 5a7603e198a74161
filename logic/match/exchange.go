package match

import "rensa/logic"

// Ledger accounts for one seat's garbage, in its own game's unit:
//
//	Made     = Cancelled + Clashed + Sent, where there is a rival to send to
//	Received = Cancelled + waiting + Fallen + Spilled
type Ledger struct {
	Made      int64
	Cancelled int64 // against its own tray
	Clashed   int64 // against an attack of the same tick
	Sent      int64

	Received int64
	Fallen   int64
	Spilled  int64 // did not fit
}

type side struct {
	tray       logic.Tray
	ledger     Ledger
	converter  converter // of what this side sends
	flight     flight    // of that too
	rate, owed int32     // the dial's percent of attack, and the hundredths that it has left over

	follows bool // the board takes what it took in a past round, whatever is on its tray
	pastDue int32
}

// exchange moves garbage between the boards.
type exchange struct{ sides [2]side }

func newExchange(setup *Setup) exchange {
	var e exchange
	for seat := range setup.Boards() {
		e.sides[seat].rate = DialStep(setup.Seats[seat].Dial).Attack
		if setup.Mode == Versus {
			e.sides[seat].converter = newConverter(&setup.Seats[seat].Rules, &setup.Seats[1-seat].Rules)
			e.sides[seat].flight = newFlight(&setup.Seats[seat].Rules, setup.Lag)
		}
	}
	return e
}

// due is the garbage that a seat may take in the coming tick.
func (e *exchange) due(seat int) int32 {
	if e.sides[seat].follows {
		return e.sides[seat].pastDue
	}
	return e.sides[1-seat].converter.limit(e.sides[seat].tray.Due)
}

func (e *exchange) settle(r *Round, out *logic.Events) {
	for seat := range r.Boards() {
		e.sides[seat].take(&r.Status[seat])
	}
	switch {
	case r.Boards() == 1:
		e.cancel(r, 0, out)
	case e.sides[0].converter.route == direct:
		left := [2]int32{e.cancel(r, 0, out), e.cancel(r, 1, out)}
		clash := min(left[0], left[1])
		for seat := range left {
			if clash > 0 {
				e.sides[seat].ledger.Clashed += int64(clash)
				out.From(uint8(seat+1)).Add(logic.EventOffset, clash)
			}
			e.send(r, seat, left[seat]-clash, out)
		}
	default:
		// Unlike units cannot clash, so the gauge arrives first and a link of the
		// same tick cancels it on the tray.
		first := 0
		if e.sides[1].converter.route == linesToPuyos {
			first = 1
		}
		e.send(r, first, e.cancel(r, first, out), out)
		e.send(r, 1-first, e.cancel(r, 1-first, out), out)
	}
}

func (s *side) take(status *logic.Status) {
	s.tray.Due -= min(status.Taken, s.tray.Due)
	s.ledger.Fallen += int64(status.Taken - status.Spilled)
	s.ledger.Spilled += int64(status.Spilled)
}

// cancel spends a seat's attack on its own tray, due garbage first, and returns
// what is left of it.
func (e *exchange) cancel(r *Round, seat int, out *logic.Events) int32 {
	s := &e.sides[seat]
	s.owed += r.Status[seat].Attack * s.rate
	attack := s.owed / 100
	s.owed %= 100

	due := min(attack, s.tray.Due)
	pending := min(attack-due, s.tray.Pending)
	s.tray.Due -= due
	s.tray.Pending -= pending
	s.ledger.Made += int64(attack)
	if cancelled := due + pending; cancelled > 0 {
		s.ledger.Cancelled += int64(cancelled)
		out.From(uint8(seat+1)).Add(logic.EventOffset, cancelled)
	}
	return attack - due - pending
}

func (e *exchange) send(r *Round, seat int, attack int32, out *logic.Events) {
	from := &e.sides[seat]
	to := &e.sides[1-seat]
	from.ledger.Sent += int64(attack)
	if amount := from.converter.convert(r.Board[seat], &r.Status[seat], attack, from.rate); amount > 0 {
		to.tray.Pending += amount
		from.flight.held += amount
		to.ledger.Received += int64(amount)
		out.From(uint8(seat+1)).Add(logic.EventSend, amount)
		out.From(uint8(2-seat)).Add(logic.EventReceive, amount)
	}
	to.tray = from.flight.step(to.tray, r.Status[seat].Chaining && from.converter.waitsForChain)
}
