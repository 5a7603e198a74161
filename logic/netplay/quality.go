package netplay

import "rensa/logic"

const (
	// silentTicks is how long no packet has come when a link counts as silent.
	silentTicks = logic.TicksPerSecond / 2
	// poorPing is the ping, in milliseconds, from which a few lost packets are enough to hold play up.
	poorPing = 400

	// A session's trouble rises by stallTrouble for each tick that play waits for the link, up to maxTrouble, and
	// falls by one on every tick. The link counts as poor while the trouble is above poorTrouble.
	stallTrouble = logic.TicksPerSecond / 2
	poorTrouble  = logic.TicksPerSecond
	maxTrouble   = 5 * logic.TicksPerSecond
)

// Quality is how well a link works.
type Quality uint8

// The qualities.
const (
	Good   Quality = iota
	Poor           // the link is slow, or has lately held play up
	Silent         // no packets arrive
)

// Quality judges the link.
func (s *Session) Quality() Quality {
	switch {
	case s.silence >= silentTicks:
		return Silent
	case s.Ping() >= poorPing, s.InMatch && s.trouble > poorTrouble:
		return Poor
	default:
		return Good
	}
}

// Ping returns the time of a round trip in milliseconds.
func (s *Session) Ping() int32 { return s.link.Ping() }

// noteTrouble is called on each tick of a match, with whether play had to wait for the link.
func (s *Session) noteTrouble(stalled bool) {
	s.trouble = max(s.trouble-1, 0)
	if stalled {
		s.trouble = min(s.trouble+stallTrouble, maxTrouble)
	}
}
