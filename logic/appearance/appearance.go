// Package appearance is what the settings and the art both speak of: the options that decide how the
// game is drawn, and the tiles of the title screen. So neither needs to know of the other.
package appearance

// Theme names a palette and backdrop.
type Theme uint8

// The themes.
const (
	DarkTheme Theme = iota
	LightTheme
	ContrastTheme
)

// Look is the options that decide how the game is drawn.
type Look struct {
	Theme        Theme
	ColourBlind  bool
	ReduceMotion bool
}

// Modes are the ways to play, in the order of their tiles on the title screen. Each has the name of its screen.
var Modes = [...]string{"versus", "cpu", "ladder", "solo", "training", "turns", "school", "puzzles", "online"}
