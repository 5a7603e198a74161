// Package match puts boards together: the table of games, the set-up, a round with
// its garbage exchange and verdict, the runner, and the tally of a match.
package match

import (
	"cmp"
	"slices"

	"rensa/logic"
	"rensa/logic/puyo"
	"rensa/logic/tetro"
)

// Mode says how many boards play and what for.
type Mode uint8

// The modes.
const (
	Versus Mode = iota
	Solo
	Training
)

func modeNames() []string { return []string{"versus", "solo", "training"} }

func (m Mode) String() string { return modeNames()[m] }

// ParseMode returns the mode with the given name.
func ParseMode(name string) (Mode, error) { return logic.ParseName[Mode]("mode", name, modeNames()) }

// Limits of a set-up.
const (
	MaxGarbageRows = 8
	MaxFirstTo     = 99
	DefaultFirstTo = 2
	MaxLag         = 32
	MaxRoundTicks  = 2 * 60 * 60 * logic.TicksPerSecond // that are recorded or simulated
)

// CountdownBeat is the time from one number of the countdown to the next.
const CountdownBeat = 2 * logic.TicksPerSecond / 3

// Seat is one side of a match.
type Seat struct {
	Rules       Rules
	GarbageRows int32 // a handicap
	Dial        int32 // another, from MostHelp to LeastHelp; 0 for none
	Who         Who
	Name        string // may be empty
	Character   logic.Character
}

// Setup is all that a match needs besides its seed and its buttons.
type Setup struct {
	Mode    Mode
	Seats   [logic.MaxSeats]Seat // only the first counts outside versus
	FirstTo int32
	Stage   logic.Stage
	Lag     int32      // ticks in which nothing that a seat presses can reach the other's board; 0 except online
	Field   puyo.Field // that Puyo boards start with
	// Link holds the moves that led to Field and the pairs that follow, or is nil.
	// Only training shows them, so no replay stores them.
	Link  *puyo.Position
	Stack tetro.Position // that Blocks boards start with
	Pages *[]tetro.Page  // of the fumen that it is from, or nil; these too are for training alone
	// Quirks are those of the release that recorded a replay. Any other set-up has none.
	Quirks logic.Quirks
}

// Boards is the number of seats in play.
func (s *Setup) Boards() int {
	if s.Mode == Versus {
		return 2
	}
	return 1
}

// Playing returns the seats in play.
func (s *Setup) Playing() []Seat { return s.Seats[:s.Boards()] }

// People counts the seats in play that a person has.
func (s *Setup) People() int {
	people := 0
	for i := range s.Boards() {
		if s.Seats[i].Who == Human {
			people++
		}
	}
	return people
}

// Cast is each seat's character. Where none was chosen, it is that of the CPU's style or else the default.
func (s *Setup) Cast() (cast [logic.MaxSeats]logic.Character) {
	for seat := range cast {
		cast[seat] = cmp.Or(s.Seats[seat].Character, s.Seats[seat].Who.Style(), logic.DefaultCast[seat])
	}
	return cast
}

// Bare is the set-up without what only decorates.
func (s *Setup) Bare() Setup {
	bare := *s
	bare.Stage = logic.AnyStage
	for i := range bare.Seats {
		bare.Seats[i].Name = ""
		bare.Seats[i].Character = logic.AnyCharacter
	}
	return bare
}

// Scenery is the stage, or else the first game's own.
func (s *Setup) Scenery() logic.Stage {
	return cmp.Or(s.Stage, s.Seats[0].Rules.Game.Info().Stage, logic.Meadow)
}

// Countdown is the tick of a round in which control begins.
func (s *Setup) Countdown() int32 {
	if s.Mode == Training {
		return 1
	}
	return 3 * CountdownBeat
}

// ErrCustomPieces refuses a fumen under rules with pieces of their own.
var ErrCustomPieces = logic.Errorf("setup.fumen_pieces", "a fumen needs the standard pieces")

// Check reports why the set-up cannot be played.
func (s *Setup) Check() error {
	if s.FirstTo < 1 || s.FirstTo > MaxFirstTo {
		return logic.Errorf("setup.first_to", "a match is first to 1 to %d rounds, not %d", MaxFirstTo, s.FirstTo)
	}
	if s.Lag < 0 || s.Lag > MaxLag {
		return logic.Errorf("setup.lag", "a lag is 0 to %d ticks, not %d", MaxLag, s.Lag)
	}
	var plays [GameCount]bool
	for _, seat := range s.Playing() {
		game := seat.Rules.Game
		plays[game] = true
		switch {
		case s.Mode == Versus && !games[game].Versus:
			return logic.Errorf("setup.solo_only", "%s is a solo game and has no versus mode: use --mode solo", game)
		case s.Mode == Versus && games[game].Races && s.Seats[0].Rules.Game != s.Seats[1].Rules.Game:
			return logic.Errorf("setup.race", "%s is a race without garbage, so it cannot face another game: give it to both seats", game)
		case seat.Dial < 0 || seat.Dial > LeastHelp:
			return logic.Errorf("setup.dial", "a dial goes from %d to %d, not %d", MostHelp, LeastHelp, seat.Dial)
		case !slices.Contains(Games(s.Mode), game):
			return logic.Errorf("setup.no_training", "training is for puyo and tetro: play %s with --mode solo", game)
		case seat.Who.Level() > 0 && !games[game].HasCPU:
			return logic.Errorf("setup.no_cpu", "%s has no CPU player: use human, idle or random", game)
		case game == Tetro && seat.Rules.Tetro.Pieces.Custom() && s.Stack != (tetro.Position{}):
			return ErrCustomPieces
		case seat.Who == Bot && game != Puyo:
			return logic.Errorf("setup.bot_game", "a bot plays puyo only, not %s", game)
		case seat.GarbageRows < 0 || seat.GarbageRows > MaxGarbageRows:
			return logic.Errorf("setup.garbage_rows", "a handicap is 0 to %d rows of garbage, not %d", MaxGarbageRows, seat.GarbageRows)
		}
	}
	if !plays[Tetro] && s.Stack != (tetro.Position{}) {
		return logic.Errorf("setup.fumen_game", "a fumen is for tetro only")
	}
	if !plays[Puyo] && s.Field != (puyo.Field{}) {
		return logic.Errorf("setup.field_game", "a starting field is for puyo only; tetro takes a fumen")
	}
	return nil
}
