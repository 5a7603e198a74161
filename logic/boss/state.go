// Package boss has the rules of the boss fight, in which one to four seats beat a giant together. Start reading at
// State, which is all that can be seen of a fight, and go on to Fight.Step. The bosses are in giants.go, and the
// difficulties in strength.go. Package match joins a fight to its boards.
package boss

import "rensa/logic"

// Terms say whom a team fights. The zero value means that there is no fight.
type Terms struct {
	Giant      logic.Character
	Difficulty logic.Difficulty
	// Wounds is the health that the giant has lost already, because the team goes on after losing its hearts.
	Wounds int32
}

// Hearts is the number of top-outs that end a fight.
const Hearts = 3

// LittleGarbage is the most garbage that a little seat is sent at a time, in puyos.
const LittleGarbage = 3

// These are the lengths of the parts of a fight, in ticks.
const (
	GraceTicks   = 3 * logic.TicksPerSecond     // the giant's garbage waits on a tray before it may fall
	TrickTicks   = 5 * logic.TicksPerSecond     // a trick lasts
	ReturnTicks  = 3 * logic.TicksPerSecond     // a board that has topped out waits
	OpeningTicks = logic.TicksPerSecond         // a burst is announced
	BurstTicks   = 15 * logic.TicksPerSecond    // a burst is played
	StrikeTicks  = 2 * logic.TicksPerSecond     // the giant staggers under a burst's hit
	StillTicks   = 3 * logic.TicksPerSecond / 4 // a board that has been given back stands still
)

// Phase is what a fight is doing.
type Phase uint8

// The phases. A burst runs through Opening, Bursting and Striking.
const (
	Fighting Phase = iota
	Opening        // the boards have been put aside, and the burst is about to begin
	Bursting       // every seat clears ready-made fields; when the time is up, running chains still play out
	Striking       // the burst has hit, and the boards come back at the end of this phase
	Won            // the giant has no health left
	Lost           // the team has no heart left
)

// State is all that can be seen of a fight.
type State struct {
	Terms
	Health, FullHealth int32
	Enraged            bool // the giant has lost half its health, and has changed its ways
	Hearts             int32
	Gauge, FullGauge   int32

	Phase    Phase
	PhaseAge int32 // ticks since the phase began
	Burst    Burst // the running burst, or else the last
	Bursts   int32 // the bursts that have begun
	Warning  Warning
	Seats    [logic.MaxSeats]Seat
}

// Over reports whether the fight has been won or lost.
func (s *State) Over() bool { return s.Phase == Won || s.Phase == Lost }

// BurstTicksLeft is the time that the seats have left to play the burst. It is 0 outside one.
func (s *State) BurstTicksLeft() int32 {
	switch s.Phase {
	case Opening:
		return BurstTicks
	case Bursting:
		return max(BurstTicks-s.PhaseAge, 0)
	default:
		return 0
	}
}

// Burst is the team's shared attack.
type Burst struct {
	Count   int32         // the links and lines of all seats
	Joined  logic.SeatSet // the seats that have cleared something
	Doubled bool          // every seat that is not little has joined in, so the hit counts twice
	Hit     int32         // what the burst takes off the giant's health, as far as it has come
}

// Warning is the move that the giant is about to make. Its Move is NoMove if there is none.
type Warning struct {
	Move      Move
	TicksLeft int32
	Ticks     int32         // the warning's whole length
	Targets   logic.SeatSet // the seats that the move will hit; one that does the task is spared
	Task      Task          // what stops the move
	// The move is stopped once as many seats have Done the task as were Asked, and at least one. Any seat may do it,
	// but a little one is never asked.
	Asked, Done logic.SeatSet
}

// Seat is one seat's part in a fight.
type Seat struct {
	Little      bool // the seat's dial is at the step little
	Trick       Trick
	TrickTicks  int32 // ticks left of the trick
	ReturnTicks int32 // ticks until a board that has topped out plays again; 0 while it plays
	Progress    int32 // the puyos, lines or pieces that count towards the task PopMany or Place
	Deeds       Deeds
}

// Deeds add up what a seat has done for the team.
type Deeds struct {
	Damage  int32 // health that its attacks took outside bursts
	Charge  int32 // what it added to the gauge
	Count   int32 // its links and lines in bursts
	Covered int32 // its mates' garbage that it cancelled, in puyos
	Tasks   int32
	TopOuts int32
}
