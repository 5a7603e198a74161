package logic

// Quirks is a set of faults that changed play in earlier releases. A replay that was
// recorded with one needs it to play the same again. A new game has none.
type Quirks uint8

// The quirks.
const (
	// EarlyRepeat lets a direction that was held under the opposite one repeat as
	// soon as that is released, even if its own delay has not passed.
	EarlyRepeat Quirks = 1 << iota
	// SeedColours deals the colours that the seed picks, whichever the starting field has.
	SeedColours
)

// Has reports whether the quirk is in the set.
func (q Quirks) Has(quirk Quirks) bool { return q&quirk != 0 }
