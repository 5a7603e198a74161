package settings

import (
	"maps"

	"rensa/logic/people"
)

// Saved is what the players have earned and made: all that is stored besides the settings and the replays.
type Saved struct {
	People    people.Roster
	Scores    Scores
	Positions Positions
}

// Clone returns a copy of the settings that shares nothing with them.
func (s *Settings) Clone() *Settings {
	clone := *s
	clone.Bindings.Pads = maps.Clone(s.Bindings.Pads)
	return &clone
}
