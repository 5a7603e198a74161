package match

import "rensa/logic"

// StepAhead plays a tick without a verdict, for when one seat's buttons are not known yet. The other
// seat's board is nevertheless right, as long as no more than the set-up's Lag of them are missing.
func (r *Round) StepAhead(pads Pads, out *logic.Events) {
	r.advance(pads, out)
	out.From(0)
}

// Splice makes the round a picture of two moments: one seat's board and the clock as they are ahead, and all
// else as it is known to be. It is no jump, and the result is only to be looked at.
func (r *Round) Splice(known, ahead *Round, seat int) {
	generation := r.Generation
	r.CopyFrom(known)
	r.Board[seat].CopyFrom(ahead.Board[seat])
	r.Generation = generation
	r.Tick = ahead.Tick
	r.Status[seat] = ahead.Status[seat]

	// What has entered the board since must not stand on its tray too.
	then := known.Ledger(seat)
	now := ahead.Ledger(seat)
	tray := &r.exchange.sides[seat].tray
	taken := int32(now.Fallen + now.Spilled - then.Fallen - then.Spilled)
	due := max(tray.Due-taken, 0)
	*tray = logic.Tray{Due: due, Pending: max(tray.Total()-taken, 0) - due}
}
