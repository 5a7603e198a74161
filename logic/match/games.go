package match

import (
	"rensa/logic"
	"rensa/logic/drill"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// Game names one of the games.
type Game uint8

// The games. Settings take their sizes from GameCount.
const (
	Puyo Game = iota
	Tetro
	Drill
	GameCount
)

// Rules is a game with its rules. Only that game's field counts.
type Rules struct {
	Game   Game
	Preset string // that the values started from
	Name   string // the preset again, or the rules file that changed it

	Puyo  puyo.Rules
	Tetro tetro.Rules
	Drill drill.Rules
}

// GameInfo is all that settings, menus and commands know of a game.
type GameInfo struct {
	Name       string      // as the command line and stored files spell it
	Presets    []string    // the first is the default
	SoloPreset string      // the default in solo play, if it is another
	Track      logic.Track // in solo play
	Stage      logic.Stage // unless another is chosen; it may be left out

	Versus, HasCPU bool // a versus game has a CPU
	Races          bool // its versus has no garbage, so it meets only itself
	Pieces         bool // it deals pieces, by which a replay can be stepped
	Trains         bool // it has a training mode

	load     func(r *Rules) (known bool) // the values of r.Preset
	params   func(r *Rules) []logic.Param
	traits   func(r *Rules) Traits
	handicap func(r *Rules, h Handicap) // what the dial changes besides garbage; it may be left out
	newBoard func(s *Setup, r *Rules, start logic.Start) logic.Board
}

// Traits is what menus need of a rule set. A nil pointer is a value that the game lacks.
type Traits struct {
	Buttons  logic.Buttons // that do something
	Race     bool          // time counts instead of points
	SoloOnly bool          // it has a goal or levels, which versus has no use for

	Repeat   *logic.Repeat
	Handling *tetro.Handling
	Colours  *int32
	HardDrop *bool
}

const steering = logic.Sideways | logic.Down | logic.Turns

var games = [GameCount]GameInfo{
	Puyo: {
		Name: "puyo", Presets: puyo.PresetNames(), SoloPreset: "solo", Track: logic.VersusTrack,
		Versus: true, HasCPU: true, Pieces: true, Trains: true,
		load:     func(r *Rules) (known bool) { r.Puyo, known = puyo.Preset(r.Preset); return known },
		params:   func(r *Rules) []logic.Param { return r.Puyo.Params() },
		newBoard: newPuyoBoard,
		traits: func(r *Rules) Traits {
			p := &r.Puyo
			return Traits{
				Buttons: steering | logic.HardDrop.If(p.HardDrop), SoloOnly: p.LevelPuyos > 0,
				Repeat: &p.Repeat, Colours: &p.Colours, HardDrop: &p.HardDrop,
			}
		},
	},
	Tetro: {
		Name: "tetro", Presets: tetro.PresetNames(), Track: logic.BlocksTrack, Stage: logic.Town,
		Versus: true, HasCPU: true, Pieces: true, Trains: true,
		load:     func(r *Rules) (known bool) { r.Tetro, known = tetro.Preset(r.Preset); return known },
		params:   func(r *Rules) []logic.Param { return r.Tetro.Params() },
		newBoard: newBlocksBoard,
		traits: func(r *Rules) Traits {
			t := &r.Tetro
			return Traits{
				Buttons:  steering | logic.HardDrop | logic.Hold.If(t.Hold) | logic.HalfTurn.If(t.HalfTurn),
				SoloOnly: t.Goal+t.TimeLimit+t.DigLines > 0, Race: t.Race(), Repeat: &t.Repeat, Handling: &t.Handling,
			}
		},
	},
	Drill: {
		Name: "drill", Presets: drill.PresetNames(), Track: logic.DrillTrack, Stage: logic.Dig,
		Versus: true, HasCPU: true, Races: true,
		handicap: func(r *Rules, h Handicap) { r.Drill.RaceDepth = r.Drill.RaceDepth * h.Distance / 100 },
		load:     func(r *Rules) (known bool) { r.Drill, known = drill.Preset(r.Preset); return known },
		params:   func(r *Rules) []logic.Param { return r.Drill.Params() },
		newBoard: func(_ *Setup, r *Rules, start logic.Start) logic.Board { return drill.New(r.Drill, start) },
		traits: func(r *Rules) Traits {
			return Traits{Buttons: logic.Directions | logic.Anticlockwise.If(!r.Drill.DrillByMoving)}
		},
	},
}
