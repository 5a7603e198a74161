package match

import "rensa/logic"

// flight decides when garbage that has been sent falls due: as its sender's chain ends, or online some ticks later.
type flight struct {
	ticks int32
	held  int32         // by the running chain
	aloft [MaxLag]int32 // released in each of the last ticks, as a ring
	next  int32         // its oldest place
	total int32         // of aloft
}

// newFlight makes up what the sender's rules lack of a lag. A Puyo attack is never due before its first link has popped.
func newFlight(sender *Rules, lag int32) flight {
	if sender.Game == Puyo {
		lag -= sender.Puyo.PopTicks
	}
	return flight{ticks: max(lag, 0)}
}

// step returns the receiver's tray a tick later. Cancelling takes the oldest garbage first, so all but the newest is due.
func (f *flight) step(tray logic.Tray, holds bool) logic.Tray {
	var released int32
	if !holds {
		released = f.held
		f.held = 0
	}
	if f.ticks > 0 {
		f.total += released - f.aloft[f.next]
		f.aloft[f.next] = released
		f.next = (f.next + 1) % f.ticks
	} else if holds {
		return tray
	}
	due := max(tray.Due, tray.Total()-f.held-f.total)
	return logic.Tray{Due: due, Pending: tray.Total() - due}
}
