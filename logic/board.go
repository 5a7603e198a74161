// Package logic holds what every game shares: time in ticks, buttons, events,
// random streams, tunable values and the Board interface. Start reading at Board,
// which takes a Pad of buttons in each tick and reports what happened as Events.
//
// Nothing in or below it reads a clock, a file or a device, so the same seed and
// the same buttons give the same game on every machine.
package logic

// TicksPerSecond is the fixed rate at which every game steps. One step is called a tick.
const TicksPerSecond = 60

// Board is one player's game in play. The games have time, buttons and garbage in common,
// but each has a grid of its own kind. Garbage is what an attack adds to a rival's board.
//
// A board's state is fixed arrays and sized integers, so a snapshot is a struct copy.
type Board interface {
	// Step plays one tick. due is how much waiting garbage the board may take
	// now, in the game's own unit; Status reports how much it took.
	Step(in Pad, due int32, out *Events)
	// Status describes the board after the latest tick.
	Status() Status
	// Clone returns an independent copy.
	Clone() Board
	// CopyFrom takes on the state of another board of the same game.
	CopyFrom(Board)
}

// Start is what a board needs, besides its rules, to begin a round.
type Start struct {
	Seed        uint64
	Countdown   int32 // the number of the Step, from 1, in which the first piece appears
	GarbageRows int32 // rows that the board starts with, as a handicap
	Versus      bool  // there is an opponent, so no solo goal ends the game
	Quirks      Quirks
}

// Outcome says whether a board still plays.
type Outcome uint8

// The outcomes. Cleared means that the game's goal was reached.
const (
	Playing Outcome = iota
	Lost
	Cleared
)

// Status is all that a match knows about a board.
type Status struct {
	Score          int64
	Pieces         int32 // locked so far
	BestChain      int32 // the longest chain or combo
	BestChainScore int32 // the most points from one chain or combo
	Feat           int32 // a high score's second figure, such as lines cleared or depth dug
	Fevers         int32 // the fevers that the board has entered

	Attack  int32 // garbage made in this tick, before any cancelling
	Taken   int32 // waiting garbage that the board took in this tick
	Spilled int32 // the part of Taken that did not fit

	Chaining bool // a chain or combo is still running
	InFever  bool // the board plays ready-made chains, and its earlier garbage is held
	Danger   bool // close to losing
	Outcome  Outcome
}

// BeginTick forgets the garbage that was made and taken in the tick before.
func (s *Status) BeginTick() {
	s.Attack = 0
	s.Taken = 0
	s.Spilled = 0
}

// Tray is the garbage that waits for one board, in that board's unit.
type Tray struct {
	// Pending is garbage that cannot fall yet, because its sender's chain is running or it has not arrived.
	Pending int32
	Due     int32 // falls at the next chance
	// Held is the garbage that was waiting when a fever began. It can be cancelled, but cannot fall until the fever ends.
	Held int32
}

// Total is the number that the tray shows. Held garbage has a tray of its own on screen, and does not count.
func (t Tray) Total() int32 { return t.Pending + t.Due }

// WithHeld is all the garbage that an attack can cancel, held or not.
func (t Tray) WithHeld() int32 { return t.Total() + t.Held }
