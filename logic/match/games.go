package match

import (
	"rensa/logic"
	"rensa/logic/drill"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// Game names one of the games.
type Game uint8

// The games. An array with an entry for each game has the length GameCount.
const (
	Puyo Game = iota
	Tetro
	Drill
	Swap // each seat has a Puyo board and a Tetro board, which take turns
	GameCount
)

// Rules is a game with its rules. Of Puyo, Tetro and Drill, only that game's field counts.
// Swap uses Puyo and Tetro for its two boards, and has a field of its own too.
type Rules struct {
	Game   Game
	Preset string // the preset that the values started from
	Name   string // the name of that preset, or of the rules file that changed it

	Puyo  puyo.Rules
	Tetro tetro.Rules
	Drill drill.Rules
	Swap  SwapRules
}

// GameInfo is all that settings, menus and commands know of a game.
type GameInfo struct {
	Name       string      // as the command line and stored files spell it
	Presets    []string    // the first is the default
	SoloPreset string      // the default in solo play; empty for the first of Presets
	Track      logic.Track // the music of solo play
	Stage      logic.Stage // the default scenery; may be left out

	Versus bool // the game has a versus mode
	NoSolo bool // the game has no solo mode
	HasCPU bool // the game has a CPU player, as every versus game must
	// Races says that the game's versus is a race without garbage, so it cannot face another game.
	Races  bool
	Pieces bool // the game deals pieces, by which a replay can be stepped
	Trains bool // the game has a training mode
	Fights bool // the game can be played in a boss fight

	// loadPreset fills in the values of r.Preset, and reports whether there is such a preset.
	loadPreset func(r *Rules) (known bool)
	params     func(r *Rules) []logic.Param
	traits     func(r *Rules) Traits
	// handicap applies what the dial changes besides garbage. It may be nil.
	handicap func(s *Setup, r *Rules, h Handicap)
	// newBoard is nil for Swap, whose boards are those of other games.
	newBoard func(s *Setup, r *Rules, start logic.Start) logic.Board
}

// Traits is what menus need to know of a rule set.
type Traits struct {
	Buttons    logic.Buttons // the buttons that do something
	Race       bool          // time counts instead of points
	SoloOnly   bool          // the rules have a goal or levels, which versus has no use for
	VersusOnly bool          // the rules need a rival, as Swap does, and a fever that a gauge begins

	// These members point into the rules. Each is nil if the game has no such value.
	Repeat   *logic.Repeat
	Handling *tetro.Handling
	Colours  *int32
	HardDrop *bool
}

// games is the table of games.
var games = [GameCount]GameInfo{
	Puyo: {
		Name:       "puyo",
		Presets:    puyo.PresetNames(),
		SoloPreset: "solo",
		Track:      logic.VersusTrack,
		Versus:     true,
		HasCPU:     true,
		Pieces:     true,
		Trains:     true,
		Fights:     true,
		loadPreset: func(r *Rules) (known bool) {
			r.Puyo, known = puyo.Preset(r.Preset)
			return known
		},
		params:   func(r *Rules) []logic.Param { return r.Puyo.Params() },
		traits:   puyoTraits,
		handicap: handicapPuyo,
		newBoard: newPuyoBoard,
	},
	Tetro: {
		Name:    "tetro",
		Presets: tetro.PresetNames(),
		Track:   logic.BlocksTrack,
		Stage:   logic.Town,
		Versus:  true,
		HasCPU:  true,
		Pieces:  true,
		Trains:  true,
		Fights:  true,
		loadPreset: func(r *Rules) (known bool) {
			r.Tetro, known = tetro.Preset(r.Preset)
			return known
		},
		params:   func(r *Rules) []logic.Param { return r.Tetro.Params() },
		traits:   tetroTraits,
		handicap: handicapTetro,
		newBoard: newTetroBoard,
	},
	Drill: {
		Name:    "drill",
		Presets: drill.PresetNames(),
		Track:   logic.DrillTrack,
		Stage:   logic.Dig,
		Versus:  true,
		HasCPU:  true,
		Races:   true,
		loadPreset: func(r *Rules) (known bool) {
			r.Drill, known = drill.Preset(r.Preset)
			return known
		},
		params:   func(r *Rules) []logic.Param { return r.Drill.Params() },
		traits:   drillTraits,
		handicap: handicapDrill,
		newBoard: func(_ *Setup, r *Rules, start logic.Start) logic.Board { return drill.New(r.Drill, start) },
	},
	Swap: {
		Name:       "swap",
		Presets:    swapPresets,
		Track:      logic.FestivalTrack,
		Stage:      logic.Festival,
		Versus:     true,
		NoSolo:     true,
		HasCPU:     true,
		Pieces:     true,
		loadPreset: loadSwapPreset,
		params:     swapParams,
		traits:     swapTraits,
		handicap:   handicapSwap,
	},
}

// steering is the buttons that move a falling piece under any rules.
const steering = logic.Sideways | logic.Down | logic.Turns

func puyoTraits(r *Rules) Traits {
	rules := &r.Puyo
	endless := rules.Fever.Mode == puyo.EndlessFever
	timed := rules.Fever.Seconds > 0
	return Traits{
		Buttons:    steering | logic.HardDrop.If(rules.HardDrop),
		SoloOnly:   rules.LevelPuyos > 0 || endless && timed,
		VersusOnly: rules.Fever.Mode == puyo.GaugeFever || endless && !timed,
		Repeat:     &rules.Repeat,
		Colours:    &rules.Colours,
		HardDrop:   &rules.HardDrop,
	}
}

func tetroTraits(r *Rules) Traits {
	rules := &r.Tetro
	return Traits{
		Buttons:  steering | logic.HardDrop | logic.Hold.If(rules.Hold) | logic.HalfTurn.If(rules.HalfTurn),
		Race:     rules.Race(),
		SoloOnly: rules.Goal > 0 || rules.TimeLimit > 0 || rules.DigLines > 0,
		Repeat:   &rules.Repeat,
		Handling: &rules.Handling,
	}
}

func drillTraits(r *Rules) Traits {
	return Traits{Buttons: logic.Directions | logic.Anticlockwise.If(!r.Drill.DrillByMoving)}
}
