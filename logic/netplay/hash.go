package netplay

import (
	"rensa/logic"
	"rensa/logic/match"
)

// hashLog finds out when the two sides' games no longer agree. Each side keeps a running hash of the ticks that it
// has played with real pads, and sends the latest in every packet. It guards against faults, not against cheats.
type hashLog struct {
	own [keptTicks]uint32 // indexed by the number of ticks played, modulo keptTicks

	// One hash from the rival, with the number of ticks that it covers, is held until this side has played as many
	// ticks.
	rivalTicks int32
	rivalHash  uint32

	agreed int32 // the most ticks after which both sides are known to have had the same hash
}

// after returns this side's hash after a number of ticks.
func (h *hashLog) after(ticks int32) uint32 { return h.own[ticks%keptTicks] }

// add hashes all that a viewer could tell of the tick that a round has just played.
func (h *hashLog) add(round *match.Round, events []logic.Event) {
	hash := h.after(round.Tick - 1)
	for seat, status := range round.Status[:round.Boards()] {
		tray := round.ExactTray(seat)
		hash = mix(hash, int32(status.Score), status.Pieces, tray.Due, tray.Pending, tray.Held)
	}
	for _, e := range events {
		hash = mix(hash, int32(e.Kind), int32(e.Seat), int32(e.Colour), int32(e.X), int32(e.Y), e.N)
	}
	h.own[round.Tick%keptTicks] = hash
}

// mix adds values to a hash, in the manner of FNV-1a.
func mix(hash uint32, values ...int32) uint32 {
	const fnvPrime = 16777619
	for _, v := range values {
		hash = (hash ^ uint32(v)) * fnvPrime
	}
	return hash
}

// noteRival holds a hash of the rival's, unless an earlier one still waits to be checked.
func (h *hashLog) noteRival(ticks int32, hash uint32) {
	if h.rivalTicks <= h.agreed {
		h.rivalTicks = ticks
		h.rivalHash = hash
	}
}

// check compares the rival's hash with this side's, if the round has come as far. It returns false if the two games
// have diverged.
func (h *hashLog) check(round *match.Round) bool {
	switch {
	case h.rivalTicks > round.Tick:
		return !round.Over // The rival cannot have played on beyond the end.
	case h.rivalTicks <= round.Tick-keptTicks:
		// This side's hash of that tick is no longer kept, so the check waits for a newer hash from the rival.
		h.rivalTicks = 0
	case h.rivalTicks > h.agreed && h.rivalHash != h.after(h.rivalTicks):
		return false
	default:
		h.agreed = max(h.agreed, h.rivalTicks)
	}
	return true
}
