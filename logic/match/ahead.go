package match

import "rensa/logic"

// Online, a player's own board runs ahead of the last buttons that have come from the others.
// This file has what that needs.

// StepAhead plays a tick without deciding who has won, for when only one seat's buttons are known. That seat's board
// comes out right, as long as the others' buttons are missing for no more than the set-up's Lag.
func (r *Round) StepAhead(pads Pads, out *logic.Events) {
	r.advance(pads, out)
	out.From(0)
}

// Splice combines two copies of an online round for display. One seat's board and the clock come from ahead, which has
// been played on with only that seat's buttons. All else comes from known, which has had everybody's. The result is
// only to be looked at. Generation stays as it is, because a viewer sees no jump.
func (r *Round) Splice(known, ahead *Round, seat int) {
	generation := r.Generation
	r.CopyFrom(known)
	r.Generation = generation

	r.Tick = ahead.Tick
	r.copyBoards(ahead, seat)
	r.Status[seat] = ahead.Status[seat]
	if r.fight.on {
		r.spliceFighter(ahead, seat)
		return
	}
	if r.swap.on {
		// The others' boards change places by the clock too, although known may not have reached the swap.
		r.swap.timer = ahead.swap.timer
		r.followSwapTimer()
	}

	// The own tray is held from the very tick in which the own board enters fever, and no longer.
	r.exchange.followFevers(r)

	// Garbage that has entered the board in ahead, but not yet in known, must not stand on the tray too.
	then := known.Ledger(seat)
	now := ahead.Ledger(seat)
	taken := int32(now.Fallen + now.Spilled - then.Fallen - then.Spilled)
	if taken > 0 {
		r.exchange.accounts[seat].remove(taken, r.exchange.lag)
	}
}
