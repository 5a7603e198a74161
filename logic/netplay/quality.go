package netplay

import "rensa/logic"

const (
	// silentTicks is how long no packet must have come for a connection to count as silent.
	silentTicks = logic.TicksPerSecond / 2
	// poorPing is the ping, in milliseconds, from which a few lost packets are enough to hold play up.
	poorPing = 400

	// A session keeps a score of trouble. It rises by stallTrouble for each tick that play waits for the connection, up
	// to maxTrouble, and falls by one on every tick. The connection counts as poor while it is above poorTrouble.
	stallTrouble = logic.TicksPerSecond / 2
	poorTrouble  = logic.TicksPerSecond
	maxTrouble   = 5 * logic.TicksPerSecond
)

// Quality is how well the connection to the other side works.
type Quality uint8

// These are the qualities of a connection.
const (
	Good   Quality = iota
	Poor           // the connection is slow, or has lately held play up
	Silent         // no packets arrive
)

// Quality says how well the connection works at present.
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

// noteTrouble updates the score by which Quality finds a connection poor. It is called on each tick of a match, with
// whether play had to wait for the rival's packets.
func (s *Session) noteTrouble(stalled bool) {
	s.trouble = max(s.trouble-1, 0)
	if stalled {
		s.trouble = min(s.trouble+stallTrouble, maxTrouble)
	}
}
