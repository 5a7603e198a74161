package netplay

import "rensa/logic"

const (
	quietTicks = logic.TicksPerSecond / 2
	poorPing   = 400 // milliseconds, from which a few lost packets hold play up
)

// Ping is the round trip in milliseconds.
func (s *Session) Ping() int32 { return s.link.Ping() }

// Quality is how well a line serves.
type Quality uint8

// The qualities.
const (
	Good   Quality = iota
	Poor           // it is slow, or has lately held play up
	Silent         // nothing comes
)

// Quality judges the line.
func (s *Session) Quality() Quality {
	if s.Silence >= quietTicks {
		return Silent
	} else if s.Ping() >= poorPing || s.InMatch && s.trouble > logic.TicksPerSecond {
		return Poor
	}
	return Good
}
