package view

import (
	"rensa/logic"
	"rensa/logic/match"
)

// SkipWaitTicks is how long the last person must have been out before a press skips. Until then, a press is taken for
// a late move.
const SkipWaitTicks = 3 * logic.TicksPerSecond / 2

// OffersSkip reports whether every person is out of a round that goes on, so that a press skips to its result.
func (a *Arena) OffersSkip() bool {
	if !a.OnlyCPUsLeft() || Is[*Transport](a) {
		return false
	}
	for seat := range a.Setup.Boards() {
		if a.Setup.Seats[seat].Who == match.Human && a.Round.TicksOut(seat) < SkipWaitTicks {
			return false
		}
	}
	return true
}
