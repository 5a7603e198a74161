package logic

// Quirks is a set of faults that changed play in earlier releases. A replay that was
// recorded with one needs it to play the same again. A new game has none.
type Quirks uint8

// The quirks.
const (
	// EarlyRepeat is a fault of auto-repeat. With left and right both held, releasing the later one let the earlier one
	// repeat at once, even if its own delay had not passed.
	EarlyRepeat Quirks = 1 << iota
	// SeedColours deals the colours that the seed picks, even if the starting field has other colours.
	SeedColours
)

// Has reports whether the quirk is in the set.
func (q Quirks) Has(quirk Quirks) bool { return q&quirk != 0 }
