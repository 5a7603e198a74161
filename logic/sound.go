package logic

// Track names a piece of music.
type Track uint8

// The tracks.
const (
	NoTrack Track = iota
	MenuTrack
	VersusTrack
	BlocksTrack
	DrillTrack
)

// Levels are the user's sound settings, each level from 0 to 100.
type Levels struct {
	On      bool
	Music   int32
	Effects int32
	FX      int32 // echo on the music
}

// DefaultLevels are the levels of a new installation.
func DefaultLevels() Levels { return Levels{On: true, Music: 25, Effects: 55, FX: 20} }

// Sound is the lasting state of what should be heard; events add the effects.
type Sound struct {
	Levels Levels
	Track  Track // a change fades the old one out and starts the new from its top
	Tense  bool  // someone is close to losing
	Paused bool  // the music falls silent and keeps its place
	Panned bool  // two boards play, so each seat's effects lean to its side
}
