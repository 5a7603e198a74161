package text

// These private-use characters stand for the face buttons of a pad, by position. No font has them, so
// the game draws them. Four more follow for each family of pad whose marks are known.
const (
	PadSouth rune = 0xe000 + iota
	PadEast
	PadWest
	PadNorth
)

const (
	faceButtons = 4
	padFamilies = 4 // the unknown family included
)

// IsPadButton reports whether a character stands for a face button.
func IsPadButton(r rune) bool { return r >= PadSouth && r < PadSouth+padFamilies*faceButtons }
