package match

import "rensa/logic"

// Ledger adds up where one seat's garbage has gone, in its own game's unit:
//
//	Made     = Cancelled + Clashed + Sent, where there is a rival to send to
//	Received = Cancelled + Fallen + Spilled + WrittenOff + what is on the tray
type Ledger struct {
	Made      int64
	Cancelled int64 // spent on the seat's own tray
	Clashed   int64 // cancelled against a rival's attack of the same tick
	Sent      int64 // counted once, however many rivals get a share

	Received   int64
	Fallen     int64
	Spilled    int64 // fell, but did not fit on the board
	WrittenOff int64 // was on the tray when the seat was knocked out of a round that went on
}

// An account is one seat's garbage: what waits for it, and its ledger.
type account struct {
	// incoming has a lane for each other seat, beginning with the seat after this one.
	incoming [logic.MaxSeats - 1]lane
	due      int32 // the garbage that has left the lanes and may fall
	dueLimit int32 // the most that the board may take at a time; 0 for no limit
	ledger   Ledger

	attackPercent   int32 // set by the handicap dial
	attackRemainder int32 // the hundredths of a unit that the dial has left over
	shieldPercent   int32 // set by the handicap dial
	// shieldRemainders has, for each sender, the hundredths of a unit that the shield has left over.
	shieldRemainders [logic.MaxSeats]int32

	// While follows is set, the board is offered pastDue in place of due. See Round.Follow.
	follows bool
	pastDue int32
}

// tray is all the garbage that waits for the seat.
func (a *account) tray() logic.Tray {
	tray := logic.Tray{Due: a.due}
	for i := range a.incoming {
		tray.Pending += a.incoming[i].pending
	}
	return tray
}

// setTray replaces the waiting garbage. A new amount of pending garbage counts as sent by the next seat.
func (a *account) setTray(tray logic.Tray) {
	before := a.tray()
	a.ledger.Received += int64(tray.Total() - before.Total())
	a.due = tray.Due
	if tray.Pending != before.Pending {
		a.clearLanes()
		a.incoming[0].pending = tray.Pending
	}
}

func (a *account) clearLanes() {
	for i := range a.incoming {
		a.incoming[i].pending = 0
		a.incoming[i].held = 0
	}
}

// writeOff empties the tray of a seat that is out.
func (a *account) writeOff() {
	a.ledger.WrittenOff += int64(a.tray().Total())
	a.due = 0
	a.clearLanes()
}

// offered is the garbage that the board may take in the coming tick.
func (a *account) offered() int32 {
	switch {
	case a.follows:
		return a.pastDue
	case a.dueLimit > 0:
		return min(a.due, a.dueLimit)
	default:
		return a.due
	}
}

// noteTaken removes from the tray what the board has taken in this tick.
func (a *account) noteTaken(status *logic.Status) {
	a.due -= min(status.Taken, a.due)
	a.ledger.Fallen += int64(status.Taken - status.Spilled)
	a.ledger.Spilled += int64(status.Spilled)
}

// setDial takes on what a step of the dial does to garbage.
func (a *account) setDial(h Handicap) {
	a.attackPercent = h.Attack
	a.shieldPercent = h.Shield
}

// applyShield returns the part of a sender's garbage that arrives. Fractions are saved up for each sender, so that no
// sender comes first.
func (a *account) applyShield(sender int, garbage int32) int32 {
	hundredths := garbage*(100-a.shieldPercent) + a.shieldRemainders[sender]
	a.shieldRemainders[sender] = hundredths % 100
	return hundredths / 100
}

// applyDial returns a board's attack as the handicap dial leaves it. Fractions are saved up.
func (a *account) applyDial(attack int32) int32 {
	hundredths := attack*a.attackPercent + a.attackRemainder
	a.attackRemainder = hundredths % 100
	return hundredths / 100
}

// remove takes up to limit of garbage off the tray, and returns how much it took.
//
// Due garbage goes first. Next comes pending garbage that is at least lag ticks old, lane by lane,
// and then younger garbage, oldest first. Online, a player may not have heard of the younger
// garbage yet. If it could be cancelled in place of older garbage, it would decide how much of
// the older garbage falls, and so change a board that the player has already been shown.
func (a *account) remove(limit, lag int32) int32 {
	limit = min(limit, a.tray().Total())
	removed := min(limit, a.due)
	a.due -= removed

	for age := lag; age >= 0 && removed < limit; age-- {
		for i := range a.incoming {
			removed += a.incoming[i].remove(limit-removed, age)
		}
	}
	return removed
}
