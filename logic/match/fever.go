package match

import (
	"rensa/logic"
	"rensa/logic/puyo"
)

// A board plays its own fever, but knows nothing of trays. This file has the rest: it holds the garbage of a board that
// is in fever, and tells boards of the lamps and seconds that cancelling earns them.

// A mailbox keeps news for a board until the tick in which the board is to hear it.
type mailbox [MaxLag + 2]puyo.FeverNews

// at returns the news for a tick that is at most MaxLag + 1 ticks away.
func (m *mailbox) at(tick int32) *puyo.FeverNews { return &m[int(tick)%len(m)] }

// prepareFever notes a seat whose rules have fever, and gives it the held garbage that an endless fever begins with.
func (e *exchange) prepareFever(seat int, rules *Rules) {
	if !rules.HasFever() {
		return
	}
	e.fever = e.fever.With(seat)

	fever := &rules.Puyo.Fever
	if fever.Mode == puyo.EndlessFever && e.seats > 1 {
		account := &e.accounts[seat]
		account.holding = true
		account.incoming[0].due = fever.HeldGarbage
		account.incoming[0].held = fever.HeldGarbage
		account.noteDue()
		account.ledger.Received = int64(fever.HeldGarbage)
	}
}

// followFevers holds the garbage of each board that has entered fever in this tick, and lets go of that of each board
// that has left it.
func (e *exchange) followFevers(r *Round) {
	for seat := range e.fever.All() {
		account := &e.accounts[seat]
		if account.holding == r.Status[seat].InFever {
			continue
		}

		account.holding = r.Status[seat].InFever
		for i := range account.incoming {
			lane := &account.incoming[i]
			lane.held = 0
			lane.fillsHeld = account.holding && r.Status[e.sender(seat, i)].Chaining
			if account.holding {
				lane.held = lane.due + lane.pending
			}
		}
	}
}

// noteEndedChains lets a sender's next chain reach a board in fever, once the chain from before the fever has ended.
func (e *exchange) noteEndedChains(r *Round) {
	for seat := range e.fever.All() {
		for i := range e.accounts[seat].incoming {
			if !r.Status[e.sender(seat, i)].Chaining {
				e.accounts[seat].incoming[i].fillsHeld = false
			}
		}
	}
}

// reportOffset posts a lamp to a seat that has cancelled garbage in this tick, and a second to each sender of that garbage.
//
// Online, nothing that a seat does may reach another's board sooner than the lag. So a second always comes that much
// later. The lamp does too, unless some of the garbage was that old already.
func (e *exchange) reportOffset(tick int32, seat int, made offset) {
	soon := tick + 1
	late := soon + e.lag
	// Garbage that is added to a board which plays alone counts as sent by that board itself.
	for sender := range (made.senders & e.fever).Without(seat).All() {
		e.accounts[sender].news.at(late).Seconds++
	}

	switch {
	case !e.fever.Has(seat):
	case made.hadOld:
		e.accounts[seat].news.at(soon).Lamps++
	default:
		e.accounts[seat].news.at(late).Lamps++
	}
}

// deliverNews tells a seat's board the news for this tick.
func (r *Round) deliverNews(seat int, out *logic.Events) {
	news := r.exchange.accounts[seat].news.at(r.Tick)
	if *news == (puyo.FeverNews{}) {
		return
	}
	asFeverBoard(r.Board[seat]).Hear(*news, out)
	*news = puyo.FeverNews{}
}

// feverBoard is a board that has a gauge of lamps and a timer.
type feverBoard interface {
	Hear(news puyo.FeverNews, out *logic.Events)
}

// asFeverBoard tries Rensa's own type first, because an assertion to an interface allocates now and then.
func asFeverBoard(board logic.Board) feverBoard {
	if rensa, isRensa := board.(*puyo.Board); isRensa {
		return rensa
	}
	return board.(feverBoard)
}
