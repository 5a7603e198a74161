// Package settings is what the game remembers, as data: options, the last choices in the menus,
// best scores and saved positions. Start reading at Settings, and at Saved for the rest.
package settings

import (
	"rensa/logic"
	"rensa/logic/appearance"
	"rensa/logic/input"
	"rensa/logic/loadout"
	"rensa/logic/match"
	"rensa/logic/nat"
	"rensa/logic/puyo"
	"rensa/logic/text"
)

// Language is the user's choice of language.
type Language uint8

// The choices of language.
const (
	SystemLanguage Language = iota
	English
	Japanese
)

// Resolve returns the language that the choice stands for, given the system's.
func (l Language) Resolve(system text.Language) text.Language {
	switch l {
	case English:
		return text.English
	case Japanese:
		return text.Japanese
	default:
		return system
	}
}

// Override is a switch that may be left to the rules.
type Override uint8

// The states of an Override.
const (
	AsRules Override = iota
	ForceOn
	ForceOff
)

// Profile is who has a seat: a saved person by name, or else a guest. The kit is what a guest or a CPU
// plays with in that seat; a person brings their own.
type Profile struct {
	Name string
	loadout.Kit
}

// VersusChoice is the versus set-up as it was last left.
//
// In Friends and Machines, match.Human at the third or the fourth seat leaves that seat empty until a pad joins it.
type VersusChoice struct {
	Friends  [logic.MaxSeats]match.Who // who is there as "Versus" opens
	Machines [logic.MaxSeats]match.Who // who is there as "Versus CPU" opens
	Games    [logic.MaxSeats]match.Game
	Teams    [logic.MaxSeats]match.Team // under "Versus"; a duel ignores them
	Rules    [match.GameCount]string
	Colours  int32 // 0 leaves the number to the rules
	HardDrop Override
	FirstTo  int32
	MoveDial bool // after each match, a dial moves a step in the loser's favour
}

// PartyChoice is how the set-ups of Fever and Swap on the Party page were last left. It is kept apart from VersusChoice,
// so that playing those changes neither who nor what plays under "Versus".
type PartyChoice struct {
	Players    [logic.MaxSeats]match.Who // who is there as either opens; read like VersusChoice.Friends
	FeverGames [logic.MaxSeats]match.Game
	FeverRules string
}

// FeverPreset names the rules that the set-up of Fever begins with.
const FeverPreset = "fever"

// FeverGames are the games that a seat can have in the set-up of Fever.
var FeverGames = []match.Game{match.Puyo, match.Tetro}

// BossChoice is how the set-up of the boss fight was last left.
type BossChoice struct {
	// Players has the CPUs that last played beside a single person. A seat with match.Human has none.
	Players    [logic.MaxSeats]match.Who
	Games      [logic.MaxSeats]match.Game
	Difficulty logic.Difficulty
}

// AdventureChoice is the adventure's set-up as it was last left. In the settings file, its keys and its mode are called
// "ladder", after the series of CPU levels that earlier releases had in its place.
type AdventureChoice struct {
	Game       match.Game
	Difficulty logic.Difficulty
	Rules      [match.GameCount]string
	// Beaten is the highest CPU level that was beaten in the ladder mode of earlier releases. It lets the adventure
	// begin at a later rival.
	Beaten [match.GameCount]int32
}

// SoloChoice is the solo set-up as it was last left.
type SoloChoice struct {
	Game  match.Game
	Rules [match.GameCount]string
}

// TrainingChoice is training as it was last left.
type TrainingChoice struct {
	Game        match.Game
	Rules       string
	BlocksRules string
	Opener      uint8 // the opening that Blocks shows as ghosts: an index of OpenerNames
	Gravity     bool
	Hint        bool
	StepChains  bool
	Trigger     bool       // the cells that would fire the best chain are marked
	Form        uint8      // the form that is shown as ghosts: an index of FormNames
	Mirrored    bool       // it is shown with left and right exchanged
	OwnPicture  puyo.Field // the field of which the player's own form was made; empty until there is one
	Previews    int32
	SeedLinks   int32 // the length of the ready-made chains in Fever training
	SeedsGrow   bool  // their length follows the player's chains, as in a fever
	SeedMark    bool  // their trigger is marked
}

// FormNames are the forms that training can show.
var FormNames = [...]string{"none", "stairs", "sandwiches", "gtr", "own"}

// OwnForm is the place in FormNames of the form that the player has made.
const OwnForm = uint8(len(FormNames) - 1)

// OpenerNames are the openings of Blocks that training can show.
var OpenerNames = [...]string{"none", "tki", "pco", "dt"}

// The fewest and the most coming pairs that training shows.
const (
	LeastPreviews = 2
	MostPreviews  = 8
)

// Settings is all that the game remembers, besides people, scores and replays.
type Settings struct {
	Sound      logic.Levels
	Look       appearance.Look
	FullScreen bool
	Language   Language
	Rumble     bool
	SwapKeys   bool // the keyboard's right half plays P1
	Profiles   [logic.MaxSeats]Profile
	Bindings   input.Bindings
	Stage      logic.Stage // where versus is played; AnyStage takes them all in turn

	Mode      uint8 // the way to play that was last chosen, in appearance.Modes
	Welcomed  bool  // a way to play has been chosen, so the title no longer offers a first lesson
	Versus    VersusChoice
	Party     PartyChoice
	Boss      BossChoice
	Solo      SoloChoice
	Training  TrainingChoice
	Adventure AdventureChoice

	Servers nat.Servers
	Address string // the address of a host that was last typed in
}

// MaxAddress is the most characters in a host's address.
const MaxAddress = 60

// Default returns the settings of a new installation.
func Default() Settings {
	s := Settings{
		Sound:    logic.DefaultLevels(),
		Rumble:   true,
		Servers:  nat.Servers{STUN: nat.DefaultSTUN},
		Bindings: input.DefaultBindings(),
		Versus:   VersusChoice{Machines: [logic.MaxSeats]match.Who{match.Human, match.CPU(1)}, FirstTo: match.DefaultFirstTo},
		Party:    PartyChoice{FeverRules: FeverPreset},
		Training: TrainingChoice{
			Rules:       match.Puyo.DefaultRules(match.Training).Name,
			BlocksRules: "swift",
			Previews:    LeastPreviews,
			SeedLinks:   5,
			SeedsGrow:   true,
			SeedMark:    true,
		},
	}
	for seat, character := range logic.DefaultCast {
		s.Profiles[seat].Kit = loadout.NewKit(character)
	}
	for game := range match.GameCount {
		s.Versus.Rules[game] = game.DefaultRules(match.Versus).Name
		s.Solo.Rules[game] = game.DefaultRules(match.Solo).Name
	}
	s.Adventure.Rules = s.Versus.Rules
	return s
}
