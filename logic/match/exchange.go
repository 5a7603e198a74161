package match

import "rensa/logic"

// exchange moves garbage between the boards. An attack first cancels the garbage on its
// sender's own tray. What is left, the surplus, goes down a lane to each rival.
type exchange struct {
	accounts [logic.MaxSeats]account
	seats    int                           // the number of seats that the round began with
	alive    logic.SeatSet                 // the seats that have not been knocked out
	blocks   logic.SeatSet                 // the seats that play Blocks
	fever    logic.SeatSet                 // the seats whose rules have fever
	mates    [logic.MaxSeats]logic.SeatSet // see Setup.Mates
	lag      int32

	// These members let a tick skip the lanes when time can move nothing on them.
	pending bool // some lane may have pending garbage
	saving  bool // some lane's converter may have saved up an attack
}

func newExchange(setup *Setup) exchange {
	e := exchange{seats: setup.Boards(), alive: logic.FirstSeats(setup.Boards()), lag: setup.Lag}
	for seat := range e.seats {
		e.mates[seat] = setup.Mates(seat)
		rules := &setup.Seats[seat].Rules
		if rules.Game == Tetro {
			e.blocks = e.blocks.With(seat)
		}

		account := &e.accounts[seat]
		account.setDial(DialStep(setup.Seats[seat].Dial))
		for sender := range e.alive.Without(seat).All() {
			lane := e.lane(sender, seat)
			*lane = newLane(&setup.Seats[sender].Rules, rules, setup.Lag)
			if lane.converter.route == puyosToLines && !e.mates[seat].Has(sender) {
				account.dueLimit = maxLinesAtOnce
			}
		}
		e.prepareFever(seat, rules)
	}
	return e
}

// rivals is the seats of other teams that have not been knocked out.
func (e *exchange) rivals(seat int) logic.SeatSet { return e.alive &^ e.mates[seat] }

// share is how much of a seat's attacks each of its rivals gets.
func (e *exchange) share(seat int) logic.Share { return logic.ShareAmong(e.rivals(seat).Count()) }

// lane returns the lane between two different seats.
func (e *exchange) lane(sender, receiver int) *lane {
	index := sender - receiver - 1
	if index < 0 {
		index += e.seats
	}
	return &e.accounts[receiver].incoming[index]
}

// sender returns the seat that one of a receiver's lanes comes from.
func (e *exchange) sender(receiver, lane int) int { return (receiver + 1 + lane) % e.seats }

// settle moves the garbage of a tick in which every board has stepped.
func (e *exchange) settle(r *Round, out *logic.Events) {
	// Garbage that fell in the tick in which a fever began must be off the tray before the rest is held.
	for seat := range e.seats {
		if status := &r.Status[seat]; status.Taken != 0 && e.alive.Has(seat) {
			e.accounts[seat].noteTaken(status)
		}
	}

	hasFever := e.fever != 0
	if hasFever {
		e.followFevers(r)
	}
	e.move(r, out)
	if hasFever {
		e.noteEndedChains(r)
	}
}

// move plays the attacks, and lets pending garbage fall due. Most ticks have neither.
func (e *exchange) move(r *Round, out *logic.Events) {
	attacks := e.saving || e.anyAttack(r)
	if attacks {
		// Lines and puyos are different units, so two attacks of the same tick cannot cancel each other directly. Instead
		// the attacks of Blocks boards arrive first, and a Puyo attack cancels them on the tray.
		e.attack(r, e.alive&e.blocks, out)
		e.attack(r, e.alive&^e.blocks, out)
	}
	if attacks || e.pending {
		e.endLanesTick(r)
	}
}

// anyAttack reports whether any board has made garbage in this tick.
func (e *exchange) anyAttack(r *Round) bool {
	for seat := range e.seats {
		if r.Status[seat].Attack != 0 {
			return true
		}
	}
	return false
}

// endLanesTick ends the tick on every lane, and notes what they leave for the next. Only the age of pending garbage
// matters, so a lane without any need not keep time.
func (e *exchange) endLanesTick(r *Round) {
	e.pending = false
	e.saving = false
	for receiver := range e.alive.All() {
		account := &e.accounts[receiver]
		for i := range e.seats - 1 {
			lane := &account.incoming[i]
			if lane.pending != 0 {
				lane.endTick(r.Status[e.sender(receiver, i)].Chaining)
				account.noteDue()
			}
			e.pending = e.pending || lane.pending != 0
			e.saving = e.saving || lane.converter.points != 0 || lane.converter.gauge != 0
		}
	}
}

// attack plays this tick's attacks of some seats. All of them cancel before any sends, so none comes first.
func (e *exchange) attack(r *Round, attackers logic.SeatSet, out *logic.Events) {
	var surplus [logic.MaxSeats]int32
	var offsets [logic.MaxSeats]offset
	for seat := range attackers.All() {
		if attack := r.Status[seat].Attack; attack != 0 {
			surplus[seat], offsets[seat] = e.cancel(seat, attack, out)
		}
	}

	clash := e.clash(attackers, &surplus)
	for seat := range attackers.All() {
		if clash > 0 {
			offsets[seat].senders |= attackers.Without(seat)
			e.accounts[seat].ledger.Clashed += int64(clash)
			out.From(eventSeat(seat)).Add(logic.EventOffset, clash)
		}
		if offsets[seat].senders != 0 {
			e.reportOffset(r.Tick, seat, offsets[seat])
		}
		e.send(r, seat, surplus[seat]-clash, out)
	}
}

// An offset says whose garbage an attack has cancelled. It is the zero value if there was none.
type offset struct {
	senders logic.SeatSet
	hadOld  bool // see removal
}

// cancel spends a board's attack on its own tray, and returns the surplus.
func (e *exchange) cancel(seat int, boardAttack int32, out *logic.Events) (surplus int32, made offset) {
	account := &e.accounts[seat]
	attack := account.applyDial(boardAttack)
	account.ledger.Made += int64(attack)

	cancelled := account.remove(attack, e.lag)
	if cancelled.total > 0 {
		account.noteDue()
		account.ledger.Cancelled += int64(cancelled.total)
		out.From(eventSeat(seat)).Add(logic.EventOffset, cancelled.total)
	}
	return attack - cancelled.total, offset{senders: e.sendersOf(seat, &cancelled), hadOld: cancelled.hadOld}
}

// sendersOf returns the seats that had sent what was taken off a receiver's tray.
func (e *exchange) sendersOf(receiver int, removed *removal) (senders logic.SeatSet) {
	for lane, amount := range removed.byLane {
		if amount > 0 {
			senders = senders.With(e.sender(receiver, lane))
		}
	}
	return senders
}

// clash returns how much two attacks of the same tick take from each other.
// Attacks clash only when the attackers are the last two seats alive.
func (e *exchange) clash(attackers logic.SeatSet, surplus *[logic.MaxSeats]int32) int32 {
	if attackers != e.alive || attackers.Count() != 2 {
		return 0
	}
	first, _ := attackers.First()
	second, _ := attackers.Without(first).First()
	return min(surplus[first], surplus[second])
}

// send gives each rival its share of a surplus, which is what cancelling has left of an attack. It is called without a
// surplus too, because a lane's converter may have saved up an attack that it sends now.
func (e *exchange) send(r *Round, sender int, surplus int32, out *logic.Events) {
	rivals := e.rivals(sender)
	if rivals == 0 {
		return
	}

	account := &e.accounts[sender]
	account.ledger.Sent += int64(surplus)
	for receiver := range rivals.All() {
		lane := e.lane(sender, receiver)
		converted := lane.converter.convert(r.Board[sender], &r.Status[sender], surplus, account.attackPercent)
		if converted <= 0 {
			continue
		}

		shared := lane.share(converted, e.share(sender))
		amount := e.accounts[receiver].applyShield(sender, shared)
		if amount > 0 {
			lane.add(amount)
			e.accounts[receiver].ledger.Received += int64(amount)
			out.From(eventSeat(sender)).Put(logic.Event{Kind: logic.EventSend, Other: eventSeat(receiver), N: amount})
			out.From(eventSeat(receiver)).Put(logic.Event{Kind: logic.EventReceive, Other: eventSeat(sender), N: amount})
		}
	}
}

// knockOut takes a seat out of the exchange. The garbage that it has sent stays on its way.
func (e *exchange) knockOut(seat int) {
	e.alive = e.alive.Without(seat)
	e.accounts[seat].writeOff()
}
