package match

import (
	"math"

	"rensa/logic"
)

// Ledger adds up where one seat's garbage has gone, in its own game's unit, which in Swap and in a boss fight
// is the puyo:
//
//	Made     = Cancelled + Clashed + Sent, where there is a rival to send to
//	Received = Cancelled + Covered + Fallen + Spilled + WrittenOff + what is on the tray, held garbage included
type Ledger struct {
	Made      int64
	Cancelled int64 // spent on the seat's own tray
	Clashed   int64 // cancelled against a rival's attack of the same tick
	Sent      int64 // counted once, however many rivals get a share

	Received   int64
	Covered    int64 // cancelled by mates in a boss fight
	Fallen     int64
	Spilled    int64 // fell, but did not fit on the board
	WrittenOff int64 // was on the tray when the seat was knocked out of a round that went on, or topped out in a boss fight
}

// An account is one seat's garbage: what waits for it, and its ledger.
type account struct {
	// incoming has a lane for each other seat, beginning with the seat after this one.
	incoming [logic.MaxSeats - 1]lane
	anyDue   bool  // some lane may have due garbage; this spares most ticks a look at the lanes
	dueLimit int32 // the most that the board may take at a time; 0 for no limit
	ledger   Ledger

	attackPercent   int32 // set by the handicap dial
	attackRemainder int32 // the hundredths of a unit that the dial has left over
	shieldPercent   int32 // set by the handicap dial
	// shieldRemainders has, for each sender, the hundredths of a unit that the shield has left over.
	shieldRemainders [logic.MaxSeats]int32

	holding bool // the board is in fever, so its earlier garbage is held
	news    mailbox

	// While follows is set, the board is offered pastDue in place of its due garbage. See Round.Follow.
	follows bool
	pastDue int32
}

// tray is all the garbage that waits for the seat.
func (a *account) tray() (tray logic.Tray) {
	for i := range a.incoming {
		part := a.incoming[i].tray()
		tray.Pending += part.Pending
		tray.Due += part.Due
		tray.Held += part.Held
	}
	return tray
}

// setTray replaces the waiting garbage, apart from what is held. New garbage counts as sent by the next seat.
func (a *account) setTray(tray logic.Tray) {
	before := a.tray()
	a.ledger.Received += int64(tray.Total() - before.Total())

	a.removeDue(max(before.Due-tray.Due, 0))
	a.incoming[0].due += max(tray.Due-before.Due, 0)
	a.noteDue()
	if tray.Pending != before.Pending {
		for i := range a.incoming {
			a.incoming[i].removePending(before.Pending, 0)
		}
		a.incoming[0].pending += tray.Pending
	}
}

// writeOff empties the tray of a seat that is out.
func (a *account) writeOff() {
	for i := range a.incoming {
		a.ledger.WrittenOff += int64(a.incoming[i].removeOldest(math.MaxInt32, 0))
	}
}

// offered is the garbage that the board may take in the coming tick.
func (a *account) offered() (due int32) {
	if a.follows {
		return a.pastDue
	}
	if !a.anyDue {
		return 0
	}

	for i := range a.incoming {
		due += a.incoming[i].mayFall()
	}
	if a.dueLimit > 0 {
		return min(due, a.dueLimit)
	}
	return due
}

// noteDue brings anyDue up to date. It must be called whenever garbage may have fallen due.
func (a *account) noteDue() {
	a.anyDue = false
	for i := range a.incoming {
		a.anyDue = a.anyDue || a.incoming[i].due > 0
	}
}

// noteTaken removes from the tray what the board has taken in this tick.
func (a *account) noteTaken(status *logic.Status) {
	a.removeDue(status.Taken)
	a.noteDue()
	a.ledger.Fallen += int64(status.Taken - status.Spilled)
	a.ledger.Spilled += int64(status.Spilled)
}

// removeDue takes up to limit of the garbage that may fall off the tray, lane by lane.
func (a *account) removeDue(limit int32) {
	for i := range a.incoming {
		limit -= a.incoming[i].removeDue(limit)
	}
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

// A removal says what has been taken off a tray.
type removal struct {
	byLane [logic.MaxSeats - 1]int32
	total  int32
	hadOld bool // some of it was at least the lag old, so that the player had heard of it
}

func (r *removal) add(lane int, amount int32) {
	r.byLane[lane] += amount
	r.total += amount
}

// remove takes up to limit of garbage off the tray.
//
// Due garbage goes first. Next comes pending garbage that is at least lag ticks old, lane by lane, then held garbage
// of that age, and then younger garbage, oldest first. Online, a player may not have heard of the younger
// garbage yet. If it could be cancelled in place of older garbage, it would decide how much of
// the older garbage falls, and so change a board that the player has already been shown.
func (a *account) remove(limit, lag int32) (removed removal) {
	limit = min(limit, a.tray().WithHeld())
	if limit == 0 {
		return removed
	}

	for i := range a.incoming {
		removed.add(i, a.incoming[i].removeDue(limit-removed.total))
	}
	for i := range a.incoming {
		removed.add(i, a.incoming[i].removePending(limit-removed.total, lag))
	}
	for i := range a.incoming {
		removed.add(i, a.incoming[i].removeOldest(limit-removed.total, lag))
	}
	removed.hadOld = removed.total > 0

	for age := lag - 1; age >= 0 && removed.total < limit; age-- {
		for i := range a.incoming {
			removed.add(i, a.incoming[i].removeOldest(limit-removed.total, age))
		}
	}
	return removed
}
