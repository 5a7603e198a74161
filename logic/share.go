package logic

// Share says how much of an attack each rival gets. It is the number of the sender's rivals beyond the first, so the
// zero value is a duel's. One rival gets all of an attack, two get 75% each, and three get 60% each.
type Share uint8

// ShareAmong is the share of a sender who has so many rivals.
func ShareAmong(rivals int) Share { return Share(max(rivals-1, 0)) }

// Of is what each rival gets of an attack, rounded down.
func (s Share) Of(attack int32) int32 { return attack * 3 / (3 + int32(s)) }

// Needed is the smallest attack of which each rival gets the given garbage.
func (s Share) Needed(garbage int32) int32 { return (garbage*(3+int32(s)) + 2) / 3 }
