// Package appearance is what the settings and the art both speak of: the options that decide how the
// game is drawn, the tiles of the title screen, and wallpapers. So neither needs to know of the other.
package appearance

// Theme names a palette and backdrop.
type Theme uint8

// The themes.
const (
	DarkTheme Theme = iota
	LightTheme
	ContrastTheme
)

// ThemeNames has the name of each theme in the settings and on the command line.
var ThemeNames = [...]string{DarkTheme: "dark", LightTheme: "light", ContrastTheme: "contrast"}

// Look is the options that decide how the game is drawn.
type Look struct {
	Theme        Theme
	ColourBlind  bool
	ReduceMotion bool
}

// Modes are the ways to play that the title screen remembers between launches. Each has the name of its screen.
var Modes = [...]string{
	"versus", "cpu", "ladder", "solo", "training", "turns", "school", "puzzles", "online", "fever", "swap", "boss",
	"dojo",
}

// Tile names the picture on a large button of the title screen, or of a page under it.
type Tile int32

// These are the pictures of tiles.
const (
	VersusTile Tile = iota
	PartyTile
	AloneTile
	OnlineTile
	LearnTile
	FeverTile
	SwapTile
	TurnsTile
	KnockoutTile
	BossTile
	AdventureTile
	CPUTile
	SoloTile
	LoneBossTile
	SchoolTile
	DojoTile
	PuzzlesTile
	TrainingTile
	HelpTile
	PeopleTile
	ReplaysTile
	OptionsTile
	QuitTile
	TileCount

	// FirstPageTile is the first tile that belongs to a page, and not to the title screen.
	FirstPageTile = FeverTile
)

// Wallpaper names a calm background, which a menu can have in place of a stage.
type Wallpaper uint8

// These are the wallpapers.
const (
	NoWallpaper Wallpaper = iota // the stage shows
	HillsWallpaper
	PinkWallpaper
	VioletWallpaper
	GreenWallpaper
	BlueWallpaper
	SkyWallpaper // beams in a blue sky, behind a podium
	MapWallpaper // the islands of the adventure
	SchoolWallpaper
	PuzzlesWallpaper
)
