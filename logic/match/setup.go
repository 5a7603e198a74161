package match

import (
	"cmp"

	"rensa/logic"
	"rensa/logic/boss"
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
	Boss // the seats fight a giant together
)

func modeNames() []string { return []string{"versus", "solo", "training", "boss"} }

func (m Mode) String() string { return modeNames()[m] }

// ParseMode returns the mode with the given name.
func ParseMode(name string) (Mode, error) { return logic.ParseName[Mode]("mode", name, modeNames()) }

// The limits and defaults of a set-up.
const (
	MinVersusSeats = 2
	MaxGarbageRows = 8
	MaxFirstTo     = 99
	DefaultFirstTo = 2
	MaxLag         = 32 // in ticks

	// MaxRoundTicks is the length of the longest round that is recorded or simulated: two hours.
	MaxRoundTicks = 2 * 60 * 60 * logic.TicksPerSecond
)

// CountdownBeat is the time from one number of the countdown to the next.
const CountdownBeat = 2 * logic.TicksPerSecond / 3

// Seat is one player's place in a match.
type Seat struct {
	Rules       Rules
	GarbageRows int32 // a handicap: the rows of garbage that the board starts with
	Dial        Dial  // a handicap; 0 for none
	Team        Team
	Who         Who
	Name        string // may be empty
	Character   logic.Character
	Outfit      logic.Outfit // as the player wants it; Setup.Outfits has what is worn
}

// Setup is all that a match needs besides its seed and its buttons. Set-ups can be compared with ==.
type Setup struct {
	Mode Mode
	// Count is the number of seats in versus, where 0 stands for MinVersusSeats, and in a boss fight, where 0 stands
	// for 1. Other modes have one seat.
	Count   int32
	Seats   [logic.MaxSeats]Seat // Playing returns those that are in play
	FirstTo int32                // the rounds that win the match
	Stage   logic.Stage
	Boss    boss.Terms // zero unless the mode is Boss
	// Lag is the number of ticks in which nothing that a seat presses can reach another seat's board.
	// It is 0 except online.
	Lag int32

	// Field is what Puyo boards start with.
	Field puyo.Field
	// Link holds the moves that led to Field and the pairs that follow, or is nil.
	// Only training shows them, so no replay stores them.
	Link *puyo.Position

	// Stack is what Blocks boards start with.
	Stack tetro.Position
	// Pages holds the pages of the fumen that Stack is from, or is nil. A fumen is the text in
	// which players share Blocks positions. Only training shows the pages, so no replay stores them.
	Pages *[]tetro.Page

	// Quirks are the faults of the release that recorded a replay. Any other set-up has none.
	Quirks logic.Quirks
}

// Boards is the number of seats in play.
func (s *Setup) Boards() int {
	switch s.Mode {
	case Versus:
		return int(cmp.Or(s.Count, MinVersusSeats))
	case Boss:
		return int(cmp.Or(s.Count, 1))
	default:
		return 1
	}
}

// OtherSeat returns the rival of seat 0 or 1 in a match of two. It is for what is made for
// two players only, such as their record against each other. Anything else uses Round.Rivals.
func OtherSeat(seat int) int { return 1 - seat }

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

// Outfits is what each seat wears. Seats with the same character wear different coats.
func (s *Setup) Outfits() [logic.MaxSeats]logic.Outfit {
	var wanted [logic.MaxSeats]logic.Outfit
	for seat := range wanted {
		wanted[seat] = s.Seats[seat].Outfit
	}
	return logic.Outfits(s.Cast(), wanted)
}

// Bare is the set-up without what only decorates. Set-ups that are equal when bare play the same.
func (s *Setup) Bare() Setup {
	bare := *s
	bare.Count = int32(s.Boards())
	bare.Stage = logic.AnyStage
	for i := range bare.Seats {
		bare.Seats[i].Name = ""
		bare.Seats[i].Outfit = logic.Outfit{}
		if !bare.Seats[i].Rules.Puyo.ByCharacter {
			bare.Seats[i].Character = logic.AnyCharacter
		}
	}
	return bare
}

// Scenery is the stage that was chosen, or else the giant's home, or else the default stage of the first seat's game.
func (s *Setup) Scenery() logic.Stage {
	return cmp.Or(s.Stage, boss.Of(s.Boss.Giant).Home, s.Seats[0].Rules.Game.Info().Stage, logic.Meadow)
}

// Countdown is the tick of a round in which control begins.
func (s *Setup) Countdown() int32 {
	if s.Mode == Training {
		return 1
	}
	return 3 * CountdownBeat
}
