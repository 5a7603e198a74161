package logic

// Character is one of the cast. It decorates a seat, and gives a CPU its style. Under the fever rules it also has its
// own pieces and power.
type Character uint8

// The characters, in the order in which the adventure meets them, from the weakest.
const (
	AnyCharacter Character = iota // none was chosen
	Mofu
	Keko
	Pachi
	Horu
	Kaku
	Hibana
	Fuku
	Gekka
)

// CharacterNames spell the cast for the command line and stored files.
var CharacterNames = [...]string{Mofu: "mofu", "keko", "pachi", "horu", "kaku", "hibana", "fuku", "gekka"}

// ParseCharacter returns the character with the given name.
func ParseCharacter(name string) (Character, error) {
	c, err := ParseName[Character]("character", name, CharacterNames[1:])
	return c + 1, err
}

// MarshalText implements encoding.TextMarshaler.
func (c Character) MarshalText() ([]byte, error) { return []byte(CharacterNames[c]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Character) UnmarshalText(name []byte) (err error) {
	*c, err = ParseCharacter(string(name))
	return err
}

// Mood is how a character looks while it talks.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Bold
	Hurt
	Worried
	Glad
	Sad
)

// DefaultCast is the character of each seat, unless another is chosen.
var DefaultCast = [MaxSeats]Character{Keko, Hibana, Mofu, Kaku}

// Stage is the scenery of a match, with its tune.
type Stage uint8

// The stages, from morning to midnight.
const (
	AnyStage Stage = iota // none was chosen
	Meadow
	Harbour
	Dig
	Town
	Festival
	Keep
	Classroom   // for lessons only; no match is played there
	NightMeadow // for the story only, with an empty sky
	DojoHall    // for the Dojo only
)

// StageNames spell the stages for the command line and stored files.
var StageNames = [...]string{Meadow: "meadow", "harbour", "dig", "town", "festival", "keep"}

// ParseStage returns the stage with the given name.
func ParseStage(name string) (Stage, error) {
	s, err := ParseName[Stage]("stage", name, StageNames[1:])
	return s + 1, err
}

// Next is the stage after this one. The last stage of matches is followed by the first.
func (s Stage) Next() Stage { return s%Keep + 1 }

// IsForStudy reports whether the stage is a place of learning, where the menus' music goes on.
func (s Stage) IsForStudy() bool { return s == Classroom || s == DojoHall }

// Track is the stage's tune in versus.
func (s Stage) Track() Track { return stageTracks[s] }

var stageTracks = [...]Track{
	Meadow:   MeadowTrack,
	Harbour:  VersusTrack,
	Dig:      DrillTrack,
	Town:     BlocksTrack,
	Festival: FestivalTrack,
	Keep:     KeepTrack,
}
